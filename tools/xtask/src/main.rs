//! `cargo xtask`: installs, builds, runs and tests CUBE3D.

mod build;
mod check;
mod install;
mod keys;
mod localnet;
mod paths;
mod process;
mod programs;
mod stamp;
mod system;
mod tool;
mod toolchain;

use anyhow::Result;
use build::Step;
use clap::Parser;
use std::{net::IpAddr, path::PathBuf, process::ExitCode};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Start both chains and the page, and print the link
    Play {
        #[command(flatten)]
        chains: localnet::Options,
        /// Address that the page listens on; 0.0.0.0 lets friends on your network join
        #[arg(long, value_name = "ADDR", default_value = "127.0.0.1")]
        host: IpAddr,
    },
    /// Start both chains with the programs loaded
    Localnet(localnet::Options),
    /// Build the programs, their IDLs and the client's generated code
    Build {
        /// Run exactly these steps instead
        #[arg(long, value_name = "STEPS", value_delimiter = ',', num_args = 1..)]
        only: Vec<Step>,
    },
    /// Build everything and run every test
    Test,
    /// Run rustfmt, clippy, ESLint, Prettier and tsc
    Lint,
    #[command(hide = true)]
    WriteIdl { program_dir: PathBuf, crate_name: String },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    system::require_platform()?;
    std::env::set_current_dir(paths::root())?;
    toolchain::activate()?;
    process::stop_children_on_signal()?;
    match task {
        Task::Play { chains, host } => localnet::run(&chains, Some(host)),
        Task::Localnet(chains) => localnet::run(&chains, None),
        Task::Build { only } if only.is_empty() => build::run(Step::DEFAULT),
        Task::Build { only } => build::run(&only),
        Task::Test => check::test(),
        Task::Lint => check::lint(),
        Task::WriteIdl { program_dir, crate_name } => build::idl::write(program_dir, &crate_name),
    }
}
