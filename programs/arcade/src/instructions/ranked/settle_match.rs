use crate::{
    checked::final_result,
    error::check,
    state::{Listing, ListingStatus, Outcome, PastGame, Profile},
    ArcadeError,
};
use anchor_lang::prelude::*;
use rules::Match;

/// Anyone may. The profile of every entrant follows, in the order of entry.
#[derive(Accounts)]
pub struct SettleMatch<'info> {
    #[account(mut)]
    pub listing: Box<Account<'info, Listing>>,
    /// CHECK: by its address and `final_result`.
    #[account(constraint = registry.key() == listing.roll.registry @ ArcadeError::WrongRegistry)]
    pub registry: UncheckedAccount<'info>,
}

#[event]
pub struct MatchSettled {
    pub game_id: u64,
    pub entity: Pubkey,
    /// In the order of entry.
    pub outcomes: Vec<Outcome>,
}

impl<'info> SettleMatch<'info> {
    pub fn run(&mut self, profiles: &'info [AccountInfo<'info>]) -> Result<()> {
        let listing = &mut self.listing;
        listing.require_open()?;
        let registry = final_result(&self.registry)?;
        check(profiles.len() == listing.roll.entrants().len(), ArcadeError::WrongProfile)?;

        let mut outcomes = Vec::with_capacity(profiles.len());
        for (wallet, account) in listing.roll.entrants().iter().zip(profiles) {
            let mut profile = Account::<Profile>::try_from(account)?;
            check(profile.wallet == *wallet, ArcadeError::WrongProfile)?;
            let game = as_played_by(wallet, listing, &registry.game);
            profile.count(game)?;
            profile.exit(&crate::ID)?;
            outcomes.push(game.outcome);
        }
        listing.status = ListingStatus::Settled;
        listing.invariant()?;
        emit!(MatchSettled { game_id: listing.game_id, entity: listing.entity, outcomes });
        Ok(())
    }
}

/// An entrant who never sat down has lost.
fn as_played_by(wallet: &Pubkey, listing: &Listing, game: &Match) -> PastGame {
    let seat = game.standings().iter().position(|standing| standing.wallet.0 == wallet.to_bytes());
    let outcome = match game.winners().any(|winner| Some(winner.index()) == seat) {
        _ if listing.roll.entered == 1 => Outcome::Solo,
        false => Outcome::Loss,
        true if game.winners().count() > 1 => Outcome::Tie,
        true => Outcome::Win,
    };
    PastGame {
        game_id: listing.game_id,
        kind: listing.ruleset,
        outcome,
        score: seat.map_or(0, |seat| game.standings[seat].coins_saved),
        players: listing.roll.entered,
        played_at: game.settings.created_at.into(),
        subject: listing.entity,
    }
}
