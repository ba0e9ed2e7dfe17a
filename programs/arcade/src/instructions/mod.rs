mod admin;
mod game;
mod profile;
mod ranked;

pub use admin::*;
pub use game::*;
pub use profile::*;
pub use ranked::*;
