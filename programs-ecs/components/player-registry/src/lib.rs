#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use guard::{Custody, Guarded};
use protocol::MapStamp;
use rules::Match;

declare_id!("EyK1FZUHofZSxegpYrQZRRRTEyJtvzQ24Z7vZzRTNyGD");

/// The ten seats. Once it is `Finished` and back on L1, it is the match's permanent result.
#[component(delegate)]
#[derive(Default)]
pub struct PlayerRegistry {
    pub stamp: MapStamp,
    pub game: Match,
}

impl Guarded for PlayerRegistry {
    fn blank(_payer: Pubkey, _entity: Pubkey) -> Self {
        Self { bolt_metadata: guard::PUBLIC, ..Self::default() }
    }

    fn custody(&mut self) -> Custody<'_> {
        Custody::Shared { stamp: &self.stamp, refund: None }
    }
}

guard::component!(PLAYER_REGISTRY, PlayerRegistry);
