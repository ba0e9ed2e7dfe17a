//! Keys for the local chains. They are derived from public names, so none needs committing and
//! none is a secret.

use ed25519_dalek::SigningKey;
use sha2::{Digest, Sha256};
use solana_pubkey::Pubkey;

pub struct LocalKey(SigningKey);

impl LocalKey {
    /// `name` is a program's crate name, or `deployer`.
    pub fn named(name: &str) -> Self {
        Self(SigningKey::from_bytes(&Sha256::digest(format!("cube3d localnet {name}")).into()))
    }

    pub fn address(&self) -> Pubkey {
        self.0.verifying_key().to_bytes().into()
    }

    /// In the format of `solana-keygen`.
    pub fn to_json(&self) -> String {
        serde_json::json!(self.0.to_keypair_bytes().as_slice()).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_key_that_other_ed25519_libraries_derive() {
        let address = LocalKey::named("position").address();
        assert_eq!(address.to_string(), "9cSH4zYDNVyB4JsVdqAegfnuaw81JQoMcRBoud4BfKN9");
    }
}
