mod crowd;
mod scene;

pub use crowd::Crowd;
pub use scene::Scene;

use map_utils::{maze, Point, Random, Tile};
use rules::{Joiner, Ruleset, SeatId, Settings, Wallet, RULES_VERSION};

pub const BOTH: [Ruleset; 2] = [Ruleset::Classic, Ruleset::Blitz];
pub const HOST: SeatId = SeatId(0);
pub const GUEST: SeatId = SeatId(1);

/// In the long corridor above the house, where it has no turning.
pub const OPEN: Point = corner_of(4, 7);
/// One step below it is the top door.
pub const DOORSTEP: Point = Point::new(57, 43);

/// The top left point of a tile.
pub const fn corner_of(x: u8, y: u8) -> Point {
    Point::new(x * Point::PER_TILE, y * Point::PER_TILE)
}

pub fn settings(ruleset: Ruleset, seed: u32) -> Settings {
    Settings {
        seed,
        created_at: 1_800_000_000,
        rules_version: RULES_VERSION,
        ruleset,
        ..Settings::default()
    }
}

/// Number 0 is the host.
pub fn joiner(number: u8) -> Joiner {
    Joiner { wallet: Wallet([number + 1; 32]), host: number == 0, bot: false }
}

pub fn any_corridor(random: &mut Random) -> Tile {
    random.pick(maze::corridors()).unwrap()
}

pub fn any_point_of(tile: Tile, random: &mut Random) -> Point {
    let corner = corner_of(tile.x, tile.y);
    Point::new(corner.x + random.below(4) as u8, corner.y + random.below(4) as u8)
}
