use crate::{
    checked::Purse,
    error::check,
    now,
    state::{Arcade, Profile},
    terms::{REFILL, REFILL_SECONDS},
    token::Token,
    ArcadeError,
};
use anchor_lang::prelude::*;

#[derive(Accounts)]
pub struct RefillTokens<'info> {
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
pub struct TokensRefilled {
    pub wallet: Pubkey,
    pub amount: u8,
}

impl RefillTokens<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (purse, now) = (Purse::of(self.wallet.key, &self.play_mint, &self.tokens)?, now()?);
        check(self.profile.tokens_received, ArcadeError::NotGranted)?;
        check(purse.is_empty(), ArcadeError::TokensLeft)?;
        check(now >= self.profile.next_refill_at, ArcadeError::RefillTooSoon)?;

        self.profile.next_refill_at = now + i64::from(REFILL_SECONDS);
        purse.receive(&self.arcade, REFILL)?;
        self.profile.invariant()?;
        emit!(TokensRefilled { wallet: self.wallet.key(), amount: REFILL });
        Ok(())
    }
}
