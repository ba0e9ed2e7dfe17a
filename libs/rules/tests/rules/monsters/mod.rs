mod character;
mod ghost;
mod snake;
mod tick;

use crate::support::*;
use map_utils::{Direction, Point, Random};
use rules::*;

/// A target that stands still and cannot be killed.
fn place_decoy(scene: &mut Scene, id: SeatId, at: Point) {
    scene.place(id, at);
    scene.table.game.live.seats[id.index()].timer = Millis::NEVER;
}

/// Up to three decoys anywhere, and the monsters crowded around one tile.
fn any_arrangement(ruleset: Ruleset, seed: u32) -> Scene {
    let (mut scene, random) = (Scene::playing(ruleset, 3), &mut Random::new(seed));
    scene.skip(Millis(random.below(120_000)));
    for seat in 0..random.below(4) {
        place_decoy(&mut scene, SeatId(seat as u8), any_point_of(any_corridor(random), random));
    }
    let mut tile = any_corridor(random);
    scene.table.monsters.snake = Snake::coiled(tile);
    scene.table.monsters.random = Random::new(seed);
    for ghost in 0..GHOST_COUNT {
        let others = scene.table.monsters.ghosts;
        let mut at = others[0].at;
        while others.iter().any(|other| other.at.shares_quadrant(at)) {
            tile = random.pick(tile.exits().map(|way| tile.next(way)).chain([tile; 3])).unwrap();
            at = any_point_of(tile, random);
        }
        scene.place_ghost(ghost, at, Direction::ALL[random.below(4) as usize]);
    }
    scene
}
