//! What to show.

use super::Engine;
use prediction::Forecast;
use rules::{Match, Millis, Player, SeatId};
use wasm_bindgen::prelude::*;
use zerocopy::IntoBytes;

#[wasm_bindgen]
impl Engine {
    fn predicted(&self) -> &Match {
        self.forecast.as_ref().map_or(&self.confirmed, |forecast| &forecast.game)
    }

    #[wasm_bindgen(js_name = confirmedMatch)]
    pub fn confirmed_match(&self) -> Vec<u8> {
        self.confirmed.as_bytes().to_vec()
    }

    /// The seat of the player in focus.
    #[wasm_bindgen(js_name = predictedSeat)]
    pub fn predicted_seat(&self) -> Option<Vec<u8>> {
        let Forecast { game, player, .. } = self.forecast.as_ref()?;
        Some(game.seat(player.seat).as_bytes().to_vec())
    }

    #[wasm_bindgen(js_name = monstersAt)]
    pub fn monsters_at(&self, time: u32) -> Vec<u8> {
        Forecast::monsters_at(self.predicted(), &self.monsters, Millis(time)).as_bytes().to_vec()
    }

    #[wasm_bindgen(unchecked_return_type = "MoodName")]
    pub fn mood(&self, now: u32, ghost: usize) -> String {
        let mood = self.predicted().mood(Millis(now), &self.monsters, ghost);
        ["chasing", "scattering", "fleeing", "eaten"][mood as usize].into()
    }

    #[wasm_bindgen(js_name = powerLeft)]
    pub fn power_left(&self, now: u32, seat: u8) -> u32 {
        self.predicted().power_left(Millis(now), SeatId(seat)).0
    }

    /// 1 for each cube that is there and 0 for each that is not; empty where there are none.
    pub fn cubes(&self, now: u32) -> Vec<u8> {
        let game = self.predicted();
        let cubes = game.live.cubes.iter().filter(|_| game.figures().power.is_some());
        cubes.map(|cube| cube.is_there(Millis(now)).into()).collect()
    }

    pub fn focus(&self, now: u32) -> Option<Focus> {
        let (Forecast { game, player, .. }, now) = (self.forecast.as_ref()?, Millis(now));
        let figures = game.figures();
        let stamina = player.pace.stamina_at(self.monsters.active_time(game, now), figures);
        Some(Focus {
            seat: player.seat.0,
            collected: player.coins.bits.as_bytes().to_vec(),
            count: player.coins.count,
            haul_value: figures.haul_value(game.seat(player.seat).carried),
            lock: (player.pace.locked_until - now).0.min(figures.lock.0),
            stamina: figures.stamina.as_ref().map(|full| f32::from(stamina) / full.sprint.0 as f32),
            sprinting: player.body.sprinting && now.0 < self.last_step_ends(player),
        })
    }

    fn last_step_ends(&self, player: &Player) -> u32 {
        let game = self.predicted();
        (game.start_time + self.monsters.stalled + player.pace.spent_until + game.figures().step).0
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Focus {
    pub seat: u8,
    pub collected: Vec<u8>,
    pub count: u16,
    #[wasm_bindgen(js_name = haulValue)]
    pub haul_value: u16,
    #[wasm_bindgen(js_name = lockMs)]
    pub lock: u32,
    pub stamina: Option<f32>,
    pub sprinting: bool,
}
