//! Matches that were played on the real rollup, each beside what `cargo xtask verify` printed when
//! L1 confirmed it. Never edit one: `docs/replays.md` says how to change the rules instead.

use map_utils::maze;
use replay::{Playback, Replay, Verdict};
use rules::{InputHash, RULES_VERSION};
use std::fs;

fn fixture(name: &str) -> String {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap_or_else(|_| panic!("record tests/fixtures/{name}"))
}

#[test]
fn a_real_match_of_every_rules_version_still_gives_its_result() {
    for version in 1..=RULES_VERSION {
        for ruleset in ["blitz", "classic"] {
            let name = format!("v{version}-{ruleset}");
            let replay = Replay::parse(fixture(&format!("{name}.replay")).as_bytes()).unwrap();
            assert_eq!(replay.settings().rules_version, version);
            let playback = Playback::new(replay);
            let printed = format!("{playback}{}", playback.judge(Ok(playback.outcome())));
            let recorded = fixture(&format!("{name}.txt"));
            assert!(recorded.contains(&Verdict::Verified.to_string()));
            assert_eq!(
                Vec::from_iter(printed.lines()),
                Vec::from_iter(recorded.lines()),
                "{name} plays differently now, so this change needs a new rules version"
            );
        }
    }
}

/// A few matches need not touch every wall, so they cannot vouch for the maze.
#[test]
fn the_maze_is_the_one_that_every_replay_was_played_in() {
    let terrain = Vec::from_iter(maze::tiles().map(|tile| tile.terrain() as u8));
    let digest = u128::from_be_bytes(InputHash::default().followed_by(&terrain).0);
    assert!(
        digest == 0x9476dccc944ea2293cef9d00f3fd7d76,
        "maze.txt has changed. No rules version covers it, so honest replays of earlier matches \
         can now be rejected. Undo the change; or, if no deployment has matches to keep, record \
         the fixtures again as docs/replays.md says, and expect {digest:#x} here"
    );
}
