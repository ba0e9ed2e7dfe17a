//! Links against the LLVM that ships inside rustc, so bitcode versions always agree.

use std::{env, fs, path::PathBuf, process::Command};

fn main() {
    let rustc = env::var("RUSTC").expect("cargo sets RUSTC");
    let sysroot = Command::new(rustc).args(["--print", "sysroot"]).output().expect("rustc runs");
    let lib = PathBuf::from(String::from_utf8_lossy(&sysroot.stdout).trim()).join("lib");
    let llvm = fs::read_dir(&lib)
        .expect("the sysroot has a lib folder")
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .find(|name| name.starts_with("libLLVM.so"))
        .expect("this rustc ships a shared libLLVM");
    println!("cargo::rustc-link-search=native={}", lib.display());
    println!("cargo::rustc-link-lib=dylib:+verbatim={llvm}");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{}", lib.display());
}
