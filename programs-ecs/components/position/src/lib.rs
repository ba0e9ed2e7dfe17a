#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use protocol::PlayerStamp;
use rules::Body;

declare_id!("9cSH4zYDNVyB4JsVdqAegfnuaw81JQoMcRBoud4BfKN9");

/// Where one player is, and where they return to.
#[component(delegate)]
#[derive(Default)]
pub struct Position {
    pub stamp: PlayerStamp,
    pub body: Body,
}

guard::player_component!(POSITION, Position);
