//! One match as a client follows it: what the chain has confirmed.

mod bot;
mod controls;
mod view;

use crate::read;
use prediction::{Forecast, Keys};
use rules::{Match, Millis, Monsters, Player, SeatId};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const NAMES: &str = r#"
export type StageName = "waiting" | "playing" | "over" | "finished";
export type MoodName = "chasing" | "scattering" | "fleeing" | "eaten";
"#;

/// Every `now` is the match clock's time.
#[wasm_bindgen]
pub struct Engine {
    confirmed: Match,
    monsters: Monsters,
    forecast: Option<Forecast>,
    keys: Keys,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &[u8]) -> Result<Engine, JsError> {
        let confirmed = read(game)?;
        let monsters = Monsters::new(&confirmed);
        Ok(Self { confirmed, monsters, forecast: None, keys: Keys::default() })
    }

    /// Keeps `game` unless what is known already is newer. Returns whether it did.
    #[wasm_bindgen(js_name = confirmMatch)]
    pub fn confirm_match(&mut self, game: &[u8]) -> Result<bool, JsError> {
        let game: Match = read(game)?;
        let order = |game: &Match| (game.status as u8, game.live.clock.now);
        let steps_ahead = game.revision.wrapping_sub(self.confirmed.revision) as i16;
        let is_newer = (order(&game), steps_ahead) > (order(&self.confirmed), 0);
        if is_newer {
            self.confirmed = game;
        }
        Ok(is_newer)
    }

    /// Believes `game` whatever came before: a rollup that restarts may have lost its last inputs.
    #[wasm_bindgen(js_name = resetMatch)]
    pub fn reset_match(&mut self, game: &[u8], monsters: &[u8]) -> Result<(), JsError> {
        (self.confirmed, self.monsters) = (read(game)?, read(monsters)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = confirmMonsters)]
    pub fn confirm_monsters(&mut self, monsters: &[u8]) -> Result<(), JsError> {
        let monsters: Monsters = read(monsters)?;
        if monsters.ticks >= self.monsters.ticks {
            self.monsters = monsters;
        }
        Ok(())
    }

    /// The three components must be those of the move that the seat counts last.
    #[wasm_bindgen(js_name = confirmPlayer)]
    pub fn confirm_player(
        &mut self,
        seat: u8,
        body: &[u8],
        pace: &[u8],
        coins: &[u8],
    ) -> Result<(), JsError> {
        let player = Player {
            seat: SeatId(seat),
            body: read(body)?,
            pace: read(pace)?,
            coins: read(coins)?,
        };
        match &mut self.forecast {
            Some(forecast) if forecast.player.seat == player.seat => {
                forecast.confirm(&self.confirmed, &self.monsters, &player);
            }
            other => *other = Some(Forecast::new(&self.confirmed, &self.monsters, &player)),
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = forgetPlayer)]
    pub fn forget_player(&mut self) {
        self.forecast = None;
    }

    #[wasm_bindgen(js_name = clockTime)]
    pub fn clock_time(&self) -> u32 {
        self.confirmed.live.clock.now.0
    }

    #[wasm_bindgen(js_name = movesOf)]
    pub fn moves_of(&self, seat: u8) -> Option<u8> {
        self.confirmed.seats().get(usize::from(seat)).map(|seat| seat.moves)
    }

    #[wasm_bindgen(js_name = nextTickAt)]
    pub fn next_tick_at(&self) -> u32 {
        self.monsters.next_tick_at(&self.confirmed).0
    }

    #[wasm_bindgen(unchecked_return_type = "StageName")]
    pub fn stage(&self, now: u32) -> String {
        ["waiting", "playing", "over", "finished"][self.confirmed.stage(Millis(now)) as usize]
            .into()
    }

    #[wasm_bindgen(js_name = mayStart)]
    pub fn may_start(&self, now: u32, seat: u8) -> bool {
        self.confirmed.may_start(Millis(now), SeatId(seat))
    }

    #[wasm_bindgen(js_name = mayEnd)]
    pub fn may_end(&self, now: u32) -> bool {
        self.confirmed.may_end(Millis(now))
    }

    pub fn winners(&self) -> Vec<u8> {
        self.confirmed.winners().map(|seat| seat.0).collect()
    }

    #[wasm_bindgen(js_name = stepMs)]
    pub fn step_ms(&self) -> u32 {
        self.confirmed.figures().step.0
    }

    #[wasm_bindgen(js_name = tickMs)]
    pub fn tick_ms(&self) -> u32 {
        self.confirmed.figures().tick.0
    }

    #[wasm_bindgen(js_name = lengthMs)]
    pub fn length_ms(&self) -> u32 {
        self.confirmed.figures().length.0
    }
}
