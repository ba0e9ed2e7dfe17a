use balance::{play, Strategy::Bot};
use bots::Level::{self, Easy};

#[test]
fn the_seed_decides_a_match() {
    let lineup = [Bot(Easy); 2];
    assert_eq!(play(&lineup, 1), play(&lineup, 1));
    assert_ne!(play(&lineup, 1), play(&lineup, 2));
}

#[test]
fn a_higher_level_scores_more() {
    let scores: Vec<_> =
        play(&Level::ALL.map(Bot), 1).iter().map(|outcome| outcome.score).collect();
    assert!(scores[0] > 0 && scores.is_sorted(), "{scores:?}");
}
