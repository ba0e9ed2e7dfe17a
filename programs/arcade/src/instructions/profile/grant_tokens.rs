use crate::{
    checked::Purse,
    error::check,
    state::{Arcade, Profile},
    terms::GRANT,
    token::Token,
    ArcadeError,
};
use anchor_lang::prelude::*;

#[derive(Accounts)]
pub struct GrantTokens<'info> {
    pub wallet: Signer<'info>,
    #[account(mut, has_one = wallet @ ArcadeError::WrongProfile)]
    pub profile: Account<'info, Profile>,
    #[account(has_one = play_mint @ ArcadeError::WrongMint)]
    pub arcade: Box<Account<'info, Arcade>>,
    /// CHECK: by `has_one`.
    #[account(mut)]
    pub play_mint: UncheckedAccount<'info>,
    /// CHECK: by `Purse`.
    #[account(mut)]
    pub tokens: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

#[event]
pub struct TokensGranted {
    pub wallet: Pubkey,
    pub amount: u8,
}

impl GrantTokens<'_> {
    pub fn run(&mut self) -> Result<()> {
        let purse = Purse::of(self.wallet.key, &self.play_mint, &self.tokens)?;
        check(!self.profile.tokens_received, ArcadeError::AlreadyGranted)?;

        self.profile.tokens_received = true;
        purse.receive(&self.arcade, GRANT)?;
        self.profile.invariant()?;
        emit!(TokensGranted { wallet: self.wallet.key(), amount: GRANT });
        Ok(())
    }
}
