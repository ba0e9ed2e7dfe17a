use crate::{
    error::require, Cube, Figures, InputHash, MatchClock, Millis, Result, RuleError, Ruleset, Seat,
    SeatId, Standing, Tenths, CUBE_TILES, GHOST_COUNT, MAX_SEATS,
};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// Fixed when a match is created. With the inputs, it decides everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Settings {
    pub seed: u32,
    /// In Unix seconds. Every [`Millis`] counts from here.
    pub created_at: u32,
    pub rules_version: u8,
    pub ruleset: Ruleset,
    /// Offered to strangers, and starts by itself.
    pub public: bool,
    pub ranked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(u8)]
pub enum Status {
    #[default]
    Waiting,
    Playing,
    Finished,
}

/// What matters only during play. Finishing clears it, so that it costs a commit nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Live {
    pub clock: MatchClock,
    pub seats: [Seat; MAX_SEATS],
    pub cubes: [Cube; CUBE_TILES.len()],
    /// When each eaten ghost returns; zero for one that is in play.
    pub ghosts_return_at: [Tenths; GHOST_COUNT],
    /// A bit for the seat of the host.
    pub hosts: u16,
}

/// The state that all players share, and in the end the result.
///
/// The fields from `status` to `standings` are adjacent because a commit pays for each separate
/// run of changed bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Match {
    pub settings: Settings,
    pub live: Live,
    /// A bit for each seat whose player says that it is a bot.
    pub bots: u16,
    pub status: Status,
    pub seated: u8,
    pub input_hash: InputHash,
    /// `u32::MAX` until a start is set.
    pub start_time: Millis,
    pub standings: [Standing; MAX_SEATS],
    /// The seat that won outright with a sweep, or 255.
    pub swept_by: SeatId,
    /// Takes the place of padding.
    pub reserved: u8,
    /// Counts inputs, and wraps, so that a client can order the notifications of one slot.
    pub revision: u16,
}

impl Match {
    pub fn figures(&self) -> &'static Figures {
        self.settings.figures()
    }

    pub fn seat_ids(&self) -> impl Iterator<Item = SeatId> + Clone {
        (0..self.seated.min(MAX_SEATS as u8)).map(SeatId)
    }

    pub fn seats(&self) -> &[Seat] {
        &self.live.seats[..self.seated.into()]
    }

    pub fn seat(&self, id: SeatId) -> &Seat {
        &self.live.seats[id.index()]
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings[..self.seated.into()]
    }

    pub fn is_bot(&self, id: SeatId) -> bool {
        self.bots >> id.0 & 1 == 1
    }

    /// More than one means a tie.
    pub fn winners(&self) -> impl Iterator<Item = SeatId> + '_ {
        let best = self.standings().iter().map(|standing| standing.coins_saved).max();
        self.seat_ids().filter(move |&id| match self.swept_by {
            SeatId::NOBODY => Some(self.standings[id.index()].coins_saved) == best,
            sweeper => id == sweeper,
        })
    }

    pub(crate) fn seat_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.live.seats[id.index()]
    }

    pub(crate) fn require_present(&self, id: SeatId) -> Result<()> {
        require(id.0 < self.seated, RuleError::NotSeated)?;
        require(self.seat(id).life != crate::Life::Left, RuleError::PlayerLeft)
    }
}
