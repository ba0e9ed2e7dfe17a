use super::Purse;
use crate::{state::Arcade, token::Token, ArcadeError};
use anchor_lang::prelude::*;

/// What it takes to mint or burn one wallet's play tokens.
#[derive(Accounts)]
pub struct PlayTokens<'info> {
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

impl<'info> PlayTokens<'info> {
    pub fn purse_of(&self, wallet: &Pubkey) -> Result<Purse<'_, 'info>> {
        Purse::of(wallet, &self.play_mint, &self.tokens)
    }
}
