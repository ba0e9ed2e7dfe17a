use super::{joiner, settings, HOST};
use map_utils::{Direction, Point, Tile};
use rules::*;

/// A match that a test arranges by hand, and its present time.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub table: Table,
    pub now: Millis,
}

impl Scene {
    pub fn created(settings: Settings, players: u8) -> Self {
        let mut scene = Self { table: Table::new(settings), now: Millis::ZERO };
        (0..players).for_each(|number| scene.send(Input::Join(joiner(number))).unwrap());
        scene
    }

    /// One tick into play, with the monsters still in their corners.
    pub fn playing(ruleset: Ruleset, players: u8) -> Self {
        let mut scene = Self::created(settings(ruleset, 7), players);
        if ruleset == Ruleset::Blitz {
            scene.send(Input::Start(HOST)).unwrap();
        }
        scene.now = scene.table.game.start_time;
        scene.tick();
        scene
    }

    pub fn figures(&self) -> &'static Figures {
        self.table.game.figures()
    }

    pub fn seat(&self, id: SeatId) -> &Seat {
        self.table.game.seat(id)
    }

    pub fn player(&self, id: SeatId) -> &Player {
        &self.table.players[id.index()]
    }

    pub fn saved(&self, id: SeatId) -> u16 {
        self.table.game.standings[id.index()].coins_saved
    }

    pub fn send(&mut self, input: Input) -> Result<()> {
        self.table.apply_unrecorded(&Entry { time: self.now, input })
    }

    /// Waits for the next tick and sends it.
    pub fn tick(&mut self) {
        self.now = self.table.monsters.next_tick_at(&self.table.game);
        self.send(Input::Tick).unwrap();
    }

    /// Lets time pass with the monsters frozen, and no tick owed for it.
    pub fn skip(&mut self, time: Millis) {
        self.now = self.now + time;
        let active = self.table.monsters.active_time(&self.table.game, self.now);
        self.table.monsters.ticks = active.0 / self.figures().tick.0;
    }

    pub fn place(&mut self, id: SeatId, at: Point) {
        self.table.game.live.seats[id.index()].position = at;
        self.table.players[id.index()].body.at = at;
    }

    pub fn carry(&mut self, id: SeatId, coins: u16) {
        self.table.game.live.seats[id.index()].carried = coins;
    }

    pub fn place_ghost(&mut self, ghost: usize, at: Point, direction: Direction) {
        self.table.monsters.ghosts[ghost] = Ghost { at, direction };
    }

    /// The body lies straight behind the head.
    pub fn place_snake(&mut self, head: Tile, direction: Direction) {
        let mut tile = head;
        let body = [(); 6].map(|()| {
            tile = tile.next(direction.reversed());
            tile
        });
        self.table.monsters.snake = Snake { head: head.centre(), direction, body };
    }

    /// Waits out one step's time, and then sends one.
    pub fn move_to(&mut self, id: SeatId, target: Point) {
        self.skip(self.figures().step);
        self.send(Input::Move(id, Move::to(target))).unwrap();
    }

    pub fn walk(&mut self, id: SeatId, way: Direction, steps: u32) {
        (0..steps).for_each(|_| self.move_to(id, self.seat(id).position.next(way)));
    }

    pub fn sprint(&mut self, id: SeatId, way: Direction) {
        self.move_to(id, self.seat(id).position.next(way).next(way));
    }

    /// Steps onto a cube, and is then put back.
    pub fn take_cube(&mut self, id: SeatId, cube: usize) {
        let (from, carried) = (self.seat(id).position, self.seat(id).carried);
        self.place(id, CUBE_TILES[cube].centre());
        self.walk(id, Direction::Up, 1);
        self.place(id, from);
        self.carry(id, carried);
    }

    /// A ghost catches the player where they stand, and is then put back.
    pub fn kill(&mut self, id: SeatId) {
        let ghosts = self.table.monsters.ghosts;
        self.place_ghost(0, self.seat(id).position, Direction::Up);
        self.send(Input::Tick).unwrap();
        self.table.monsters.ghosts = ghosts;
        assert_eq!(self.seat(id).life, Life::Dead);
    }

    pub fn revive(&mut self) {
        self.skip(self.figures().respawn);
        self.send(Input::Tick).unwrap();
    }
}
