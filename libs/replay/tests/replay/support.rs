use bots::{Bot, Level};
use core::num::NonZeroU32;
use map_utils::{Point, Random};
use prediction::steer;
use replay::{MatchAddress, Replay};
use rules::{
    Entry, Input, Joiner, Millis, Move, Ruleset, SeatId, Settings, Table, Wallet, RULES_VERSION,
};

pub const ADDRESS: MatchAddress = MatchAddress([7; 32]);

pub fn settings(ruleset: Ruleset, seed: u32) -> Settings {
    Settings {
        seed,
        created_at: 1_800_000_000,
        rules_version: RULES_VERSION,
        ruleset,
        ..Settings::default()
    }
}

/// A finished match, and the inputs that the rules accepted.
pub struct Played {
    pub table: Table,
    pub entries: Vec<Entry>,
}

impl Played {
    /// Three bots play for this long, and leave.
    pub fn new(ruleset: Ruleset, seed: u32, seconds: u32) -> Self {
        let mut played = Self { table: Table::new(settings(ruleset, seed)), entries: Vec::new() };
        let mut bots = Level::ALL.map(|level| Bot::new(level, seed));
        for number in 0..3 {
            let joiner = Joiner { wallet: Wallet([number + 1; 32]), host: number == 0, bot: true };
            played.offer(Millis(number.into()), Input::Join(joiner));
        }
        played.offer(Millis(10), Input::Start(SeatId(0)));
        let (step, end) = (played.table.game.figures().step.0, Millis::from_seconds(seconds));
        for now in (step..end.0).step_by(step as usize).map(Millis) {
            played.offer(now, Input::Tick);
            for (seat, bot) in bots.iter_mut().enumerate() {
                let Table { game, monsters, players } = &played.table;
                let mut player = players[seat];
                player.notice_death(game.seat(player.seat), game.figures());
                let intent = bot.decide(now, game, monsters, &player);
                let target = steer(intent, now, game, monsters, &player);
                let steps = Move::new(NonZeroU32::new(player.pace.last_sequence + 1), target);
                played.offer(now, Input::Move(player.seat, steps.unwrap()));
            }
        }
        (0..3).for_each(|seat| played.offer(end, Input::Leave(SeatId(seat))));
        played.offer(end, Input::End);
        played
    }

    pub fn replay(&self) -> Replay {
        self.with(self.entries.clone())
    }

    /// What a forger who knows the format would make.
    pub fn with(&self, entries: Vec<Entry>) -> Replay {
        Replay::new(ADDRESS, self.table.game.settings, entries)
    }

    fn offer(&mut self, time: Millis, input: Input) {
        let entry = Entry { time, input };
        self.entries.extend(self.table.apply(&entry).is_ok().then_some(entry));
    }
}

/// Anything that a record can hold.
pub fn any_input(random: &mut Random) -> Input {
    let seat = SeatId(random.below(10) as u8);
    match random.below(12) {
        0 => Input::Join(Joiner {
            wallet: Wallet([random.next_u32() as u8; 32]),
            host: random.below(2) == 0,
            bot: random.below(2) == 0,
        }),
        1 => Input::Start(seat),
        2 => Input::Leave(seat),
        3 => Input::End,
        4..7 => Input::Tick,
        _ => {
            let sequence = [0, 1, 2, u32::MAX, random.next_u32()][random.below(5) as usize];
            let (count, spread) = (random.below(17), [3, 20, 256][random.below(3) as usize]);
            let mut coordinate = || (random.below(spread) as u8).wrapping_add(50);
            let targets = (0..count).map(|_| Point::new(coordinate(), coordinate()));
            Input::Move(seat, Move::new(NonZeroU32::new(sequence), targets).unwrap())
        }
    }
}

/// In order of time, which ends anywhere up to the largest.
pub fn any_entries(random: &mut Random, count: usize) -> Vec<Entry> {
    let (mut time, longest) = (Millis::ZERO, 1 << random.below(32));
    let mut entry = || {
        time = time + Millis(random.below(longest) * random.below(2));
        Entry { time, input: any_input(random) }
    };
    (0..count).map(|_| entry()).collect()
}

/// Flips, replaces, repeats, swaps or drops up to three bytes.
pub fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    for _ in 0..=random.below(3) {
        let [at, other] = [(); 2].map(|()| random.below(bytes.len() as u32) as usize);
        match random.below(5) {
            0 => bytes[at] ^= 1 << random.below(8),
            1 => bytes[at] = random.next_u32() as u8,
            2 => bytes.insert(at, bytes[other]),
            3 => bytes.swap(at, other),
            _ => drop(bytes.remove(at)),
        }
    }
}

pub fn reopened(replay: &Replay) -> Result<Replay, replay::Refusal> {
    Replay::parse(replay.to_string().as_bytes())
}
