use crate::{
    checked::{final_result, Purse},
    error::check,
    now,
    state::{Arcade, Listing, ListingStatus},
    terms::VOID_SECONDS,
    token::Token,
    ArcadeError,
};
use anchor_lang::prelude::*;

/// Anyone may. The play token account of every entrant follows, in the order of entry. One that
/// its owner has closed blocks nothing, since anyone can create it again.
#[derive(Accounts)]
pub struct VoidMatch<'info> {
    #[account(mut)]
    pub listing: Box<Account<'info, Listing>>,
    /// CHECK: by its address and `final_result`.
    #[account(constraint = registry.key() == listing.roll.registry @ ArcadeError::WrongRegistry)]
    pub registry: UncheckedAccount<'info>,
    #[account(has_one = play_mint @ ArcadeError::WrongMint)]
    pub arcade: Box<Account<'info, Arcade>>,
    /// CHECK: by `has_one`.
    #[account(mut)]
    pub play_mint: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

#[event]
pub struct MatchVoided {
    pub game_id: u64,
    pub entity: Pubkey,
}

impl<'info> VoidMatch<'info> {
    pub fn run(&mut self, purses: &[AccountInfo<'info>]) -> Result<()> {
        let listing = &mut self.listing;
        listing.require_open()?;
        check(final_result(&self.registry).is_err(), ArcadeError::ResultIsIn)?;
        let voidable_at = listing.entry_closes_at + i64::from(VOID_SECONDS);
        check(now()? >= voidable_at, ArcadeError::TooEarlyToVoid)?;
        check(purses.len() == listing.roll.entrants().len(), ArcadeError::WrongTokenAccount)?;

        for (wallet, account) in listing.roll.entrants().iter().zip(purses) {
            Purse::of(wallet, &self.play_mint, account)?.receive(&self.arcade, 1)?;
        }
        listing.status = ListingStatus::Voided;
        listing.invariant()?;
        emit!(MatchVoided { game_id: listing.game_id, entity: listing.entity });
        Ok(())
    }
}
