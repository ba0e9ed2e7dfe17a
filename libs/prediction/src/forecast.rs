use crate::{steer, Intent};
use map_utils::Point;
use rules::{Life, Match, Millis, Monsters, Move, Player, Snake, Stage, CATCH_UP};
use std::{collections::VecDeque, num::NonZeroU32};

/// The chain times a rest by when steps arrive, so its stamina may be a little below ours.
const STAMINA_MARGIN: u16 = 100;
/// Once out of breath, a player walks until this much is back, instead of stuttering.
const SECOND_WIND: u16 = 600;

#[derive(Clone, Copy, Debug)]
struct Step {
    target: Point,
    time: Millis,
}

/// How well prediction has done, deaths apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub acknowledged: u32,
    /// Steps that did not leave the player where they were shown.
    pub corrected: u32,
}

/// One player's view of the near future. It never predicts a death: only the chain announces one.
#[derive(Clone, Debug)]
pub struct Forecast {
    confirmed: (Match, Player),
    /// Numbered on from the confirmed player's last sequence number.
    pending: VecDeque<Step>,
    is_winded: bool,
    pub game: Match,
    pub player: Player,
    pub accuracy: Accuracy,
}

impl Forecast {
    pub fn new(game: &Match, monsters: &Monsters, player: &Player) -> Self {
        let mut forecast = Self {
            confirmed: (*game, *player),
            pending: VecDeque::new(),
            is_winded: false,
            game: *game,
            player: *player,
            accuracy: Accuracy::default(),
        };
        forecast.confirm(game, monsters, player);
        forecast
    }

    /// `game` and `player` are as the same move left them, or as ticks and rivals have since.
    pub fn confirm(&mut self, game: &Match, monsters: &Monsters, player: &Player) {
        let mut player = *player;
        let seat = game.seat(player.seat);
        if seat.life != Life::Empty {
            player.notice_death(seat, game.figures());
        }
        let before = &self.confirmed.1.pace;
        let count = player.pace.last_sequence.wrapping_sub(before.last_sequence) as usize;
        let has_died = player.pace.deaths_seen != before.deaths_seen;
        if has_died || !seat.is_alive() || count > self.pending.len() {
            self.pending.clear();
        } else {
            self.acknowledge(count, player.body.at);
        }
        self.confirmed = (*game, player);
        (self.game, self.player) = self.confirmed;
        for index in 0..self.pending.len() {
            self.play(self.pending[index], monsters);
        }
    }

    fn acknowledge(&mut self, count: usize, at: Point) {
        let steps = self.pending.drain(..count);
        let missed = steps.rev().take_while(|step| step.target != at).count();
        self.accuracy.acknowledged += count as u32;
        self.accuracy.corrected += missed as u32;
    }

    /// Takes one step if `intent` leads anywhere, and says whether it did.
    pub fn step(&mut self, now: Millis, monsters: &Monsters, intent: Intent) -> bool {
        let is_able = self.game.stage(now) == Stage::Playing
            && self.game.seat(self.player.seat).is_alive()
            && self.pending.len() < Move::MAX_STEPS;
        if !is_able {
            return false;
        }
        let intent = Intent { sprint: intent.sprint && self.has_breath(now, monsters), ..intent };
        let target = steer(intent, now, &self.game, monsters, &self.player);
        let Some(step) = target.map(|target| Step { target, time: now }) else { return false };
        self.pending.push_back(step);
        self.play(step, monsters);
        true
    }

    /// Every step that the chain has yet to acknowledge, in the longer move form.
    pub fn unacknowledged(&self) -> Move {
        let first = NonZeroU32::new(self.confirmed.1.pace.last_sequence.saturating_add(1));
        Move::new(first, self.pending.iter().map(|step| step.target)).unwrap_or_default()
    }

    /// Where the monsters will be at `time`, if everyone stays where they are predicted to be.
    pub fn monsters_at(game: &Match, monsters: &Monsters, time: Millis) -> Monsters {
        let (mut game, mut monsters) = (*game, *monsters);
        game.live.seats.iter_mut().for_each(make_immortal);
        let time = time.min(monsters.next_tick_at(&game) + CATCH_UP);
        // Refused only when the match is over, and the monsters then stay where they are.
        game.tick(time, &mut monsters).ok();
        monsters
    }

    fn has_breath(&mut self, now: Millis, monsters: &Monsters) -> bool {
        let figures = self.game.figures();
        let stamina = self.player.pace.stamina_at(monsters.active_time(&self.game, now), figures);
        let needed =
            if self.is_winded { SECOND_WIND } else { figures.step.0 as u16 + STAMINA_MARGIN };
        self.is_winded = figures.stamina.is_some() && stamina < needed;
        !self.is_winded
    }

    /// Runs a step through the rules, past the checks that would only make the client send it again.
    fn play(&mut self, step: Step, monsters: &Monsters) {
        let (id, now) = (self.player.seat.index(), step.time);
        let active = monsters.active_time(&self.game, now);
        self.player.pace.spent_until = self.player.pace.spent_until.min(active);
        let on_time = active.0 / self.game.figures().tick.0;
        // The snake was avoided when the step was chosen; where it has gone since is a guess.
        let monsters = Monsters { ticks: on_time, snake: Snake::default(), ..*monsters };

        let before = self.game.live.seats[id];
        make_immortal(&mut self.game.live.seats[id]);
        // Refused only when the match is over, and the player then stays where they are.
        self.game.step(now, &mut self.player, &monsters, &Move::to(step.target)).ok();
        let seat = &mut self.game.live.seats[id];
        (seat.life, seat.timer) = (before.life, before.timer);
    }
}

fn make_immortal(seat: &mut rules::Seat) {
    if seat.is_alive() {
        (seat.life, seat.timer) = (Life::Alive, Millis::NEVER);
    }
}
