//! `bolt` and `anchor`: the ecosystem's own CLIs, pinned, with stand-ins for what they start.

mod provider;
mod public_cluster;
pub mod stand_ins;

use crate::{
    deployment::ids,
    install::{self, ANCHOR, BOLT, GLIBC, LIBGCC},
    keys::Key,
    process,
};
use anyhow::{ensure, Result};
use provider::Provider;
use std::process::Command;

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Arguments {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<String>,
}

impl Arguments {
    fn has_any(&self, words: &[&str]) -> bool {
        self.args.iter().any(|arg| words.contains(&arg.as_str()))
    }
}

pub fn bolt(arguments: Arguments) -> Result<()> {
    ensure!(
        !arguments.has_any(&["test", "t"]),
        "`bolt test` ends every rollup on this machine. Run `anchor test` instead"
    );
    start(Command::new(BOLT.install()?.join("bolt")), arguments)
}

pub fn anchor(arguments: Arguments) -> Result<()> {
    for library in [GLIBC, LIBGCC] {
        library.install()?;
    }
    let mut anchor = install::with_new_glibc([LIBGCC.path()])?;
    anchor.arg(ANCHOR.install()?.join("anchor"));
    start(anchor, arguments)
}

fn start(mut cli: Command, arguments: Arguments) -> Result<()> {
    let provider = Provider::of(&arguments.args)?;
    Key::write_deployer()?;
    let programs_without_keys = ids::write_keypairs()?;
    if arguments.has_any(&["deploy"]) {
        // Anchor would make up a key, and deploy to an address that nothing names.
        let names = programs_without_keys.join(", ");
        ensure!(
            names.is_empty(),
            "{}/ lacks the keys of {names}. Copy them there, or run `cargo xtask fresh-ids`",
            ids::KEYS
        );
    }
    if arguments.has_any(&["deploy", "upgrade", "write-buffer", "test", "t"])
        && !provider.is_local()
    {
        public_cluster::require_no_public_secret(&provider)?;
    }
    stand_ins::offer(&mut cli, provider.is_local())?;
    process::exec(cli.args(arguments.args))
}
