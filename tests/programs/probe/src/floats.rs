//! Soft-float routines.

use crate::hash::digest;
use std::hint::black_box;

/// Soft-float routines left stray bits above an `f32`.
pub fn single_floats(a: u64, b: u64) -> u64 {
    let (x, y) = black_box((a as i32 as f32, (b | 1) as i64 as f32));
    let bits = f32::to_bits;
    digest!(
        bits(x + y),
        bits(x - y),
        bits(x * y),
        bits(x / y),
        bits(black_box(a) as f32),
        bits(black_box(a as i32) as f32) as i32,
        bits(black_box(a as i64) as f32) as i32,
        x < y,
        x == y,
        x as i16
    )
}

/// The caller took the sign of a comparison's result to be bit 31 with nothing above it.
pub fn float_comparison(a: u64, b: u64) -> u64 {
    let (x, y) = black_box((a as i64 as f64, b as i64 as f64));
    (u64::from(x < y) << 1 | a << 7) & 0x7f82
}

pub fn float_library(a: u64, b: u64) -> u64 {
    let x = black_box(a as i64 as f64 / 7.0);
    let rent = (((128 + b % 10_000_000) * 3480) as f64 * black_box(2.0)) as u64;
    digest!(
        rent,
        ((a as f64 * 2.5 + b as f64) / 3.0),
        x.floor() as i64,
        x.ceil() as i64,
        x.round() as i64,
        x.abs().sqrt().to_bits(),
        (b as f64 % 1e15).max(x).to_bits()
    )
}
