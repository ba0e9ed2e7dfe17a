//! The cluster and wallet that a CLI will use: its flags', or else those of `Anchor.toml`.

use crate::programs;
use anyhow::{Context, Result};

pub struct Provider {
    pub cluster: String,
    pub wallet: String,
}

impl Provider {
    pub fn of(args: &[String]) -> Result<Self> {
        let anchor = programs::anchor_toml()?;
        let setting = |key: &str| {
            let configured = || anchor.get("provider")?.get(key)?.as_str();
            let value = flag(args, &format!("--provider.{key}")).or_else(configured);
            value.map(String::from).with_context(|| format!("Anchor.toml needs a provider.{key}"))
        };
        Ok(Self { cluster: setting("cluster")?, wallet: setting("wallet")? })
    }

    pub fn is_local(&self) -> bool {
        let cluster = self.cluster.to_lowercase();
        let address = cluster.trim_end_matches('/').trim_end_matches(|c: char| c.is_ascii_digit());
        ["l", "localnet", "http://127.0.0.1:", "http://localhost:"].contains(&address)
    }
}

/// The value of `--name VALUE` or `--name=VALUE`.
pub fn flag<'a>(args: &'a [String], name: &str) -> Option<&'a str> {
    args.iter().enumerate().find_map(|(index, arg)| match arg.strip_prefix(name)? {
        "" => args.get(index + 1).map(String::as_str),
        rest => rest.strip_prefix('='),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_local(cluster: &str) -> bool {
        Provider { cluster: cluster.into(), wallet: String::new() }.is_local()
    }

    #[test]
    fn only_this_machine_is_local() {
        let local = ["localnet", "Localnet", "l", "http://127.0.0.1:9029", "http://localhost:1/"];
        assert!(local.into_iter().all(is_local));
        let others = ["devnet", "m", "http://localhost.test:1", "http://localhost:1@rpc.test:1"];
        assert!(!others.into_iter().any(is_local));
    }

    #[test]
    fn a_flag_is_read_in_both_spellings() {
        let args = ["--port-offset", "1", "--port", "2", "--host=a", "--last"].map(String::from);
        let read = ["--port", "--host", "--last", "--none"].map(|name| flag(&args, name));
        assert_eq!(read, [Some("2"), Some("a"), None, None]);
    }
}
