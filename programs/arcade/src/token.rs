//! The little of the SPL token program that the arcade uses. Its own crates turn on features that
//! would have every dependency compiled a second time, and its wire format is frozen.

use anchor_lang::{prelude::*, solana_program::instruction::Instruction};

pub const MINT_SIZE: usize = 82;
const ASSOCIATED_TOKENS: Pubkey = pubkey!("ATokenGPvbdGVxr1b2hvZbsiqW5xWH25efTNsLJA8knL");

#[derive(Clone)]
pub struct Token;

impl Id for Token {
    fn id() -> Pubkey {
        pubkey!("TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA")
    }
}

/// The first fields of a token account.
#[derive(AnchorDeserialize)]
pub struct Holding {
    _mint: Pubkey,
    owner: Pubkey,
    pub amount: u64,
    has_delegate: u32,
    delegate: Pubkey,
}

impl Holding {
    pub fn is_spendable_by(&self, key: &Pubkey) -> bool {
        self.owner == *key || (self.has_delegate == 1 && self.delegate == *key)
    }
}

pub fn associated_address(wallet: &Pubkey, mint: &Pubkey) -> Pubkey {
    let program = Token::id();
    let seeds = [wallet.as_ref(), program.as_ref(), mint.as_ref()];
    Pubkey::find_program_address(&seeds, &ASSOCIATED_TOKENS).0
}

/// For whole tokens that nobody can freeze.
pub fn initialize_mint(mint: Pubkey, authority: Pubkey) -> Instruction {
    let (initialize_mint2, decimals, no_freeze_authority) = (20, 0, 0);
    let data = [&[initialize_mint2, decimals], authority.as_ref(), &[no_freeze_authority]].concat();
    Instruction { program_id: Token::id(), accounts: vec![AccountMeta::new(mint, false)], data }
}

pub fn mint_to(mint: Pubkey, account: Pubkey, authority: Pubkey, amount: u64) -> Instruction {
    change_supply(7, [mint, account], authority, amount)
}

pub fn burn(account: Pubkey, mint: Pubkey, authority: Pubkey, amount: u64) -> Instruction {
    change_supply(8, [account, mint], authority, amount)
}

fn change_supply(tag: u8, written: [Pubkey; 2], authority: Pubkey, amount: u64) -> Instruction {
    let [first, second] = written.map(|key| AccountMeta::new(key, false));
    Instruction {
        program_id: Token::id(),
        accounts: vec![first, second, AccountMeta::new_readonly(authority, true)],
        data: [&[tag][..], &amount.to_le_bytes()].concat(),
    }
}
