use map_utils::{bitset::Bitset, Random};
use std::collections::BTreeSet;
use zerocopy::IntoBytes;

#[test]
fn it_behaves_as_a_set() {
    let (mut bits, mut model, mut random) = (Bitset::default(), BTreeSet::new(), Random::new(1));
    for _ in 0..2000 {
        let bit = random.below(Bitset::CAPACITY as u32) as usize;
        assert_eq!(bits.insert(bit), model.insert(bit));
        assert_eq!(bits.count() as usize, model.len());
    }
    assert!((0..Bitset::CAPACITY).filter(|&bit| bits.contains(bit)).eq(model));
}

#[test]
fn the_lowest_bit_comes_first() {
    let mut bits = Bitset::default();
    bits.insert(0);
    bits.insert(10);
    assert_eq!(bits.as_bytes()[..3], [1, 4, 0]);
}
