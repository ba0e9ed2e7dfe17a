//! The first field of every component. It says which match the component belongs to, and holds
//! all that the component's guard needs, since a guard cannot count on loading any other account.

use crate::Validator;
use bolt_lang::*;

/// The layout of the components. A change to any of them raises it.
pub const FORMAT_VERSION: u8 = 1;

/// A component passes through these once, in this order.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    /// Initialised, and in no match yet.
    #[default]
    Blank,
    InPlay,
    /// Its match has ended, or its player has gone.
    Retired,
}

/// The first half of the address of the match's registry.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Default, PartialEq, Eq)]
pub struct MatchTag([u8; 16]);

impl MatchTag {
    pub fn of_registry(address: &Pubkey) -> Self {
        Self(*address.as_array().first_chunk().expect("an address has 32 bytes"))
    }

    /// Differs from match to match. It need not be secret, as wandering is public anyway.
    pub fn seed(&self) -> u32 {
        u32::from_le_bytes(*self.0.first_chunk().expect("a tag has 16 bytes"))
    }
}

/// On the three components that all players share.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, PartialEq, Eq)]
pub struct MapStamp {
    pub version: u8,
    pub phase: Phase,
    pub tag: MatchTag,
    pub validator: Validator,
}

impl Default for MapStamp {
    fn default() -> Self {
        let (phase, tag, validator) = Default::default();
        Self { version: FORMAT_VERSION, phase, tag, validator }
    }
}

/// On a player's three components.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, PartialEq, Eq)]
pub struct PlayerStamp {
    pub version: u8,
    pub phase: Phase,
    pub tag: MatchTag,
    pub seat: u8,
    /// The seat's count of moves when this was last written.
    pub moves: u8,
    /// The Unix time by which the match is certainly over.
    pub deadline: u32,
}

impl Default for PlayerStamp {
    fn default() -> Self {
        let (phase, tag, seat, moves, deadline) = Default::default();
        Self { version: FORMAT_VERSION, phase, tag, seat, moves, deadline }
    }
}
