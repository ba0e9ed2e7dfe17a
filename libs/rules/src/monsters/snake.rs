use super::{cheapest, nearest};
use crate::Match;
use map_utils::{routes, Direction, Point, Random, Tile};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

const SEGMENTS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Snake {
    /// Travels from the centre of one tile to the centre of the next.
    pub head: Point,
    pub direction: Direction,
    /// The tiles that the head left last, the newest first.
    pub body: [Tile; SEGMENTS],
}

impl Snake {
    pub fn coiled(tile: Tile) -> Self {
        Self { head: tile.centre(), direction: Direction::Up, body: [tile; SEGMENTS] }
    }

    /// The half-open box of one tile's size around the head.
    pub fn bites(&self, at: Point) -> bool {
        let within = |at: u8, head: u8| at.wrapping_sub(head).wrapping_add(2) < Point::PER_TILE;
        within(at.x, self.head.x) && within(at.y, self.head.y)
    }

    pub fn covers(&self, tile: Tile) -> bool {
        self.head.tile() == tile || self.body.contains(&tile)
    }

    pub(super) fn slither(&mut self, game: &Match, random: &mut Random) {
        let tile = self.head.tile();
        if self.head == tile.centre() {
            let Some(direction) = self.choose(game, random) else { return self.turn_round() };
            self.direction = direction;
        }
        self.head = self.head.next(self.direction);
        if self.head.tile() != tile {
            self.body.copy_within(..SEGMENTS - 1, 1);
            self.body[0] = tile;
        }
    }

    fn choose(&self, game: &Match, random: &mut Random) -> Option<Direction> {
        let tile = self.head.tile();
        let open = tile.exits().filter(|&way| !self.body.contains(&tile.next(way)));
        match nearest(self.head, game.seats().iter()) {
            Some((prey, _)) => cheapest(self.direction, open, |way| {
                routes::distance(tile.next(way), prey.position.tile())
            }),
            None => random.pick(open),
        }
    }

    /// The tail becomes the head.
    fn turn_round(&mut self) {
        let tail = core::mem::replace(&mut self.body[SEGMENTS - 1], self.head.tile());
        self.body[..SEGMENTS - 1].reverse();
        self.head = tail.centre();
        self.direction = self.direction.reversed();
    }
}
