//! Who has paid to sit in a ranked match: the arcade writes it, and `spawn-player` reads it.

use crate::{check, ids, GameError};
use bolt_lang::*;
use rules::MAX_SEATS;

/// The layout of the arcade's accounts. A change to any of them raises it.
pub const ARCADE_FORMAT: u8 = 1;
pub const LISTING_DISCRIMINATOR: &[u8] = b"listing:";

/// A result travels to L1 as runs of changed bytes in one transaction, and each zero byte in a
/// wallet starts another run. Ten honest wallets have about one between them, but wallets can be
/// ground to have many, and the result would then never arrive.
const MOST_ZERO_BYTES: usize = 6;

pub fn fit_one_result(wallets: impl Iterator<Item = [u8; 32]>) -> bool {
    wallets.flatten().filter(|&byte| byte == 0).count() <= MOST_ZERO_BYTES
}

/// The first field of a listing, after its format.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Default)]
pub struct Roll {
    pub registry: Pubkey,
    pub entered: u8,
    pub wallets: [Pubkey; MAX_SEATS],
}

impl Roll {
    pub fn entrants(&self) -> &[Pubkey] {
        &self.wallets[..self.entered.into()]
    }
}

/// Only the arcade can have written a listing that it owns, and a match has one at most.
#[inline(never)]
pub fn require_entered(listing: &AccountInfo, registry: &Pubkey, wallet: &Pubkey) -> Result<()> {
    check(*listing.owner == ids::ARCADE, GameError::NotEntered)?;
    let data = listing.try_borrow_data()?;
    let Some([ARCADE_FORMAT, fields @ ..]) = data.strip_prefix(LISTING_DISCRIMINATOR) else {
        return Err(GameError::NotEntered.into());
    };
    let roll = Roll::deserialize(&mut &*fields).map_err(|_| GameError::NotEntered)?;
    let has_entered = roll.registry == *registry && roll.entrants().contains(wallet);
    Ok(check(has_entered, GameError::NotEntered)?)
}
