mod forecast;
mod keys;

use map_utils::{Direction, Point};
use prediction::Intent;
use rules::{Entry, Input, Joiner, Millis, Ruleset, SeatId, Settings, Table};

const START: Millis = Millis(3000);

/// A Blitz match at its start, whose one player stands at `at`, facing right.
fn table_at(at: Point) -> Table {
    let mut table = Table::new(Settings { ruleset: Ruleset::Blitz, ..Settings::default() });
    for input in [Input::Join(Joiner { host: true, ..Joiner::default() }), Input::Start(SeatId(0))]
    {
        table.apply(&Entry { time: Millis::ZERO, input }).unwrap();
    }
    table.game.live.seats[0].position = at;
    table.players[0].body.at = at;
    table.players[0].body.orientation = Direction::Right;
    table
}

/// `held` ends with the newest key.
fn holding(held: &[Direction]) -> Intent {
    let mut newest_first = held.iter().rev().copied();
    Intent { wanted: newest_first.next(), fallback: newest_first.next(), sprint: false }
}
