//! Calls that do not fit BPF's registers, and calls through pointers.

use crate::hash::digest;
use std::hint::black_box;

trait Mix {
    #[allow(clippy::too_many_arguments)]
    fn mix(&self, a: u8, b: i16, c: u32, d: i64, e: u128, f: &[u8], g: bool) -> (u64, i32);
}
impl Mix for u64 {
    #[inline(never)]
    fn mix(&self, a: u8, b: i16, c: u32, d: i64, e: u128, f: &[u8], g: bool) -> (u64, i32) {
        (
            self ^ a as u64 ^ (c as u64) << 9 ^ d as u64 ^ (e >> 40) as u64 ^ f.len() as u64,
            b as i32 - g as i32,
        )
    }
}

pub fn many_arguments(a: u64, b: u64) -> u64 {
    let (wide, bytes) = (u128::from(a) << (b % 65), &[0; 9][..(b % 9) as usize]);
    let (x, y) =
        black_box(&a as &dyn Mix).mix(a as u8, b as i16, a as u32, b as i64, wide, bytes, a > b);
    digest!(x, y)
}

struct Node {
    name: &'static str,
    apply: fn(i8, i8) -> (i8, bool),
    next: Option<&'static Node>,
}

static NODES: [Node; 3] = [
    Node { name: "first", apply: |x, y| (x.wrapping_sub(y), x < y), next: Some(&NODES[2]) },
    Node { name: "second", apply: |x, y| (x.wrapping_abs(), y < 0), next: None },
    Node {
        name: "third",
        apply: |x, y| (x.wrapping_rem_euclid(y | 1), x == y),
        next: Some(&NODES[1]),
    },
];

pub fn pointer_tables(a: u64, b: u64) -> u64 {
    let node = &black_box(&NODES)[(a % 3) as usize];
    let (x, flag) = (node.apply)(a as i8, b as i8);
    digest!(x, flag, node.next.map_or(0, |next| next.name.as_bytes()[(b % 4) as usize]))
}

pub fn narrow_arguments(a: u64, b: u64) -> u64 {
    #[inline(never)]
    fn descend(depth: u8, a: i8, b: i16, c: i32, d: bool, e: i8, f: u128) -> Result<i16, i8> {
        match depth.checked_sub(1) {
            Some(depth) => descend(depth, b as i8, c as i16, f as i32, a < e, a, f.rotate_left(9))
                .map(|x| x / 3),
            None if d => Err(a / 3 + e / 3),
            None => Ok(b ^ (c >> 20) as i16),
        }
    }
    let wide = u128::from(a) << 64 | u128::from(b);
    let call = black_box(descend as fn(_, _, _, _, _, _, _) -> Result<i16, i8>);
    call((b % 9) as u8, a as i8, b as i16, a as i32, a > b, b as i8, wide)
        .map_or_else(i64::from, |x| i64::from(x) << 8) as u64
}
