//! What the player does.

use super::Engine;
use map_utils::Direction;
use prediction::{Forecast, Intent};
use rules::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    /// The directions are numbered as on chain.
    pub fn hold(&mut self, now: u32, newest: Option<u8>, older: Option<u8>, sprint: bool) {
        let direction = |number: Option<u8>| Direction::ALL.get(usize::from(number?)).copied();
        let held = Intent { wanted: direction(newest), fallback: direction(older), sprint };
        if let Some(forecast) = &self.forecast {
            self.keys.hold(Millis(now), held, &forecast.player.body);
        }
    }

    /// Takes the step that the held keys ask for, and says whether there was one.
    pub fn step(&mut self, now: u32) -> bool {
        self.forecast.as_mut().is_some_and(|forecast| {
            let intent = self.keys.intent(Millis(now), &forecast.player.body);
            forecast.step(Millis(now), &self.monsters, intent)
        })
    }

    /// The number of the first unacknowledged step, then x and y of each, as `move-player` takes them.
    pub fn unacknowledged(&self) -> Vec<i32> {
        let steps = self.forecast.as_ref().map(Forecast::unacknowledged).unwrap_or_default();
        let targets = steps.targets().iter().flat_map(|target| <[i32; 2]>::from(target.units()));
        [steps.sequence.map_or(1, |first| first.get() as i32)].into_iter().chain(targets).collect()
    }

    /// Steps acknowledged, and steps corrected.
    pub fn accuracy(&self) -> Vec<u32> {
        let accuracy = self.forecast.as_ref().map(|forecast| forecast.accuracy).unwrap_or_default();
        vec![accuracy.acknowledged, accuracy.corrected]
    }
}
