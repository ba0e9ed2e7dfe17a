//! Other programs' accounts. Code that holds one of these types cannot forget its checks.

mod purse;
mod registry;

pub use purse::Purse;
pub use registry::*;
