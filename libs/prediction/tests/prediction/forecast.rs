use crate::{holding, table_at, START};
use map_utils::{Direction, Point, Random, Tile};
use prediction::{Forecast, Intent};
use rules::{Entry, Ghost, Input, Millis, Move, SeatId, Table};
use std::collections::VecDeque;

fn forecast_of(table: &Table) -> Forecast {
    Forecast::new(&table.game, &table.monsters, &table.players[0])
}

fn send(table: &mut Table, time: Millis, steps: Move) {
    table.apply(&Entry { time, input: Input::Move(SeatId(0), steps) }).unwrap();
}

fn confirm(forecast: &mut Forecast, table: &Table) {
    forecast.confirm(&table.game, &table.monsters, &table.players[0]);
}

/// Keeps the tick from being overdue, with the monsters nowhere.
fn without_monsters(table: &mut Table, now: Millis) {
    let ticks = (now - START).0 / table.game.figures().tick.0;
    table.monsters = rules::Monsters { ticks, ..Default::default() };
}

#[test]
fn random_play_over_a_slow_and_lossy_link_is_never_corrected() {
    for seed in 0..20 {
        let (mut random, mut table) = (Random::new(seed), table_at(SeatId(0).spawn_point()));
        let mut forecast = forecast_of(&table);
        let (mut moves, mut news) = (VecDeque::new(), VecDeque::new());
        let mut intent = Intent::default();
        for beat in 0..1000 {
            let now = START + Millis(50 * beat);
            without_monsters(&mut table, now);
            if random.below(8) == 0 {
                let way = Direction::ALL[random.below(4) as usize];
                intent = Intent { sprint: random.below(2) == 0, ..holding(&[way]) };
            }
            forecast.step(now, &table.monsters, intent);
            moves.push_back(Some(forecast.unacknowledged()).filter(|_| random.below(5) > 0));
            if let Some(steps) = moves.pop_front_if(|_| beat >= 2).flatten() {
                send(&mut table, now, steps);
            }
            news.push_back(table.clone());
            if let Some(old) = news.pop_front_if(|_| beat >= 2) {
                confirm(&mut forecast, &old);
            }
        }
        assert!(forecast.accuracy.acknowledged > 300, "seed {seed}");
        assert_eq!(forecast.accuracy.corrected, 0, "seed {seed}");
    }
}

#[test]
fn a_refused_step_is_counted_and_play_goes_on_from_the_chains_position() {
    let from = Point::new(11, 5);
    let mut table = table_at(from);
    let mut forecast = forecast_of(&table);
    let (unseen, right) = (table.monsters, holding(&[Direction::Right]));
    table.monsters.snake.body[0] = Tile::new(3, 1);
    for _ in 0..2 {
        forecast.step(START, &unseen, right);
    }
    send(&mut table, START, forecast.unacknowledged());
    confirm(&mut forecast, &table);
    assert_eq!((forecast.player.body.at, forecast.accuracy.corrected), (from, 2));

    for _ in 0..2 {
        forecast.step(START, &table.monsters, holding(&[Direction::Left]));
    }
    send(&mut table, START, forecast.unacknowledged());
    assert_eq!(table.players[0].body.at, from.next(Direction::Left));
    assert!(!table.players[0].pace.desync);
}

#[test]
fn only_the_chain_announces_a_death() {
    let from = Point::new(11, 5);
    let mut table = table_at(from);
    table.monsters.ghosts[0] = Ghost { at: from.next(Direction::Right), ..Ghost::default() };
    let mut forecast = forecast_of(&table);
    for _ in 0..3 {
        forecast.step(START, &table.monsters, holding(&[Direction::Right]));
    }
    assert!(forecast.game.seats()[0].is_alive());

    send(&mut table, START, forecast.unacknowledged());
    confirm(&mut forecast, &table);
    assert!(!forecast.game.seats()[0].is_alive());
    assert!(forecast.unacknowledged().targets().is_empty());
    assert_eq!(forecast.accuracy.corrected, 0);
}

#[test]
fn a_player_who_hears_nothing_stops_after_one_full_move() {
    let table = table_at(Point::new(5, 5));
    let mut forecast = forecast_of(&table);
    let step = |_: &u32| forecast.step(START, &table.monsters, holding(&[Direction::Right]));
    assert_eq!((0..40).filter(step).count(), Move::MAX_STEPS);
}
