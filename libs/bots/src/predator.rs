use crate::{atlas::Walks, View};
use map_utils::Tile;
use rules::Millis;

/// A rival within this many tiles of a cube is taken to be after it.
const NEAR_A_CUBE: u32 = 10;

/// A rival who has a cube or is about to, and whose power outlasts the player's own.
pub struct Predator {
    /// Where their hunt begins.
    pub tile: Tile,
    /// How long until it begins.
    pub delay: Millis,
    /// How long until it ends.
    pub until: Millis,
}

impl Predator {
    pub fn nearest(view: &View) -> Option<Self> {
        let power = view.game.figures().power.as_ref()?;
        let predators = view.rivals().filter_map(|(id, rival)| {
            let (tile, until) = (rival.position.tile(), view.game.power_left(view.now, id));
            if until > Millis::ZERO {
                return Some(Self { tile, delay: Millis::ZERO, until });
            }
            let walks = Walks::starting_at(tile);
            let cube =
                view.cubes().find(|&cube| walks.to(cube) < view.distance(cube).min(NEAR_A_CUBE))?;
            let delay = view.time_for(walks.to(cube));
            Some(Self { tile: cube, delay, until: delay + power.lasts })
        });
        predators
            .filter(|predator| predator.until > view.power_left())
            .min_by_key(|predator| predator.delay + view.time_for(view.distance(predator.tile)))
    }
}
