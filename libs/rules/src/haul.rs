//! Picking coins up and banking them.

use crate::{Coins, Match, Player, SeatId, Sweep};
use map_utils::{coins, Direction, Point};

impl Match {
    /// The player stands in a corridor.
    pub(crate) fn collect(&mut self, player: &mut Player) {
        let (at, figures) = (player.body.at, self.figures());
        let reach = if figures.both_lanes { both_lanes(at) } else { 1 << at.quadrant() };
        let first_bit = coins::bit(at.tile(), 0);
        let found = (0..4)
            .filter(|quadrant| reach >> quadrant & 1 == 1)
            .filter(|quadrant| player.coins.bits.insert(first_bit + quadrant))
            .count() as u16;
        player.coins.count += found;
        self.gain(player.seat, found);

        if player.coins.count == coins::TOTAL {
            self.bank(player);
            match figures.sweep {
                Sweep::Wins => self.swept_by = player.seat,
                Sweep::Pays(extra) => self.save(player.seat, extra),
            }
        }
    }

    pub(crate) fn bank(&mut self, player: &mut Player) {
        let carried = core::mem::take(&mut self.seat_mut(player.seat).carried);
        self.save(player.seat, self.figures().haul_value(carried));
        player.coins = Coins::default();
    }

    pub(crate) fn gain(&mut self, id: SeatId, coins: u16) {
        let carried = &mut self.seat_mut(id).carried;
        *carried = carried.saturating_add(coins);
    }

    fn save(&mut self, id: SeatId, coins: u16) {
        let saved = &mut self.standings[id.index()].coins_saved;
        *saved = saved.saturating_add(coins);
    }
}

/// A bit for each quadrant in reach: the full width of a straight corridor, and all of a bend or
/// a junction. It depends on the place and not on the step, so zigzagging finds nothing more.
fn both_lanes(at: Point) -> u8 {
    let opens = |way: Direction| at.tile().next(way).is_corridor();
    let across = opens(Direction::Left) || opens(Direction::Right);
    let down = opens(Direction::Up) || opens(Direction::Down);
    match (across, down) {
        (true, false) => 0b0101 << (at.quadrant() & 1),
        (false, true) => 0b0011 << (at.quadrant() & 2),
        _ => 0b1111,
    }
}
