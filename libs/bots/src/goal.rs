//! What a bot wants: coins, a cube, prey, or home.

use crate::{atlas::Walks, Level, View};
use map_utils::Tile;
use rules::{Millis, CUBE_TILES, GHOST_COUNT};

/// With this little power left, it makes for the next cube.
const FADING: Millis = Millis::from_seconds(2);
/// A cube within this many tiles is worth taking along for a safe way home.
const ESCORT: u32 = 7;
/// Coins nearer than this many tiles are the pilot's business.
const IN_SIGHT: u32 = 6;

/// Whatever the goal, a pilot picks up the coins on its way and keeps out of danger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    Gather,
    /// A corridor tile.
    Reach(Tile),
    /// Like `Reach`, at a sprint.
    Chase(Tile),
    Bank,
}

impl Level {
    pub(crate) fn goal(self, view: &View) -> Goal {
        if view.is_last_call() {
            return Goal::Bank;
        }
        let goal = self.goal_in_the_maze(view);
        let comes_first = match goal {
            Goal::Chase(_) => true,
            Goal::Reach(tile) => CUBE_TILES.contains(&tile) && view.distance(tile) <= ESCORT,
            Goal::Gather | Goal::Bank => false,
        };
        // The way home has coins too.
        let is_full = view.carried() + 2 * view.distance_home() >= self.skill().appetite;
        if is_full && !comes_first {
            Goal::Bank
        } else {
            goal
        }
    }

    /// What it would do if it did not have to bank.
    pub fn goal_in_the_maze(self, view: &View) -> Goal {
        match self.prey(view) {
            Some(prey) => Goal::Chase(prey),
            None => {
                self.cube(view).or_else(|| distant_coins(view)).map_or(Goal::Gather, Goal::Reach)
            }
        }
    }

    /// The nearest one to which no rival would beat it.
    fn cube(self, view: &View) -> Option<Tile> {
        let is_worth_a_try = |&cube: &Tile| {
            let (own, walks) = (view.distance(cube), Walks::starting_at(cube));
            own <= self.skill().detour
                && view.rivals().all(|(_, rival)| walks.to(rival.position.tile()) > own)
        };
        let nearest = view.cubes().filter(is_worth_a_try).min_by_key(|&cube| view.distance(cube));
        nearest.filter(|_| view.power_left() <= FADING)
    }

    /// The ghost or rival that pays most for each tile of the chase.
    fn prey(self, view: &View) -> Option<Tile> {
        let (game, power_left) = (view.game, view.power_left());
        let power = game.figures().power.as_ref().filter(|_| power_left > Millis::ZERO)?;
        let own = game.live.cubes.iter().find(|cube| cube.taker == view.player.seat)?;
        let bounty = u32::from(power.ghost_bounty) << own.ghosts_eaten.min(8);
        let ghosts = (0..GHOST_COUNT).filter(|&ghost| !game.is_eaten(ghost));
        let ghosts = ghosts.map(|ghost| (view.monsters.ghosts[ghost].at.tile(), bounty));
        // A rival is as fast as the bot, and mostly gets away.
        let rivals =
            view.edible_rivals().map(|rival| (rival.position.tile(), u32::from(rival.carried) / 4));
        // Prey runs, which makes the chase half as long again.
        let is_in_reach =
            |tiles| tiles <= self.skill().pursuit && view.time_for(tiles * 3 / 2 + 1) < power_left;
        ghosts
            .chain(rivals)
            .map(|(tile, worth)| (tile, worth, view.distance(tile)))
            .filter(|&(_, worth, tiles)| is_in_reach(tiles) && worth >= 2 * tiles)
            .max_by_key(|&(_, worth, tiles)| worth / (tiles + 1))
            .map(|(tile, ..)| tile)
    }
}

/// Where to go when all around has been picked bare.
fn distant_coins(view: &View) -> Option<Tile> {
    if !view.is_picked_bare() {
        return None;
    }
    view.nearest_coins(|_| true).filter(|&tile| view.distance(tile) > IN_SIGHT)
}
