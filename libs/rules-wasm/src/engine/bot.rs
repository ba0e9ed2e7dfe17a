//! A bot in place of the keys.

use super::Engine;
use bots::{Bot, Level};
use rules::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Brain(Bot);

#[wasm_bindgen]
impl Brain {
    /// The levels are numbered from the easiest.
    #[wasm_bindgen(constructor)]
    pub fn new(level: usize, seed: u32) -> Result<Brain, JsError> {
        let level = Level::ALL.get(level).ok_or_else(|| JsError::new("there is no such level"))?;
        Ok(Self(Bot::new(*level, seed)))
    }
}

#[wasm_bindgen]
impl Engine {
    /// Takes the step that `brain` decides on, and says whether there was one.
    #[wasm_bindgen(js_name = stepAsBot)]
    pub fn step_as_bot(&mut self, now: u32, brain: &mut Brain) -> bool {
        self.forecast.as_mut().is_some_and(|forecast| {
            let now = Millis(now);
            let intent = brain.0.decide(now, &forecast.game, &self.monsters, &forecast.player);
            forecast.step(now, &self.monsters, intent)
        })
    }
}
