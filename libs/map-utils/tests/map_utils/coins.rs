use map_utils::{coins, maze};

#[test]
fn the_total_is_four_for_each_corridor_tile() {
    assert_eq!(usize::from(coins::TOTAL), maze::corridors().count() * 4);
}

#[test]
fn each_coin_has_its_own_bit_and_place() {
    assert!(coins::places().all(|place| place.tile().is_corridor()));
    let bits = coins::places().map(|place| coins::bit(place.tile(), place.quadrant()));
    assert!(bits.eq(0..usize::from(coins::TOTAL)));
}
