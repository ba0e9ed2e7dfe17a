//! Folds many results into the one word that a check returns.

pub fn fold(hash: u64, value: u64) -> u64 {
    (hash ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
}

macro_rules! digest {
    ($($value:expr),*) => {
        std::hint::black_box([$($value as u64),*]).into_iter().fold(1, $crate::hash::fold)
    };
}
pub(crate) use digest;

pub fn wyrand(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0xa076_1d64_78bd_642f);
    let product = u128::from(*state) * u128::from(*state ^ 0xe703_7ed1_a0b4_28db);
    (product >> 64) as u64 ^ product as u64
}
