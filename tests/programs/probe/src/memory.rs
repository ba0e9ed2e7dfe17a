//! Copies, comparisons, arrays and the heap.

use crate::hash::{digest, fold, wyrand};
use std::{collections::BTreeMap, hint::black_box};

pub fn overlapping_copies(a: u64, b: u64) -> u64 {
    let mut state = a ^ b.rotate_left(17);
    let mut bytes: [u8; 160] = std::array::from_fn(|i| (state >> (i % 57)) as u8 ^ i as u8);
    let before = bytes;
    let [from, to, length] = [17, 17, 120].map(|limit| (wyrand(&mut state) % limit) as usize);
    bytes.copy_within(from..from + length, to);
    black_box(&mut bytes).copy_within(from..from + 33, to);
    black_box(&mut bytes).copy_within(3..68, 4);
    let order = bytes[to..to + length].cmp(&before[from..from + length]);
    bytes[from..from + length / 3].fill(b as u8);
    bytes.into_iter().map(u64::from).fold(order as u64, fold)
}

pub fn flood_fill(mut a: u64, b: u64) -> u64 {
    let open: [u32; 8] = std::array::from_fn(|_| (wyrand(&mut a) | wyrand(&mut a)) as u32);
    let mut seen = [1u32 << (b % 32); 8];
    for _ in 0..6 {
        seen = std::array::from_fn(|y| {
            (seen[y].rotate_left(1)
                | seen[y].rotate_right(1)
                | seen[(y + 1) % 8]
                | seen[(y + 7) % 8])
                & open[y]
        });
    }
    seen.into_iter()
        .map(|row| digest!(row.count_ones(), row.trailing_zeros(), row.reverse_bits()))
        .fold(0, fold)
}

pub fn sorting_and_formatting(a: u64, b: u64) -> u64 {
    let mut values: Vec<u16> = (0..40).map(|i| (a.rotate_left(i) ^ b) as u16).collect();
    values.sort_unstable();
    let map: BTreeMap<_, _> = values.iter().map(|value| (value % 11, value)).collect();
    let orders = (a.to_be_bytes().cmp(&b.to_be_bytes()), a.to_string().cmp(&b.to_string()));
    format!("{map:?}{a:>8x}{}{orders:?}", b as i64).bytes().map(u64::from).fold(0, fold)
}
