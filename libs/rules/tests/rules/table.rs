//! What holds after every input of whole matches, played at random.

use crate::support::*;
use map_utils::coins;
use rules::*;
use zerocopy::IntoBytes;

/// Calls `check` with the table before and after each input, and with what came of it.
fn play(ruleset: Ruleset, seed: u32, mut check: impl FnMut(&Table, &Entry, Result<()>, &Table)) {
    let mut table = Table::new(settings(ruleset, seed));
    let mut crowd = Crowd::new(seed, [10, 4, 2][seed as usize % 3]);
    for _ in 0..20_000 {
        let (before, entry) = (table.clone(), crowd.next(&table));
        let result = table.apply_unrecorded(&entry);
        check(&before, &entry, result, &table);
    }
}

fn play_many(mut check: impl FnMut(&Table, &Entry, Result<()>, &Table)) {
    let (mut deaths, mut banks) = (0, 0);
    for (ruleset, seed) in BOTH.into_iter().flat_map(|rules| (0..3).map(move |seed| (rules, seed)))
    {
        play(ruleset, seed, |before, entry, result, after| {
            deaths += u32::from(after.game.seat(HOST).deaths > before.game.seat(HOST).deaths);
            banks += u32::from(after.game.standings[0] != before.game.standings[0]);
            check(before, entry, result, after);
        });
    }
    assert!(deaths > 20 && banks > 20, "too little happened: {deaths} deaths, {banks} banks");
}

#[test]
fn an_input_that_fails_changes_nothing() {
    let mut errors = Vec::new();
    play_many(|before, entry, result, after| {
        let Err(error) = result else { return };
        assert_eq!(before, after, "{entry:?}");
        if !errors.contains(&error) {
            errors.push(error);
        }
    });
    assert!(errors.len() >= 9, "{errors:?}");
}

#[test]
fn nobody_is_ever_in_a_wall_and_no_monster_in_the_house() {
    play_many(|_, _, _, Table { game, monsters, .. }| {
        // The end clears the seats.
        let mut seats = game.seats().iter().filter(|seat| seat.life != Life::Empty);
        assert!(seats.all(|seat| !seat.position.tile().is_wall()));
        assert!(monsters.ghosts.iter().all(|ghost| ghost.at.tile().is_corridor()));
        assert!(monsters.snake.head.tile().is_corridor());
        assert!(monsters.snake.body.iter().all(|tile| tile.is_corridor()));
    });
}

#[test]
fn ghosts_never_share_a_quadrant() {
    play_many(|_, _, _, Table { game, monsters, .. }| {
        // The end forgets which were eaten.
        let is_in_play = |ghost| game.status != Status::Finished && !game.is_eaten(ghost);
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            let both_in_play = is_in_play(a) && is_in_play(b);
            assert!(!both_in_play || !monsters.ghosts[a].at.shares_quadrant(monsters.ghosts[b].at));
        }
    });
}

#[test]
fn nobody_survives_on_a_monster_without_a_shield() {
    play_many(|_, entry, result, Table { game, monsters, .. }| {
        let mortal = |seat: &&Seat| seat.is_in_the_open() && !seat.is_shielded(entry.time);
        if entry.input == Input::Tick && result.is_ok() {
            for seat in game.seats().iter().filter(mortal) {
                let mut ghosts = (0..GHOST_COUNT).filter(|&ghost| !game.is_eaten(ghost));
                assert!(
                    !ghosts.any(|ghost| monsters.ghosts[ghost].at.shares_quadrant(seat.position))
                );
                assert!(!monsters.snake.bites(seat.position));
            }
        }
    });
}

#[test]
fn no_coin_counts_twice() {
    play_many(|before, entry, result, after| {
        let (Input::Move(id, _), Ok(())) = (entry.input, result) else { return };
        let layer = after.players[id.index()].coins;
        assert_eq!(u32::from(layer.count), layer.bits.count());
        assert!(layer.count < coins::TOTAL);
        // Prey adds to a haul, so only a trip with no power in it must match its layer.
        let surplus = |table: &Table| {
            table.game.seat(id).carried.saturating_sub(table.players[id.index()].coins.count)
        };
        let is_powered = |table: &Table| table.game.is_powered(entry.time, id);
        assert!(after.game.seat(id).carried >= layer.count);
        assert!(surplus(after) <= surplus(before) || is_powered(before) || is_powered(after));
    });
}

#[test]
fn flooding_the_chain_with_moves_gains_no_steps() {
    for ruleset in BOTH {
        let mut scene = Scene::playing(ruleset, 1);
        let (start, spawn) = (scene.now, HOST.spawn_point());
        let ends = [spawn.next(map_utils::Direction::Up), spawn];
        for _ in 0..4000 {
            let taken = scene.player(HOST).pace.last_sequence as usize;
            let steps = Move::new(None, (taken..taken + 16).map(|step| ends[step % 2])).unwrap();
            scene.send(Input::Move(HOST, steps)).unwrap();
            scene.send(Input::Tick).unwrap();
            scene.now = scene.now + Millis(1);
        }
        let allowed = (scene.now - Millis(1) - start + CATCH_UP).0 / scene.figures().step.0;
        assert_eq!(scene.player(HOST).pace.last_sequence, allowed);
    }
}

/// If this fails, Classic has changed. Tuning Blitz must never do that.
#[test]
fn classic_plays_as_it_always_has() {
    let mut digest = InputHash::default();
    play(Ruleset::Classic, 1, |_, entry, _, Table { game, monsters, .. }| {
        if entry.input == Input::Tick {
            let state = [game.seats().as_bytes(), game.standings().as_bytes(), monsters.as_bytes()];
            digest = digest.followed_by(&state.concat());
        }
    });
    assert_eq!(u128::from_be_bytes(digest.0), 0xca852f852ea22bf13b0212a6bbe37556);
}
