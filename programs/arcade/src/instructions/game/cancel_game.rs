use crate::{
    checked::Purse,
    error::check,
    state::{Arcade, TicTacToe},
    token::Token,
    ArcadeError,
};
use anchor_lang::prelude::*;
use tic_tac_toe::GameStatus;

/// Closes a game that nobody joined, and gives the play token back.
#[derive(Accounts)]
pub struct CancelGame<'info> {
    /// The creator's session key, or their wallet.
    pub player: Signer<'info>,
    #[account(mut, close = creator, constraint = game.x.wallet == creator.key() @ ArcadeError::WrongRefund)]
    pub game: Box<Account<'info, TicTacToe>>,
    /// CHECK: by the constraint above.
    #[account(mut)]
    pub creator: UncheckedAccount<'info>,
    #[account(has_one = play_mint @ ArcadeError::WrongMint)]
    pub arcade: Box<Account<'info, Arcade>>,
    /// CHECK: by `has_one`.
    #[account(mut)]
    pub play_mint: UncheckedAccount<'info>,
    /// CHECK: by `Purse`.
    #[account(mut)]
    pub tokens: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

#[event]
pub struct GameCancelled {
    pub game_id: u64,
}

impl CancelGame<'_> {
    pub fn run(&self) -> Result<()> {
        let purse = Purse::of(self.creator.key, &self.play_mint, &self.tokens)?;
        check(self.game.x.is(&self.player), ArcadeError::NotAPlayer)?;
        check(self.game.state.status == GameStatus::NotStarted, ArcadeError::GameAlreadyStarted)?;

        purse.receive(&self.arcade, 1)?;
        self.game.invariant()?;
        emit!(GameCancelled { game_id: self.game.game_id });
        Ok(())
    }
}
