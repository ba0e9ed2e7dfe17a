use super::{character::Aim, cheapest, Monsters};
use crate::{Match, Millis};
use map_utils::{routes, Direction, Point, Random, Tile};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Ghost {
    pub at: Point,
    pub direction: Direction,
}

/// Moves one ghost by one point.
pub(super) fn drift(game: &Match, now: Millis, monsters: &mut Monsters, index: usize) {
    let ghost = monsters.ghosts[index];
    let direction = ghost.choose(game.aim(now, monsters, index), &mut monsters.random);
    let ahead = ghost.at.next(direction);
    if monsters.has_room(game, index, ahead) {
        monsters.ghosts[index] = Ghost { at: ahead, direction };
        return;
    }
    // Blocked ghosts shuffle sideways at random, so two that meet end up in different lanes.
    let side = direction.clockwise();
    let aside = ghost.at.next(if monsters.random.below(2) == 0 { side } else { side.reversed() });
    if aside.tile() == ghost.at.tile() && monsters.has_room(game, index, aside) {
        monsters.ghosts[index].at = aside;
    }
}

impl Ghost {
    pub fn on(tile: Tile) -> Self {
        Self { at: tile.centre(), direction: Direction::Up }
    }

    fn choose(&self, aim: Aim, random: &mut Random) -> Direction {
        let tile = self.at.tile();
        let onward = tile.exits().filter(|&way| way != self.direction.reversed());
        let distance = |way: Direction, to: Tile| routes::distance(tile.next(way), to);
        let choice = match aim {
            Aim::Hunt(prey) if prey.tile() == tile => {
                let inside =
                    Direction::ALL.into_iter().filter(|&way| self.at.next(way).tile() == tile);
                cheapest(self.direction, inside, |way| self.at.next(way).manhattan(prey))
            }
            Aim::Hunt(prey) => {
                cheapest(self.direction, tile.exits(), |way| distance(way, prey.tile()))
            }
            Aim::Flee(threat) => {
                cheapest(self.direction, tile.exits(), |way| 255 - distance(way, threat))
            }
            Aim::Patrol(_) | Aim::Wander if !self.has_a_choice() => None,
            Aim::Patrol(post) => cheapest(self.direction, onward, |way| distance(way, post)),
            Aim::Wander => random.pick(onward),
        };
        choice.unwrap_or(self.direction)
    }

    /// On entering a tile, or facing a wall.
    fn has_a_choice(&self) -> bool {
        let tile = self.at.tile();
        self.at.next(self.direction.reversed()).tile() != tile
            || !tile.next(self.direction).is_corridor()
    }
}
