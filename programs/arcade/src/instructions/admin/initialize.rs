use crate::{
    state::Arcade,
    terms::FORMAT,
    token::{initialize_mint, Token, MINT_SIZE},
};
use anchor_lang::{prelude::*, solana_program::program::invoke};

/// Anyone may: the caller chooses nothing and gains nothing. A second call does nothing, so the
/// first players on a new chain can all send it at once.
#[derive(Accounts)]
pub struct Initialize<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    #[account(init_if_needed, payer = payer, space = 8 + Arcade::INIT_SPACE, seeds = [b"arcade"], bump)]
    pub arcade: Box<Account<'info, Arcade>>,
    /// CHECK: by its seeds.
    #[account(init_if_needed, payer = payer, space = MINT_SIZE, owner = Token::id(), seeds = [b"play-mint"], bump)]
    pub play_mint: UncheckedAccount<'info>,
    /// CHECK: by its seeds.
    #[account(init_if_needed, payer = payer, space = MINT_SIZE, owner = Token::id(), seeds = [b"trophy-mint"], bump)]
    pub trophy_mint: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
    pub system_program: Program<'info, System>,
}

#[event]
pub struct Initialized {
    pub play_mint: Pubkey,
    pub trophy_mint: Pubkey,
}

impl Initialize<'_> {
    pub fn run(&mut self, bump: u8) -> Result<()> {
        if self.arcade.format != 0 {
            return Ok(());
        }
        for mint in [&self.play_mint, &self.trophy_mint] {
            invoke(&initialize_mint(mint.key(), self.arcade.key()), &[mint.to_account_info()])?;
        }
        let (play_mint, trophy_mint) = (self.play_mint.key(), self.trophy_mint.key());
        **self.arcade =
            Arcade { format: FORMAT, bump, version: 1, next_game_id: 1, play_mint, trophy_mint };
        self.arcade.invariant()?;
        emit!(Initialized { play_mint, trophy_mint });
        Ok(())
    }
}
