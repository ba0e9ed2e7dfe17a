//! What L1 says of a replay, in the same words in the terminal and on the page.

use crate::Playback;
use core::fmt;
use rules::{Match, SeatId, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Verified,
    Differs(Vec<Difference>),
    Unverified(Doubt),
}

/// Why there is no result to compare with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unreachable,
    NoSuchMatch,
    /// The registry is still delegated, or its match is not finished.
    NotSaved,
}

/// Pairs have the replay's figure first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Settings,
    Hash,
    Refused { input: u32 },
    Unfinished,
    Players([u32; 2]),
    Wallet(SeatId),
    Score(SeatId, [u32; 2]),
    Rest,
}

impl Playback {
    /// `registry` is the match as the registry program owns it on L1.
    pub fn judge(&self, registry: Result<&Match, Doubt>) -> Verdict {
        match registry {
            Err(doubt) => Verdict::Unverified(doubt),
            Ok(result) if result.status != Status::Finished => Verdict::Unverified(Doubt::NotSaved),
            Ok(result) if result == self.outcome() && self.refused().is_none() => Verdict::Verified,
            Ok(result) => Verdict::Differs(self.differences(result)),
        }
    }

    fn differences(&self, theirs: &Match) -> Vec<Difference> {
        let (ours, mut found) = (self.outcome(), Vec::new());
        if ours.settings != theirs.settings {
            return vec![Difference::Settings];
        }
        let mut note = |differs: bool, difference| found.extend(differs.then_some(difference));
        note(ours.input_hash != theirs.input_hash, Difference::Hash);
        if let Some(input) = self.refused() {
            note(true, Difference::Refused { input });
        }
        note(ours.status != Status::Finished, Difference::Unfinished);
        let seated = [ours.seated.into(), theirs.seated.into()];
        note(seated[0] != seated[1], Difference::Players(seated));
        for seat in ours.seat_ids().take(theirs.seated.into()) {
            let (our, their) = (&ours.standings[seat.index()], &theirs.standings[seat.index()]);
            note(our.wallet != their.wallet, Difference::Wallet(seat));
            let scores = [our.coins_saved.into(), their.coins_saved.into()];
            note(scores[0] != scores[1], Difference::Score(seat, scores));
        }
        if found.is_empty() {
            found.push(Difference::Rest);
        }
        found
    }
}

/// One line, and then a line for each difference.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Verified => "Verified: the input hash and every score agree with L1",
            Self::Differs(_) => "Rejected: the replay differs from the result on L1",
            Self::Unverified(Doubt::Unreachable) => "Unverified: L1 cannot be reached",
            Self::Unverified(Doubt::NoSuchMatch) => "Unverified: this L1 has no such match",
            Self::Unverified(Doubt::NotSaved) => "Unverified: the result is not on L1 yet",
        })?;
        let Self::Differs(differences) = self else { return Ok(()) };
        differences.iter().try_for_each(|difference| write!(f, "\n{difference}"))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = |seat: SeatId| u32::from(seat.0) + 1;
        match *self {
            Self::Settings => f.write_str("It is of another match: the settings differ"),
            Self::Hash => f.write_str(
                "The input hash differs: an input was changed, dropped, added or reordered",
            ),
            Self::Refused { input } => write!(f, "The rules refuse input {input}"),
            Self::Unfinished => f.write_str("It stops before the end of the match"),
            Self::Players([ours, theirs]) => {
                write!(f, "It has {ours} players, and L1 has {theirs}")
            }
            Self::Wallet(seat) => write!(f, "Player {} has another wallet on L1", number(seat)),
            Self::Score(seat, [ours, theirs]) => {
                write!(f, "Player {} scores {ours} in the replay and {theirs} on L1", number(seat))
            }
            Self::Rest => f.write_str("The start, the sweep or who is a bot differs"),
        }
    }
}
