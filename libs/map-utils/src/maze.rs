//! The one maze. `maze.txt` draws it: `#` is wall, `.` a tile of coins, and `H` the house.

use crate::{Direction, Tile};

pub const SIZE: u8 = 29;
pub const TILE_COUNT: usize = SIZE as usize * SIZE as usize;
pub const HOUSE_CENTRE: Tile = Tile::new(14, 14);
pub const DOORS: [Tile; 4] =
    [Tile::new(14, 11), Tile::new(17, 14), Tile::new(14, 17), Tile::new(11, 14)];
/// Top left, top right, bottom left, bottom right.
pub const CORNERS: [Tile; 4] =
    [Tile::new(1, 1), Tile::new(27, 1), Tile::new(1, 27), Tile::new(27, 27)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Wall,
    /// Holds coins, and is all that a monster may walk on.
    Corridor,
    /// Doors included.
    House,
}

static TERRAIN: [Terrain; TILE_COUNT] = {
    let drawing = include_bytes!("maze.txt");
    let mut terrain = [Terrain::Wall; TILE_COUNT];
    let (mut read, mut written) = (0, 0);
    while read < drawing.len() {
        if !drawing[read].is_ascii_whitespace() {
            terrain[written] = match drawing[read] {
                b'#' => Terrain::Wall,
                b'.' => Terrain::Corridor,
                b'H' => Terrain::House,
                _ => panic!("maze.txt may hold only '#', '.' and 'H'"),
            };
            written += 1;
        }
        read += 1;
    }
    assert!(written == TILE_COUNT, "maze.txt must be 29 tiles square");
    terrain
};

impl Tile {
    /// Its place in a table of all tiles, row by row.
    pub const fn index(self) -> usize {
        self.y as usize * SIZE as usize + self.x as usize
    }

    pub const fn from_index(index: usize) -> Self {
        Self::new((index % SIZE as usize) as u8, (index / SIZE as usize) as u8)
    }

    pub const fn terrain(self) -> Terrain {
        if self.x < SIZE && self.y < SIZE {
            TERRAIN[self.index()]
        } else {
            Terrain::Wall
        }
    }

    pub const fn is_wall(self) -> bool {
        matches!(self.terrain(), Terrain::Wall)
    }

    pub const fn is_corridor(self) -> bool {
        matches!(self.terrain(), Terrain::Corridor)
    }

    pub const fn is_house(self) -> bool {
        matches!(self.terrain(), Terrain::House)
    }

    /// The directions in which a corridor goes on from here.
    pub fn exits(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&way| self.next(way).is_corridor())
    }
}

pub fn tiles() -> impl Iterator<Item = Tile> + Clone {
    (0..TILE_COUNT).map(Tile::from_index)
}

pub fn corridors() -> impl Iterator<Item = Tile> + Clone {
    tiles().filter(|tile| tile.is_corridor())
}
