use crate::{
    checked::*,
    error::check,
    now,
    state::{Contestant, Profile, TicTacToe},
    ArcadeError,
};
use anchor_lang::prelude::*;

#[derive(Accounts)]
pub struct JoinGame<'info> {
    pub wallet: Signer<'info>,
    /// CHECK: the wallet's choice.
    pub session_key: UncheckedAccount<'info>,
    #[account(has_one = wallet @ ArcadeError::WrongProfile)]
    pub profile: Box<Account<'info, Profile>>,
    #[account(mut)]
    pub game: Box<Account<'info, TicTacToe>>,
    pub play: PlayTokens<'info>,
}

#[event]
pub struct GameJoined {
    pub game_id: u64,
    pub o: Pubkey,
}

impl JoinGame<'_> {
    pub fn run(&mut self) -> Result<()> {
        let o = Contestant { wallet: self.wallet.key(), session_key: self.session_key.key() };
        let purse = self.play.purse_of(&o.wallet)?;
        // A profile that could not be updated would keep the game from ever ending.
        self.profile.invariant()?;
        check(o.wallet != self.game.x.wallet, ArcadeError::CannotPlayYourself)?;

        self.game.state.start().map_err(ArcadeError::from)?;
        self.game.o = o;
        self.game.start_turn(now()?);
        purse.burn_one(&self.wallet)?;
        self.game.invariant()?;
        emit!(GameJoined { game_id: self.game.game_id, o: o.wallet });
        Ok(())
    }
}
