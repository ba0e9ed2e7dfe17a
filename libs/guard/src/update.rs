use crate::{
    apply::{require_room_in_log, Apply},
    authority_of, caller, first, require_own, session, Guarded, Outcome,
};
use bolt_lang::{world, AccountInfo, ProgramError};
use protocol::{check, ids, GameError};

/// Copies a system's output without decoding it: only our own systems get this far.
pub fn update<C: Guarded>(accounts: &[AccountInfo], args: &[u8], with_session: bool) -> Outcome {
    let [component, signer, sysvar] = first(accounts)?;
    require_own::<C>(component)?;

    let apply = if with_session { Apply::WITH_SESSION } else { Apply::PLAIN };
    caller::require_world(sysvar, apply.discriminator, |top| {
        check(apply.writes(top)?.contains(&C::owner()), GameError::ForeignSystem)?;
        // Every system writes the registry, so the other components need not pay for this.
        if C::owner() == ids::PLAYER_REGISTRY {
            require_room_in_log(top)?;
        }
        Ok(())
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
