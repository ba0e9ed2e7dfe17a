use crate::{Figures, Millis, Seat, SeatId, CATCH_UP};
use map_utils::{bitset::Bitset, Direction, Point};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Body {
    /// As of the player's last move. After a death the seat knows better.
    pub at: Point,
    pub spawn: Point,
    pub orientation: Direction,
    pub sprinting: bool,
}

/// What decides whether the next step is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Pace {
    pub spawn_time: Millis,
    pub locked_until: Millis,
    /// The step budget: the active time up to which steps have been taken.
    pub spent_until: Millis,
    /// The number of the last step that was acknowledged. The first is 1.
    pub last_sequence: u32,
    /// Milliseconds of sprinting left.
    pub stamina: u16,
    /// A difference from the seat's count means a death since the last move.
    pub deaths_seen: u8,
    pub desync: bool,
}

/// The coins that this trip has taken from the player's own layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Coins {
    pub bits: Bitset,
    pub count: u16,
}

/// The state that only one player's inputs change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub seat: SeatId,
    pub body: Body,
    pub pace: Pace,
    pub coins: Coins,
}

impl Player {
    pub(crate) fn new(seat: SeatId, now: Millis, figures: &Figures) -> Self {
        let spawn = seat.spawn_point();
        Self {
            seat,
            body: Body { at: spawn, spawn, ..Body::default() },
            pace: Pace { spawn_time: now, stamina: full_stamina(figures), ..Pace::default() },
            coins: Coins::default(),
        }
    }

    /// A tick or a rival can kill, but can write only the seat. This does the rest.
    pub fn notice_death(&mut self, seat: &Seat, figures: &Figures) {
        if self.pace.deaths_seen != seat.deaths {
            self.pace.deaths_seen = seat.deaths;
            self.pace.desync = false;
            self.pace.stamina = full_stamina(figures);
            self.body.at = seat.position;
            self.body.sprinting = false;
            self.coins = Coins::default();
        }
    }
}

/// `active` is the match's active time: see [`crate::Monsters::active_time`].
impl Pace {
    pub(crate) fn can_step(&self, active: Millis, figures: &Figures) -> bool {
        self.next_step_starts(active) + figures.step <= active + CATCH_UP
    }

    pub fn stamina_at(&self, active: Millis, figures: &Figures) -> u16 {
        self.rested(self.next_step_starts(active) - self.spent_until, figures)
    }

    pub fn can_sprint(&self, active: Millis, figures: &Figures) -> bool {
        figures.stamina.is_none() || u32::from(self.stamina_at(active, figures)) >= figures.step.0
    }

    pub(crate) fn spend_step(&mut self, active: Millis, sprinting: bool, figures: &Figures) {
        self.stamina = self.stamina_at(active, figures);
        self.stamina = if sprinting {
            self.stamina.saturating_sub(figures.step.0 as u16)
        } else {
            self.rested(figures.step, figures)
        };
        self.spent_until = self.next_step_starts(active) + figures.step;
    }

    /// Time in which no step was taken is gone: it cannot be saved up.
    fn next_step_starts(&self, active: Millis) -> Millis {
        self.spent_until.max(active)
    }

    fn rested(&self, rest: Millis, figures: &Figures) -> u16 {
        figures.stamina.as_ref().map_or(0, |stamina| {
            (u32::from(self.stamina) + rest.0 / stamina.rest_ratio).min(stamina.sprint.0) as u16
        })
    }
}

fn full_stamina(figures: &Figures) -> u16 {
    figures.stamina.as_ref().map_or(0, |stamina| stamina.sprint.0 as u16)
}
