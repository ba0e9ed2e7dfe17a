//! `wasm-bindgen --target web --omit-default-module-path`, without the CLI's many dependencies.

use anyhow::{bail, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, output_dir] = &args[..] else { bail!("usage: wasm-glue MODULE.wasm OUTPUT_DIR") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(output_dir)
}
