#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use guard::{Custody, Guarded};
use protocol::MapStamp;
use rules::Settings;

declare_id!("D3YKK9L8qM2ZT8m7RrgNnmp9hpWdMG3G5H3pr9bd5oiB");

/// What `init-map` fixed for a match.
#[component(delegate)]
#[derive(Default)]
pub struct MapConfig {
    pub stamp: MapStamp,
    pub settings: Settings,
    pub width: u8,
    pub height: u8,
    pub total_coins: u16,
    /// The match's address, from which those of its components derive.
    pub entity: Pubkey,
    /// The wallet that may start the match.
    pub host: Pubkey,
    pub payer: Pubkey,
}

impl Guarded for MapConfig {
    fn blank(payer: Pubkey, entity: Pubkey) -> Self {
        Self { entity, payer, bolt_metadata: guard::PUBLIC, ..Self::default() }
    }

    fn custody(&mut self) -> Custody<'_> {
        Custody::Shared { stamp: &self.stamp, refund: Some(self.payer) }
    }
}

guard::component!(MAP_CONFIG, MapConfig);
