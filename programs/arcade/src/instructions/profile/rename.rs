use crate::{state::Profile, ArcadeError};
use anchor_lang::prelude::*;

#[derive(Accounts)]
pub struct Rename<'info> {
    pub wallet: Signer<'info>,
    #[account(mut, has_one = wallet @ ArcadeError::WrongProfile)]
    pub profile: Account<'info, Profile>,
}

#[event]
pub struct Renamed {
    pub wallet: Pubkey,
    pub name: String,
}

impl Rename<'_> {
    pub fn run(&mut self, name: String) -> Result<()> {
        self.profile.set_name(name.clone())?;
        self.profile.invariant()?;
        emit!(Renamed { wallet: self.wallet.key(), name });
        Ok(())
    }
}
