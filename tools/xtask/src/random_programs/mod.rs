//! `fuzz-linker`: builds random programs with our linker, and compares them in the VM with the host.

mod grammar;
mod writer;

use crate::{
    build, install, paths,
    process::{self, announce},
};
use anyhow::{Context, Result};
use std::{process::Command, time::UNIX_EPOCH};

/// `tests/programs/probe` includes this file in place of its own checks.
const SOURCE: &str = "random-programs/checks.rs";

#[derive(clap::Args)]
pub struct Options {
    /// Of the first program; each of the others takes the next [default: from the clock]
    #[arg(long)]
    seed: Option<u64>,
    /// How many to compare
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    programs: u64,
}

pub fn compare(Options { seed, programs }: Options) -> Result<()> {
    install::node_modules()?;
    let first = seed.unwrap_or(UNIX_EPOCH.elapsed()?.as_millis() as u64);
    for seed in (0..programs).map(|index| first.wrapping_add(index)) {
        announce(format!("Comparing the program of seed {seed}"));
        compare_one(seed).with_context(|| {
            format!("seed {seed} failed, and its source is in {}", paths::target(SOURCE).display())
        })?;
    }
    println!("{programs} of {programs} programs agree with the host, from seed {first}");
    Ok(())
}

fn compare_one(seed: u64) -> Result<()> {
    paths::publish(&paths::target(SOURCE), writer::program(seed))?;
    build::random_probe()?;
    let mut test = Command::new("npm");
    test.args(["test", "--", "--project=vm", "tests/vm/linker.test.ts"]);
    process::run(test.env("CUBE3D_RANDOM_PROBE", "1"))
}
