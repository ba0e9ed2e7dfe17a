//! Reads a match's registry from L1.

use anyhow::{Context, Result};
use base64::{engine::general_purpose::STANDARD, Engine};
use replay::Doubt;
use rules::Match;
use serde_json::{json, Value};
use solana_pubkey::{pubkey, Pubkey};
use std::process::{Command, Stdio};
use zerocopy::TryFromBytes;

const DELEGATION: Pubkey = pubkey!("DELeGGvXpWV2fqJUhqcF5ZSYMS4JTLjteaAMARRSaeSh");
/// `protocol::FORMAT_VERSION`, which follows a component's discriminator.
const FORMAT_VERSION: u8 = 1;
const DISCRIMINATOR_BYTES: usize = 8;

/// The inner error is why L1 gave no result.
pub fn fetch(rpc: &str, program: &Pubkey, entity: &Pubkey) -> Result<Result<Match, Doubt>> {
    let (address, _) = Pubkey::find_program_address(&[entity.as_ref()], program);
    let Some(account) = account_info(rpc, &address) else { return Ok(Err(Doubt::Unreachable)) };
    let is_owned_by = |owner: &Pubkey| account["owner"] == owner.to_string();
    if is_owned_by(&DELEGATION) {
        return Ok(Err(Doubt::NotSaved));
    }
    if !is_owned_by(program) {
        return Ok(Err(Doubt::NoSuchMatch));
    }
    let data = account["data"][0].as_str().and_then(|data| STANDARD.decode(data).ok());
    let game = data.as_deref().and_then(match_in);
    game.map(Ok).context("the registry on L1 has a layout that this CUBE3D does not know")
}

/// It is the component's last field, after which BOLT puts the authority. Depending on the
/// component's own type would mean compiling Anchor.
fn match_in(data: &[u8]) -> Option<Match> {
    let fields = data.get(DISCRIMINATOR_BYTES..)?.strip_prefix(&[FORMAT_VERSION])?;
    let (fields, _authority) = fields.split_last_chunk::<{ size_of::<Pubkey>() }>()?;
    Match::try_read_from_suffix(fields).ok().map(|(_, game)| game)
}

/// Null for an account that does not exist, and `None` without a proper answer.
fn account_info(rpc: &str, address: &Pubkey) -> Option<Value> {
    let params = json!([address.to_string(), { "encoding": "base64", "commitment": "confirmed" }]);
    let call = json!({ "jsonrpc": "2.0", "id": 1, "method": "getAccountInfo", "params": params });
    // xtask needs curl anyway, and it brings TLS at no cost in compile time.
    let answer = Command::new("curl")
        .args(["--disable", "--silent", "--show-error", "--fail", "--globoff"])
        .args(["--proto", "=http,https", "--noproxy", "127.0.0.1,localhost"])
        .args(["--max-time", "15", "--max-filesize", "1M"])
        .args(["--header", "Content-Type: application/json", "--data", &call.to_string()])
        .args(["--url", rpc])
        .stderr(Stdio::inherit())
        .output();
    let mut answer: Value = serde_json::from_slice(&answer.ok()?.stdout).ok()?;
    answer.pointer_mut("/result/value").map(Value::take)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Settings;
    use zerocopy::IntoBytes;

    #[test]
    fn a_registry_of_another_format_is_not_read_as_this_one() {
        let game = Match::new(Settings::default());
        let registry =
            |version| [&[9; 8][..], &[version], &[0; 18], game.as_bytes(), &[9; 32]].concat();
        assert_eq!(match_in(&registry(FORMAT_VERSION)), Some(game));
        assert_eq!(match_in(&registry(FORMAT_VERSION + 1)), None);
    }
}
