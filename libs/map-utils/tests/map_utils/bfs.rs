use map_utils::{
    bfs::{Distances, Walker},
    maze::{tiles, TILE_COUNT},
    Direction, Tile,
};

/// Relaxes every edge until nothing changes, which shares no idea with a queue or a table.
pub fn naive_search(origin: Tile, is_open: fn(Tile) -> bool) -> Vec<u8> {
    let open: Vec<usize> = tiles().filter(|&tile| is_open(tile)).map(Tile::index).collect();
    let mut distances = vec![u8::MAX; TILE_COUNT];
    distances[origin.index()] = 0;
    loop {
        let before = distances.clone();
        for &at in open.iter().chain(open.iter().rev()) {
            let beside = distances[at - 1].min(distances[at + 1]);
            let nearest = beside.min(distances[at - 29]).min(distances[at + 29]);
            distances[at] = distances[at].min(nearest.saturating_add(1));
        }
        if distances == before {
            return distances;
        }
    }
}

fn agrees_on_every_pair(walker: Walker, is_open: fn(Tile) -> bool) {
    for origin in tiles().filter(|&tile| is_open(tile)) {
        let distances = Distances::search(origin, walker);
        let found: Vec<u8> = tiles().map(|tile| distances.to(tile)).collect();
        assert_eq!(found, naive_search(origin, is_open), "from {origin:?}");
    }
}

#[test]
fn it_agrees_with_a_naive_search_for_players() {
    agrees_on_every_pair(Walker::Player, |tile| !tile.is_wall());
}

#[test]
fn it_agrees_with_a_naive_search_for_monsters() {
    agrees_on_every_pair(Walker::Monster, Tile::is_corridor);
}

#[test]
fn the_way_back_is_a_shortest_one() {
    let origin = Tile::new(7, 21);
    let distances = Distances::search(origin, Walker::Player);
    for start in tiles().filter(|tile| !tile.is_wall()) {
        let back = |tile: &Tile| distances.way_back(*tile).map(|way: Direction| tile.next(way));
        let path: Vec<Tile> = std::iter::successors(Some(start), back).collect();
        assert_eq!(path.last(), Some(&origin));
        assert_eq!(path.len() - 1, usize::from(distances.to(start)));
    }
}
