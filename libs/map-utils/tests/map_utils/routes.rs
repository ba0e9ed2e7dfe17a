use crate::bfs::naive_search;
use map_utils::{
    maze::{corridors, tiles, HOUSE_CENTRE},
    routes, Tile,
};

#[test]
fn distance_agrees_with_a_naive_search_on_every_pair() {
    for from in corridors() {
        let expected = naive_search(from, Tile::is_corridor);
        for to in corridors() {
            let expected = u32::from(expected[to.index()]);
            assert_eq!(routes::distance(from, to), expected, "{from:?} {to:?}");
        }
    }
}

#[test]
fn home_is_measured_from_the_middle_of_the_house() {
    let found: Vec<u8> = tiles().map(|tile| routes::HOME.to(tile)).collect();
    assert_eq!(found, naive_search(HOUSE_CENTRE, |tile| !tile.is_wall()));
}
