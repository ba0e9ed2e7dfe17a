//! What makes one of World's `apply` instructions ours.

use crate::caller::TopLevel;
use bolt_lang::{solana_program::pubkey, world::instruction, Discriminator, Pubkey};
use protocol::{check, ids::*, GameError};

const MAP: &[Pubkey] = &[MAP_CONFIG, MONSTER, PLAYER_REGISTRY];
const PLAYER: &[Pubkey] = &[POSITION, PLAYER_STATE, COLLECTED_COINS, PLAYER_REGISTRY];

/// Each system with the components that it writes, in the order of its input.
static WRITES: [(Pubkey, &[Pubkey]); 5] = [
    (MOVE_PLAYER, PLAYER),
    (MOVE_MONSTER, &[MONSTER, PLAYER_REGISTRY]),
    (SPAWN_PLAYER, PLAYER),
    (INIT_MAP, MAP),
    (END_GAME, MAP),
];

const COMPUTE_BUDGET: Pubkey = pubkey!("ComputeBudget111111111111111111111111111111");
/// Each logs up to 3,000 bytes, and a chain keeps 10,000 of a transaction.
const MOST_EARLIER_INPUTS: usize = 2;

/// One of the two forms of `apply`.
#[derive(Clone, Copy)]
pub struct Apply {
    pub discriminator: &'static [u8],
    /// Before the pairs come the system, the signer, the sysvar, the world, and perhaps a token.
    first_pair: usize,
}

impl Apply {
    pub const PLAIN: Self =
        Self { discriminator: instruction::Apply::DISCRIMINATOR, first_pair: 4 };
    pub const WITH_SESSION: Self =
        Self { discriminator: instruction::ApplyWithSession::DISCRIMINATOR, first_pair: 5 };

    /// The component programs that `top` writes, if it runs one of our systems with just those.
    pub fn writes(self, top: &TopLevel) -> Result<&'static [Pubkey], GameError> {
        let ours = WRITES.iter().find(|(system, _)| top.account(0) == Some(system.as_array()));
        let (_, programs) = ours.ok_or(GameError::ForeignSystem)?;
        // With a program of its own in one pair, a caller would keep some writes and drop that one.
        let is_expected = |(pair, program): (usize, &Pubkey)| {
            top.account(self.first_pair + 2 * pair) == Some(program.as_array())
        };
        check(programs.iter().enumerate().all(is_expected), GameError::WrongComponentProgram)?;
        Ok(programs)
    }
}

/// An input behind a full log would be played but not recorded, and its match could never be
/// replayed. So little may come before it, and nothing that runs a stranger's program.
pub fn require_room_in_log(top: &TopLevel) -> Result<(), GameError> {
    // It records nothing, and shares its transaction with the creation of the match.
    if top.account(0) == Some(INIT_MAP.as_array()) {
        return Ok(());
    }
    let others = top.earlier().filter(|earlier| !earlier.calls(&COMPUTE_BUDGET));
    for (count, earlier) in others.enumerate() {
        let is_ours = |apply: Apply| {
            earlier.calls_world(apply.discriminator) && apply.writes(&earlier).is_ok()
        };
        let is_input = is_ours(Apply::PLAIN) || is_ours(Apply::WITH_SESSION);
        check(is_input && count < MOST_EARLIER_INPUTS, GameError::CrowdedTransaction)?;
    }
    Ok(())
}
