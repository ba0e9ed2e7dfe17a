use crate::{
    error::require, Entry, Input, Match, Monsters, Player, Result, RuleError, Settings, MAX_SEATS,
};

/// A whole match in one value, for replays and simulations. On chain it is spread over accounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Match,
    pub monsters: Monsters,
    pub players: [Player; MAX_SEATS],
}

impl Table {
    pub fn new(settings: Settings) -> Self {
        let game = Match::new(settings);
        Self { monsters: Monsters::new(&game), game, players: Default::default() }
    }

    /// Does what a system does, the hash included.
    pub fn apply(&mut self, entry: &Entry) -> Result<()> {
        self.apply_unrecorded(entry)?;
        self.game.record(entry);
        Ok(())
    }

    pub fn apply_unrecorded(&mut self, Entry { time, input }: &Entry) -> Result<()> {
        let Self { game, monsters, players } = self;
        match input {
            Input::Join(joiner) => {
                game.join(*time, joiner).map(|player| players[player.seat.index()] = player)
            }
            Input::Start(seat) => game.start(*time, *seat),
            Input::Leave(seat) => game.leave(*time, *seat),
            Input::Move(seat, steps) => {
                require(seat.0 < game.seated, RuleError::NotSeated)?;
                game.step(*time, &mut players[seat.index()], monsters, steps)
            }
            Input::Tick => game.tick(*time, monsters),
            Input::End => game.end(*time),
        }
    }
}
