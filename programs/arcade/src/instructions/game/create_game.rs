use crate::{
    checked::Purse,
    state::{Arcade, Contestant, Profile, TicTacToe},
    terms::FORMAT,
    token::Token,
    ArcadeError,
};
use anchor_lang::prelude::*;
use tic_tac_toe::Game;

#[derive(Accounts)]
pub struct CreateGame<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    /// CHECK: the wallet's choice.
    pub session_key: UncheckedAccount<'info>,
    #[account(has_one = wallet @ ArcadeError::WrongProfile)]
    pub profile: Box<Account<'info, Profile>>,
    #[account(
        init,
        payer = wallet,
        space = 8 + TicTacToe::INIT_SPACE,
        seeds = [b"tic-tac-toe", wallet.key().as_ref(), session_key.key().as_ref()],
        bump
    )]
    pub game: Box<Account<'info, TicTacToe>>,
    #[account(mut, has_one = play_mint @ ArcadeError::WrongMint)]
    pub arcade: Box<Account<'info, Arcade>>,
    /// CHECK: by `has_one`.
    #[account(mut)]
    pub play_mint: UncheckedAccount<'info>,
    /// CHECK: by `Purse`.
    #[account(mut)]
    pub tokens: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
    pub system_program: Program<'info, System>,
}

#[event]
pub struct GameCreated {
    pub game_id: u64,
    pub game: Pubkey,
    pub x: Pubkey,
}

impl CreateGame<'_> {
    pub fn run(&mut self) -> Result<()> {
        let x = Contestant { wallet: self.wallet.key(), session_key: self.session_key.key() };
        let purse = Purse::of(&x.wallet, &self.play_mint, &self.tokens)?;
        // A profile that could not be updated would keep the game from ever ending.
        self.profile.invariant()?;

        purse.burn_one(&self.wallet)?;
        let game_id = self.arcade.take_game_id()?;
        let (o, state) = (Contestant::default(), Game::default());
        **self.game = TicTacToe { format: FORMAT, game_id, x, o, move_due_at: 0, state };
        self.game.invariant()?;
        emit!(GameCreated { game_id, game: self.game.key(), x: x.wallet });
        Ok(())
    }
}
