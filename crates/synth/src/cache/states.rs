//! The state of single paths that a process has used, to tell later whether it would find the same.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use kumiki_platform::{change_stamp, file_mode};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Miss;
use super::inputs::real_path;
use super::snapshot::{Change, digest, has_changed_since};
use crate::launch::{Access, Report};

/// Not files, but views of the machine.
const SYSTEM_FOLDERS: [&str; 3] = ["/dev", "/proc", "/sys"];
/// jsii unpacks each library here, under the digest of the archive that Python read.
const JSII_CACHES: [&str; 3] =
    ["aws/jsii/package-cache", "AWS/jsii/package-cache", "com.amazonaws.jsii/package-cache"];

#[derive(Serialize, Deserialize)]
pub(crate) struct States(Vec<Used>);

#[derive(Serialize, Deserialize)]
struct Used {
    path: PathBuf,
    is_listed: bool,
    state: u64,
}

impl States {
    /// Of all that `report` names.
    pub fn of_report(report: &Report, began: SystemTime) -> Result<Self, Miss> {
        let mut paths = BTreeMap::new();
        for (how, path, _) in inputs_among(report) {
            if how == Access::Read && !path.exists() {
                return Err(Miss::ChangedDuringRun(path.clone()));
            }
            *paths.entry(path).or_default() |= matches!(how, Access::List | Access::Search);
        }
        Self::take(paths, report, began)
    }

    /// Each path comes with whether it was listed. Fails if one has changed since the process
    /// `began`, which may then have seen it otherwise.
    pub(super) fn take(
        paths: BTreeMap<&PathBuf, bool>,
        report: &Report,
        began: SystemTime,
    ) -> Result<Self, Miss> {
        let take = |(path, is_listed): (&PathBuf, bool)| {
            let state = state(path, is_listed);
            // Checked after the state is taken, so that no edit can fall between the two.
            let metadata = path.metadata().ok();
            let is_written = metadata
                .as_ref()
                .is_some_and(|it| (it.is_file() || is_listed) && has_changed_since(it, began));
            // No time shows that a path was removed, or that a link or a folder above it was.
            let is_replaced = |seen: &Option<u64>| match (*seen, &metadata) {
                (Some(inode), Some(now)) => {
                    cfg!(unix) && inode.cast_signed() != change_stamp(now)[2]
                }
                (seen, now) => seen.is_some() != now.is_some(),
            };
            if is_written || report.first_seen.get(path).is_some_and(is_replaced) {
                return Err(Miss::ChangedDuringRun(path.clone()));
            }
            Ok(Used { path: path.clone(), is_listed, state })
        };
        paths.into_iter().map(take).collect::<Result<_, _>>().map(Self)
    }

    pub fn confirm(&self) -> Result<(), Change> {
        let differs = |used: &&Used| state(&used.path, used.is_listed) != used.state;
        self.0.par_iter().find_first(differs).map_or(Ok(()), |it| Err(Change::of(&it.path)))
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.iter().map(|used| &used.path)
    }
}

/// The accesses in `report`, each with its real path, but for those to scratch space.
pub(super) fn inputs_among(report: &Report) -> Vec<(Access, &PathBuf, PathBuf)> {
    let accesses: Vec<_> =
        report.accesses.par_iter().map(|(how, path)| (*how, path, real_path(path))).collect();
    let scratch = accesses.iter().filter(|(how, ..)| *how == Access::Temporary);
    let scratch: Vec<_> =
        scratch.flat_map(|(_, path, real)| [(*path).clone(), real.clone()]).collect();
    let is_input = |path: &Path| {
        !scratch.iter().any(|folder| path.starts_with(folder))
            && !SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
            && !path.ancestors().any(|folder| JSII_CACHES.iter().any(|it| folder.ends_with(it)))
    };
    accesses.into_iter().filter(|(_, path, real)| is_input(path) && is_input(real)).collect()
}

/// A digest of where `path` leads, and of the file's stamp or the folder's names.
pub(crate) fn state(path: &Path, is_listed: bool) -> u64 {
    let Ok(metadata) = path.metadata() else { return digest(&path.is_symlink()) };
    let stamp = metadata.is_file().then(|| (metadata.len(), change_stamp(&metadata)));
    let entries = is_listed.then(|| path.read_dir().ok()).flatten().into_iter().flatten().flatten();
    let names: BTreeSet<_> =
        entries.map(|entry| entry.file_name()).filter(|name| name != "__pycache__").collect();
    digest(&(path.canonicalize().ok(), file_mode(&metadata), stamp, names))
}
