//! One match, with each player seeing the others and the monsters as late as on a rollup.

use crate::{strategy::Brain, Strategy};
use bots::View;
use map_utils::Random;
use prediction::steer;
use rules::*;
use std::collections::VecDeque;

/// A player sees the others and the monsters as they were this many steps ago, at random.
const LAG: [usize; 3] = [2, 3, 4];
const HISTORY: usize = LAG[LAG.len() - 1] + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub score: u16,
    pub deaths: u8,
}

/// Plays a whole Blitz match. The outcomes are by seat.
pub fn play(lineup: &[Strategy], seed: u32) -> Vec<Outcome> {
    let mut random = Random::new(Random::new(seed).next_u32());
    let mut table = seat_everyone(lineup.len(), &mut random);
    let mut brains: Vec<_> = lineup.iter().map(|player| player.brain(random.next_u32())).collect();
    let mut history = VecDeque::from([(table.game, table.monsters); HISTORY]);

    let mut now = table.game.start_time;
    while table.game.stage(now) == Stage::Playing {
        table.game.tick(now, &mut table.monsters).expect("the match is being played");
        history.pop_back();
        history.push_front((table.game, table.monsters));
        // Nobody's transaction is always the first to arrive.
        let first = random.below(lineup.len() as u32) as usize;
        for seat in (first..lineup.len()).chain(0..first) {
            let seen = &history[LAG[random.below(LAG.len() as u32) as usize]];
            take_turn(&mut table, now, seat, &mut brains[seat], seen);
        }
        now = now + BLITZ.step;
    }
    let seats = table.game.seats().iter().zip(table.game.standings());
    seats
        .map(|(seat, standing)| Outcome { score: standing.coins_saved, deaths: seat.deaths })
        .collect()
}

fn seat_everyone(players: usize, random: &mut Random) -> Table {
    let (seed, created_at) = (random.next_u32(), random.next_u32());
    let mut table =
        Table::new(Settings { seed, created_at, ruleset: Ruleset::Blitz, ..Settings::default() });
    let joiner = |seat| Joiner { wallet: Wallet([seat; 32]), host: seat == 0, bot: true };
    let joins = (0..players as u8).map(|seat| Input::Join(joiner(seat)));
    for input in joins.chain([Input::Start(SeatId(0))]) {
        table.apply_unrecorded(&Entry { time: Millis::ZERO, input }).expect("1 to 10 players fit");
    }
    table
}

fn take_turn(
    table: &mut Table,
    now: Millis,
    seat: usize,
    brain: &mut Brain,
    (game, monsters): &(Match, Monsters),
) {
    let (own, player) = (table.game.live.seats[seat], &mut table.players[seat]);
    if !own.is_alive() {
        return;
    }
    // A client predicts its own steps, so its seat and its cube are never stale.
    let mut game = *game;
    game.live.seats[seat] = own;
    for (seen, cube) in game.live.cubes.iter_mut().zip(table.game.live.cubes) {
        if cube.taker == player.seat {
            *seen = cube;
        }
    }
    player.notice_death(&own, &BLITZ);
    let intent = brain.decide(&View { now, game: &game, monsters, player });
    let steps = steer(intent, now, &game, monsters, player).map(Move::to).unwrap_or_default();
    table.game.step(now, player, &table.monsters, &steps).expect("the living may move");
}
