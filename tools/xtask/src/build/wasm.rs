//! Builds `libs/rules-wasm` and its JavaScript bindings.

use crate::{
    install, paths,
    process::{self, announce},
    stamp::Stamp,
    tool::Tool,
};
use anyhow::Result;
use std::process::Command;

pub fn build() -> Result<()> {
    announce("Building the rules as WebAssembly");
    process::run(
        install::cargo_build_with_std()?
            .args(["--package=rules-wasm", "--profile=wasm", "--target=wasm32-unknown-unknown"])
            .env("CARGO_TARGET_DIR", paths::target("wasm-build")),
    )?;
    let module = paths::target("wasm-build/wasm32-unknown-unknown/wasm/rules_wasm.wasm");
    let (glue, output) = (Tool::WASM_GLUE.build()?, paths::target("wasm"));
    let stamp = Stamp::new("wasm").files([&module, &Tool::WASM_GLUE.dir()])?;
    stamp.refresh(&output, || process::run(Command::new(glue).args([&module, &output])))
}
