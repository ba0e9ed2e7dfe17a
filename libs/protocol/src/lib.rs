//! What the components, the systems and the arcade agree on.

mod entrypoint;
mod error;
pub mod ids;
mod roll;
mod stamp;
mod validator;

pub use error::{check, GameError};
pub use roll::{fit_one_result, require_entered, Roll, ARCADE_FORMAT, LISTING_DISCRIMINATOR};
pub use stamp::{MapStamp, MatchTag, Phase, PlayerStamp, FORMAT_VERSION};
pub use validator::Validator;
