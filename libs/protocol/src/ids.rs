//! The programs' addresses, for those that cannot depend on each other's crates.
//! Each program asserts at compile time that its own entry is right.

use bolt_lang::{solana_program::pubkey, Pubkey};

pub const POSITION: Pubkey = pubkey!("9cSH4zYDNVyB4JsVdqAegfnuaw81JQoMcRBoud4BfKN9");
pub const PLAYER_STATE: Pubkey = pubkey!("DGaruWMDn1pPy67EWexJCmMhyM11y5CpPgRQtcRZnGx");
pub const COLLECTED_COINS: Pubkey = pubkey!("8f7gQy8B7cwxPoCBDS3uEJu1cLE9pThp5z2uHQJnDLrE");
pub const MAP_CONFIG: Pubkey = pubkey!("D3YKK9L8qM2ZT8m7RrgNnmp9hpWdMG3G5H3pr9bd5oiB");
pub const PLAYER_REGISTRY: Pubkey = pubkey!("EyK1FZUHofZSxegpYrQZRRRTEyJtvzQ24Z7vZzRTNyGD");
pub const MONSTER: Pubkey = pubkey!("EwaZXA7CnERo4BCiKWYSRxFkoLPQnkk9QUGrahFcB1MX");
pub const INIT_MAP: Pubkey = pubkey!("HGdNySGUh5SA17djV51k8HiaVsesLi2J9EvnrUwoMrs3");
pub const SPAWN_PLAYER: Pubkey = pubkey!("2twxsvUCUooZ61MPUofsebpzLXQ2hi1YcskmFacV2a3p");
pub const MOVE_PLAYER: Pubkey = pubkey!("6nHD8N31dbfPp8ZEZTEsazjRFyadE1o8oqkiwxGNgggQ");
pub const MOVE_MONSTER: Pubkey = pubkey!("7PMDVceBjGoDHsZnKvasmrvsXGqGzq35C7F19QnYNF2Z");
pub const END_GAME: Pubkey = pubkey!("4QeEMddJHxARve2JAJB4zFFJdf2KudsDnNMyPJHfRQ3V");
pub const ARCADE: Pubkey = pubkey!("96oH9FGtpqTEEk35Fe5nrUwjFDKE9kf4YrpruFQgACMQ");

/// `==` is not `const`.
pub const fn same(a: Pubkey, b: Pubkey) -> bool {
    let (a, b, mut index) = (a.to_bytes(), b.to_bytes(), 0);
    while index < a.len() && a[index] == b[index] {
        index += 1;
    }
    index == a.len()
}
