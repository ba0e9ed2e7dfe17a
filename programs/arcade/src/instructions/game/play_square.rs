use crate::{
    now,
    state::{Profile, TicTacToe},
    ArcadeError,
};
use anchor_lang::prelude::*;
use tic_tac_toe::{GameStatus, Mark};

#[derive(Accounts)]
pub struct PlaySquare<'info> {
    /// A player's session key, or their wallet.
    pub player: Signer<'info>,
    #[account(mut)]
    pub game: Box<Account<'info, TicTacToe>>,
    #[account(mut)]
    pub x_profile: Box<Account<'info, Profile>>,
    #[account(mut)]
    pub o_profile: Box<Account<'info, Profile>>,
}

#[event]
pub struct SquarePlayed {
    pub game_id: u64,
    pub mark: Mark,
    pub square: u8,
    pub status: GameStatus,
}

impl PlaySquare<'_> {
    pub fn run(&mut self, square: u8) -> Result<()> {
        let (game, now) = (&mut self.game, now()?);
        let mark = game.mark_of(&self.player)?;

        game.state.play(mark, square).map_err(ArcadeError::from)?;
        game.start_turn(now);
        game.update_records([&mut self.x_profile, &mut self.o_profile], now)?;
        game.invariant()?;

        msg!("Board: {}", game.state.board);
        if let Some(winner) = game.winner() {
            msg!("Winner: {:?} {}", mark, winner);
        }
        emit!(SquarePlayed { game_id: game.game_id, mark, square, status: game.state.status });
        Ok(())
    }
}
