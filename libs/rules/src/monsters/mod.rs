//! The four monsters, and what the snake and the ghosts have in common.

mod character;
mod ghost;
mod snake;
mod tick;

pub use character::Mood;
pub use ghost::Ghost;
pub use snake::Snake;

use crate::{Match, Millis, Seat, CATCH_UP, SIGHT};
use map_utils::{maze::CORNERS, routes, Direction, Point, Random};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

pub const GHOST_COUNT: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Monsters {
    pub snake: Snake,
    pub ghosts: [Ghost; GHOST_COUNT],
    pub random: Random,
    pub ticks: u32,
    /// Playing time that passed while the tick was overdue.
    pub stalled: Millis,
}

impl Monsters {
    pub fn new(game: &Match) -> Self {
        let [top_left, top_right, bottom_left, bottom_right] = CORNERS;
        let start_second = game.settings.created_at ^ game.start_time.seconds();
        let (snake, ghost) = if start_second & 1 == 0 {
            (bottom_left, bottom_right)
        } else {
            (bottom_right, bottom_left)
        };
        Self {
            snake: Snake::coiled(snake),
            ghosts: [top_left, top_right, ghost].map(Ghost::on),
            random: Random::new(game.settings.seed),
            ticks: 0,
            stalled: Millis::ZERO,
        }
    }

    /// The time since the start, less the time for which the monsters stood still. Steps are paid
    /// from it as ticks are, so that holding the tick back gains a player no ground.
    pub fn active_time(&self, game: &Match, now: Millis) -> Millis {
        now - game.start_time - self.stalled
    }

    pub fn next_tick_at(&self, game: &Match) -> Millis {
        game.start_time + self.stalled + Millis((self.ticks + 1) * game.figures().tick.0)
    }

    pub(crate) fn are_overdue(&self, game: &Match, now: Millis) -> bool {
        now > self.next_tick_at(game) + CATCH_UP
    }

    /// Whether `ghost` may stand there: off the others, and off the snake unless it was run over.
    fn has_room(&self, game: &Match, ghost: usize, at: Point) -> bool {
        let is_in_the_way = |other: usize| {
            other != ghost && self.ghosts[other].at.shares_quadrant(at) && !game.is_eaten(other)
        };
        let tile = self.ghosts[ghost].at.tile();
        !(0..GHOST_COUNT).any(is_in_the_way)
            && (tile == at.tile() || !self.snake.covers(at.tile()) || self.snake.covers(tile))
    }
}

/// The nearest of `seats` and the tiles to walk there, if a monster at `from` can see that far.
///
/// Nearest is by the walk, and sight is tested last. Otherwise the way to one player can lead
/// towards another and back again, and two players could hold a ghost still between them.
fn nearest<'a>(from: Point, seats: impl Iterator<Item = &'a Seat>) -> Option<(&'a Seat, u32)> {
    let straight = |seat: &Seat| from.tile().manhattan(seat.position.tile());
    let (mut nearest, mut shortest) = (None, u32::MAX);
    for seat in seats {
        // No walk is shorter than the straight line, which spares most look-ups.
        if straight(seat) < shortest && seat.is_in_the_open() {
            let tiles = routes::distance(from.tile(), seat.position.tile());
            if tiles < shortest {
                (nearest, shortest) = (Some(seat), tiles);
            }
        }
    }
    nearest.filter(|seat| straight(seat) <= SIGHT).map(|seat| (seat, shortest))
}

/// The way with the lowest cost. Going straight on wins a tie, so that nothing dithers.
fn cheapest(
    heading: Direction,
    ways: impl Iterator<Item = Direction>,
    cost: impl Fn(Direction) -> u32,
) -> Option<Direction> {
    ways.min_by_key(|&way| cost(way) << 1 | u32::from(way != heading))
}
