mod initialize;
mod raise_version;

pub use initialize::*;
pub use raise_version::*;
