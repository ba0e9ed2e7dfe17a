mod claim_trophy;
mod create_profile;
mod grant_tokens;
mod refill_tokens;
mod rename;

pub use claim_trophy::*;
pub use create_profile::*;
pub use grant_tokens::*;
pub use refill_tokens::*;
pub use rename::*;
