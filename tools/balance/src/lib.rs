//! Whole matches between bots, with the native rules and no chain.

mod estimate;
mod simulation;
mod strategy;
mod targets;

pub use estimate::Estimate;
pub use simulation::{play, Outcome};
pub use strategy::Strategy;
pub use targets::{measure, Finding, Target};
