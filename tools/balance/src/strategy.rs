//! Who sits at the table: the bots, and the cheap strategies that the hard one has to beat.
//!
//! A cheap strategy has the hard bot's pilot. It dodges, sprints and picks up coins just as well,
//! and differs only in where it wants to go.

use bots::{Bot, Goal, Level, Pilot, View};
use map_utils::{
    maze::{self, DOORS, HOUSE_CENTRE},
    routes, Direction, Tile,
};
use prediction::Intent;
use rules::{Millis, CUBE_TILES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Bot(Level),
    CircleTheHouse,
    CampAtADoor,
    CampAtACube,
    BankOnlyAtTheEnd,
    HuntRivals,
}

/// How many tiles from their spot campers roam.
const CAMP_RADIUS: u32 = 6;
/// The smallest haul with the full bonus. Hunters and cube campers bank it.
const WORTH_BANKING: u32 = 400;

/// The number is the door or cube that a camper has picked.
type Aim = fn(&View, usize) -> Goal;

pub(crate) enum Brain {
    Bot(Bot),
    Cheap { pilot: Pilot, aim: Aim, spot: usize },
}

impl Strategy {
    pub(crate) fn brain(self, seed: u32) -> Brain {
        let pilot = Pilot::new(Level::Hard, seed);
        let (pilot, aim): (_, Aim) = match self {
            Self::Bot(level) => return Brain::Bot(Bot::new(level, seed)),
            Self::CircleTheHouse => (pilot, circle_the_house),
            Self::CampAtADoor => (pilot, camp_at_a_door),
            Self::CampAtACube => (pilot, camp_at_a_cube),
            Self::BankOnlyAtTheEnd => (pilot.without_shelter(), hoard),
            Self::HuntRivals => (pilot, hunt_rivals),
        };
        Brain::Cheap { pilot, aim, spot: seed as usize % DOORS.len() }
    }
}

impl Brain {
    pub(crate) fn decide(&mut self, view: &View) -> Intent {
        match self {
            Self::Bot(bot) => bot.decide(view.now, view.game, view.monsters, view.player),
            Self::Cheap { pilot, aim, spot } => pilot.pursue(view, || match view.is_last_call() {
                true => Goal::Bank,
                false => aim(view, *spot),
            }),
        }
    }
}

/// Banks when it has cleared the ring of corridors round the house.
fn circle_the_house(view: &View, _: usize) -> Goal {
    let is_on_ring =
        |tile: Tile| tile.x.abs_diff(HOUSE_CENTRE.x).max(tile.y.abs_diff(HOUSE_CENTRE.y)) == 4;
    view.nearest_coins(is_on_ring).map_or(Goal::Bank, Goal::Reach)
}

/// Banks when it has cleared the corridors near its door.
fn camp_at_a_door(view: &View, door: usize) -> Goal {
    let doorstep = DOORS[door].next(Direction::ALL[door]);
    view.nearest_coins(|tile| routes::distance(tile, doorstep) < CAMP_RADIUS)
        .map_or(Goal::Bank, Goal::Reach)
}

/// Takes its cube whenever it is there, hunts with it, and gathers close by meanwhile.
fn camp_at_a_cube(view: &View, cube: usize) -> Goal {
    let cube = CUBE_TILES[cube];
    if view.power_left() > Millis::ZERO {
        Level::Hard.goal_in_the_maze(view)
    } else if view.cubes().any(|tile| tile == cube) {
        Goal::Reach(cube)
    } else if view.carried() >= WORTH_BANKING {
        Goal::Bank
    } else {
        let is_near = |tile| routes::distance(tile, cube) <= CAMP_RADIUS;
        Goal::Reach(view.nearest_coins(is_near).unwrap_or(cube))
    }
}

/// Hunts as the hard bot does, and goes back for every last coin, since a sweep pays too.
fn hoard(view: &View, _: usize) -> Goal {
    if let chase @ Goal::Chase(_) = Level::Hard.goal_in_the_maze(view) {
        return chase;
    }
    if !view.is_picked_bare() || view.coins_on(view.tile()) > 0 {
        return Goal::Gather;
    }
    let leftovers = maze::corridors().filter(|&tile| view.coins_on(tile) > 0);
    leftovers.min_by_key(|&tile| view.distance(tile)).map_or(Goal::Gather, Goal::Reach)
}

/// Goes from cube to cube, and with each after the richest rival.
fn hunt_rivals(view: &View, _: usize) -> Goal {
    let prey = view.edible_rivals().max_by_key(|rival| rival.carried);
    match prey.filter(|_| view.power_left() > Millis::ZERO) {
        Some(prey) => Goal::Chase(prey.position.tile()),
        None if view.carried() >= WORTH_BANKING => Goal::Bank,
        None => Goal::Reach(soonest_cube(view)),
    }
}

fn soonest_cube(view: &View) -> Tile {
    let cubes = CUBE_TILES.into_iter().zip(view.game.live.cubes);
    let soonest = cubes.min_by_key(|(tile, cube)| {
        (view.now + view.time_for(view.distance(*tile))).max(cube.returns_at.millis())
    });
    soonest.expect("there are cubes").0
}
