//! Pins Rust. A `rust-toolchain.toml` would make rustup download even when the right version is
//! already active under another name.

use crate::process::{self, announce};
use anyhow::{Context, Result};
use std::{env, path::PathBuf, process::Command};

/// `tools/sbf-link` uses this release's LLVM, and `install` fetches its `rust-src`.
const VERSION: &str = "1.95.0";

/// Puts the pinned toolchain first on the `PATH` of every child. Call before any thread starts.
pub fn activate() -> Result<()> {
    let bin = sysroot()?.join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    env::set_var("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
    // Anchor's IDL builder mishandles RUSTUP_TOOLCHAIN. `cargo run` sets the others for xtask, and
    // build scripts that watch them would rebuild whenever it is started another way.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if ["RUSTUP_TOOLCHAIN", "CARGO", "CARGO_TARGET_DIR"].contains(&&*text)
            || ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| text.starts_with(prefix))
        {
            env::remove_var(&name);
        }
    }
    Ok(())
}

fn sysroot() -> Result<PathBuf> {
    const PRINT_SYSROOT: [&str; 2] = ["--print", "sysroot"];
    let active = process::read(Command::new("rustc").arg("--version"))?;
    if active.split(' ').nth(1) == Some(VERSION) {
        return Ok(process::read(Command::new("rustc").args(PRINT_SYSROOT))?.into());
    }
    announce(format!("Using Rust {VERSION} through rustup, which downloads it the first time"));
    let rustc = ["run", "--install", VERSION, "rustc"];
    let sysroot = process::read(Command::new("rustup").args(rustc).args(PRINT_SYSROOT));
    sysroot.map(PathBuf::from).with_context(|| {
        format!(
            "CUBE3D needs Rust {VERSION}, and this is {active}. Get rustup from \
             https://rustup.rs and run `rustup toolchain install {VERSION}`"
        )
    })
}
