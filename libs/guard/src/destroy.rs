use crate::{caller, first, read, Custody, Guarded, Outcome};
use bolt_lang::{
    world::instruction::DestroyComponent, AccountInfo, Clock, Discriminator, ProgramError,
    SolanaSysvar,
};
use ephemeral_rollups_sdk::utils::close_pda;
use protocol::{check, GameError, Phase, PlayerStamp};

/// Anyone may close what is out of play, since the rent can only go back to whoever paid it.
pub fn destroy<C: Guarded>(accounts: &[AccountInfo]) -> Outcome {
    let [signer, receiver, _entity, account, _program_data, sysvar] = first(accounts)?;
    caller::require_world(sysvar, DestroyComponent::DISCRIMINATOR, |_| Ok(()))?;
    let (phase, is_over, refund) = match read::<C>(account)?.custody() {
        Custody::Shared { stamp, refund } => {
            (stamp.phase, false, refund.ok_or(GameError::ResultIsPermanent)?)
        }
        Custody::Player { stamp, authority } => (stamp.phase, is_past(stamp)?, authority),
    };
    let is_out_of_play = match phase {
        // Its payer may be about to use it.
        Phase::Blank => signer.is_signer && *signer.key == refund,
        Phase::InPlay => is_over,
        Phase::Retired => true,
    };
    check(is_out_of_play, GameError::StillInPlay)?;
    check(*receiver.key == refund, GameError::WrongRefund)?;
    close_pda(account, receiver)
}

/// Whether the time of the component's match is up.
pub(crate) fn is_past(stamp: &PlayerStamp) -> Result<bool, ProgramError> {
    Ok(stamp.phase != Phase::Blank && Clock::get()?.unix_timestamp >= stamp.deadline.into())
}
