use balance::{play, Strategy, Strategy::*};
use bots::Level::Easy;

/// Beating a strategy that gets stuck would prove nothing.
#[test]
fn every_cheap_strategy_outscores_the_easy_bot() {
    let total = |player: Strategy| {
        (0..3).map(|seed| u32::from(play(&[player], seed)[0].score)).sum::<u32>()
    };
    let easy = total(Bot(Easy));
    for strategy in [CircleTheHouse, CampAtADoor, CampAtACube, BankOnlyAtTheEnd, HuntRivals] {
        assert!(total(strategy) > easy, "{strategy:?}");
    }
}
