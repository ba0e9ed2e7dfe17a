use crate::{
    checked::Purse,
    error::check,
    state::{Arcade, Profile},
    token::Token,
    ArcadeError,
};
use anchor_lang::prelude::*;

#[derive(Accounts)]
pub struct ClaimTrophy<'info> {
    pub wallet: Signer<'info>,
    #[account(mut, has_one = wallet @ ArcadeError::WrongProfile)]
    pub profile: Account<'info, Profile>,
    #[account(has_one = trophy_mint @ ArcadeError::WrongMint)]
    pub arcade: Box<Account<'info, Arcade>>,
    /// CHECK: by `has_one`.
    #[account(mut)]
    pub trophy_mint: UncheckedAccount<'info>,
    /// CHECK: by `Purse`.
    #[account(mut)]
    pub tokens: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

#[event]
pub struct TrophyClaimed {
    pub wallet: Pubkey,
}

impl ClaimTrophy<'_> {
    pub fn run(&mut self) -> Result<()> {
        let purse = Purse::of(self.wallet.key, &self.trophy_mint, &self.tokens)?;
        check(self.profile.record.wins > 0, ArcadeError::NoWinYet)?;
        check(!self.profile.reward_claimed, ArcadeError::AlreadyClaimed)?;

        self.profile.reward_claimed = true;
        purse.receive(&self.arcade, 1)?;
        self.profile.invariant()?;
        emit!(TrophyClaimed { wallet: self.wallet.key() });
        Ok(())
    }
}
