//! The walk between every two corridor tiles. A plan looks up thousands, and off chain there is
//! room for the whole table.

use map_utils::{
    coins::corridor_rank,
    maze::{self, DOORS},
    routes, Tile,
};
use std::sync::LazyLock;

pub static CORRIDORS: LazyLock<Vec<Tile>> = LazyLock::new(|| maze::corridors().collect());

static ATLAS: LazyLock<Vec<Walks>> = LazyLock::new(|| {
    let walks = |&from| CORRIDORS.iter().map(|&to| routes::distance(from, to) as u8).collect();
    CORRIDORS.iter().map(walks).map(Walks).collect()
});

/// How many tiles each corridor tile is from one of them.
pub struct Walks(Box<[u8]>);

impl Walks {
    pub fn starting_at(corridor: Tile) -> &'static Self {
        &ATLAS[corridor_rank(corridor)]
    }

    pub fn to(&self, corridor: Tile) -> u32 {
        self.0[corridor_rank(corridor)].into()
    }

    pub fn to_house(&self) -> u32 {
        let doorsteps =
            DOORS.into_iter().flat_map(|door| door.exits().map(move |out| door.next(out)));
        doorsteps.map(|doorstep| self.to(doorstep) + 1).min().unwrap_or_default()
    }
}
