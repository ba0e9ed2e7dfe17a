//! Writes each program's IDL, by Anchor's own mechanism: a test that prints it.

use crate::{
    install, paths,
    process::announce,
    programs::{self, crate_name, LocalIds, Workspace},
    stamp::Stamp,
};
use anchor_lang_idl::build::IdlBuilder;
use anyhow::{ensure, Context, Result};
use cargo_metadata::Package;
use fs_err as fs;
use solana_pubkey::Pubkey;
use std::path::PathBuf;

pub fn build() -> Result<()> {
    let (workspace, ids) = (Workspace::load()?, LocalIds::load()?);
    for package in workspace.game_programs() {
        let name = crate_name(package);
        let id = ids.of(&name)?;
        let stamp = Stamp::new(&format!("idl-{name}")).bytes(id).files(["Cargo.lock"])?;
        stamp.files(workspace.sources(package))?.refresh(&output(&name), || {
            announce(format!("Building the IDL of {name}"));
            let idl = extract(package, id).with_context(|| format!("no IDL for {name}"))?;
            paths::publish(&output(&name), idl)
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

fn extract(package: &Package, id: Pubkey) -> Result<String> {
    // The builder sets RUSTFLAGS, which would invalidate everything in a shared folder.
    let target_dir = format!("--target-dir={}", paths::target("idl-build").display());
    let idl = IdlBuilder::new()
        .program_path(programs::dir(package))
        .skip_lint(true)
        .cargo_args(vec!["--locked".into(), "--lib".into(), target_dir])
        .build()?;
    let declared = &idl.address;
    ensure!(*declared == id.to_string(), "it declares the id {declared}; Anchor.toml has {id}");
    Ok(serde_json::to_string_pretty(&idl)?)
}
