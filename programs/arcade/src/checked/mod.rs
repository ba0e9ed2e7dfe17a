//! Other programs' accounts. Code that holds one of these types cannot forget its checks.

mod play_tokens;
mod purse;
mod registry;

pub use play_tokens::*;
pub use purse::Purse;
pub use registry::*;
