//! Where things are. Everything installed or built lives under `target/`.

use anyhow::Result;
use fs_err as fs;
use std::{
    env,
    path::{Path, PathBuf},
    sync::LazyLock,
};

/// Found when it runs, because cargo does not rebuild xtask for a checkout that has been moved.
pub fn root() -> &'static Path {
    static XTASK: LazyLock<PathBuf> = LazyLock::new(|| env::current_exe().expect("xtask exists"));
    XTASK.ancestors().nth(4).expect("xtask is target/xtask/debug/xtask")
}

pub fn target(path: impl AsRef<Path>) -> PathBuf {
    root().join("target").join(path)
}

pub fn page() -> PathBuf {
    root().join("app/frontend/out")
}

pub fn recreate_dir(dir: &Path) -> Result<()> {
    if dir.exists() {
        fs::remove_dir_all(dir)?;
    }
    Ok(fs::create_dir_all(dir)?)
}

/// Writes through a rename, so that a test or chain that is starting never reads half a file.
pub fn publish(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().expect("a file has a folder"))?;
    let partial = path.with_extension(format!("{}.partial", std::process::id()));
    fs::write(&partial, contents)?;
    Ok(fs::rename(partial, path)?)
}
