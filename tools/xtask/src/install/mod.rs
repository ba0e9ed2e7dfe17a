//! Everything that is fetched rather than built, pinned by version and checksum.

mod package;

use crate::{
    paths,
    process::{self, announce},
    stamp::Stamp,
    system,
};
use anyhow::{Context, Result};
use fs_err as fs;
use package::{Package, Source};
use std::{env, io, path::PathBuf, process::Command};

const RUST_SRC: Package = Package {
    name: "rust-src",
    source: Source::Conda("noarch/rust-src-1.95.0-unix_1"),
    sha256: "a7b1e29ef7ed01394b4df8a74dc26a75b51107cad1a9a3140b784ae12e78c97e",
    folder: "lib/rustlib/src/rust/library",
    patches: &[include_str!("../../../../patches/std-sort-buffer.patch")],
};
pub const GLIBC: Package = Package {
    name: "glibc",
    source: Source::Conda("noarch/sysroot_linux-64-2.39-he3f20f0_6"),
    sha256: "bcbe694a9660abbe76ba25fa1fca3127b8752fc29b733de72a904c21d144ace1",
    folder: "x86_64-conda-linux-gnu/sysroot/lib64",
    patches: &[],
};
pub const LIBSTDCXX: Package = Package {
    name: "libstdcxx",
    source: Source::Conda("linux-64/libstdcxx-16.2.0-h934c35e_7"),
    sha256: "fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745",
    folder: "lib",
    patches: &[],
};
pub const LIBGCC: Package = Package {
    name: "libgcc",
    source: Source::Conda("linux-64/libgcc-16.2.0-ha9f2e26_7"),
    sha256: "e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea",
    folder: "lib",
    patches: &[],
};
pub const ROLLUP: Package = Package {
    name: "rollup",
    source: Source::Npm("@magicblock-labs/ephemeral-validator-linux-x64@0.14.10"),
    sha256: "34944ac2780754bfe8e6e1ec2c185114389ca40b70f38e7c809143753fdc5087",
    folder: "package/bin",
    patches: &[],
};
/// The delegation program and the rollup's accounts on L1, which later releases leave out.
pub const ROLLUP_DUMPS: Package = Package {
    name: "rollup-dumps",
    source: Source::Npm("@magicblock-labs/ephemeral-validator@0.8.3"),
    sha256: "bf00fd188cbb6a9e8322787f164d4be0ffa8d81319f1c9d1a0fb874b4b94cda8",
    folder: "package/bin/local-dumps",
    patches: &[],
};
/// Cargo cannot run a dependency's tests, which is how Anchor makes an IDL.
pub const STOCK_IDLS: Package = Package {
    name: "stock-idls",
    source: Source::Npm("@magicblock-labs/bolt-sdk@0.2.4"),
    sha256: "e67a41a9deaa064b5509afd722da5097d847453ae9faf72a149e43c8f637c9fa",
    folder: "package/lib/generated/idl",
    patches: &[],
};
pub const BOLT: Package = Package {
    name: "bolt",
    source: Source::Npm("@magicblock-labs/bolt-cli-linux-x64@0.2.6"),
    sha256: "6bfe55fbc60ff550e37ad93edf493f1c2ed1755c29c01d4033e8497369786a65",
    folder: "package/bin",
    patches: &[],
};
pub const ANCHOR: Package = Package {
    name: "anchor",
    source: Source::Npm("@anchor-lang/cli@1.0.1"),
    sha256: "139ee104a2c6f77d81be490f81e41653b546d04809351efa626a2e07640dcd35",
    folder: "package",
    patches: &[],
};

/// The loader of glibc 2.39, which the rollup and `anchor` need and many systems lack.
pub fn with_new_glibc(libraries: impl IntoIterator<Item = PathBuf>) -> Result<Command> {
    let mut loader = Command::new(GLIBC.path().join("ld-linux-x86-64.so.2"));
    loader.arg("--library-path").arg(env::join_paths([GLIBC.path()].into_iter().chain(libraries))?);
    Ok(loader)
}

/// `cargo build` for a target whose `std` is compiled from our patched `rust-src`.
pub fn cargo_build_with_std() -> Result<Command> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--locked", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features="]);
    // Cargo's cache knows `std` by its path, which checkouts that link to one copy then share.
    let rust_src = fs::canonicalize(RUST_SRC.install()?)?;
    cargo.env("RUSTC_BOOTSTRAP", "1").env("__CARGO_TESTS_ONLY_SRC_ROOT", rust_src);
    // Flags meant for the host would replace the target's own.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    Ok(cargo)
}

/// Holds `nofile.so`; see `nofile.c`.
pub fn nofile_dir() -> PathBuf {
    paths::target("installed")
}

pub fn rollup() -> Result<()> {
    for package in [ROLLUP, ROLLUP_DUMPS, GLIBC, LIBSTDCXX, LIBGCC] {
        package.install()?;
    }
    let library = nofile_dir().join("nofile.so");
    let source = "tools/xtask/src/install/nofile.c";
    Stamp::new("nofile").files([source])?.refresh(&library, || {
        process::run(Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library))
    })
}

pub fn node_modules() -> Result<()> {
    system::require_node()?;
    let lock = fs::read("package-lock.json").context("npm's lockfile is missing")?;
    let installed = paths::root().join("node_modules/.package-lock.json");
    Stamp::new("node-modules").bytes(lock).refresh(&installed, || {
        announce("Installing npm packages");
        // Unlike `npm ci`, this keeps what is already installed.
        process::run(npm().args(["install", "--no-save", "--no-audit", "--no-fund"]))
    })
}

/// Its progress goes where xtask's does, which keeps standard output for results.
pub fn npm() -> Command {
    let mut npm = Command::new("npm");
    npm.stdout(io::stderr());
    npm
}
