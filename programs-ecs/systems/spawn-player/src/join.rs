use crate::spawn_player::Components;
use bolt_lang::{AccountInfo, Key, Result};
use map_config::MapConfig;
use protocol::{check, fit_one_result, require_entered, GameError, Phase, PlayerStamp};
use rules::{Input, Joiner, Wallet};
use system_utils::{extra_account, play, read, require_match, wallet_of};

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
    if config.settings.ranked {
        let listing = extra_account(accounts, 4, 2).map_err(|_| GameError::NotEntered)?;
        require_entered(listing, &registry.key(), &wallet)?;
    }

    let joiner = Joiner { wallet: Wallet(wallet.to_bytes()), host: wallet == config.host, bot };
    let player =
        play(&mut registry.game, Input::Join(joiner), |game, now| game.join(now, &joiner))?;
    let wallets = registry.game.standings().iter().map(|standing| standing.wallet.0);
    check(fit_one_result(wallets), GameError::ResultTooLarge)?;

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
