use crate::Playback;
use core::fmt;

/// The match, and a line for each seat with the score that the inputs earn it.
impl fmt::Display for Playback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (replay, outcome) = (self.replay(), self.outcome());
        let (ruleset, version) = (replay.settings.ruleset, replay.settings.rules_version);
        writeln!(f, "Match {}", replay.address)?;
        writeln!(f, "{ruleset:?}, rules version {version}, {} inputs", replay.count)?;
        outcome.seat_ids().zip(outcome.standings()).try_for_each(|(seat, standing)| {
            let wallet = bs58::encode(&standing.wallet.0[..]).into_string();
            let label = if outcome.is_bot(seat) { "  bot" } else { "" };
            writeln!(f, "{:>4}  {wallet:44}  {:>5}{label}", seat.0 + 1, standing.coins_saved)
        })
    }
}
