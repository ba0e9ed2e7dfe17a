use crate::{
    checked::*,
    error::check,
    now,
    state::Profile,
    terms::{REFILL, REFILL_SECONDS},
    ArcadeError,
};
use anchor_lang::prelude::*;

#[derive(Accounts)]
pub struct RefillTokens<'info> {
    pub wallet: Signer<'info>,
    #[account(mut, has_one = wallet @ ArcadeError::WrongProfile)]
    pub profile: Account<'info, Profile>,
    pub play: PlayTokens<'info>,
}

#[event]
pub struct TokensRefilled {
    pub wallet: Pubkey,
    pub amount: u8,
}

impl RefillTokens<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (purse, now) = (self.play.purse_of(self.wallet.key)?, now()?);
        check(self.profile.tokens_received, ArcadeError::NotGranted)?;
        check(purse.is_empty(), ArcadeError::TokensLeft)?;
        check(now >= self.profile.next_refill_at, ArcadeError::RefillTooSoon)?;

        self.profile.next_refill_at = now + i64::from(REFILL_SECONDS);
        purse.receive(&self.play.arcade, REFILL)?;
        self.profile.invariant()?;
        emit!(TokensRefilled { wallet: self.wallet.key(), amount: REFILL });
        Ok(())
    }
}
