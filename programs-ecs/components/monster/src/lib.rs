#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use guard::{Custody, Guarded};
use protocol::MapStamp;
use rules::Monsters;

declare_id!("EwaZXA7CnERo4BCiKWYSRxFkoLPQnkk9QUGrahFcB1MX");

/// All four monsters, which move in one transaction.
#[component(delegate)]
#[derive(Default)]
pub struct Monster {
    pub stamp: MapStamp,
    pub monsters: Monsters,
    pub payer: Pubkey,
}

impl Guarded for Monster {
    fn blank(payer: Pubkey, _entity: Pubkey) -> Self {
        Self { payer, bolt_metadata: guard::PUBLIC, ..Self::default() }
    }

    fn custody(&mut self) -> Custody<'_> {
        Custody::Shared { stamp: &self.stamp, refund: Some(self.payer) }
    }
}

guard::component!(MONSTER, Monster);
