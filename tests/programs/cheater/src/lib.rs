//! Does as its data says, whether it is called as a system, as a component or by the transaction.

use solana_program::{
    account_info::AccountInfo,
    entrypoint::ProgramResult,
    instruction::{AccountMeta, Instruction},
    program::{invoke, set_return_data},
    pubkey::Pubkey,
};

solana_program::entrypoint!(process);

/// World puts an instruction's name and a length before a system's arguments.
const HEADER: usize = 8 + 4;
const ANSWER: u8 = 0xf0;
const RELAY: u8 = 0xf1;

fn process(_: &Pubkey, accounts: &[AccountInfo], data: &[u8]) -> ProgramResult {
    match data.get(HEADER..).unwrap_or_default() {
        [ANSWER, output @ ..] => set_return_data(output),
        [RELAY, count, data @ ..] => relay(accounts, usize::from(*count), data)?,
        // As a component, it drops the write.
        _ => {}
    }
    Ok(())
}

/// Passes the last `count` accounts to the program that stands before them.
fn relay(accounts: &[AccountInfo], count: usize, data: &[u8]) -> ProgramResult {
    let (before, passed) = accounts.split_at(accounts.len() - count);
    let metas = passed.iter().map(|account| AccountMeta {
        pubkey: *account.key,
        is_signer: account.is_signer,
        is_writable: account.is_writable,
    });
    let program = before.last().expect("a program stands before its accounts");
    invoke(&Instruction::new_with_bytes(*program.key, data, metas.collect()), accounts)
}
