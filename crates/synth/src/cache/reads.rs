//! What the app really read, as its hooks reported it. This finds the inputs that are in none of
//! the usual places.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use kumiki_platform::{change_stamp, file_mode};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Miss;
use super::inputs::{Inputs, real_path};
use super::snapshot::{Change, Snapshot, digest, has_changed_since};
use crate::launch::{Access, Report};

/// Not files, but views of the machine.
const SYSTEM_FOLDERS: [&str; 3] = ["/dev", "/proc", "/sys"];
/// jsii unpacks each library here, under the digest of the archive that Python read.
const JSII_CACHES: [&str; 2] = ["aws/jsii/package-cache", "com.amazonaws.jsii/package-cache"];
const MODULES: [&str; 6] = ["js", "cjs", "mjs", "ts", "cts", "mts"];

#[derive(Serialize, Deserialize)]
pub(super) struct Reads {
    /// Whether there was a report. Without one, the app may have read anything.
    pub is_known: bool,
    /// What it used outside the places that are watched as a whole.
    elsewhere: Vec<Used>,
    /// Folders there that it copied or gave to a program.
    pub trees: Vec<PathBuf>,
    /// What it used in the project's repository and the output folder, but for its dependencies.
    nearby: BTreeSet<PathBuf>,
    /// The folders among those that it listed.
    listed: BTreeSet<PathBuf>,
    /// Whether it read whole trees, by itself or through a program.
    read_trees: bool,
}

#[derive(Serialize, Deserialize)]
struct Used {
    path: PathBuf,
    is_listed: bool,
    state: u64,
}

impl Reads {
    /// Takes the state of what `report` names and `watched` does not hold. The run is not to be
    /// trusted if any of that has changed since it `began`.
    pub fn new(
        report: &Report,
        inputs: &Inputs,
        watched: &Snapshot,
        output: &Path,
        began: SystemTime,
    ) -> Result<Self, Miss> {
        let accesses: Vec<_> =
            report.accesses.par_iter().map(|(how, path)| (*how, path, real_path(path))).collect();
        let scratch = accesses.iter().filter(|(how, ..)| *how == Access::Temporary);
        let scratch: Vec<_> = scratch.flat_map(|(_, path, real)| [*path, real]).collect();
        let is_input = |path: &Path| {
            !scratch.iter().any(|folder| path.starts_with(folder))
                && !SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
                && !path.ancestors().any(|folder| JSII_CACHES.iter().any(|it| folder.ends_with(it)))
        };

        let (mut nearby, mut listed) = (BTreeSet::new(), BTreeSet::new());
        let (mut trees, mut read_trees) = (BTreeSet::new(), false);
        let mut elsewhere = BTreeMap::new();
        for (how, path, real) in &accesses {
            if !is_input(path) || !is_input(real) {
                continue;
            }
            let is_tree = matches!(how, Access::Tree | Access::Program);
            read_trees |= is_tree;
            let is_near = |path: &Path| path.starts_with(&inputs.top) || path.starts_with(output);
            if is_near(real) && !real.iter().any(|name| name == "node_modules") {
                nearby.insert(real.clone());
                listed.extend((*how == Access::List).then(|| real.clone()));
            }
            // A link elsewhere that leads to a watched file may be turned to another.
            let is_watched = is_near(path) || (real == *path && watched.contains(real));
            if is_watched || inputs.excludes_read(real, real.is_dir()) {
                continue;
            }
            if *how == Access::Read && !path.exists() {
                return Err(Miss::ChangedDuringRun(path.to_path_buf()));
            }
            trees.extend(is_tree.then(|| inputs.tree_around(real)).flatten());
            *elsewhere.entry(*path).or_default() |= matches!(how, Access::List | Access::Search);
        }

        let take = |(path, is_listed): (&PathBuf, bool)| {
            let state = state(path, is_listed);
            // Checked after the state is taken, so that no edit can fall between the two.
            let counts = |metadata: &std::fs::Metadata| metadata.is_file() || is_listed;
            match path.metadata().ok().filter(counts) {
                Some(metadata) if has_changed_since(&metadata, began) => {
                    Err(Miss::ChangedDuringRun(path.clone()))
                }
                _ => Ok(Used { path: path.clone(), is_listed, state }),
            }
        };
        Ok(Self {
            is_known: report.is_from_node,
            elsewhere: elsewhere.into_iter().map(take).collect::<Result<_, _>>()?,
            trees: trees.into_iter().collect(),
            nearby,
            listed,
            read_trees,
        })
    }

    pub fn confirm(&self) -> Result<(), Change> {
        let differs = |used: &&Used| state(&used.path, used.is_listed) != used.state;
        self.elsewhere.par_iter().find_first(differs).map_or(Ok(()), |it| Err(Change::of(&it.path)))
    }

    pub fn files_elsewhere(&self) -> impl Iterator<Item = PathBuf> {
        self.elsewhere.iter().map(|used| used.path.clone()).filter(|path| path.is_file())
    }

    /// Whether a file near the project, or its absence, can have mattered to the app.
    pub fn may_include(&self, file: &Path) -> bool {
        !self.is_known
            || self.read_trees
            || self.nearby.contains(file)
            || file.parent().is_some_and(|folder| self.listed.contains(folder))
            || self.is_named_in_a_module(file)
    }

    /// No hook sees an `import()` that fails.
    fn is_named_in_a_module(&self, file: &Path) -> bool {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_module = |path: &&PathBuf| {
            path.extension().is_some_and(|ending| MODULES.iter().any(|it| ending == *it))
        };
        let mut texts = self.nearby.iter().filter(is_module).flat_map(std::fs::read_to_string);
        texts.any(|text| text.contains(&*name))
    }
}

/// A digest of where `path` leads, and of the file's stamp or the folder's names.
fn state(path: &Path, is_listed: bool) -> u64 {
    let Ok(metadata) = path.metadata() else { return digest(&path.is_symlink()) };
    let stamp = metadata.is_file().then(|| (metadata.len(), change_stamp(&metadata)));
    let entries = is_listed.then(|| path.read_dir().ok()).flatten().into_iter().flatten().flatten();
    let names: BTreeSet<_> =
        entries.map(|entry| entry.file_name()).filter(|name| name != "__pycache__").collect();
    digest(&(path.canonicalize().ok(), file_mode(&metadata), stamp, names))
}
