use crate::{checked::*, error::check, state::Profile, terms::GRANT, ArcadeError};
use anchor_lang::prelude::*;

#[derive(Accounts)]
pub struct GrantTokens<'info> {
    pub wallet: Signer<'info>,
    #[account(mut, has_one = wallet @ ArcadeError::WrongProfile)]
    pub profile: Account<'info, Profile>,
    pub play: PlayTokens<'info>,
}

#[event]
pub struct TokensGranted {
    pub wallet: Pubkey,
    pub amount: u8,
}

impl GrantTokens<'_> {
    pub fn run(&mut self) -> Result<()> {
        let purse = self.play.purse_of(self.wallet.key)?;
        check(!self.profile.tokens_received, ArcadeError::AlreadyGranted)?;

        self.profile.tokens_received = true;
        purse.receive(&self.play.arcade, GRANT)?;
        self.profile.invariant()?;
        emit!(TokensGranted { wallet: self.wallet.key(), amount: GRANT });
        Ok(())
    }
}
