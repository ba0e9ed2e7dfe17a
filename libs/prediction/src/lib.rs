//! What a client does with the rules: turn keys into steps, and play the steps that the chain has
//! not acknowledged yet over the last state that it confirmed.

mod forecast;
mod keys;
mod steering;

pub use forecast::{Accuracy, Forecast};
pub use keys::Keys;
pub use steering::{steer, Intent};
