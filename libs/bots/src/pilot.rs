//! Turns a goal into keys, thinking at most once a tile.

use crate::{
    atlas::Walks,
    hazard::Hazard,
    search::{Prospect, Search, COIN},
    trail::Trail,
    Goal, Level, View,
};
use map_utils::{maze::DOORS, Direction, Random, Tile};
use prediction::Intent;
use rules::Millis;

/// A plan is made afresh after this long, even on the same tile.
const PLAN_LASTS: Millis = Millis(250);
/// The end of the stamina, which a client never uses.
const LAST_BREATH: Millis = Millis(200);
/// Spare stamina is saved up to this much and then spent, rather than in a stutter.
const BURST: Millis = Millis(400);
/// Within this many tiles of banking it keeps no reserve, since the lock is a rest.
const HOME_STRAIGHT: u32 = 6;
/// Keeps it from dithering.
const U_TURN: i32 = 5 * COIN;
/// It stays at a door while going out would cost more than this.
const COURAGE: i32 = 10 * COIN;
/// Where monsters will be after more points than this in the house is anyone's guess.
const FORESEEABLE_WAIT: u32 = 6;

#[derive(Clone, Debug)]
pub struct Pilot {
    level: Level,
    random: Random,
    plan: Plan,
    is_spending: bool,
    may_shelter: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Plan {
    goal: Goal,
    tile: Tile,
    expires: Millis,
    way: Option<Direction>,
    is_urgent: bool,
}

impl Pilot {
    pub fn new(level: Level, seed: u32) -> Self {
        Self {
            level,
            random: Random::new(seed),
            plan: Plan::default(),
            is_spending: false,
            may_shelter: true,
        }
    }

    /// It enters the house only when its goal is to bank, and never just to escape.
    pub fn without_shelter(self) -> Self {
        Self { may_shelter: false, ..self }
    }

    /// Asks for `goal` only when it is time for a new plan.
    pub fn pursue(&mut self, view: &View, goal: impl FnOnce() -> Goal) -> Intent {
        if view.tile() != self.plan.tile || view.now >= self.plan.expires {
            self.plan = self.make_plan(view, goal());
        }
        let Plan { way, is_urgent, .. } = self.plan;
        let way = way.map(|way| other_lane(view, way).filter(|_| !is_urgent).unwrap_or(way));
        // A fallback that differs would let `steer` carry the player on to the next corner.
        Intent { wanted: way, fallback: way, sprint: self.should_sprint(view) }
    }

    fn should_sprint(&mut self, view: &View) -> bool {
        let skill = self.level.skill();
        let burst = if self.is_spending { Millis::ZERO } else { BURST };
        let is_nearly_home = self.plan.goal == Goal::Bank && view.distance_home() <= HOME_STRAIGHT;
        let reserve =
            skill.reserve.map(|reserve| if is_nearly_home { LAST_BREATH } else { reserve });
        self.is_spending = reserve.is_some_and(|reserve| view.stamina() > reserve + burst)
            && !view.tile().is_house();
        self.is_spending || (skill.sprints && self.plan.is_urgent)
    }

    fn make_plan(&mut self, view: &View, goal: Goal) -> Plan {
        let skill = self.level.skill();
        let is_alert = self.random.below(100) >= skill.lapses;
        let hazards = if is_alert { Hazard::all(view) } else { Vec::new() };
        let sprint = if skill.sprints { view.stamina() - LAST_BREATH } else { Millis::ZERO };
        let may_shelter = self.may_shelter;
        let search = || Search::new(view, goal, &hazards, sprint, may_shelter);
        let (way, needs_sprint) = if view.tile().is_house() {
            (self.way_out(view, goal, search()), false)
        } else if let Some(way) = self.obvious_way(view, goal, &hazards) {
            (Some(way), false)
        } else {
            self.best_way(view, search())
        };
        let is_urgent = needs_sprint || matches!(goal, Goal::Chase(_));
        Plan { goal, tile: view.tile(), expires: view.now + PLAN_LASTS, way, is_urgent }
    }

    /// Between junctions, on course and out of danger, there is nothing to think about.
    fn obvious_way(&self, view: &View, goal: Goal, hazards: &[Hazard]) -> Option<Direction> {
        let (tile, back) = (view.tile(), self.plan.way?.reversed());
        let mut ways = open_ways(tile).filter(|&way| way != back);
        let way = ways.next().filter(|_| ways.next().is_none())?;
        let suits_goal = match goal {
            Goal::Gather => true,
            Goal::Reach(to) => {
                !tile.next(way).is_house()
                    && Walks::starting_at(to).to(tile.next(way)) < view.distance(to)
            }
            Goal::Chase(_) => false,
            Goal::Bank => self.plan.goal == Goal::Bank,
        };
        let is_as_planned = suits_goal && tile.next(back) == self.plan.tile;
        let is_safe = !hazards.iter().any(|hazard| hazard.looms(tile, tile.next(way)));
        (is_as_planned && is_safe).then_some(way)
    }

    /// And whether it takes a sprint.
    fn best_way(&mut self, view: &View, mut search: Search) -> (Option<Direction>, bool) {
        let body = view.player.body;
        let start = Trail::new(body.at, 0, self.level.skill().foresight);
        let prospects = open_ways(view.tile()).map(|way| {
            let cost = if way == body.orientation.reversed() { U_TURN } else { 0 };
            (self.judge(search.explore(start, way), cost), way)
        });
        let best = prospects.max_by_key(|&(prospect, _)| prospect);
        (best.map(|(_, way)| way), best.is_some_and(|(prospect, _)| prospect.needs_sprint))
    }

    /// To the best door, where it waits for as long as going out looks bad.
    fn way_out(&mut self, view: &View, goal: Goal, mut search: Search) -> Option<Direction> {
        let (at, tile) = (view.player.body.at, view.tile());
        let locked = (view.player.pace.locked_until - view.now).0 / view.game.figures().step.0;
        let doors = DOORS.into_iter().zip(Direction::ALL).map(|(door, out)| {
            let wait = at.manhattan(door.centre()).max(locked);
            let start =
                Trail::new(door.centre(), wait.min(FORESEEABLE_WAIT), self.level.skill().foresight);
            (self.judge(search.explore(start, out), wait as i32 * COIN), door, out)
        });
        let (prospect, door, out) = doors.max_by_key(|&(prospect, ..)| prospect)?;
        if tile == door {
            return (prospect.value > -COURAGE && goal != Goal::Bank).then_some(out);
        }
        let inside = open_ways(tile).filter(|&way| tile.next(way).is_house());
        inside.min_by_key(|&way| tile.next(way).manhattan(door))
    }

    fn judge(&mut self, prospect: Prospect, cost: i32) -> Prospect {
        let whim = self.random.below(self.level.skill().whim * COIN as u32) as i32;
        Prospect { value: prospect.value + whim - cost, ..prospect }
    }
}

fn open_ways(tile: Tile) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&way| !tile.next(way).is_wall())
}

/// Where a step collects one lane only, the way across to a coin in the other.
fn other_lane(view: &View, way: Direction) -> Option<Direction> {
    let (at, tile) = (view.player.body.at, view.tile());
    if view.game.figures().both_lanes || tile.is_house() {
        return None;
    }
    way.sides().into_iter().find(|&side| {
        let across = at.next(side).next(side);
        across.tile() == tile && view.has_coin(tile, across.quadrant())
    })
}
