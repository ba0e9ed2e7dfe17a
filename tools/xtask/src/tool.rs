//! The Rust programs in `tools/`, each a cargo workspace of its own.

use crate::{paths, process, system};
use anyhow::Result;
use std::{path::PathBuf, process::Command};

#[derive(Clone, Copy, PartialEq)]
pub struct Tool {
    pub name: &'static str,
    target_dir: &'static str,
}

impl Tool {
    pub const XTASK: Self = Self { name: "xtask", target_dir: "xtask" };
    pub const VERIFY: Self = Self { name: "verify", target_dir: "xtask" };
    pub const L1: Self = Self { name: "l1", target_dir: "l1" };
    pub const LINKER: Self = Self { name: "sbf-link", target_dir: "tools" };
    pub const WASM_GLUE: Self = Self { name: "wasm-glue", target_dir: "tools" };
    pub const GATEWAY: Self = Self { name: "gateway", target_dir: "tools" };
    pub const ALL: [Self; 6] =
        [Self::XTASK, Self::VERIFY, Self::LINKER, Self::WASM_GLUE, Self::GATEWAY, Self::L1];

    pub fn dir(self) -> PathBuf {
        paths::root().join("tools").join(self.name)
    }

    pub fn binary(self) -> PathBuf {
        self.cache().join("debug").join(self.name)
    }

    /// Resolved, because cargo builds every program again when the linker's path changes.
    fn cache(self) -> PathBuf {
        let dir = paths::target(self.target_dir);
        dir.canonicalize().unwrap_or(dir)
    }

    pub fn cargo(self, subcommand: &str) -> Result<Command> {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(self.dir()).env("CARGO_TARGET_DIR", self.cache());
        cargo.args([subcommand, "--locked"]);
        if self == Self::L1 {
            system::require_openssl()?;
            // Surfpool's dependencies declare a newer rustc than they need.
            cargo.arg("--ignore-rust-version");
        }
        Ok(cargo)
    }

    pub fn build(self) -> Result<PathBuf> {
        process::run(&mut self.cargo("build")?)?;
        Ok(self.binary())
    }
}
