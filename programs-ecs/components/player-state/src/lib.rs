#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use protocol::PlayerStamp;
use rules::Pace;

declare_id!("DGaruWMDn1pPy67EWexJCmMhyM11y5CpPgRQtcRZnGx");

/// What decides whether one player's next step is taken.
#[component(delegate)]
#[derive(Default)]
pub struct PlayerState {
    pub stamp: PlayerStamp,
    pub pace: Pace,
}

guard::player_component!(PLAYER_STATE, PlayerState);
