//! Breadth-first search. It is `const`, so that tables of distances cost nothing on chain.

use crate::{maze::TILE_COUNT, Direction, Tile};

#[derive(Clone, Copy, Debug)]
pub enum Walker {
    Player,
    /// Keeps out of the house.
    Monster,
}

impl Walker {
    pub const fn may_enter(self, tile: Tile) -> bool {
        match self {
            Self::Player => !tile.is_wall(),
            Self::Monster => tile.is_corridor(),
        }
    }
}

/// How many tiles each tile is from one origin.
pub struct Distances([u8; TILE_COUNT]);

impl Distances {
    pub const UNREACHABLE: u8 = u8::MAX;

    pub const fn search(origin: Tile, walker: Walker) -> Self {
        let mut distances = [Self::UNREACHABLE; TILE_COUNT];
        let mut queue = [origin; TILE_COUNT];
        let (mut visited, mut queued) = (0, 1);
        distances[origin.index()] = 0;
        while visited < queued {
            let tile = queue[visited];
            visited += 1;
            let mut way = 0;
            while way < Direction::ALL.len() {
                let next = tile.next(Direction::ALL[way]);
                if walker.may_enter(next) && distances[next.index()] == Self::UNREACHABLE {
                    distances[next.index()] = distances[tile.index()] + 1;
                    queue[queued] = next;
                    queued += 1;
                }
                way += 1;
            }
        }
        Self(distances)
    }

    pub const fn to(&self, tile: Tile) -> u8 {
        self.0[tile.index()]
    }

    /// The first step of a shortest way from `tile` back to the origin.
    pub fn way_back(&self, tile: Tile) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.to(tile.next(way)) < self.to(tile))
    }
}
