//! What happens when a player meets a monster or a rival.

use crate::{Match, Millis, Monsters, SeatId};

impl Match {
    pub(crate) fn meet_monsters(&mut self, now: Millis, id: SeatId, monsters: &Monsters) {
        let seat = *self.seat(id);
        if !seat.is_in_the_open() {
            return;
        }
        let mut caught = monsters.snake.bites(seat.position);
        for (index, ghost) in monsters.ghosts.iter().enumerate() {
            if ghost.at.tile() != seat.position.tile() || self.is_eaten(index) {
                continue;
            }
            // Eating reaches across both lanes, since a fleeing ghost is hard enough to catch.
            if self.is_powered(now, id) {
                self.eat_ghost(now, id, index);
            } else {
                caught |= ghost.at.shares_quadrant(seat.position);
            }
        }
        if caught && !seat.is_shielded(now) {
            self.kill(now, id);
        }
    }

    pub(crate) fn meet_rivals(&mut self, now: Millis, id: SeatId) {
        if self.powered_seats(now).next().is_none() {
            return;
        }
        for rival in self.seat_ids().filter(|&rival| rival != id) {
            let (own, theirs) = (self.seat(id), self.seat(rival));
            if own.position.tile() != theirs.position.tile()
                || !own.is_alive()
                || !theirs.is_alive()
            {
                continue;
            }
            let (eater, prey) = match (self.is_powered(now, id), self.is_powered(now, rival)) {
                (true, false) => (id, rival),
                (false, true) => (rival, id),
                _ => continue,
            };
            if !self.seat(prey).is_shielded(now) {
                self.gain(eater, self.seat(prey).carried);
                self.kill(now, prey);
            }
        }
    }

    fn kill(&mut self, now: Millis, id: SeatId) {
        let revives_at = now + self.figures().respawn;
        self.seat_mut(id).die(id.spawn_point(), revives_at);
        self.drop_power(id);
    }
}
