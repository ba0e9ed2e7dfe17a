use super::GameKind;
use crate::{error::check, ArcadeError};
use anchor_lang::prelude::*;
use protocol::{Roll, Validator, LISTING_DISCRIMINATOR};
use rules::MAX_SEATS;

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, PartialEq, Eq)]
pub enum ListingStatus {
    Open,
    Settled,
    Voided,
}

/// One ranked match.
///
/// A closed listing cannot come back. Listing needs a delegated match whose entry is open, but a
/// settled match can never be delegated again, and a voided one's entry closed long ago.
#[account(discriminator = LISTING_DISCRIMINATOR)]
#[derive(InitSpace)]
pub struct Listing {
    pub format: u8,
    pub roll: Roll,
    pub status: ListingStatus,
    pub game_id: u64,
    /// The match's address.
    pub entity: Pubkey,
    pub ruleset: GameKind,
    pub validator: Validator,
    pub entry_closes_at: i64,
    /// Gets the rent back.
    pub refund: Pubkey,
}

impl Listing {
    pub fn require_open(&self) -> Result<()> {
        check(self.status != ListingStatus::Settled, ArcadeError::AlreadySettled)?;
        check(self.status != ListingStatus::Voided, ArcadeError::AlreadyVoided)
    }

    pub fn admit(&mut self, wallet: Pubkey) -> Result<()> {
        let roll = &mut self.roll;
        check(!roll.entrants().contains(&wallet), ArcadeError::AlreadyEntered)?;
        check(roll.entrants().len() < MAX_SEATS, ArcadeError::ListingFull)?;
        roll.wallets[usize::from(roll.entered)] = wallet;
        roll.entered += 1;
        // Otherwise one who has paid could be refused a seat, and lose.
        let wallets = roll.entrants().iter().map(|wallet| wallet.to_bytes());
        check(protocol::fit_one_result(wallets), ArcadeError::ResultTooLarge)
    }

    pub fn invariant(&self) -> Result<()> {
        let entrants = self.roll.entrants();
        let is_first = |(index, wallet)| !entrants[..index].contains(wallet);
        super::invariant(self.format, entrants.iter().enumerate().all(is_first))
    }
}
