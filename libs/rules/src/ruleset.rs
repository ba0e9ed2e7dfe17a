//! The two rulesets, as data for one engine.

use crate::{Millis, Settings};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// The Classic and Blitz figures of each earlier version, from version 1 on. Replays name their
/// version, so a change that gives the same inputs another result first adds a row here.
const EARLIER: &[[&Figures; 2]] = &[];
pub const RULES_VERSION: u8 = EARLIER.len() as u8 + 1;

/// How far steps and ticks may fall behind the clock and still be made up.
pub const CATCH_UP: Millis = Millis(500);
/// A player who sends nothing for this long no longer keeps a match alive.
pub const SILENCE: Millis = Millis::from_seconds(60);
/// After this anyone may start a match, since a host can vanish without leaving.
pub const HOST_WAIT: Millis = Millis::from_seconds(120);
/// How long a match waits for its start, or for its first player.
pub const PATIENCE: Millis = Millis::from_seconds(600);
/// A public match starts at most this long after the first player sat down.
pub const PUBLIC_WAIT: Millis = Millis::from_seconds(30);
/// Entry to a ranked match closes this long after its creation.
pub const RANKED_ENTRY: Millis = Millis::from_seconds(60);
/// Gives the last entrant time to sit down before anyone can end the match.
pub const RANKED_GRACE: Millis = Millis::from_seconds(30);
/// Monsters notice players within this many tiles, counted across and down.
pub const SIGHT: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(u8)]
pub enum Ruleset {
    Classic,
    #[default]
    Blitz,
}

impl Ruleset {
    pub const fn figures(self) -> &'static Figures {
        match self {
            Self::Classic => &CLASSIC,
            Self::Blitz => &BLITZ,
        }
    }
}

impl Settings {
    /// As they stood in the match's version of the rules. The default, 0, stands for the newest.
    pub fn figures(&self) -> &'static Figures {
        let earlier = EARLIER.get(usize::from(self.rules_version.wrapping_sub(1)));
        earlier.map_or(self.ruleset.figures(), |figures| figures[self.ruleset as usize])
    }
}

#[derive(Debug)]
pub struct Figures {
    /// From the host's word to the start. Without one, play begins at creation.
    pub countdown: Option<Millis>,
    pub length: Millis,
    pub step: Millis,
    pub tick: Millis,
    pub respawn: Millis,
    /// Protects a revived player from the moment they leave the house.
    pub shield: Millis,
    pub lock: Millis,
    pub both_lanes: bool,
    pub bonus: Option<Bonus>,
    pub sweep: Sweep,
    /// Without it, sprinting is free.
    pub stamina: Option<Stamina>,
    pub power: Option<Power>,
    /// Without them, every ghost always hunts directly.
    pub characters: Option<Characters>,
}

/// The larger the haul, the more each of its coins is worth.
#[derive(Debug)]
pub struct Bonus {
    pub doubles_at: u32,
    /// The rate grows no further, or the best play would be never to bank.
    pub full_at: u32,
}

#[derive(Debug)]
pub enum Sweep {
    Wins,
    Pays(u16),
}

#[derive(Debug)]
pub struct Stamina {
    pub sprint: Millis,
    /// Resting takes this many times as long as the sprint that it earns.
    pub rest_ratio: u32,
}

#[derive(Debug)]
pub struct Power {
    pub lasts: Millis,
    pub cube_returns: Millis,
    pub ghost_returns: Millis,
    /// For the first ghost on one cube. It doubles for each further one.
    pub ghost_bounty: u16,
    /// A fleeing ghost skips one tick in this many.
    pub stumble_every: u32,
}

#[derive(Debug)]
pub struct Characters {
    pub scatter: Millis,
    pub chase: Millis,
    /// How many tiles ahead of a player the ambusher and the warden aim.
    pub lead: u32,
    /// For this long before the end, ghosts hurry and never scatter.
    pub finale: Millis,
    /// A hurrying ghost takes an extra step on one tick in this many.
    pub hurry_every: u32,
}

pub static CLASSIC: Figures = Figures {
    countdown: None,
    length: Millis::from_seconds(50 * 60),
    step: Millis(80),
    tick: Millis(400),
    respawn: Millis::from_seconds(15),
    shield: Millis::ZERO,
    lock: Millis::from_seconds(5),
    both_lanes: false,
    bonus: None,
    sweep: Sweep::Wins,
    stamina: None,
    power: None,
    characters: None,
};

pub static BLITZ: Figures = Figures {
    countdown: Some(Millis::from_seconds(3)),
    length: Millis::from_seconds(3 * 60),
    step: Millis(50),
    tick: Millis(60),
    respawn: Millis::from_seconds(3),
    shield: Millis::from_seconds(2),
    lock: Millis(1500),
    both_lanes: true,
    bonus: Some(Bonus { doubles_at: 400, full_at: 400 }),
    sweep: Sweep::Pays(1000),
    stamina: Some(Stamina { sprint: Millis::from_seconds(2), rest_ratio: 2 }),
    power: Some(Power {
        lasts: Millis::from_seconds(6),
        cube_returns: Millis::from_seconds(30),
        ghost_returns: Millis::from_seconds(4),
        ghost_bounty: 25,
        stumble_every: 3,
    }),
    characters: Some(Characters {
        scatter: Millis::from_seconds(7),
        chase: Millis::from_seconds(13),
        lead: 5,
        finale: Millis::from_seconds(30),
        hurry_every: 6,
    }),
};

impl Figures {
    /// What carried coins add to the saved score.
    pub fn haul_value(&self, carried: u16) -> u16 {
        let carried = u32::from(carried);
        let bonus = self
            .bonus
            .as_ref()
            .map_or(0, |bonus| carried * carried.min(bonus.full_at) / bonus.doubles_at);
        u16::try_from(carried + bonus).unwrap_or(u16::MAX)
    }
}
