#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

mod join;

use bolt_lang::*;
use collected_coins::CollectedCoins;
use player_registry::PlayerRegistry;
use player_state::PlayerState;
use position::Position;
use protocol::{GameError, Phase};
use rules::{
    args::{parse_seat_action, SeatAction},
    Input,
};
use system_utils::{play, require_match, seat_of};

declare_id!("2twxsvUCUooZ61MPUofsebpzLXQ2hi1YcskmFacV2a3p");

/// Seats a player, starts the match or lets a player leave. Extra accounts, for joining alone:
/// the match's `MapConfig`, the player's session token, and a ranked match's listing.
#[system]
pub mod spawn_player {
    pub fn execute(ctx: Context<Components>, args: Vec<u8>) -> Result<Components> {
        let action = parse_seat_action(&args).map_err(GameError::from)?;
        require_match(&ctx.accounts.registry.stamp, &[])?;
        match action {
            SeatAction::Join { bot } => join::join(ctx.accounts, ctx.remaining_accounts, bot)?,
            SeatAction::Start => start(ctx.accounts)?,
            SeatAction::Leave => leave(ctx.accounts)?,
        }
        Ok(ctx.accounts)
    }

    #[system_input]
    pub struct Components {
        pub position: Position,
        pub state: PlayerState,
        pub collected: CollectedCoins,
        pub registry: PlayerRegistry,
    }
}

fn start(Components { position, state, collected, registry, .. }: &mut Components) -> Result<()> {
    let seat = seat_of(&registry.stamp, [&position.stamp, &state.stamp, &collected.stamp])?;
    play(&mut registry.game, Input::Start(seat), |game, now| game.start(now, seat))
}

fn leave(Components { position, state, collected, registry, .. }: &mut Components) -> Result<()> {
    let seat = seat_of(&registry.stamp, [&position.stamp, &state.stamp, &collected.stamp])?;
    play(&mut registry.game, Input::Leave(seat), |game, now| game.leave(now, seat))?;
    for stamp in [&mut position.stamp, &mut state.stamp, &mut collected.stamp] {
        stamp.phase = Phase::Retired;
    }
    Ok(())
}

system_utils::system!(SPAWN_PLAYER, writes: Position, PlayerState, CollectedCoins, PlayerRegistry);
