use crate::{Level, Pilot, View};
use prediction::Intent;
use rules::{Match, Millis, Monsters, Player};

#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    pilot: Pilot,
}

impl Bot {
    pub fn new(level: Level, seed: u32) -> Self {
        Self { level, pilot: Pilot::new(level, seed) }
    }

    /// Call it before each step, with `game` and `player` as predicted.
    pub fn decide(
        &mut self,
        now: Millis,
        game: &Match,
        monsters: &Monsters,
        player: &Player,
    ) -> Intent {
        let view = View { now, game, monsters, player };
        if !game.seat(player.seat).is_alive() {
            return Intent::default();
        }
        self.pilot.pursue(&view, || self.level.goal(&view))
    }
}
