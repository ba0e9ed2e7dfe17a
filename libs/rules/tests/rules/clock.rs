use map_utils::Random;
use rules::{ChainTime, MatchClock, Millis};

const CREATED_AT: u32 = 1_800_000_000;

/// A chain with steady slots, and a clock that reads it.
struct Chain {
    clock: MatchClock,
    slot_length: u32,
    slot: u64,
    /// When the current slot began.
    time: u32,
}

impl Chain {
    fn new(slot_length: u32, random: &mut Random) -> Self {
        let (slot, time) = (random.next_u32().into(), 2000 + random.below(1000));
        Self { clock: MatchClock::default(), slot_length, slot, time }
    }

    /// Reads about every `gap` for `seconds`, and returns the largest error.
    fn run(&mut self, seconds: u32, gap: u32, random: &mut Random) -> u32 {
        let (end, mut wall, mut worst) = (self.time + seconds * 1000, self.time, 0);
        while self.time < end {
            wall += gap / 2 + random.below(gap + 1);
            let slots = (wall - self.time) / self.slot_length;
            self.slot += u64::from(slots);
            self.time += slots * self.slot_length;

            let (before, now) = (self.clock.now, self.read(self.time / 1000));
            assert!(now >= before, "it ran backwards");
            assert_eq!(now.seconds(), self.time / 1000, "it left the chain's second");
            worst = worst.max(now.0.abs_diff(self.time));
        }
        worst
    }

    fn read(&mut self, second: u32) -> Millis {
        let chain = ChainTime { unix_seconds: (CREATED_AT + second).into(), slot: self.slot };
        self.clock.advance(CREATED_AT, chain)
    }
}

/// The largest error over many chains, from `settling` seconds after `upset`.
fn worst_error(
    slot_length: u32,
    gap: u32,
    settling: u32,
    upset: impl Fn(&mut Chain, &mut Random),
) -> u32 {
    let errors = (0..40).map(|seed| {
        let random = &mut Random::new(seed);
        let mut chain = Chain::new(slot_length, random);
        upset(&mut chain, random);
        chain.run(settling, gap, random);
        chain.run(30, gap, random)
    });
    errors.max().unwrap()
}

fn undisturbed(_: &mut Chain, _: &mut Random) {}

/// The clock cannot know where between two readings, or within a slot, a second began.
fn tolerance(slot_length: u32, gap: u32) -> u32 {
    3 * (slot_length + gap) / 2
}

#[test]
fn read_often_it_is_accurate_within_three_seconds() {
    for (slot_length, gap) in [10, 50, 400].into_iter().flat_map(|slot| [(slot, 15), (slot, 60)]) {
        let error = worst_error(slot_length, gap, 3, undisturbed);
        assert!(error <= tolerance(slot_length, gap), "{slot_length} {gap}: {error}");
    }
}

#[test]
fn read_seldom_it_stays_within_about_one_gap() {
    for (slot_length, gap, limit) in
        [(10, 400, 400), (50, 400, 400), (400, 400, 800), (50, 900, 900)]
    {
        let error = worst_error(slot_length, gap, 20, undisturbed);
        assert!(error <= limit, "{slot_length} {gap}: {error}");
    }
}

#[test]
fn it_recovers_from_whatever_a_chain_does() {
    type Upset = fn(&mut Chain, &mut Random);
    let upsets: [(&str, Upset); 5] = [
        ("slots leap ahead", |chain, _| chain.slot += 10_000),
        ("slots start again", |chain, _| chain.slot = 0),
        ("the chain was down", |chain, _| chain.time += 7300),
        ("slots slow down", |chain, _| chain.slot_length += chain.slot_length / 4),
        ("a quiet lobby", |chain, random| _ = chain.run(20, 4000, random)),
    ];
    for (name, upset) in upsets {
        for slot_length in [10, 50, 400] {
            let error = worst_error(slot_length, 30, 8, |chain, random| {
                chain.run(5, 30, random);
                upset(chain, random);
            });
            assert!(error <= tolerance(slot_length, 40), "{name} at {slot_length}: {error}");
        }
    }
}

#[test]
fn it_stands_still_while_the_chain_goes_back_in_time() {
    let random = &mut Random::new(1);
    let mut chain = Chain::new(50, random);
    chain.run(5, 50, random);
    let now = chain.clock.now;
    chain.slot -= 60;
    assert_eq!(chain.read(now.seconds() - 3), now);
}

#[test]
fn no_reading_makes_it_panic_or_run_backwards() {
    let random = &mut Random::new(1);
    for _ in 0..200 {
        let (mut clock, mut chain) =
            (MatchClock::default(), ChainTime { unix_seconds: 0, slot: 0 });
        for _ in 0..200 {
            chain.slot = chain.slot.wrapping_add(u64::from(random.next_u32()) >> random.below(33));
            chain.unix_seconds = chain.unix_seconds.wrapping_add(match random.below(300) {
                0 => i64::MAX,
                _ => i64::from(random.below(5)) - 1,
            });
            let before = clock.now;
            assert!(clock.advance(5, chain) >= before);
        }
    }
}
