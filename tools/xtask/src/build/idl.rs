//! Writes each program's IDL, by Anchor's own mechanism: a test that prints it.

use crate::{
    install, paths,
    process::{self, announce},
    programs::{self, crate_name, LocalIds, Workspace},
    stamp::Stamp,
    tool::Tool,
};
use anchor_lang_idl::build::IdlBuilder;
use anyhow::{ensure, Result};
use fs_err as fs;
use std::{path::PathBuf, process::Command};

/// What Anchor's builder sets. They would invalidate all else in a cache, so it has its own.
pub const RUSTFLAGS: &str = "-A warnings";

pub fn cache() -> PathBuf {
    paths::target("idl-build")
}

pub fn build() -> Result<()> {
    let (workspace, ids) = (Workspace::load()?, LocalIds::load()?);
    for package in workspace.game_programs() {
        let name = crate_name(package);
        let id = ids.of(&name)?;
        let stamp = Stamp::new(&format!("idl-{name}")).bytes(id).files(["Cargo.lock"])?;
        stamp.files(workspace.sources(package))?.refresh(&output(&name), || {
            announce(format!("Building the IDL of {name}"));
            // Anchor's builder starts cargo itself. Under a child of ours, that stops when we do.
            let mut xtask = Command::new(Tool::XTASK.binary());
            process::run(xtask.arg("write-idl").arg(programs::dir(package)).arg(&name))
        })?;
    }
    let stock = install::STOCK_IDLS.install()?;
    for (file, name) in [("world.json", "world"), ("gpl_session.json", "session_keys")] {
        paths::publish(&output(name), fs::read(stock.join(file))?)?;
    }
    Ok(())
}

fn output(crate_name: &str) -> PathBuf {
    paths::target(format!("idl/{crate_name}.json"))
}

pub fn write(program_dir: PathBuf, crate_name: &str) -> Result<()> {
    let target_dir = format!("--target-dir={}", cache().display());
    let idl = IdlBuilder::new()
        .program_path(program_dir)
        .skip_lint(true)
        .cargo_args(vec!["--locked".into(), "--lib".into(), target_dir])
        .build()?;
    let (declared, id) = (&idl.address, LocalIds::load()?.of(crate_name)?.to_string());
    ensure!(*declared == id, "{crate_name} declares the id {declared}, but Anchor.toml has {id}");
    paths::publish(&output(crate_name), serde_json::to_string_pretty(&idl)?)
}
