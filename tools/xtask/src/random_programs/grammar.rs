//! What random programs are made of. None of it can panic, or give a result that depends on the
//! platform.
//!
//! | Hole | Is filled with                    |
//! | ---- | --------------------------------- |
//! | `$t` | The type being made               |
//! | `$e` | An expression of that type        |
//! | `$k` | A constant of that type           |
//! | `$a` | An expression of any integer type |
//! | `$f` | An `f64`                          |
//! | `$c` | A condition                       |
//! | `$v` | A variable                        |
//! | `$s` | A statement                       |

pub const TYPES: &[&str] = &["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "i128", "u128"];

/// More than fit in the five registers for arguments.
pub const VARIABLES: &[&str] = &["v0", "v1", "v2", "v3", "v4", "v5", "v6"];

pub const ARGUMENTS: &[&str] =
    &["a", "b", "!a", "(a ^ b)", "(a as i64)", "(b as i64)", "((a as u128) << 64 | b as u128)"];

pub const LEAVES: &[&str] = &["($v as $t)", "($v as $t)", "($v as $t)", "(item as $t)", "$k"];

pub const EXPRESSIONS: &[&str] = &[
    "($a as $t)",
    "($a as $t)",
    "($c as $t)",
    "($f as i64 as $t)",
    "($f as f32 as u32 as $t)",
    "(table[$a as usize % 8] as $t)",
    "(if $c { $e } else { $e })",
    "(!$e)",
    "($e & $e)",
    "($e | $e)",
    "($e ^ $e)",
    "$e.wrapping_add($e)",
    "$e.wrapping_sub($e)",
    "$e.wrapping_mul($e)",
    "$e.wrapping_neg()",
    "$e.wrapping_pow($a as u32 % 4)",
    "$e.saturating_add($e)",
    "$e.saturating_sub($e)",
    "$e.saturating_mul($e)",
    "$e.checked_add($e).unwrap_or($e)",
    "$e.checked_mul($e).unwrap_or($e)",
    "$e.checked_div($e).unwrap_or($e)",
    "$e.checked_rem($e).unwrap_or($e)",
    "$e.checked_rem_euclid($e).unwrap_or($k)",
    "$e.wrapping_div($k | 1)",
    "$e.wrapping_rem($k | 1)",
    "$e.wrapping_shl($a as u32)",
    "$e.wrapping_shr($a as u32)",
    "$e.wrapping_shr($k as u32)",
    "$e.rotate_left($a as u32)",
    "$e.min($e)",
    "$e.max($e)",
    "$e.max($k).min($k)",
    "$e.midpoint($e)",
    "$e.swap_bytes()",
    "$e.reverse_bits()",
    "($e.abs_diff($e) as $t)",
    "($e.cmp(&$e) as $t)",
    "($e.count_ones() as $t)",
    "($e.leading_zeros() as $t)",
    "($e.trailing_zeros() as $t)",
    "$t::try_from($a).unwrap_or($e)",
];

/// Through 64 bits at most, because casts between floats and wider integers do not link.
pub const FLOATS: &[&str] = &[
    "($a as i64 as f64 * ($a as i8 as f64))",
    "($a as u64 as f64 / ($a as i32 as f64))",
    "(($a as i32 as f32 - ($a as u16 as f32)) as f64)",
    "($a as u32 as f64).sqrt()",
];

pub const CONDITIONS: &[&str] = &[
    "($e < $e)",
    "($e >= $e)",
    "($e > $k)",
    "($e == $e)",
    "($e & $k != 0)",
    "($e < $e && $e != $k)",
    "(($a as $t) < $e || $e > $k)",
    "($k..=$k).contains(&$e)",
    "$e.overflowing_sub($e).1",
    "$e.overflowing_mul($e).1",
    "($f < $f)",
];

pub const PLAIN_STATEMENTS: &[&str] = &[
    "$v = $a as _;",
    "hash = fold(hash, $a as u64);",
    "hash = fold(hash, $c as u64);",
    "table[$a as usize % 8] = $a as _;",
];

pub const STATEMENTS: &[&str] = &[
    "$s $s",
    "if $c { $s } else { $s }",
    "if $c { $s $s }",
    "match $a as u8 % 5 { 0 => { $s } 1 | 3 => { $s } 2 => { $s } _ => {} }",
    "for item in 0..$a as u8 % 6 { $s $s }",
    "for &item in black_box(&table.clone()[..]) { $s $s }",
    "for item in table { if $c { break; } $s }",
    "$s let by = $a as usize % 8; table.rotate_left(by);",
    "$s let end = $a as usize % 8; table.copy_within(..end, 1);",
    "$s table.sort_unstable();",
];
