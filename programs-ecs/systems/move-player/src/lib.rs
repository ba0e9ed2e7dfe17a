#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use collected_coins::CollectedCoins;
use monster::Monster;
use player_registry::PlayerRegistry;
use player_state::PlayerState;
use position::Position;
use protocol::GameError;
use rules::{args::parse_move, Input, Player};
use system_utils::{extra_account, play, read, require_match, seat_of};

declare_id!("6nHD8N31dbfPp8ZEZTEsazjRFyadE1o8oqkiwxGNgggQ");

/// Takes a player's steps. Extra account: the match's `Monster`.
#[system]
pub mod move_player {
    pub fn execute(ctx: Context<Components>, args: Vec<u8>) -> Result<Components> {
        let steps = parse_move(&args).map_err(GameError::from)?;
        let Components { position, state, collected, registry, .. } = &mut *ctx.accounts;
        let monster: Monster = read(extra_account(ctx.remaining_accounts, 4, 0)?)?;
        require_match(&registry.stamp, &[&monster.stamp])?;
        let seat = seat_of(&registry.stamp, [&position.stamp, &state.stamp, &collected.stamp])?;

        let mut player =
            Player { seat, body: position.body, pace: state.pace, coins: collected.coins };
        play(&mut registry.game, Input::Move(seat, steps), |game, now| {
            game.step(now, &mut player, &monster.monsters, &steps)
        })?;
        (position.body, state.pace, collected.coins) = (player.body, player.pace, player.coins);
        for stamp in [&mut position.stamp, &mut state.stamp, &mut collected.stamp] {
            stamp.moves = registry.game.seat(seat).moves;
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

system_utils::system!(MOVE_PLAYER, writes: Position, PlayerState, CollectedCoins, PlayerRegistry);
