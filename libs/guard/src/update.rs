use crate::{authority_of, caller, first, require_own, session, Guarded, Outcome};
use bolt_lang::{
    world::{self, instruction},
    AccountInfo, Discriminator, ProgramError, Pubkey,
};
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

/// Copies a system's output without decoding it: only our own systems get this far.
pub fn update<C: Guarded>(accounts: &[AccountInfo], args: &[u8], with_session: bool) -> Outcome {
    let [component, signer, sysvar] = first(accounts)?;
    require_own::<C>(component)?;

    // World's accounts: the system, the signer, the sysvar, the world, perhaps a token, the pairs.
    let (apply, first_pair) = match with_session {
        false => (instruction::Apply::DISCRIMINATOR, 4),
        true => (instruction::ApplyWithSession::DISCRIMINATOR, 5),
    };
    caller::require_world(sysvar, apply, |top| {
        let ours = WRITES.iter().find(|(system, _)| top.account(0) == Some(system.as_array()));
        let (_, programs) = ours.ok_or(GameError::ForeignSystem)?;
        check(programs.contains(&C::owner()), GameError::ForeignSystem)?;
        // With a program of its own in one pair, a caller would keep some writes and drop that one.
        let is_expected = |(pair, program): (usize, &Pubkey)| {
            top.account(first_pair + 2 * pair) == Some(program.as_array())
        };
        check(programs.iter().enumerate().all(is_expected), GameError::WrongComponentProgram)
    })?;

    let authority = authority_of(component)?;
    let acts_for = match with_session {
        false => *signer.key,
        true => session::wallet_of(&first::<4>(accounts)?[3], signer.key)?,
    };
    let is_allowed = authority == world::ID || authority == acts_for;
    check(signer.is_signer && is_allowed, GameError::WrongAuthority)?;

    let mut data = component.try_borrow_mut_data()?;
    let (fields, output) = (&mut data[C::DISCRIMINATOR.len()..], args.get(size_of::<u32>()..));
    let output = output.filter(|output| output.len() == fields.len());
    fields.copy_from_slice(output.ok_or(ProgramError::InvalidInstructionData)?);
    Ok(())
}
