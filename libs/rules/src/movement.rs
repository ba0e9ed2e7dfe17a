//! A player's move: which of its steps count, and where they lead.

use crate::{error::require, Match, Millis, Monsters, Move, Player, Result, RuleError, Stage};
use map_utils::{Direction, Point};

enum Verdict {
    Take(Direction, u8),
    /// Names the place where the player is, which clears `desync`.
    Stay,
    Ignore,
    Desync,
    /// Not acknowledged: the client sends it again.
    TooEarly,
}

impl Match {
    pub fn step(
        &mut self,
        now: Millis,
        player: &mut Player,
        monsters: &Monsters,
        steps: &Move,
    ) -> Result<()> {
        let id = player.seat;
        self.require_open(now)?;
        require(self.stage(now) == Stage::Playing, RuleError::MatchNotStarted)?;
        self.require_present(id)?;
        require(self.seat(id).is_alive(), RuleError::PlayerDead)?;

        self.note_start(now);
        let seat = self.seat_mut(id);
        (seat.last_heard, seat.moves) = (now, seat.moves.wrapping_add(1));
        player.notice_death(self.seat(id), self.figures());
        if monsters.are_overdue(self, now) {
            return Ok(());
        }
        let active = monsters.active_time(self, now);
        for &target in steps.after(player.pace.last_sequence) {
            match self.judge(now, active, player, monsters, target) {
                Verdict::TooEarly => break,
                Verdict::Ignore => {}
                Verdict::Stay => player.pace.desync = false,
                Verdict::Desync => player.pace.desync = true,
                Verdict::Take(direction, length) => {
                    player.pace.spend_step(active, length > 1, self.figures());
                    self.travel(now, player, monsters, direction, length);
                }
            }
            player.pace.last_sequence = player.pace.last_sequence.saturating_add(1);
            if !self.can_go_on(player) {
                break;
            }
        }
        player.notice_death(self.seat(id), self.figures());
        Ok(())
    }

    fn judge(
        &self,
        now: Millis,
        active: Millis,
        player: &Player,
        monsters: &Monsters,
        target: Point,
    ) -> Verdict {
        let (from, figures) = (player.body.at, self.figures());
        if target == from {
            return Verdict::Stay;
        }
        if player.pace.desync {
            return Verdict::Ignore;
        }
        if !player.pace.can_step(active, figures) {
            return Verdict::TooEarly;
        }
        let reach = if player.pace.can_sprint(active, figures) { 2 } else { 1 };
        // A step is shorter than a tile, so its end is the only new tile that it can touch.
        let (tile, is_new_tile) = (target.tile(), target.tile() != from.tile());
        match from.line_to(target).filter(|&(_, length)| length <= reach) {
            None => Verdict::Desync,
            Some(_) if tile.is_wall() => Verdict::Desync,
            Some(_) if now < player.pace.locked_until && !tile.is_house() => Verdict::Ignore,
            Some(_) if is_new_tile && monsters.snake.body.contains(&tile) => Verdict::Desync,
            Some((direction, length)) => Verdict::Take(direction, length),
        }
    }

    fn travel(
        &mut self,
        now: Millis,
        player: &mut Player,
        monsters: &Monsters,
        direction: Direction,
        length: u8,
    ) {
        let (id, figures) = (player.seat, self.figures());
        player.body.orientation = direction;
        player.body.sprinting = length > 1;
        for _ in 0..length {
            let was_outside = !player.body.at.tile().is_house();
            player.body.at = player.body.at.next(direction);
            let seat = self.seat_mut(id);
            (seat.position, seat.facing) = (player.body.at, direction);

            if !player.body.at.tile().is_house() {
                seat.step_outside(now, figures.shield);
                self.collect(player);
                self.take_cube(now, id);
                self.meet_monsters(now, id, monsters);
                self.meet_rivals(now, id);
            } else if was_outside {
                self.bank(player);
                player.pace.locked_until = now + figures.lock;
            }
            if !self.can_go_on(player) {
                return;
            }
        }
    }

    fn can_go_on(&self, player: &Player) -> bool {
        self.seat(player.seat).is_alive() && self.swept_by != player.seat
    }
}
