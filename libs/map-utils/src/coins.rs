//! Numbers the coins, four to a corridor tile, so that a layer of them is a bitset.

use crate::{
    bitset::Bitset,
    maze::{self, TILE_COUNT},
    Point, Tile,
};

/// How many corridor tiles come before each tile, and then how many there are in all.
const CORRIDORS_BEFORE: [u16; TILE_COUNT + 1] = {
    let mut before = [0; TILE_COUNT + 1];
    let mut index = 0;
    while index < TILE_COUNT {
        before[index + 1] = before[index] + Tile::from_index(index).is_corridor() as u16;
        index += 1;
    }
    before
};
static RANKS: [u16; TILE_COUNT + 1] = CORRIDORS_BEFORE;

pub const CORRIDOR_COUNT: usize = CORRIDORS_BEFORE[TILE_COUNT] as usize;
pub const TOTAL: u16 = CORRIDORS_BEFORE[TILE_COUNT] * 4;

const _: () = assert!(TOTAL as usize <= Bitset::CAPACITY);

/// The number of a corridor tile among all corridor tiles.
pub const fn corridor_rank(tile: Tile) -> usize {
    RANKS[tile.index()] as usize
}

/// The bit for the coin in one quadrant of a corridor tile.
pub const fn bit(tile: Tile, quadrant: u8) -> usize {
    corridor_rank(tile) * 4 + quadrant as usize
}

/// The top left point of each coin's quadrant, in the order of the bits.
pub fn places() -> impl Iterator<Item = Point> {
    maze::corridors().flat_map(|tile| {
        let Point { x, y } = tile.centre();
        [Point::new(x - 2, y - 2), Point::new(x, y - 2), Point::new(x - 2, y), Point::new(x, y)]
    })
}
