#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;
use map_config::MapConfig;
use map_utils::{coins, maze};
use monster::Monster;
use player_registry::PlayerRegistry;
use protocol::{check, GameError, MapStamp, MatchTag, Phase, Validator};
use rules::{args::parse_setup, Match, Monsters, Settings, RULES_VERSION};
use system_utils::{extra_account, wallet_of};

declare_id!("HGdNySGUh5SA17djV51k8HiaVsesLi2J9EvnrUwoMrs3");

/// Sets a match up. Extra accounts: the host's session token, and the identity of the validator.
#[system]
pub mod init_map {
    pub fn execute(ctx: Context<Components>, args: Vec<u8>) -> Result<Components> {
        let setup = parse_setup(&args).map_err(GameError::from)?;
        let Components { config, monster, registry, authority } = &mut *ctx.accounts;
        let stamps = [config.stamp, monster.stamp, registry.stamp];
        check(stamps.iter().all(|stamp| stamp.phase == Phase::Blank), GameError::AlreadyInUse)?;
        // Players find all three from the entity, so a host must not be able to hide one elsewhere.
        check(is_on(monster, &config.entity), GameError::MixedEntities)?;
        check(is_on(registry, &config.entity), GameError::MixedEntities)?;
        check(config.payer == *authority.key, GameError::WrongAuthority)?;
        let host = wallet_of(extra_account(ctx.remaining_accounts, 3, 0)?, authority.key)?;
        let validator = Validator::with_identity(extra_account(ctx.remaining_accounts, 3, 1)?.key)?;

        let tag = MatchTag::of_registry(&registry.key());
        let stamp = MapStamp { phase: Phase::InPlay, tag, validator, ..MapStamp::default() };
        let settings = Settings {
            seed: tag.seed(),
            created_at: Clock::get()?.unix_timestamp as u32,
            rules_version: RULES_VERSION,
            ruleset: setup.ruleset,
            public: setup.public,
            ranked: setup.ranked,
        };
        (config.stamp, monster.stamp, registry.stamp) = (stamp, stamp, stamp);
        (config.width, config.height, config.total_coins) = (maze::SIZE, maze::SIZE, coins::TOTAL);
        (config.settings, config.host) = (settings, host);
        registry.game = Match::new(settings);
        monster.monsters = Monsters::new(&registry.game);
        Ok(ctx.accounts)
    }

    #[system_input]
    pub struct Components {
        pub config: MapConfig,
        pub monster: Monster,
        pub registry: PlayerRegistry,
    }
}

fn is_on<C>(component: &Account<C>, entity: &Pubkey) -> bool
where
    C: ComponentTraits + Owner + AccountSerialize + AccountDeserialize + Clone,
{
    component.key() == Pubkey::find_program_address(&[C::seed(), entity.as_ref()], &C::owner()).0
}

system_utils::system!(INIT_MAP, writes: MapConfig, Monster, PlayerRegistry);
