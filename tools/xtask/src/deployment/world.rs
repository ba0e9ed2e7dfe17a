//! The world that the client plays in.

use crate::{
    build::{self, Step},
    keys::Key,
    process,
};
use anyhow::{Context, Result};
use fs_err as fs;
use std::path::PathBuf;

const FILE: &str = "app/client/src/programs/addresses.ts";

#[derive(clap::Args)]
pub struct Options {
    /// An L1 that already has the programs
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8899")]
    rpc: String,
    /// The key that pays, as `solana-keygen` writes it. It gains no power over the world
    #[arg(long, value_name = "FILE", default_value = "target/localnet/deployer.json")]
    wallet: PathBuf,
}

pub fn create(Options { rpc, wallet }: Options) -> Result<()> {
    let old = id()?;
    // A bad key is refused before the build, not after it.
    Key::read(&wallet)?;
    build::run(Step::CLIENT)?;
    let mut node = process::typescript("app/client/scripts/new-world.ts");
    let new = process::read(node.arg(rpc).arg(wallet))?.parse()?;
    println!("World {new} is sealed, and the arcade is open.");
    fs::write(FILE, fs::read_to_string(FILE)?.replace(&declaration(old), &declaration(new)))?;
    eprintln!("{FILE} now names it. Commit that, and build the page again.");
    Ok(())
}

pub fn id() -> Result<u64> {
    let source = fs::read_to_string(FILE)?;
    let id = source.lines().find_map(|line| line.strip_prefix("export const WORLD_ID = "));
    id.and_then(|id| id.strip_suffix("n;")?.parse().ok())
        .with_context(|| format!("{FILE} needs a line such as `{}`", declaration(0)))
}

fn declaration(id: u64) -> String {
    format!("export const WORLD_ID = {id}n;")
}
