//! Lending a component to a rollup, and taking it back.

use crate::{destroy::is_past, first, read, store, Custody, Guarded, Outcome};
use bolt_lang::{
    commit_and_undelegate_accounts, delegate_account, undelegate_account, AccountInfo,
    AnchorDeserialize, DelegateAccounts, DelegateConfig, ProgramError, Pubkey, MAGIC_PROGRAM_ID,
};
use ephemeral_rollups_sdk::consts::DELEGATION_PROGRAM_ID;
use protocol::{check, GameError, Phase, Validator};

pub fn delegate<C: Guarded>(accounts: &[AccountInfo], args: &[u8]) -> Outcome {
    let [payer, entity, pda, owner_program, buffer, record, metadata, delegation_program, system] =
        first(accounts)?;
    let (commit_frequency_ms, validator): (u32, Option<Pubkey>) = decode(args)?;
    let named = Validator::with_identity(&validator.ok_or(GameError::UntrustedValidator)?)?;
    check(*owner_program.key == C::owner(), GameError::WrongAccount)?;
    check(*delegation_program.key == DELEGATION_PROGRAM_ID, GameError::WrongAccount)?;
    match read::<C>(pda)?.custody() {
        Custody::Shared { stamp, .. } => {
            check(stamp.phase == Phase::InPlay, GameError::NotInPlay)?;
            check(stamp.validator == named, GameError::WrongValidator)?;
        }
        Custody::Player { stamp, authority } => {
            check(payer.is_signer && *payer.key == authority, GameError::WrongAuthority)?;
            check(stamp.phase != Phase::Retired, GameError::NotInPlay)?;
        }
    }
    let accounts = DelegateAccounts {
        payer,
        pda,
        owner_program,
        buffer,
        delegation_record: record,
        delegation_metadata: metadata,
        delegation_program,
        system_program: system,
    };
    let config = DelegateConfig { commit_frequency_ms, validator };
    delegate_account(accounts, &[C::seed(), entity.key.as_ref()], config)
}

pub fn undelegate<C: Guarded>(accounts: &[AccountInfo]) -> Outcome {
    let [payer, account, magic_context, magic_program] = first(accounts)?;
    check(*magic_program.key == MAGIC_PROGRAM_ID, GameError::WrongAccount)?;
    let mut component = read::<C>(account)?;
    match component.custody() {
        Custody::Shared { stamp, .. } => {
            check(stamp.phase == Phase::Retired, GameError::StillInPlay)?;
        }
        Custody::Player { stamp, authority } => {
            let is_owner = payer.is_signer && *payer.key == authority;
            check(is_owner || is_past(stamp)?, GameError::WrongAuthority)?;
            // There is no way back into the match, so L1 may close it at once.
            stamp.phase = Phase::Retired;
            store(&component, account)?;
        }
    }
    commit_and_undelegate_accounts(payer, vec![account], magic_context, magic_program)
}

pub fn process_undelegation<C: Guarded>(accounts: &[AccountInfo], args: &[u8]) -> Outcome {
    let [account, buffer, payer, system] = first(accounts)?;
    let seeds: &[&[u8]] = &[b"undelegate-buffer", account.key.as_ref()];
    let (genuine, _) = Pubkey::find_program_address(seeds, &DELEGATION_PROGRAM_ID);
    check(buffer.is_signer && *buffer.key == genuine, GameError::ForgedUndelegation)?;
    // Anyone can delegate a key's account in our name. Only the seeds may sign for this one.
    check(!account.is_signer, GameError::ForgedUndelegation)?;
    undelegate_account(account, &C::owner(), buffer, payer, system, decode(args)?)
}

fn decode<T: AnchorDeserialize>(mut args: &[u8]) -> Result<T, ProgramError> {
    T::deserialize(&mut args).map_err(|_| ProgramError::InvalidInstructionData)
}
