use crate::Millis;
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// All that a chain says of time.
#[derive(Clone, Copy, Debug)]
pub struct ChainTime {
    pub unix_seconds: i64,
    pub slot: u64,
}

/// Follows the chain's whole seconds, and uses slots only to divide the current one.
///
/// Each new second shows whether it counted slots too fast or too slowly, so no slot length is
/// assumed, and a wrong guess can misplace it only within a second. It never runs backwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct MatchClock {
    pub now: Millis,
    /// The low bits of the slot in which it was last read.
    slot: u16,
    /// What the slots say has passed of this second, in sixteenths of a millisecond.
    counted: u16,
    /// In sixteenths of a millisecond. Zero before the first reading.
    slot_length: u16,
    /// Whether it saw this second begin. If not, the next one says nothing of the slot length.
    in_phase: bool,
    /// How many seconds in a row have roughly agreed with the slot length.
    agreements: u8,
}

const MILLISECOND: u32 = 16;
const SECOND: u32 = 1000 * MILLISECOND;
/// The fastest that rollups run, so that the clock starts slow if anything.
const FIRST_GUESS: u16 = 10 * MILLISECOND as u16;
/// A settled clock still takes this part of each correction, to follow a chain under load.
const MAX_AGREEMENTS: u8 = 3;
/// Twenty-four days, far beyond any match and far below where [`Millis`] ends.
const LAST_SECOND: i64 = 1 << 21;

impl MatchClock {
    pub fn advance(&mut self, created_at: u32, chain: ChainTime) -> Millis {
        let second = chain.unix_seconds.saturating_sub(created_at.into()).clamp(0, LAST_SECOND);
        let (second, last_second) = (second as u32, self.now.seconds());
        let slots = ((chain.slot as u16).wrapping_sub(self.slot) as i16).max(0) as u32;
        self.slot = chain.slot as u16;

        if self.slot_length == 0 {
            self.slot_length = FIRST_GUESS;
        } else if second > last_second {
            self.begin_second(second - last_second, slots);
        } else {
            self.counted = narrow(u32::from(self.counted) + self.length_of(slots));
        }
        let fraction = Millis((u32::from(self.counted) / MILLISECOND).min(999));
        self.now = self.now.max(Millis::from_seconds(second.max(last_second)) + fraction);
        self.now
    }

    fn length_of(&self, slots: u32) -> u32 {
        slots * u32::from(self.slot_length)
    }

    fn begin_second(&mut self, seconds: u32, slots: u32) {
        let counted = u32::from(self.counted) + self.length_of(slots);
        // After a silence the chain may have been down, which says nothing of its pace.
        let is_recent = seconds <= 2;
        let whole = seconds.min(3) * SECOND;
        // The second began after the last reading, so only these slots can lie within it.
        let into_second = counted.saturating_sub(whole).min(self.length_of(slots)).min(SECOND);
        if is_recent && self.in_phase && counted > 0 {
            self.correct(counted, whole + into_second);
        }
        self.counted = if is_recent { narrow(into_second.min(self.length_of(slots))) } else { 0 };
        self.in_phase = is_recent;
    }

    fn correct(&mut self, counted: u32, passed: u32) {
        let agrees = counted.abs_diff(passed) < passed / 2;
        self.agreements = if agrees { (self.agreements + 1).min(MAX_AGREEMENTS) } else { 0 };
        let length = u32::from(self.slot_length);
        let (measured, weight) = (length * passed / counted, u32::from(self.agreements.max(1)));
        let blended = (length * (weight - 1) + measured + weight / 2) / weight;
        self.slot_length = narrow(blended.clamp(MILLISECOND, SECOND));
    }
}

fn narrow(value: u32) -> u16 {
    u16::try_from(value).unwrap_or(u16::MAX)
}
