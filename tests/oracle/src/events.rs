//! Names what an input did, so that the tests can tell that their matches were eventful.

use rules::{Entry, Input, Life, Seat, Stage, Table, GHOST_COUNT};

pub fn between(before: &Table, Entry { time, input }: &Entry, after: &Table) -> Vec<&'static str> {
    let (old, new) = (&before.game, &after.game);
    if *input == Input::End {
        return vec![if old.stage(*time) == Stage::Over { "timeOut" } else { "desertion" }];
    }
    let a_seat = |changed: fn(&Seat, &Seat) -> bool| {
        old.seat_ids().any(|id| changed(old.seat(id), new.seat(id)))
    };
    let paces = || before.players.iter().zip(&after.players).map(|(a, b)| (a.pace, b.pace));
    let is_join = matches!(input, Input::Join(_));
    let is_tick = *input == Input::Tick;
    let died = a_seat(|old, new| new.deaths != old.deaths);
    let events = [
        ("join", is_join),
        ("lateJoin", is_join && after.monsters.ticks > 0),
        ("start", matches!(input, Input::Start(_))),
        ("leave", matches!(input, Input::Leave(_))),
        ("collect", a_seat(|old, new| new.carried > old.carried)),
        ("bank", !is_join && old.standings != new.standings),
        ("deathByTick", died && is_tick),
        ("deathByStep", died && !is_tick),
        ("revival", a_seat(|old, new| old.life == Life::Dead && new.is_alive())),
        ("desync", paces().any(|(old, new)| !old.desync && new.desync)),
        ("resync", paces().any(|(old, new)| old.desync && !new.desync)),
        ("cube", new.seat_ids().any(|id| new.power_left(*time, id) > old.power_left(*time, id))),
        ("ghostEaten", (0..GHOST_COUNT).any(|ghost| new.is_eaten(ghost) && !old.is_eaten(ghost))),
        ("stall", after.monsters.stalled > before.monsters.stalled),
    ];
    events.into_iter().filter_map(|(name, happened)| happened.then_some(name)).collect()
}
