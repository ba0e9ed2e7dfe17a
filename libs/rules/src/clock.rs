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
/// It measures the slot rate as it goes, so no slot length is assumed, and a wrong guess can
/// misplace it only within a second. It never runs backwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct MatchClock {
    pub now: Millis,
    /// The low bits of the slot in which it was last read.
    slot: u32,
    slots_this_second: u16,
    /// Slots in [`RATE_SECONDS`], smoothed. Zero until the first measurement.
    rate: u16,
}

const RATE_SECONDS: u32 = 16;
/// Ten milliseconds a slot, the fastest that rollups run, so that the clock starts slow if anything.
const FIRST_GUESS: u32 = 100 * RATE_SECONDS;

impl MatchClock {
    pub fn advance(&mut self, created_at: u32, chain: ChainTime) -> Millis {
        let second =
            (chain.unix_seconds.saturating_sub(created_at.into())).clamp(0, 1 << 21) as u32;
        let unread = self.slot == 0;
        let slots = if unread { 0 } else { (chain.slot as u32).saturating_sub(self.slot) };
        let before = u32::from(self.slots_this_second);
        let after = before.saturating_add(slots).min(u16::MAX.into());
        let free_running = self.now + (self.length_of(after) - self.length_of(before));

        self.slots_this_second = after as u16;
        if second > self.now.seconds() {
            self.measure(second - self.now.seconds());
        }
        let floor = Millis::from_seconds(second);
        self.now = free_running.clamp(floor, floor + Millis(999)).max(self.now);
        self.slot = chain.slot as u32;
        self.now
    }

    fn length_of(&self, slots: u32) -> Millis {
        let rate = if self.rate == 0 { FIRST_GUESS } else { self.rate.into() };
        Millis(slots * RATE_SECONDS * 1000 / rate)
    }

    fn measure(&mut self, seconds: u32) {
        let slots = u32::from(core::mem::take(&mut self.slots_this_second));
        // After a silence the chain may have been down, which says nothing of its pace.
        if seconds > 2 || slots == 0 {
            return;
        }
        let sample = (slots * RATE_SECONDS / seconds).min(u16::MAX.into());
        let rate = u32::from(self.rate);
        // A sample this far off means that the old rate came from a part of a second.
        let settled = sample < rate * 3 / 2 && rate < sample * 2;
        self.rate = if settled { (rate * 3 + sample) / 4 } else { sample } as u16;
    }
}
