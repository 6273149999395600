//! Where builds put their results, and keep them for the next synthesis.
//!
//! Each build has a folder in `<output folder>/.kumiki/builds`, named by a hash of its settings,
//! which it locks. There each of its steps keeps its last result, and a record of two hashes: that
//! of what the step read, and that of what it made. A result serves again only if both still hold.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use kumiki_assets::{Options, Source};

use super::{BuiltAsset, Failure};
use crate::names::sha256;

const FOLDER: &str = ".kumiki/builds";
const LOCK: &str = "lock";
const KEPT_IDLE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub(super) struct Cache {
    /// The assembly's folder, which is never a part of a build's input.
    pub outdir: PathBuf,
    pub folder: PathBuf,
    options: Options,
    _lock: File,
}

impl Cache {
    pub fn new(outdir: &Path, asset: &BuiltAsset, salt: &str) -> Result<Self, Failure> {
        let outdir = std::path::absolute(outdir)?;
        let identity = format!("{} {asset:?} {salt}", env!("CARGO_PKG_VERSION"));
        let folder = outdir.join(FOLDER).join(&sha256(&identity)[..16]);
        fs_err::create_dir_all(&folder)?;
        // Creating it anew also marks the time of its last use.
        let lock = fs_err::File::create(folder.join(LOCK))?.into_file();
        lock.lock()?;
        let options = Options { extra_hash: salt.into(), hash_modes: true, ..Options::default() };
        Ok(Self { outdir, folder, options, _lock: lock })
    }

    /// The result of a step: the last one if that was made from the same `inputs`, or else what
    /// `make` writes into the empty folder that it is given. With no `inputs`, it always runs.
    pub fn step(
        &self,
        name: &str,
        inputs: Option<&str>,
        make: impl FnOnce(&Path) -> Result<(), Failure>,
    ) -> Result<Source, Failure> {
        let (kept, record) = (self.folder.join(name), self.folder.join(format!("{name}.txt")));
        let line =
            |result: &Source| format!("{} {}", sha256(inputs.unwrap_or("")), result.staged.hash);
        let last = self.read(&kept).ok();
        let recorded = fs_err::read_to_string(&record).ok();
        let is_current = |last: &Source| inputs.is_some() && recorded == Some(line(last));
        let last = match last {
            Some(last) if is_current(&last) => return Ok(last),
            other => other,
        };

        let fresh = self.empty_folder("new")?;
        make(&fresh)?;
        let mut result = self.read(&fresh)?;
        match last.filter(|last| last.staged.hash == result.staged.hash) {
            Some(last) => result = last,
            None => {
                remove(&kept)?;
                fs_err::rename(&fresh, &kept)?;
                result =
                    Source::with_hash(&content(&kept)?, None, &self.options, &result.staged.hash)?;
            }
        }
        remove(&fresh)?;
        kumiki_platform::write_atomic(&record, line(&result))?;
        Ok(result)
    }

    /// A folder for work, without what an interrupted build left there.
    pub fn empty_folder(&self, name: &str) -> Result<PathBuf, Failure> {
        let folder = self.folder.join(name);
        remove(&folder)?;
        fs_err::create_dir(&folder)?;
        Ok(folder)
    }

    /// The files of a source folder, with a hash that any change to them changes.
    pub fn read_input(&self, folder: &Path, exclude: &[String]) -> Result<Source, Failure> {
        let options = Options { exclude: exclude.into(), hash_modes: true, ..Options::default() };
        Ok(Source::read_exact(folder, Some(&self.outdir), &options)?)
    }

    fn read(&self, folder: &Path) -> Result<Source, Failure> {
        Ok(Source::read_exact(&content(folder)?, None, &self.options)?)
    }
}

/// The folder, or the archive that is all that it holds.
fn content(folder: &Path) -> Result<PathBuf, Failure> {
    let entries: Vec<_> = fs_err::read_dir(folder)?.take(2).collect::<Result<_, _>>()?;
    let is_archive = |path: &Path| {
        path.is_file() && [".zip", ".jar"].contains(&&*kumiki_assets::extension(path))
    };
    Ok(match &entries[..] {
        [only] if is_archive(&only.path()) => only.path(),
        _ => folder.to_owned(),
    })
}

pub(super) fn remove(folder: &Path) -> std::io::Result<()> {
    if folder.symlink_metadata().is_ok() { fs_err::remove_dir_all(folder) } else { Ok(()) }
}

/// Removes what no synthesis has used for a week. What cannot be removed does no harm.
pub(super) fn remove_idle(outdir: &Path) {
    for entry in std::fs::read_dir(outdir.join(FOLDER)).into_iter().flatten().flatten() {
        let used = entry.path().join(LOCK).metadata().and_then(|lock| lock.modified());
        if used.is_ok_and(|time| time.elapsed().is_ok_and(|idle| idle > KEPT_IDLE)) {
            let _ = remove(&entry.path());
        }
    }
}
