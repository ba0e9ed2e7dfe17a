//! Downloads one package, checks it, and unpacks one of its folders.

use crate::{
    paths,
    process::{self, announce},
    stamp::Stamp,
    system,
};
use anyhow::{ensure, Context, Result};
use flate2::read::GzDecoder;
use fs_err as fs;
use ruzstd::decoding::StreamingDecoder;
use sha2::{Digest, Sha256};
use std::{
    io::{Cursor, Read},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub enum Source {
    /// A conda-forge build, as `subdir/name-version-build`.
    Conda(&'static str),
    /// An npm package, as `name@version`.
    Npm(&'static str),
}

pub struct Package {
    pub name: &'static str,
    pub source: Source,
    pub sha256: &'static str,
    /// The one folder of the archive that is kept.
    pub folder: &'static str,
    /// Unified diffs of one file each, relative to that folder.
    pub patches: &'static [&'static str],
}

impl Package {
    pub fn path(&self) -> PathBuf {
        self.home().join(self.folder)
    }

    pub fn install(&self) -> Result<PathBuf> {
        let stamp = Stamp::new(self.name).bytes(self.sha256).bytes(self.patches.concat());
        stamp.refresh(&self.path(), || {
            announce(format!("Installing {}", self.name));
            paths::recreate_dir(&self.home())?;
            self.unpack(&self.download()?)?;
            self.patches.iter().try_for_each(|patch| apply(patch, &self.path()))
        })?;
        Ok(self.path())
    }

    fn home(&self) -> PathBuf {
        paths::target("installed").join(self.name)
    }

    fn download(&self) -> Result<Vec<u8>> {
        let mut command = match self.source {
            Source::Conda(build) => {
                system::require_command("curl", "curl")?;
                let mut curl = Command::new("curl");
                curl.args(["--fail", "--location", "--retry", "3", "--progress-bar", "-O"]);
                curl.arg(format!("https://conda.anaconda.org/conda-forge/{build}.conda"));
                curl
            }
            Source::Npm(spec) => {
                system::require_node()?;
                let mut npm = Command::new("npm");
                npm.args(["pack", "--loglevel=error", spec]).stdout(Stdio::null());
                npm
            }
        };
        process::run(command.current_dir(self.home()))
            .with_context(|| format!("cannot download {}; check the network", self.name))?;
        let file = fs::read_dir(self.home())?.next().context("the download left no file")??.path();
        let archive = fs::read(&file)?;
        fs::remove_file(file)?;
        Ok(archive)
    }

    fn unpack(&self, archive: &[u8]) -> Result<()> {
        let (name, expected, found) = (self.name, self.sha256, Sha256::digest(archive));
        let found = format!("{found:x}");
        ensure!(found == expected, "the download of {name} has SHA-256 {found}, not {expected}");
        match self.source {
            Source::Conda(build) => {
                let (_, build) = build.split_once('/').expect("a build starts with its subdir");
                let mut zip = zip::ZipArchive::new(Cursor::new(archive))?;
                let payload = zip.by_name(&format!("pkg-{build}.tar.zst"))?;
                let tar = StreamingDecoder::new(payload)?;
                self.untar(tar)
            }
            Source::Npm(_) => self.untar(GzDecoder::new(archive)),
        }
    }

    fn untar(&self, tar: impl Read) -> Result<()> {
        for entry in tar::Archive::new(tar).entries()? {
            let mut entry = entry?;
            if entry.path()?.starts_with(self.folder) {
                // Cargo notices a newly patched `std` by its files' times.
                entry.set_preserve_mtime(false);
                entry.unpack_in(self.home())?;
            }
        }
        Ok(())
    }
}

fn apply(patch: &str, dir: &Path) -> Result<()> {
    let patch = diffy::Patch::from_str(patch)?;
    let name = patch.original().and_then(|name| name.strip_prefix("a/"));
    let file = dir.join(name.context("a patch must name its file as a/PATH")?);
    let patched = diffy::apply(&fs::read_to_string(&file)?, &patch)
        .with_context(|| format!("cannot patch {}", file.display()))?;
    Ok(fs::write(file, patched)?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_archive_with_another_checksum_is_refused() {
        let error = crate::install::ROLLUP.unpack(b"something else").unwrap_err();
        assert!(error.to_string().starts_with("the download of rollup has SHA-256"), "{error}");
    }
}
