use crate::atlas::{Walks, CORRIDORS};
use map_utils::{coins, maze, routes, Point, Tile};
use rules::{Life, Match, Millis, Monsters, Player, Seat, SeatId, CUBE_TILES};

/// Tiles of detour that the last way home allows for.
const LAST_CALL_MARGIN: u32 = 10;

/// What a client knows: its own player as predicted, and the rest as last confirmed.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub now: Millis,
    pub game: &'a Match,
    pub monsters: &'a Monsters,
    pub player: &'a Player,
}

impl View<'_> {
    pub fn tile(&self) -> Tile {
        self.player.body.at.tile()
    }

    pub fn carried(&self) -> u32 {
        self.game.seat(self.player.seat).carried.into()
    }

    pub fn power_left(&self) -> Millis {
        self.game.power_left(self.now, self.player.seat)
    }

    pub(crate) fn shield_left(&self) -> Millis {
        let seat = self.game.seat(self.player.seat);
        match seat.life {
            Life::Revived => self.game.figures().shield,
            _ => seat.timer - self.now,
        }
    }

    /// `NEVER` where sprinting is free.
    pub(crate) fn stamina(&self) -> Millis {
        let figures = self.game.figures();
        let active = self.monsters.active_time(self.game, self.now);
        match figures.stamina {
            Some(_) => Millis(self.player.pace.stamina_at(active, figures).into()),
            None => Millis::NEVER,
        }
    }

    /// The other players who are out in the maze.
    pub(crate) fn rivals(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        let others = self.game.seat_ids().filter(|&id| id != self.player.seat);
        others.map(|id| (id, self.game.seat(id))).filter(|(_, seat)| seat.is_in_the_open())
    }

    /// The rivals whom a powered player could eat.
    pub fn edible_rivals(&self) -> impl Iterator<Item = &Seat> {
        self.rivals()
            .filter(|(id, seat)| {
                !self.game.is_powered(self.now, *id) && !seat.is_shielded(self.now)
            })
            .map(|(_, seat)| seat)
    }

    /// The cubes that will be there when the player arrives.
    pub fn cubes(&self) -> impl Iterator<Item = Tile> + '_ {
        let cubes = CUBE_TILES.into_iter().zip(&self.game.live.cubes);
        cubes
            .filter(|_| self.game.figures().power.is_some())
            .filter(|(tile, cube)| cube.is_there(self.now + self.time_for(self.distance(*tile))))
            .map(|(tile, _)| tile)
    }

    pub(crate) fn has_coin(&self, corridor: Tile, quadrant: u8) -> bool {
        !self.player.coins.bits.contains(coins::bit(corridor, quadrant))
    }

    pub fn coins_on(&self, corridor: Tile) -> u8 {
        (0..4).map(|quadrant| u8::from(self.has_coin(corridor, quadrant))).sum()
    }

    /// Whether the player is in a corridor with no coins on the next tiles.
    pub fn is_picked_bare(&self) -> bool {
        let here = self.tile();
        !here.is_house() && here.exits().all(|way| self.coins_on(here.next(way)) == 0)
    }

    /// The nearest other tile that has most of its coins, among those that `is_wanted`. Going back
    /// for leftovers would leave others.
    pub fn nearest_coins(&self, is_wanted: impl Fn(Tile) -> bool) -> Option<Tile> {
        CORRIDORS
            .iter()
            .copied()
            .filter(|&tile| tile != self.tile() && is_wanted(tile) && self.coins_on(tile) > 2)
            .min_by_key(|&tile| self.distance(tile))
    }

    /// Tiles to walk. From the house it is only a guess.
    pub fn distance(&self, corridor: Tile) -> u32 {
        match self.tile().is_house() {
            true => self.tile().manhattan(corridor),
            false => Walks::starting_at(self.tile()).to(corridor),
        }
    }

    /// Tiles to walk to the nearest door.
    pub(crate) fn distance_home(&self) -> u32 {
        routes::HOME.to(self.tile()).saturating_sub(routes::HOME.to(maze::DOORS[0])).into()
    }

    /// Whether there is a haul that may never get home unless it is taken there now.
    pub fn is_last_call(&self) -> bool {
        let arrives = self.now + self.time_for(self.distance_home() + LAST_CALL_MARGIN);
        self.carried() > 0 && arrives >= self.game.end_time()
    }

    /// How long it takes to walk `tiles`.
    pub fn time_for(&self, tiles: u32) -> Millis {
        Millis(tiles * u32::from(Point::PER_TILE) * self.game.figures().step.0)
    }
}
