//! What the app really read, as its hooks reported it. This finds the inputs that are in none of
//! the usual places.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Miss;
use super::inputs::{Inputs, is_installed};
use super::snapshot::{Change, Snapshot};
use super::states::{States, inputs_among};
use crate::launch::{Access, Report};

const MODULES: [&str; 6] = ["js", "cjs", "mjs", "ts", "cts", "mts"];

#[derive(Serialize, Deserialize)]
pub(super) struct Reads {
    /// Whether there was a report. Without one, the app may have read anything.
    pub is_known: bool,
    /// What it used outside the places that are watched as a whole.
    elsewhere: States,
    /// Folders there that it copied or gave to a program.
    pub trees: Vec<PathBuf>,
    /// What it used in the project's repository and the output folder, but for its dependencies.
    nearby: BTreeSet<PathBuf>,
    /// The folders among those that it listed.
    listed: BTreeSet<PathBuf>,
    /// Whether it read whole trees, by itself or through a program.
    read_trees: bool,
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
        let (mut nearby, mut listed) = (BTreeSet::new(), BTreeSet::new());
        let (mut trees, mut read_trees) = (BTreeSet::new(), false);
        let mut elsewhere = BTreeMap::new();
        for (how, path, real) in &inputs_among(report) {
            let is_tree = matches!(how, Access::Tree | Access::Program);
            read_trees |= is_tree;
            let is_near = |path: &Path| path.starts_with(&inputs.top) || path.starts_with(output);
            if is_near(real) && !is_installed(real) {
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

        Ok(Self {
            is_known: report.is_from_node,
            elsewhere: States::take(elsewhere, report, began)?,
            trees: trees.into_iter().collect(),
            nearby,
            listed,
            read_trees,
        })
    }

    pub fn confirm(&self) -> Result<(), Change> {
        self.elsewhere.confirm()
    }

    pub fn files_elsewhere(&self) -> impl Iterator<Item = PathBuf> {
        self.elsewhere.paths().filter(|path| path.is_file()).cloned()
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
