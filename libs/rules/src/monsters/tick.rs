//! The tick: it moves the monsters as far as the clock allows, kills and revives.

use super::{ghost, Ghost, Monsters, GHOST_COUNT};
use crate::{Life, Match, Millis, Result, Stage, Tenths, CATCH_UP};
use map_utils::{maze::CORNERS, Tile};

impl Match {
    pub fn tick(&mut self, now: Millis, monsters: &mut Monsters) -> Result<()> {
        self.require_open(now)?;
        self.note_start(now);
        if monsters.ticks == 0 {
            // The start time, which picks the snake's corner, may not have been known before.
            *monsters = Monsters::new(self);
        }
        if self.stage(now) == Stage::Waiting {
            return Ok(());
        }
        monsters.stalled = monsters.stalled + (now - (monsters.next_tick_at(self) + CATCH_UP));
        // Each tick runs at its own time, so that the result is the same however they are grouped.
        while monsters.next_tick_at(self) <= now {
            self.run_tick(monsters.next_tick_at(self), monsters);
            monsters.ticks += 1;
        }
        for id in self.seat_ids() {
            self.seat_mut(id).revive_if_due(now);
            self.meet_monsters(now, id, monsters);
        }
        Ok(())
    }

    fn run_tick(&mut self, now: Millis, monsters: &mut Monsters) {
        monsters.snake.slither(self, &mut monsters.random);
        for ghost in 0..GHOST_COUNT {
            if self.is_eaten(ghost) {
                self.return_if_due(now, monsters, ghost);
            } else if !self.ghost_stumbles(now, monsters, ghost) {
                ghost::drift(self, now, monsters, ghost);
            }
        }
        self.check_everyone(now, monsters);
        if self.ghosts_hurry(now, monsters) {
            for ghost in (0..GHOST_COUNT).filter(|&ghost| !self.is_eaten(ghost)) {
                ghost::drift(self, now, monsters, ghost);
            }
            self.check_everyone(now, monsters);
        }
    }

    fn check_everyone(&mut self, now: Millis, monsters: &Monsters) {
        for id in self.seat_ids() {
            self.meet_monsters(now, id, monsters);
        }
    }

    fn return_if_due(&mut self, now: Millis, monsters: &mut Monsters, ghost: usize) {
        if now < self.live.ghosts_return_at[ghost].millis() {
            return;
        }
        let is_free = |corner: &Tile| {
            !monsters.snake.covers(*corner) && monsters.has_room(self, ghost, corner.centre())
        };
        // The dead count too, or the timing of the tick that revives them would pick the corner.
        let nearest_player = |corner: &Tile| {
            let present = self.seats().iter().filter(|seat| seat.life != Life::Left);
            present.map(|seat| seat.position.tile().manhattan(*corner)).min()
        };
        if let Some(corner) = CORNERS.into_iter().filter(is_free).max_by_key(nearest_player) {
            monsters.ghosts[ghost] = Ghost::on(corner);
            self.live.ghosts_return_at[ghost] = Tenths::ZERO;
        }
    }
}
