//! Writes a program by filling the grammar's holes.

use super::grammar::*;

const CHECKS: usize = 40;
const STATEMENT_DEPTH: u32 = 2;
const EXPRESSION_DEPTH: u32 = 3;

pub fn program(seed: u64) -> String {
    let mut writer = Writer(seed);
    let checks: String = (0..CHECKS).map(|index| writer.check(index)).collect();
    let names: String = (0..CHECKS).map(|index| format!("check_{index}, ")).collect();
    format!(
        "use crate::{{hash::fold, Check}};\nuse std::hint::black_box;\n\
         pub static CHECKS: &[(&str, Check)] = named![{names}];\n{checks}"
    )
}

/// The state of a SplitMix64 generator, so that a seed names one program for good.
struct Writer(u64);

impl Writer {
    fn check(&mut self, index: usize) -> String {
        let parameters = self.list(|w, name| format!("mut {name}: {}, ", w.pick(TYPES)));
        let arguments = self.list(|w, _| format!("black_box({} as _), ", w.pick(ARGUMENTS)));
        let items = self.list(|_, name| format!("{name} as _, "));
        let (element, result) = (self.pick(TYPES), self.pick(TYPES));
        let statements = self.fill("$s\n    $s\n    $s", result, STATEMENT_DEPTH);
        let value = self.expression(result, EXPRESSION_DEPTH);
        format!(
            "
#[inline(never)]
fn body_{index}({parameters}) -> (u64, {result}) {{
    let (mut hash, item, mut table): (u64, _, [{element}; 8]) = (0, v0, [{items}1]);
    {statements}
    (table.iter().fold(hash, |hash, &item| fold(hash, item as u64)), {value})
}}

fn check_{index}(a: u64, b: u64) -> u64 {{
    let (hash, value) = body_{index}({arguments});
    fold(fold(hash, value as u64), (value as u128 >> 64) as u64)
}}
"
        )
    }

    fn list(&mut self, mut item: impl FnMut(&mut Self, &str) -> String) -> String {
        VARIABLES.iter().map(|name| item(self, name)).collect()
    }

    fn statement(&mut self, depth: u32) -> String {
        if depth == 0 || self.below(3) == 0 {
            return self.any(PLAIN_STATEMENTS, EXPRESSION_DEPTH);
        }
        self.any(STATEMENTS, depth - 1)
    }

    fn expression(&mut self, ty: &str, depth: u32) -> String {
        let forms = if depth == 0 || self.below(4) == 0 { LEAVES } else { EXPRESSIONS };
        let form = self.pick(forms);
        self.fill(form, ty, depth.saturating_sub(1))
    }

    fn any(&mut self, forms: &[&'static str], depth: u32) -> String {
        let (form, ty) = (self.pick(forms), self.pick(TYPES));
        self.fill(form, ty, depth)
    }

    fn fill(&mut self, form: &str, ty: &str, depth: u32) -> String {
        let mut parts = form.split('$');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (hole, rest) in parts.map(|part| part.split_at(1)) {
            text += &match hole {
                "t" => ty.into(),
                "e" => self.expression(ty, depth),
                "k" => format!("({:#x}_u128 as {ty})", self.constant()),
                "a" => self.any(&["$e"], depth),
                "f" => self.any(FLOATS, 0),
                "c" => self.any(CONDITIONS, depth),
                "v" => self.pick(VARIABLES).into(),
                "s" => self.statement(depth),
                _ => unreachable!("the grammar has no hole ${hole}"),
            };
            text += rest;
        }
        text
    }

    /// Mostly small, or beside a power of two, where sign extension and immediates go wrong.
    fn constant(&mut self) -> u128 {
        let magnitude = match self.below(3) {
            0 => self.below(12).into(),
            1 => {
                (1u128 << self.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127]))
                    - u128::from(self.below(2))
            }
            _ => u128::from(self.next()) * u128::from(self.next() >> self.below(64)),
        };
        self.pick(&[magnitude, magnitude, magnitude.wrapping_neg()])
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u64) as usize]
    }

    fn below(&mut self, limit: u64) -> u64 {
        self.next() % limit
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
