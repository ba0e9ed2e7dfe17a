use crate::Millis;
use map_utils::{Direction, Point};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

pub const MAX_SEATS: usize = 10;

/// Each is the same number of steps from its nearest way out of the house.
const SPAWN_POINTS: [Point; MAX_SEATS] = [
    Point::new(52, 57),
    Point::new(63, 57),
    Point::new(57, 52),
    Point::new(57, 63),
    Point::new(50, 54),
    Point::new(65, 54),
    Point::new(50, 61),
    Point::new(65, 61),
    Point::new(54, 50),
    Point::new(61, 65),
];

/// Seats are numbered in the order in which they were taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct SeatId(pub u8);

impl SeatId {
    pub const NOBODY: Self = Self(u8::MAX);

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn spawn_point(self) -> Point {
        SPAWN_POINTS[self.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Wallet(pub [u8; 32]);

/// What remains of a seat in the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Standing {
    pub wallet: Wallet,
    /// Stops at its maximum, which is above what 50 minutes of sprinting can collect.
    pub coins_saved: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(u8)]
pub enum Life {
    #[default]
    Empty,
    Alive,
    Dead,
    /// Alive again, with a shield to come on leaving the house.
    Revived,
    Left,
}

/// What the monsters and the other players need to know of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Seat {
    pub position: Point,
    pub facing: Direction,
    pub life: Life,
    /// When the dead revive, or when the shield of the living ends.
    pub timer: Millis,
    pub last_heard: Millis,
    pub carried: u16,
    /// Fifty minutes leave no time for more.
    pub deaths: u8,
    /// Counts accepted moves, and wraps. The player's own components repeat it, so that a client
    /// can tell which of their notifications go with this one.
    pub moves: u8,
}

/// Every change of [`Life`] after joining is here.
impl Seat {
    pub fn is_alive(&self) -> bool {
        matches!(self.life, Life::Alive | Life::Revived)
    }

    /// Alive and outside the house.
    pub fn is_in_the_open(&self) -> bool {
        self.is_alive() && !self.position.tile().is_house()
    }

    pub fn is_shielded(&self, now: Millis) -> bool {
        self.life == Life::Alive && now < self.timer
    }

    pub(crate) fn die(&mut self, spawn_point: Point, revives_at: Millis) {
        self.life = Life::Dead;
        self.timer = revives_at;
        self.position = spawn_point;
        self.carried = 0;
        self.deaths = self.deaths.wrapping_add(1);
    }

    pub(crate) fn revive_if_due(&mut self, now: Millis) {
        if self.life == Life::Dead && now >= self.timer {
            self.life = Life::Revived;
        }
    }

    pub(crate) fn step_outside(&mut self, now: Millis, shield: Millis) {
        if self.life == Life::Revived {
            self.life = Life::Alive;
            // Ticks that are made up run in the past, where a shield ending now would still hold.
            self.timer = if shield == Millis::ZERO { Millis::ZERO } else { now + shield };
        }
    }

    pub(crate) fn leave(&mut self) {
        self.life = Life::Left;
        self.carried = 0;
    }
}
