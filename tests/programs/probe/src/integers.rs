//! Integer arithmetic at every width.

use crate::hash::{digest, fold};
use std::hint::black_box;

/// Defines a check of one integer type's operations, given how to make two operands.
macro_rules! operations {
    ($($name:ident: $type:ty = $operands:ident;)*) => { $(
        pub fn $name(a: u64, b: u64) -> u64 {
            let [x, y] = black_box($operands(a, b).map(|operand| operand as $type));
            let ((product, overflow), count) = (x.overflowing_mul(y), b as u32);
            let results = [
                product,
                x.checked_div(y).unwrap_or(7),
                x.checked_rem(y).unwrap_or(7),
                x.wrapping_shl(count),
                x.wrapping_shr(count),
                x.saturating_add(y),
                x.rotate_left(count),
                x.swap_bytes(),
                x.min(y),
            ];
            let counts = digest!(overflow, x.leading_zeros(), x.trailing_zeros(), x.count_ones());
            results.iter().flat_map(|result| result.to_le_bytes()).map(u64::from).fold(counts, fold)
        }
    )* };
}

operations! {
    i8_operations: i8 = narrow;
    u8_operations: u8 = narrow;
    i16_operations: i16 = narrow;
    i32_operations: i32 = narrow;
    u32_operations: u32 = narrow;
    i64_operations: i64 = narrow;
    u64_operations: u64 = narrow;
    i128_operations: i128 = wide;
    u128_operations: u128 = wide;
}

fn narrow(a: u64, b: u64) -> [u64; 2] {
    [a, b]
}

fn wide(a: u64, b: u64) -> [u128; 2] {
    [u128::from(a) << (b % 65) ^ u128::from(b), u128::from(b) << (a % 65)]
}

/// LLVM's `sinkMinMax` compared against the negative operand of the maximum.
pub fn signed_bound_in_loop(a: u64, b: u64) -> u64 {
    let (floor, ceiling) = (i32::from(b as i8).max(0) as u32, (a as i64).min(50) as u64);
    let mut hash = 0;
    for &x in black_box(&[3u32, 9, 27, 81, 5, 0, 200, 7][..]) {
        hash = fold(hash, u64::from(x < floor) + 2 * u64::from(u64::from(x) < ceiling));
    }
    hash
}

/// The backend hoisted the division out of the loop, above its guard.
pub fn guarded_division_in_loop(a: u64, b: u64) -> u64 {
    let mut hash = 0u64;
    for &x in black_box(&[1u64, 2, 3, 4, 5][..]) {
        if x < b {
            hash ^= a % b;
        }
        hash = hash.rotate_left(3) ^ x;
    }
    hash
}

/// The optimiser replaces this loop with a 65-bit multiplication.
pub fn closed_form_sum(a: u64, _: u64) -> u64 {
    (0..a % 1000).fold(0, u64::wrapping_add)
}

pub fn wide_signed_product(a: u64, b: u64) -> u64 {
    let (x, y) = black_box((i128::from(a as i64) << (b % 65), i128::from(b as i64) << (a % 65)));
    let (product, overflow) = x.overflowing_mul(y);
    digest!(product, product >> 64, overflow)
}

/// `core` prints 128-bit numbers with a 256-bit multiplication.
pub fn wide_decimal(a: u64, b: u64) -> u64 {
    let text = (i128::from(a as i64) << 64 | i128::from(b)).to_string();
    text.bytes().map(u64::from).fold(0, fold)
}

/// Constants on either side of the 32-bit immediate's sign extension.
pub fn immediates(a: u64, _: u64) -> u64 {
    macro_rules! with { ($($k:literal),*) => { digest!($(digest!(
        a / $k, a % $k, a > $k, a & $k, a.wrapping_mul($k), (a as i64).wrapping_div($k as i64), a as u32 / $k as u32
    )),*) } }
    with!(0x7fff_ffff_u64, 0x8000_0001_u64, 0xffff_fffb_u64, 0xffff_ffff_8000_0000_u64)
}
