//! Cargo builds only workspace members as programs, so this one re-exports the published crate.

pub use session_keys::*;
