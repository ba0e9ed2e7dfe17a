use crate::ArcadeError;
use anchor_lang::prelude::*;

/// There is one. It is also the only authority of both mints.
#[account]
#[derive(InitSpace)]
pub struct Arcade {
    pub format: u8,
    pub bump: u8,
    pub version: u32,
    /// Numbers listings and games of tic-tac-toe alike. No address derives from it, so any number
    /// of them can be created at once.
    pub next_game_id: u64,
    pub play_mint: Pubkey,
    pub trophy_mint: Pubkey,
}

impl Arcade {
    pub fn take_game_id(&mut self) -> Result<u64> {
        let id = self.next_game_id;
        self.next_game_id = id.checked_add(1).ok_or(ArcadeError::CounterAtMaximum)?;
        self.invariant()?;
        Ok(id)
    }

    pub fn invariant(&self) -> Result<()> {
        super::invariant(self.format, self.version >= 1 && self.next_game_id >= 1)
    }
}
