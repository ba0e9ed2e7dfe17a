//! Compiles programs for Solana's VM with stock rustc and `tools/sbf-link`.

use crate::{
    install, paths,
    process::{self, announce},
    programs::{self, crate_name, Workspace},
    stamp::Stamp,
    tool::Tool,
};
use anyhow::{ensure, Result};
use cargo_metadata::Package;
use fs_err as fs;
use std::path::PathBuf;

const RUSTFLAGS: [&str; 5] = [
    // Upstream std knows neither this OS nor this architecture. Its "zkvm" platform (no threads, no
    // OS) fits as it is, and "m68k" selects nothing but an 8-byte minimum alignment.
    r#"--cfg=target_os="zkvm""#,
    r#"--cfg=target_arch="m68k""#,
    "-Aexplicit_builtin_cfgs_in_flags",
    // These passes only serve the Linux kernel's verifier.
    "-Cllvm-args=--bpf-disable-serialize-icmp",
    "-Cllvm-args=--bpf-disable-avoid-speculation",
];

pub fn programs() -> Result<()> {
    announce("Building the programs");
    build_linker()?;
    let workspace = Workspace::load()?;
    for folder in programs::GAME.into_iter().chain([programs::STOCK]) {
        for (name, elf) in compile(&workspace.packages_in(folder))? {
            paths::publish(&programs::deployed(name.trim_start_matches("stock_")), elf)?;
        }
    }
    let dumps = install::ROLLUP_DUMPS.install()?;
    let delegation = fs::read(dumps.join(format!("{}.so", programs::DELEGATION)))?;
    paths::publish(&programs::deployed("delegation"), delegation)
}

pub fn test_programs() -> Result<()> {
    announce("Building the test programs");
    build_linker()?;
    for (name, elf) in compile(&Workspace::load()?.packages_in(programs::TEST_ONLY))? {
        paths::publish(&paths::target(format!("test-programs/{name}.so")), elf)?;
    }
    Ok(())
}

fn output_dir() -> PathBuf {
    paths::target("sbf/sbf-solana/release")
}

/// Cargo does not relink when only the linker changed, but it does replace a missing output.
fn build_linker() -> Result<()> {
    let linker = Tool::LINKER.build()?;
    let outputs = output_dir().join("deps");
    Stamp::new("linker").files([linker])?.refresh(&outputs, || {
        fs::create_dir_all(&outputs)?;
        for entry in fs::read_dir(&outputs)? {
            let path = entry?.path();
            // The empty ones are libraries, which the linker never looked at.
            if path.extension().is_some_and(|e| e == "so") && fs::metadata(&path)?.len() > 0 {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    })
}

/// Returns each package's crate name and ELF file.
fn compile(packages: &[&Package]) -> Result<Vec<(String, Vec<u8>)>> {
    if packages.is_empty() {
        return Ok(Vec::new());
    }
    let mut dependencies = packages.iter().flat_map(|package| &package.dependencies);
    // The local validator's key is public, so only these builds list it.
    let localnet =
        dependencies.any(|d| d.name == "protocol").then_some("--features=protocol/localnet");
    process::run(
        install::cargo_build_with_std()?
            .args(["--release", "-Zjson-target-spec", "--target"])
            .arg(Tool::LINKER.dir().join("sbf-solana.json"))
            .args(packages.iter().flat_map(|package| ["--package", &package.name]))
            .args(localnet)
            .env("CARGO_TARGET_DIR", paths::target("sbf"))
            .env("CARGO_TARGET_SBF_SOLANA_LINKER", Tool::LINKER.binary())
            .env("CARGO_TARGET_SBF_SOLANA_RUSTFLAGS", RUSTFLAGS.join(" "))
            .env("RUSTC_BOOTSTRAP_SYNTHETIC_TARGET", "1")
            // Puts a hash in the file names of our cdylibs too. Otherwise a component's builds with
            // and without `cpi` overwrite each other, and both are redone every time.
            .env("__CARGO_DEFAULT_LIB_METADATA", "cube3d"),
    )?;
    let read = |package: &&Package| {
        let name = crate_name(package);
        let elf = fs::read(output_dir().join(format!("{name}.so")))?;
        ensure!(
            !elf.is_empty(),
            "{name} has no entry point. Does it declare one, and does no program in the same \
             folder turn on its `cpi` feature?"
        );
        Ok((name, elf))
    };
    packages.iter().map(read).collect()
}
