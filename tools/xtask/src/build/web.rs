//! The steps that npm scripts perform.

use crate::{
    install, paths,
    process::{self, announce},
    stamp::Stamp,
};
use anyhow::Result;
use std::{path::Path, process::Command};

pub fn generate_client() -> Result<()> {
    install::node_modules()?;
    let inputs = ["target/idl", "target/wasm", "app/client/scripts", "package-lock.json"];
    Stamp::new("client").files(inputs)?.refresh(Path::new("app/client/src/generated"), || {
        announce("Generating the client");
        process::run(Command::new("npm").args(["run", "generate"]))
    })
}

pub fn build_page() -> Result<()> {
    install::node_modules()?;
    let inputs = ["app/frontend", "app/client/src", "package-lock.json", "tsconfig.base.json"];
    let mut stamp = Stamp::new("page").files(inputs)?;
    // Next.js writes these variables into the page.
    for (name, value) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"NEXT_PUBLIC_") {
            stamp = stamp.bytes(name.as_encoded_bytes()).bytes(value.as_encoded_bytes());
        }
    }
    stamp.refresh(&paths::page(), || {
        announce("Building the page");
        let build = ["run", "build", "--workspace", "app/frontend"];
        process::run(Command::new("npm").args(build).env("NEXT_TELEMETRY_DISABLED", "1"))
    })
}
