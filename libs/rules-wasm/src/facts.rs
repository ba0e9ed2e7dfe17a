//! What never changes.

use map_utils::{coins, maze, routes, Point, Tile};
use wasm_bindgen::prelude::*;
use zerocopy::IntoBytes;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum TileKind {
    Wall,
    Floor,
    House,
    Door,
}

#[wasm_bindgen]
pub struct Constants {
    #[wasm_bindgen(js_name = mazeSize)]
    pub maze_size: u8,
    #[wasm_bindgen(js_name = pointsPerTile)]
    pub points_per_tile: u8,
    #[wasm_bindgen(js_name = unitsPerPoint)]
    pub units_per_point: i32,
    #[wasm_bindgen(js_name = maxSeats)]
    pub max_seats: usize,
}

#[wasm_bindgen]
pub fn constants() -> Constants {
    Constants {
        maze_size: maze::SIZE,
        points_per_tile: Point::PER_TILE,
        units_per_point: Point::UNITS,
        max_seats: rules::MAX_SEATS,
    }
}

/// A [`TileKind`] for each tile, row by row.
#[wasm_bindgen(js_name = mazeTiles)]
pub fn maze_tiles() -> Vec<u8> {
    let kind = |tile: Tile| match tile.terrain() {
        maze::Terrain::Wall => TileKind::Wall,
        maze::Terrain::Corridor => TileKind::Floor,
        maze::Terrain::House if maze::DOORS.contains(&tile) => TileKind::Door,
        maze::Terrain::House => TileKind::House,
    };
    maze::tiles().map(|tile| kind(tile) as u8).collect()
}

/// The top left `Point` of each coin's quadrant.
#[wasm_bindgen(js_name = coinPlaces)]
pub fn coin_places() -> Vec<u8> {
    coins::places().collect::<Vec<_>>().as_bytes().to_vec()
}

/// A `Tile` for each power cube.
#[wasm_bindgen(js_name = cubeTiles)]
pub fn cube_tiles() -> Vec<u8> {
    rules::CUBE_TILES.as_bytes().to_vec()
}

/// The `Tile`s that lead from a point to a door.
#[wasm_bindgen(js_name = wayHome)]
pub fn way_home(x: u8, y: u8) -> Vec<u8> {
    let onward = |&tile: &Tile| {
        tile.is_corridor().then(|| routes::HOME.way_back(tile))?.map(|way| tile.next(way))
    };
    let way = std::iter::successors(Some(Point::new(x, y).tile()), onward).skip(1);
    way.collect::<Vec<_>>().as_bytes().to_vec()
}
