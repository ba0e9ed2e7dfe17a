use crate::spawn_player::Components;
use bolt_lang::{AccountInfo, Result};
use map_config::MapConfig;
use protocol::{check, GameError, Phase, PlayerStamp};
use rules::{Input, Joiner, Match, Wallet};
use system_utils::{extra_account, play, read, require_match, wallet_of};

/// A result travels to L1 as runs of changed bytes in one transaction, and each zero byte in a
/// wallet starts another run. Ten honest wallets have about one between them, but wallets can be
/// ground to have many, and the result would then never arrive.
const MOST_ZERO_BYTES: usize = 6;

pub fn join(components: &mut Components, accounts: &[AccountInfo], bot: bool) -> Result<()> {
    let Components { position, state, collected, registry, authority } = components;
    let config: MapConfig = read(extra_account(accounts, 4, 0)?)?;
    require_match(&registry.stamp, &[&config.stamp])?;
    let stamps = [position.stamp, state.stamp, collected.stamp];
    check(stamps.iter().all(|stamp| stamp.phase == Phase::Blank), GameError::AlreadyInUse)?;
    let owners = [position.bolt_metadata, state.bolt_metadata, collected.bolt_metadata];
    check(owners.iter().all(|owner| owner.authority == *authority.key), GameError::MixedPlayers)?;
    // Checked only here: anyone can revoke a token, which must not freeze a player in play.
    let wallet = wallet_of(extra_account(accounts, 4, 1)?, authority.key)?;
    check(!config.settings.ranked, GameError::NotEntered)?;

    let joiner = Joiner { wallet: Wallet(wallet.to_bytes()), host: wallet == config.host, bot };
    let player =
        play(&mut registry.game, Input::Join(joiner), |game, now| game.join(now, &joiner))?;
    check(zero_bytes(&registry.game) <= MOST_ZERO_BYTES, GameError::ResultTooLarge)?;

    let stamp = PlayerStamp {
        phase: Phase::InPlay,
        tag: registry.stamp.tag,
        seat: player.seat.0,
        deadline: config.settings.created_at + registry.game.latest_end_time().seconds() + 1,
        ..PlayerStamp::default()
    };
    (position.stamp, state.stamp, collected.stamp) = (stamp, stamp, stamp);
    (position.body, state.pace, collected.coins) = (player.body, player.pace, player.coins);
    Ok(())
}

fn zero_bytes(game: &Match) -> usize {
    game.standings().iter().flat_map(|standing| standing.wallet.0).filter(|&byte| byte == 0).count()
}
