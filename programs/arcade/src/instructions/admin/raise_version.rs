use crate::{error::check, state::Arcade, ArcadeError};
use anchor_lang::{prelude::*, solana_program::bpf_loader_upgradeable::get_program_data_address};

#[derive(Accounts)]
pub struct RaiseVersion<'info> {
    pub authority: Signer<'info>,
    #[account(mut)]
    pub arcade: Account<'info, Arcade>,
    pub program_data: Account<'info, ProgramData>,
}

#[event]
pub struct VersionRaised {
    pub version: u32,
}

impl RaiseVersion<'_> {
    pub fn run(&mut self) -> Result<()> {
        let may_upgrade = self.program_data.key() == get_program_data_address(&crate::ID)
            && self.program_data.upgrade_authority_address == Some(self.authority.key());
        check(may_upgrade, ArcadeError::NotUpgradeAuthority)?;

        let version = self.arcade.version.checked_add(1).ok_or(ArcadeError::CounterAtMaximum)?;
        self.arcade.version = version;
        self.arcade.invariant()?;
        emit!(VersionRaised { version });
        Ok(())
    }
}
