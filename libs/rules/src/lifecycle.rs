//! The life of a match: creation, joining, the start, leaving and the end.

use crate::{
    error::require, InputHash, Joiner, Life, Live, Match, Millis, Player, Result, RuleError, Seat,
    SeatId, Settings, Status, HOST_WAIT, MAX_SEATS, PATIENCE, PUBLIC_WAIT, RANKED_ENTRY,
    RANKED_GRACE, SILENCE,
};

/// Where a match stands at one moment. The stored [`Status`] follows with the next input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Waiting,
    Playing,
    /// Nothing more can happen, but nobody has called `end` yet.
    Over,
    Finished,
}

impl Match {
    pub fn new(settings: Settings) -> Self {
        let (status, start_time) = match settings.figures().countdown {
            Some(_) => (Status::Waiting, Millis::NEVER),
            None => (Status::Playing, Millis::ZERO),
        };
        let input_hash = InputHash::of_settings(&settings);
        Self {
            settings,
            status,
            start_time,
            input_hash,
            swept_by: SeatId::NOBODY,
            ..Self::default()
        }
    }

    pub fn end_time(&self) -> Millis {
        self.start_time + self.figures().length
    }

    /// No input can put the end later than this.
    pub fn latest_end_time(&self) -> Millis {
        self.start_time.min(PATIENCE + PUBLIC_WAIT) + self.figures().length
    }

    pub fn stage(&self, now: Millis) -> Stage {
        let gave_up = self.start_time == Millis::NEVER && now >= PATIENCE;
        if self.status == Status::Finished {
            Stage::Finished
        } else if gave_up || now >= self.end_time() || self.swept_by != SeatId::NOBODY {
            Stage::Over
        } else if now >= self.start_time {
            Stage::Playing
        } else {
            Stage::Waiting
        }
    }

    pub fn join(&mut self, now: Millis, joiner: &Joiner) -> Result<Player> {
        self.require_open(now)?;
        let is_new = self.standings().iter().all(|standing| standing.wallet != joiner.wallet);
        require(is_new, RuleError::AlreadySeated)?;
        require(usize::from(self.seated) < MAX_SEATS, RuleError::MatchFull)?;
        require(!(joiner.bot && self.settings.ranked), RuleError::NoBotsInRanked)?;

        let id = SeatId(self.seated);
        self.seated += 1;
        self.standings[id.index()].wallet = joiner.wallet;
        self.bots |= u16::from(joiner.bot) << id.0;
        self.live.hosts |= u16::from(joiner.host) << id.0;
        *self.seat_mut(id) = Seat {
            position: id.spawn_point(),
            life: Life::Alive,
            last_heard: now,
            ..Seat::default()
        };
        if self.settings.public {
            self.start_time = self.start_time.min(now + PUBLIC_WAIT);
        }
        self.note_start(now);
        Ok(Player::new(id, now, self.figures()))
    }

    /// The host may start, and so may anyone once the host has left or let [`HOST_WAIT`] pass.
    pub fn may_start(&self, now: Millis, id: SeatId) -> bool {
        let mut hosts = self.seat_ids().filter(|host| self.live.hosts >> host.0 & 1 == 1);
        now >= HOST_WAIT || hosts.any(|host| host == id || self.seat(host).life == Life::Left)
    }

    pub fn start(&mut self, now: Millis, id: SeatId) -> Result<()> {
        self.require_open(now)?;
        self.require_present(id)?;
        require(self.stage(now) == Stage::Waiting, RuleError::AlreadyStarted)?;
        require(self.may_start(now, id), RuleError::NotTheHost)?;
        self.start_time = self.start_time.min(now + self.figures().countdown.unwrap_or_default());
        Ok(())
    }

    pub fn leave(&mut self, now: Millis, id: SeatId) -> Result<()> {
        require(self.status != Status::Finished, RuleError::MatchOver)?;
        self.require_present(id)?;
        self.seat_mut(id).leave();
        self.drop_power(id);
        self.note_start(now);
        Ok(())
    }

    pub fn may_end(&self, now: Millis) -> bool {
        let is_gone = |seat: &Seat| {
            seat.life == Life::Left || now >= seat.last_heard.max(self.start_time) + SILENCE
        };
        let deserted = self.seats().iter().all(is_gone) && (self.seated > 0 || now >= PATIENCE);
        let entry_is_settled = !self.settings.ranked || now >= RANKED_ENTRY + RANKED_GRACE;
        self.status != Status::Finished
            && entry_is_settled
            && (self.stage(now) == Stage::Over || deserted)
    }

    pub fn end(&mut self, now: Millis) -> Result<()> {
        require(self.status != Status::Finished, RuleError::MatchOver)?;
        require(self.may_end(now), RuleError::MatchStillRunning)?;
        self.status = Status::Finished;
        self.live = Live::default();
        Ok(())
    }

    pub(crate) fn require_open(&self, now: Millis) -> Result<()> {
        require(self.stage(now) <= Stage::Playing, RuleError::MatchOver)
    }

    pub(crate) fn note_start(&mut self, now: Millis) {
        if now >= self.start_time {
            self.status = Status::Playing;
        }
    }
}
