use crate::{error::check, ArcadeError};
use anchor_lang::prelude::*;
use bolt_lang::DelegationProgram;
use player_registry::PlayerRegistry;
use protocol::{ids, Validator, FORMAT_VERSION};
use rules::Status;

/// A match's three components, each with its delegation record.
#[derive(Accounts)]
pub struct LentMatch<'info> {
    /// CHECK: by `registry_of`, as are the other five.
    pub config: UncheckedAccount<'info>,
    /// CHECK: above.
    pub config_record: UncheckedAccount<'info>,
    /// CHECK: above.
    pub monster: UncheckedAccount<'info>,
    /// CHECK: above.
    pub monster_record: UncheckedAccount<'info>,
    /// CHECK: above.
    pub registry: UncheckedAccount<'info>,
    /// CHECK: above.
    pub registry_record: UncheckedAccount<'info>,
}

impl LentMatch<'_> {
    /// The registry as it was delegated, if all three components are with the match's validator.
    /// Systems run on L1 too, where a host could otherwise play alone.
    pub fn registry_of(&self, entity: &Pubkey) -> Result<Box<PlayerRegistry>> {
        let components = [
            (ids::MAP_CONFIG, &self.config, &self.config_record),
            (ids::MONSTER, &self.monster, &self.monster_record),
            (ids::PLAYER_REGISTRY, &self.registry, &self.registry_record),
        ];
        // Only its own program can have handed an account at such an address over.
        for (program, component, _) in components {
            check(is_derived(component, &[entity.as_ref()], &program), ArcadeError::WrongMatch)?;
            check(*component.owner == DelegationProgram::id(), ArcadeError::NotDelegated)?;
        }
        let registry = decode(&self.registry)?;
        for (_, component, record) in components {
            let seeds = [b"delegation", component.key.as_ref()];
            check(is_derived(record, &seeds, &DelegationProgram::id()), ArcadeError::WrongMatch)?;
            let validator = validator_in(record);
            check(validator == Some(registry.stamp.validator), ArcadeError::NotDelegated)?;
        }
        Ok(registry)
    }
}

/// A registry that is back on L1 for good. The caller has checked its address.
pub fn final_result(account: &AccountInfo) -> Result<Box<PlayerRegistry>> {
    check(*account.owner != DelegationProgram::id(), ArcadeError::StillDelegated)?;
    check(*account.owner == ids::PLAYER_REGISTRY, ArcadeError::WrongRegistry)?;
    let registry = decode(account)?;
    check(registry.game.status == Status::Finished, ArcadeError::NotFinished)?;
    Ok(registry)
}

#[inline(never)]
fn decode(account: &AccountInfo) -> Result<Box<PlayerRegistry>> {
    let registry = Box::new(PlayerRegistry::try_deserialize(&mut &account.try_borrow_data()?[..])?);
    check(registry.stamp.version == FORMAT_VERSION, ArcadeError::UnknownFormat)?;
    Ok(registry)
}

fn is_derived(account: &AccountInfo, seeds: &[&[u8]], program: &Pubkey) -> bool {
    *account.key == Pubkey::find_program_address(seeds, program).0
}

/// A delegation record begins with eight bytes for its type, and then the validator's identity.
fn validator_in(record: &AccountInfo) -> Option<Validator> {
    let identity = *record.try_borrow_data().ok()?.get(8..)?.first_chunk()?;
    let validator = Validator::with_identity(&Pubkey::new_from_array(identity)).ok();
    validator.filter(|_| *record.owner == DelegationProgram::id())
}
