//! What a system does around the rules: check that its components belong together, read the
//! clock, and log the input.

use bolt_lang::{solana_program::log::sol_log_data, AccountInfo, Clock, Result, SolanaSysvar};
use protocol::{check, GameError, MapStamp, Phase, PlayerStamp};
use rules::{ChainTime, Entry, Input, Match, Millis, SeatId};

pub use guard::{read, session::wallet_of};

/// Makes a `#[system]` the program, whose id is `protocol::ids::$id`, and checks that what it
/// writes fits the return data through which World receives it.
#[macro_export]
macro_rules! system {
    ($id:ident, writes: $($component:ty),+) => {
        const _: () = assert!(4 $(+ 4 + <$component>::INIT_SPACE)+ <= 1024, "the output is too large");

        protocol::entrypoint!($id, run);

        /// Anchor's `entry`, less its log of errors, whose formatting code is most of a program.
        #[cfg(not(feature = "cpi"))]
        fn run<'info>(
            id: &Pubkey,
            accounts: &'info [AccountInfo<'info>],
            data: &[u8],
        ) -> bolt_lang::solana_program::entrypoint::ProgramResult {
            Ok(try_entry(id, accounts, data)?)
        }
    };
}

/// Passes when the registry's match is set up and unfinished, and `others` are part of it.
pub fn require_match(registry: &MapStamp, others: &[&MapStamp]) -> Result<()> {
    check(registry.phase != Phase::Blank, GameError::MatchNotSetUp)?;
    check(registry.phase != Phase::Retired, GameError::MatchOver)?;
    Ok(check(others.iter().all(|&other| other == registry), GameError::MixedMatches)?)
}

/// The seat that all three of a player's components were given in the registry's match.
pub fn seat_of(registry: &MapStamp, player: [&PlayerStamp; 3]) -> Result<SeatId> {
    for stamp in player {
        check(stamp.phase != Phase::Blank, GameError::NotSeated)?;
        check(stamp.tag == registry.tag, GameError::MixedMatches)?;
        check(stamp.seat == player[0].seat, GameError::MixedPlayers)?;
        check(stamp.phase == Phase::InPlay, GameError::PlayerLeft)?;
    }
    Ok(SeatId(player[0].seat))
}

/// The accounts that follow a system's `components`, which it may only read.
pub fn extra_account<'a, 'info>(
    accounts: &'a [AccountInfo<'info>],
    components: usize,
    index: usize,
) -> Result<&'a AccountInfo<'info>> {
    Ok(accounts.get(components + index).ok_or(bolt_lang::ProgramError::NotEnoughAccountKeys)?)
}

/// Runs one input at the present time and, if the rules accept it, hashes and logs it.
///
/// The log line has the hash before the input, which lets a replay tell the inputs that were
/// kept from those of a system that someone called directly.
pub fn play<T>(
    game: &mut Match,
    input: Input,
    rule: impl FnOnce(&mut Match, Millis) -> rules::Result<T>,
) -> Result<T> {
    let clock = Clock::get()?;
    let chain = ChainTime { unix_seconds: clock.unix_timestamp, slot: clock.slot };
    let time = game.live.clock.advance(game.settings.created_at, chain);
    let outcome = rule(game, time).map_err(GameError::from)?;
    let before = game.input_hash;
    sol_log_data(&[&before.0, game.record(&Entry { time, input }).bytes()]);
    Ok(outcome)
}
