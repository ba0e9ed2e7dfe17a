//! The rules of CUBE3D: state, input and time in, state out. Nothing here knows of accounts.
//!
//! Every input is a method of [`Match`], and one that fails changes nothing. The stored types
//! have no padding, so their bytes in memory are their Borsh encoding.

#![cfg_attr(not(feature = "anchor"), no_std)]

#[cfg(feature = "anchor")]
mod anchor;
pub mod args;
mod clock;
mod encounter;
mod error;
mod haul;
mod input;
mod lifecycle;
mod monsters;
mod movement;
mod player;
mod power;
mod record;
mod ruleset;
mod seat;
mod state;
mod table;
mod time;

pub use clock::{ChainTime, MatchClock};
pub use error::{Result, RuleError};
pub use input::{Entry, Input, Joiner, Move};
pub use lifecycle::Stage;
pub use monsters::{Ghost, Monsters, Mood, Snake, GHOST_COUNT};
pub use player::{Body, Coins, Pace, Player};
pub use power::{Cube, CUBE_TILES};
pub use record::{InputHash, Record};
pub use ruleset::*;
pub use seat::{Life, Seat, SeatId, Standing, Wallet, MAX_SEATS};
pub use state::{Live, Match, Settings, Status};
pub use table::Table;
pub use time::{Millis, Tenths};
