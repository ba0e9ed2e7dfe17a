use bots::{Bot, Level};
use map_utils::Tile;
use prediction::{steer, Intent};
use rules::*;

pub const BOT: SeatId = SeatId(0);
/// Stands still.
pub const RIVAL: SeatId = SeatId(1);

/// A match that has just begun, with one bot in it.
pub struct Arena {
    pub table: Table,
    pub now: Millis,
    bot: Bot,
}

impl Arena {
    pub fn new(ruleset: Ruleset, level: Level, seed: u32) -> Self {
        let mut table = Table::new(Settings { seed, ruleset, ..Settings::default() });
        let join = |seat| Input::Join(Joiner { wallet: Wallet([seat; 32]), host: true, bot: true });
        let start = ruleset.figures().countdown.map(|_| Input::Start(BOT));
        for input in [join(0), join(1)].into_iter().chain(start) {
            table.apply_unrecorded(&Entry { time: Millis::ZERO, input }).unwrap();
        }
        let now = table.game.start_time + ruleset.figures().tick;
        table.game.tick(now, &mut table.monsters).unwrap();
        Self { table, now, bot: Bot::new(level, seed) }
    }

    pub fn seat(&self, id: SeatId) -> &Seat {
        self.table.game.seat(id)
    }

    pub fn saved(&self) -> u16 {
        self.table.game.standings[BOT.index()].coins_saved
    }

    pub fn place(&mut self, id: SeatId, tile: Tile, carried: u16) {
        let seat = &mut self.table.game.live.seats[id.index()];
        (seat.position, seat.carried) = (tile.centre(), carried);
        self.table.players[id.index()].body.at = tile.centre();
    }

    /// Says whether the bot got there in time.
    pub fn play_until(&mut self, seconds: u32, is_done: impl Fn(&Self) -> bool) -> bool {
        let end = (self.now + Millis::from_seconds(seconds)).min(self.table.game.end_time());
        while self.now < end && !is_done(self) {
            let Table { game, monsters, players } = &mut self.table;
            game.tick(self.now, monsters).unwrap();
            players[BOT.index()].notice_death(game.seat(BOT), game.figures());
            let intent = self.bot.decide(self.now, game, monsters, &players[BOT.index()]);
            self.step(intent);
        }
        is_done(self)
    }

    pub fn play(&mut self, seconds: u32) {
        self.play_until(seconds, |_| false);
    }

    /// Fails the test unless the rules take the step.
    pub fn step(&mut self, intent: Intent) {
        let Table { game, monsters, players } = &mut self.table;
        let player = &mut players[BOT.index()];
        if let Some(target) = steer(intent, self.now, game, monsters, player) {
            game.step(self.now, player, monsters, &Move::to(target)).unwrap();
            assert!(
                player.body.at == target || !game.seat(BOT).is_alive(),
                "{target:?} was refused"
            );
        }
        self.now = self.now + game.figures().step;
    }
}
