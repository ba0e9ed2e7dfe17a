#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use monster::Monster;
use player_registry::PlayerRegistry;
use protocol::GameError;
use rules::{args::parse_nothing, Input};
use system_utils::{play, require_match};

declare_id!("7PMDVceBjGoDHsZnKvasmrvsXGqGzq35C7F19QnYNF2Z");

/// Moves the monsters as far as the clock allows, kills and revives. Anyone may call it.
#[system]
pub mod move_monster {
    pub fn execute(ctx: Context<Components>, args: Vec<u8>) -> Result<Components> {
        parse_nothing(&args).map_err(GameError::from)?;
        let Components { monster, registry, .. } = &mut *ctx.accounts;
        require_match(&registry.stamp, &[&monster.stamp])?;

        play(&mut registry.game, Input::Tick, |game, now| game.tick(now, &mut monster.monsters))?;
        Ok(ctx.accounts)
    }

    #[system_input]
    pub struct Components {
        pub monster: Monster,
        pub registry: PlayerRegistry,
    }
}

system_utils::system!(MOVE_MONSTER, writes: Monster, PlayerRegistry);
