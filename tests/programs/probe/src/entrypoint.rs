use crate::CHECKS;
use solana_program::{
    account_info::AccountInfo, entrypoint::ProgramResult, program::set_return_data, pubkey::Pubkey,
};

solana_program::entrypoint!(process);

/// Takes two words, and returns one for each check.
fn process(_: &Pubkey, _: &[AccountInfo], data: &[u8]) -> ProgramResult {
    let [a, b] = [0, 8].map(|at| u64::from_le_bytes(data[at..at + 8].try_into().unwrap()));
    let results = CHECKS.iter().flat_map(|(_, check)| check(a, b).to_le_bytes());
    set_return_data(&results.collect::<Vec<_>>());
    Ok(())
}
