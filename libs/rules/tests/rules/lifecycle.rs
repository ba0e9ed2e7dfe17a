use crate::support::*;
use rules::{RuleError::*, *};
use std::collections::BTreeSet;

fn blitz(public: bool, players: u8) -> Scene {
    Scene::created(Settings { public, ..settings(Ruleset::Blitz, 1) }, players)
}

fn at_second(scene: &mut Scene, second: u32) -> &mut Scene {
    scene.now = Millis::from_seconds(second);
    scene
}

/// It cannot be ended a millisecond before `time`, and then once.
fn ends_at(mut scene: Scene, time: Millis) {
    scene.now = time - Millis(1);
    assert_eq!(scene.send(Input::End), Err(MatchStillRunning));
    scene.now = time;
    assert_ne!(scene.table.game.status, Status::Finished);
    scene.send(Input::End).unwrap();
    assert_eq!(scene.table.game.status, Status::Finished);
    for input in [Input::End, Input::Tick, Input::Join(joiner(9)), Input::Leave(HOST)] {
        assert_eq!(scene.send(input), Err(MatchOver));
    }
}

#[test]
fn classic_starts_at_once() {
    let mut scene = Scene::created(settings(Ruleset::Classic, 1), 1);
    assert_eq!(scene.table.game.status, Status::Playing);
    assert_eq!(scene.send(Input::Start(HOST)), Err(AlreadyStarted));
}

#[test]
fn blitz_starts_three_seconds_after_the_host_says_so() {
    let scene = &mut blitz(false, 2);
    assert_eq!(at_second(scene, 100).send(Input::Start(GUEST)), Err(NotTheHost));
    scene.send(Input::Start(HOST)).unwrap();
    at_second(scene, 102).send(Input::Start(HOST)).unwrap();
    scene.send(Input::Tick).unwrap();
    assert_eq!((scene.table.game.status, scene.table.monsters.ticks), (Status::Waiting, 0));
    at_second(scene, 103).send(Input::Tick).unwrap();
    assert_eq!(scene.table.game.status, Status::Playing);
}

#[test]
fn anyone_may_start_once_the_host_has_left() {
    let mut scene = blitz(false, 2);
    scene.send(Input::Leave(HOST)).unwrap();
    assert_eq!(scene.send(Input::Start(HOST)), Err(PlayerLeft));
    assert_eq!(scene.send(Input::Start(GUEST)), Ok(()));
}

#[test]
fn anyone_may_start_after_two_minutes() {
    let scene = &mut blitz(false, 2);
    assert_eq!(at_second(scene, 119).send(Input::Start(GUEST)), Err(NotTheHost));
    assert_eq!(at_second(scene, 120).send(Input::Start(GUEST)), Ok(()));
}

#[test]
fn a_public_match_starts_at_most_30_seconds_after_the_first_player_sat_down() {
    let scene = &mut blitz(true, 0);
    at_second(scene, 10).send(Input::Join(joiner(1))).unwrap();
    at_second(scene, 20).send(Input::Join(joiner(0))).unwrap();
    at_second(scene, 39).send(Input::Start(SeatId(1))).unwrap();
    assert_eq!(scene.table.game.start_time, Millis::from_seconds(40));
}

#[test]
fn ten_wallets_sit_down_at_any_time_and_no_seat_is_given_twice() {
    for ruleset in BOTH {
        let scene = &mut Scene::playing(ruleset, 9);
        scene.send(Input::Leave(GUEST)).unwrap();
        assert_eq!(at_second(scene, 100).send(Input::Join(joiner(0))), Err(AlreadySeated));
        assert_eq!(scene.send(Input::Join(joiner(1))), Err(AlreadySeated));
        scene.send(Input::Join(joiner(9))).unwrap();
        assert_eq!(scene.send(Input::Join(joiner(10))), Err(MatchFull));

        let spawns = scene.table.game.seats().iter().map(|seat| seat.position);
        assert!(spawns.clone().all(|at| at.tile().is_house()));
        assert_eq!(spawns.map(|at| (at.x / 2, at.y / 2)).collect::<BTreeSet<_>>().len(), 10);
    }
}

#[test]
fn the_highest_saved_score_wins_even_after_leaving_and_equal_scores_tie() {
    let mut scene = Scene::playing(Ruleset::Blitz, 3);
    for (standing, score) in scene.table.game.standings.iter_mut().zip([40, 40, 39]) {
        standing.coins_saved = score;
    }
    scene.carry(HOST, 500);
    scene.carry(SeatId(2), 500);
    scene.send(Input::Leave(HOST)).unwrap();
    at_second(&mut scene, 1000).send(Input::End).unwrap();
    assert!(scene.table.game.winners().eq([HOST, GUEST]));
}

#[test]
fn a_match_ends_when_time_has_run_out() {
    for ruleset in BOTH {
        let mut scene = Scene::playing(ruleset, 1);
        let end = scene.table.game.start_time + scene.figures().length;
        scene.now = end - Millis(10);
        scene.send(Input::Move(HOST, Move::default())).unwrap();
        ends_at(scene, end);
    }
}

#[test]
fn a_match_ends_when_everyone_has_left_or_been_silent_for_a_minute() {
    for ruleset in BOTH {
        let mut scene = Scene::playing(ruleset, 3);
        at_second(&mut scene, 20).send(Input::Move(HOST, Move::default())).unwrap();
        at_second(&mut scene, 30).send(Input::Move(GUEST, Move::default())).unwrap();
        scene.send(Input::Leave(GUEST)).unwrap();
        scene.send(Input::Tick).unwrap();
        ends_at(scene.clone(), Millis::from_seconds(80));

        scene.send(Input::Leave(HOST)).unwrap();
        scene.send(Input::Leave(SeatId(2))).unwrap();
        assert_eq!(scene.send(Input::End), Ok(()));
    }
}

#[test]
fn silence_counts_only_during_play() {
    let mut scene = blitz(false, 1);
    at_second(&mut scene, 200).send(Input::Start(HOST)).unwrap();
    ends_at(scene, Millis::from_seconds(263));
}

#[test]
fn a_match_ends_after_ten_minutes_without_a_start_or_a_player() {
    for scene in [blitz(false, 2), blitz(true, 0), Scene::created(settings(Ruleset::Classic, 1), 0)]
    {
        ends_at(scene, Millis::from_seconds(600));
    }
}

#[test]
fn a_ranked_match_takes_no_bots_and_outlasts_its_entry() {
    let bot = Input::Join(Joiner { bot: true, ..joiner(1) });
    let mut practice = blitz(false, 1);
    practice.send(bot).unwrap();
    assert!(practice.table.game.is_bot(GUEST) && !practice.table.game.is_bot(HOST));

    let mut ranked = Scene::created(Settings { ranked: true, ..settings(Ruleset::Blitz, 1) }, 1);
    assert_eq!(ranked.send(bot), Err(NoBotsInRanked));
    ranked.send(Input::Leave(HOST)).unwrap();
    ends_at(ranked, RANKED_ENTRY + Millis::from_seconds(30));
}
