//! What the eleven programs agree on.

mod entrypoint;
mod error;
pub mod ids;
mod stamp;
mod validator;

pub use error::{check, GameError};
pub use stamp::{MapStamp, MatchTag, Phase, PlayerStamp, FORMAT_VERSION};
pub use validator::Validator;
