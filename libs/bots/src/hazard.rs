//! Who could catch the player, and how likely that is at one place and time.

use crate::{atlas::Walks, predator::Predator, trail::Trail, View};
use map_utils::{Point, Tile};
use rules::{Millis, Mood, GHOST_COUNT};

/// The chance of what is sure to happen.
pub const CERTAIN: i32 = 1024;
/// Milliseconds of safety, for the lag between the chain and the bot.
const MARGIN: i32 = 200;
/// Power or a shield is trusted until this long before its end.
const WEARING_OFF: Millis = Millis(300);
/// A hazard beyond this many tiles can wait until the next junction.
const ALARM: u32 = 9;

/// How closely a hazard sticks to the player.
#[derive(Clone, Copy)]
struct Grip {
    /// After this many points of a path, its chance of being there has fallen to a quarter.
    points: i32,
    /// Milliseconds from the earliest that it could be somewhere until it probably is.
    doubt: i32,
}

const ROAMING: Grip = Grip { points: 5, doubt: 400 };
const HUNTING: Grip = Grip { points: 12, doubt: 400 };
const RIVAL: Grip = Grip { points: 25, doubt: 800 };

#[derive(Clone, Copy)]
pub struct Hazard {
    walks: &'static Walks,
    /// Milliseconds that it takes for a tile.
    pace: i32,
    /// Milliseconds by which it is nearer than its tile suggests.
    head_start: i32,
    harmless_for: Millis,
    yields_to_power: bool,
    grip: Grip,
    /// For a rival, when their power ends.
    power_left: Option<Millis>,
}

impl Hazard {
    /// The snake, the ghosts, and the rival who is most to be feared.
    pub fn all(view: &View) -> Vec<Self> {
        let View { now, game, monsters, .. } = *view;
        let mut hazards = vec![Self::monster(view, monsters.snake.head.tile(), Point::PER_TILE)];
        for index in 0..GHOST_COUNT {
            let ghost = Self::monster(view, monsters.ghosts[index].at.tile(), 2).edible(view);
            match game.mood(now, monsters, index) {
                Mood::Eaten => {}
                Mood::Scattering => hazards.push(Self { grip: ROAMING, ..ghost }),
                Mood::Chasing | Mood::Fleeing => hazards.push(ghost),
            }
        }
        hazards.extend(Predator::nearest(view).map(|predator| Self::rival(view, &predator)));
        hazards
    }

    /// It kills from `reach` points away.
    fn monster(view: &View, tile: Tile, reach: u8) -> Self {
        let (tick, walks) = (view.game.figures().tick, Walks::starting_at(tile));
        let staleness = view.now + tick - view.monsters.next_tick_at(view.game);
        let own = view.distance(tile);
        let is_hunting = view.rivals().all(|(_, rival)| walks.to(rival.position.tile()) + 2 >= own);
        Self {
            walks,
            pace: i32::from(Point::PER_TILE) * tick.0 as i32,
            head_start: (staleness.0 + u32::from(reach) * tick.0) as i32 + MARGIN,
            harmless_for: view.shield_left(),
            yields_to_power: false,
            grip: if is_hunting { HUNTING } else { ROAMING },
            power_left: None,
        }
    }

    fn rival(view: &View, predator: &Predator) -> Self {
        // They eat across the whole of their tile, and the bot sees them late.
        let like_a_ghost = Self::monster(view, predator.tile, 7).edible(view);
        Self {
            // They sprint part of the way.
            pace: view.time_for(1).0 as i32 * 7 / 8,
            head_start: like_a_ghost.head_start - predator.delay.0 as i32,
            grip: RIVAL,
            power_left: Some(predator.until),
            ..like_a_ghost
        }
    }

    fn edible(self, view: &View) -> Self {
        Self {
            harmless_for: self.harmless_for.max(view.power_left()),
            yields_to_power: true,
            ..self
        }
    }

    /// Whether it is worth a thought to a player who goes from `tile` to `next`.
    pub fn looms(&self, tile: Tile, next: Tile) -> bool {
        let gap = self.walks.to(next);
        gap <= ALARM && (gap <= 2 || gap < self.walks.to(tile) || self.power_left.is_some())
    }

    /// The chance that it catches a player who gets to the end of `trail` at each of two times,
    /// the later first.
    pub fn chances(&self, trail: &Trail, times: [Millis; 2]) -> [i32; 2] {
        let gap = self.walks.to(trail.tile());
        let arrives = gap as i32 * self.pace - self.head_start;
        let latest = times[0];
        if latest.0 as i32 <= arrives
            || latest + WEARING_OFF < self.harmless_for
            || (trail.has_cube && self.yields_to_power)
        {
            return [0; 2];
        }
        let is_too_late = match self.power_left {
            Some(power_left) => arrives > power_left.0 as i32,
            // Monsters are slower than players, so one that is being left behind stays behind.
            None => trail.behind().is_corridor() && gap > self.walks.to(trail.behind()),
        };
        if is_too_late {
            return [0; 2];
        }
        let Grip { points, doubt } = self.grip;
        let fade = CERTAIN.isqrt() * points / (points + trail.points as i32);
        times.map(|time| (time.0 as i32 - arrives).clamp(0, doubt) * fade * fade / doubt)
    }
}
