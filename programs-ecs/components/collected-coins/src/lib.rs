#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use protocol::PlayerStamp;
use rules::Coins;

declare_id!("8f7gQy8B7cwxPoCBDS3uEJu1cLE9pThp5z2uHQJnDLrE");

/// The coins that one player has picked up on this trip.
#[component(delegate)]
#[derive(Default)]
pub struct CollectedCoins {
    pub stamp: PlayerStamp,
    pub coins: Coins,
}

guard::player_component!(COLLECTED_COINS, CollectedCoins);
