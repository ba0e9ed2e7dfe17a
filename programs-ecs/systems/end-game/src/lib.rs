#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use map_config::MapConfig;
use monster::Monster;
use player_registry::PlayerRegistry;
use protocol::{GameError, Phase};
use rules::{args::parse_nothing, Input};
use system_utils::{play, require_match};

declare_id!("4QeEMddJHxARve2JAJB4zFFJdf2KudsDnNMyPJHfRQ3V");

/// Finishes a match, after which its components may be undelegated. Anyone may call it.
#[system]
pub mod end_game {
    pub fn execute(ctx: Context<Components>, args: Vec<u8>) -> Result<Components> {
        parse_nothing(&args).map_err(GameError::from)?;
        let Components { config, monster, registry, .. } = &mut *ctx.accounts;
        require_match(&registry.stamp, &[&config.stamp, &monster.stamp])?;

        play(&mut registry.game, Input::End, |game, now| game.end(now))?;
        for stamp in [&mut config.stamp, &mut monster.stamp, &mut registry.stamp] {
            stamp.phase = Phase::Retired;
        }
        Ok(ctx.accounts)
    }

    #[system_input]
    pub struct Components {
        pub config: MapConfig,
        pub monster: Monster,
        pub registry: PlayerRegistry,
    }
}

system_utils::system!(END_GAME, writes: MapConfig, Monster, PlayerRegistry);
