use crate::{holding, table_at, START};
use map_utils::{
    Direction::{self, *},
    Point, Tile,
};
use prediction::{Forecast, Keys};
use rules::{Millis, SeatId, MAX_SEATS};

/// Row 7 is open from wall to wall, and a corridor leaves it downward at this tile.
const CORNER: Tile = Tile::new(10, 7);

/// Holds each set of keys for a number of steps, and returns where the player ends.
fn play(from: Point, script: &[(&[Direction], u32)]) -> Point {
    let table = table_at(from);
    let mut forecast = Forecast::new(&table.game, &table.monsters, &table.players[0]);
    let (mut keys, mut now) = (Keys::default(), START);
    for &(held, steps) in script {
        keys.hold(now, holding(held), &forecast.player.body);
        for _ in 0..steps {
            let intent = keys.intent(now, &forecast.player.body);
            forecast.step(now, &table.monsters, intent);
            forecast = Forecast::new(&forecast.game, &table.monsters, &forecast.player);
            now = now + Millis(50);
        }
    }
    forecast.player.body.at
}

fn took_the_corner(at: Point) -> bool {
    at.tile().x == CORNER.x && at.tile().y > CORNER.y
}

#[test]
fn a_turn_pressed_early_takes_the_corner_from_either_lane() {
    for (early, lane) in (1..=6).flat_map(|early| (0..4).map(move |lane| (early, lane))) {
        let from = Point::new(CORNER.x * 4 - early, CORNER.y * 4 + lane);
        assert!(took_the_corner(play(from, &[(&[Down], 12)])), "{from:?}");
        assert!(took_the_corner(play(from, &[(&[Right], 0), (&[Right, Down], 12)])), "{from:?}");
    }
}

#[test]
fn a_turn_pressed_just_too_late_goes_back_for_the_corner() {
    let from = Point::new(CORNER.x * 4 + 5, CORNER.y * 4 + 2);
    assert!(took_the_corner(play(from, &[(&[Down], 6)])));
}

#[test]
fn a_turn_that_was_only_tapped_is_remembered_for_a_moment() {
    let from = Point::new(CORNER.x * 4 - 2, CORNER.y * 4 + 2);
    assert!(took_the_corner(play(from, &[(&[Right], 0), (&[Right, Down], 0), (&[], 6)])));
}

#[test]
fn a_tap_far_from_any_corner_changes_lane_by_one_step() {
    let from = Point::new(3 * 4, 4 + 1);
    assert_eq!(play(from, &[(&[Down], 0), (&[], 6)]), from.next(Down));
}

#[test]
fn two_keys_follow_the_wall_to_the_next_opening() {
    let from = Point::new(7 * 4 + 3, CORNER.y * 4);
    assert!(took_the_corner(play(from, &[(&[Right], 0), (&[Right, Down], 20)])));
}

#[test]
fn any_one_key_leads_out_of_the_house_from_every_seat() {
    for spawn in (0..MAX_SEATS as u8).map(|seat| SeatId(seat).spawn_point()) {
        for way in Direction::ALL {
            assert!(play(spawn, &[(&[way], 32)]).tile().is_corridor(), "{spawn:?} {way:?}");
        }
    }
}
