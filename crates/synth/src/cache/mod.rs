//! Reusing the last assembly when nothing that the app could have read has changed.
//!
//! A record beside the assembly describes the run that made it: the app's settings and context, the files
//! that it could read, and the files that it wrote. Any doubt is a miss.

mod inputs;
mod key;
pub(crate) mod passed_check;
mod reads;
mod snapshot;
pub(crate) mod states;

use std::collections::{BTreeMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use kumiki_assembly::Assembly;
use kumiki_platform::canonicalize;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use self::inputs::{Inputs, real_path};
use self::key::CacheKey;
use self::reads::Reads;
use self::snapshot::{Change, Snapshot};
use crate::launch::Report;
use crate::lock::is_lock_file;
use crate::{App, Bundling, Error, Validation, cleanup, unvalidated};

/// Our own files in the output directory.
pub(crate) const STATE_DIRECTORY: &str = ".kumiki";
/// The name carries the format's version; a record of another is not found, and so is a miss.
const RECORD_FILE: &str = "synth-cache.v2.json";

/// What the user adds to, and takes from, the things that are watched.
#[derive(Clone, Debug, Default, Serialize)]
pub struct CacheOptions {
    /// Further files and directories.
    pub inputs: Vec<String>,
    /// Lines as in a `.gitignore` in the project's directory.
    pub exclude: Vec<String>,
    /// Globs of variable names.
    pub ignore_env: Vec<String>,
    /// A file that this command writes after the synthesis, such as the stacks' outputs.
    #[serde(skip)]
    pub written: Option<PathBuf>,
}

/// Why the app has to run.
#[derive(Debug, thiserror::Error)]
pub enum Miss {
    #[error("there is no earlier result")]
    NoRecord,
    #[error("{0} changed")]
    Key(String),
    #[error("the earlier result skipped bundling that is needed now")]
    Bundling,
    #[error("the earlier result skipped validation that is needed now")]
    Validation,
    #[error("the earlier result was validated on another day, and some rules read the date")]
    Day,
    #[error("{0}")]
    Input(Change),
    #[error("the earlier result was altered: {0}")]
    Output(Change),
    #[error("{} changed while the app ran", .0.display())]
    ChangedDuringRun(PathBuf),
    #[error("the templates hold dummy values")]
    Dummies,
    #[error("the declared input {} does not exist", .0.display())]
    NoSuchInput(PathBuf),
    #[error("the output directory contains the project")]
    OutputHoldsProject,
    #[error("there are more than {} files to watch", snapshot::MAX_ENTRIES)]
    TooManyFiles,
    #[error("{} has folders nested deeper than the limit of {} levels", .0.display(), snapshot::MAX_DEPTH)]
    TooDeep(PathBuf),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

#[derive(Serialize, Deserialize)]
struct Record {
    key: CacheKey,
    bundling: Bundling,
    /// When the app ran, in days since 1970.
    day: u64,
    inputs: Snapshot,
    outputs: Snapshot,
    reads: Reads,
    /// Of the trees among `reads`.
    trees: Snapshot,
    /// Files that Kumiki writes and the app never read, which are left out of the snapshots.
    written: Vec<PathBuf>,
    /// An asset that may have come from a file which is not watched.
    unwatched: Option<String>,
}

pub(crate) struct Cache<'a> {
    app: &'a App,
    options: &'a CacheOptions,
    inputs: Inputs,
    /// Files changed after this are the build's, which may well write the same bytes next time.
    started: SystemTime,
}

/// The state of things just before the app runs.
pub(crate) struct Recording<'a> {
    cache: &'a Cache<'a>,
    key: CacheKey,
    before: Snapshot,
    began: SystemTime,
}

impl<'a> Cache<'a> {
    pub fn new(app: &'a App, options: &'a CacheOptions) -> Result<Self, Error> {
        Ok(Self { app, options, inputs: Inputs::new(app, options)?, started: SystemTime::now() })
    }

    /// The directory that is watched as a whole.
    pub fn watched(&self) -> &Path {
        &self.inputs.top
    }

    /// Succeeds if running the app would give the assembly that is there. Needs the read lock.
    /// Gives the name of an asset for which that is not certain.
    pub fn check(&self, context: &Map<String, Value>) -> Result<Option<String>, Miss> {
        let mut record = self.load().ok_or(Miss::NoRecord)?;
        if let Some(what) = self.key(context).difference(&record.key) {
            return Err(Miss::Key(what));
        }
        if record.bundling != Bundling::All
            && record.bundling != self.app.bundling
            && self.app.bundling != Bundling::None
        {
            return Err(Miss::Bundling);
        }
        if self.app.validation == Validation::Needed {
            let output = self.app.output_folder();
            if unvalidated::is_marked(&output) {
                return Err(Miss::Validation);
            }
            if record.day != day_of(SystemTime::now()) && unvalidated::can_validate(&output)? {
                return Err(Miss::Day);
            }
        }
        let (inputs, outputs) = rayon::join(|| self.scan_inputs(), || self.scan_outputs());
        let (mut inputs, mut outputs) = (inputs?, outputs?);
        let is_extended = self.add_written(&mut record);
        inputs.remove(&record.written);
        outputs.remove(&record.written);
        let mut trees = self.scan_trees(&record.reads.trees)?;
        let read = inputs.confirm(&record.inputs).map_err(|c| Miss::Input(self.shorten(c)))?
            + outputs.confirm(&record.outputs).map_err(|c| Miss::Output(self.shorten(c)))?;
        record.reads.confirm().and(trees.confirm(&record.trees)).map_err(Miss::Input)?;
        if read > 0 || is_extended {
            // This only spares the next run from reading those files again, or from a miss.
            (record.inputs, record.outputs) = (inputs, outputs);
            let _ = self.store(&record);
        }
        Ok(record.unwatched)
    }

    /// Leaves the file that this command writes out of `record`, if the app did not read it.
    fn add_written(&self, record: &mut Record) -> bool {
        let file = self.options.written.as_ref().map(|it| real_path(&self.inputs.project.join(it)));
        let is_new = |file: &PathBuf| !record.written.contains(file);
        // Only there is it known what the app did not read.
        let is_near = |file: &PathBuf| file.starts_with(&self.inputs.top);
        let Some(file) =
            file.filter(|it| is_new(it) && is_near(it) && !record.reads.may_include(it))
        else {
            return false;
        };
        record.written.push(file);
        record.inputs.remove(&record.written);
        record.outputs.remove(&record.written);
        true
    }

    /// Call just before the app runs, with the write lock.
    pub fn begin(&self, context: &Map<String, Value>) -> Result<Recording<'_>, Miss> {
        let _ = std::fs::remove_file(self.record_file());
        let mut before = self.scan_inputs()?;
        before.hash_changed_since(self.started);
        Ok(Recording { cache: self, key: self.key(context), before, began: SystemTime::now() })
    }

    fn key(&self, context: &Map<String, Value>) -> CacheKey {
        CacheKey::new(self.app, self.options, &self.inputs.project, context)
    }

    fn scan_inputs(&self) -> Result<Snapshot, Miss> {
        self.scan(self.inputs.roots()?, |path, is_dir| self.inputs.excludes(path, is_dir))
    }

    /// The user's exclusions are about the project, and hide nothing that the app used elsewhere.
    fn scan_trees(&self, trees: &[PathBuf]) -> Result<Snapshot, Miss> {
        self.scan(trees.to_vec(), |path, is_dir| self.inputs.excludes_read(path, is_dir))
    }

    fn scan(
        &self,
        roots: Vec<PathBuf>,
        excludes: impl Fn(&Path, bool) -> bool + Sync,
    ) -> Result<Snapshot, Miss> {
        let output = canonicalize(self.app.output_folder())?;
        if self.inputs.project.starts_with(&output) {
            return Err(Miss::OutputHoldsProject);
        }
        let skip = |path: &Path, is_dir| path == output || excludes(path, is_dir);
        Snapshot::scan(roots, &skip)
    }

    fn scan_outputs(&self) -> Result<Snapshot, Miss> {
        let output = canonicalize(self.app.output_folder())?;
        let skip = |path: &Path, _| path.strip_prefix(&output).is_ok_and(is_written_by_a_cli);
        Snapshot::scan(vec![output.clone()], &skip)
    }

    fn record_file(&self) -> PathBuf {
        self.app.output_folder().join(STATE_DIRECTORY).join(RECORD_FILE)
    }

    fn load(&self) -> Option<Record> {
        serde_json::from_str(&std::fs::read_to_string(self.record_file()).ok()?).ok()
    }

    fn store(&self, record: &Record) -> std::io::Result<()> {
        fs_err::create_dir_all(self.app.output_folder().join(STATE_DIRECTORY))?;
        kumiki_platform::write_atomic(&self.record_file(), serde_json::to_vec(record)?)
    }

    fn shorten(&self, mut change: Change) -> Change {
        change.path = self.relative(&change.path);
        change
    }

    fn relative(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.inputs.project) {
            Ok(inside) if inside.as_os_str().is_empty() => ".".into(),
            inside => inside.unwrap_or(path).to_owned(),
        }
    }
}

impl Recording<'_> {
    /// Stores the record, unless the app may have seen files other than they were or are.
    pub fn finish(self, assembly: &Assembly, report: &Report) -> Result<(), Miss> {
        let Self { cache, key, before, began } = self;
        if !assembly.missing().is_empty() {
            return Err(Miss::Dummies);
        }
        let mut inputs = cache.scan_inputs()?;
        // Equal contents are not enough here: an edit may have been read and then undone.
        let touched = inputs.first_touched_since(&before);
        if let Some(path) = touched.or_else(|| inputs.confirm(&before).err().map(|c| c.path)) {
            return Err(Miss::ChangedDuringRun(cache.relative(&path)));
        }
        let mut outputs = cache.scan_outputs()?;
        outputs.hash_changed_since(SystemTime::now());

        let output = canonicalize(cache.app.output_folder())?;
        let reads = Reads::new(report, &cache.inputs, &inputs, &output, began)?;
        let mut trees = cache.scan_trees(&reads.trees)?;
        if let Some(path) = trees.first_changed_since(began) {
            return Err(Miss::ChangedDuringRun(path.to_owned()));
        }
        trees.hash_changed_since(SystemTime::now());
        let is_seen = reads.is_known && !report.ran_unseen_program;
        let find = || unwatched_asset(assembly, [&inputs, &trees], &reads, &outputs);
        let unwatched = (!is_seen && !cache.inputs.has_declared()).then(find).flatten();

        let (bundling, written) = (cache.app.bundling.clone(), Vec::new());
        let day = day_of(began);
        let mut record =
            Record { key, bundling, day, inputs, outputs, reads, trees, written, unwatched };
        cache.add_written(&mut record);
        Ok(cache.store(&record)?)
    }
}

fn day_of(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400
}

/// A staged asset with a file that is not a copy of a watched one, going by size, mode and name.
/// It was built, or it came from elsewhere.
fn unwatched_asset(
    assembly: &Assembly,
    inputs: [&Snapshot; 2],
    reads: &Reads,
    outputs: &Snapshot,
) -> Option<String> {
    let in_use = cleanup::hashes_in_use(assembly).ok()?;
    let mut staged = BTreeMap::new();
    for (path, shape) in outputs.files() {
        let mut names = path.iter().filter_map(|name| name.to_str());
        let hash = |name: &'_ str| Some(name.strip_prefix("asset.")?.split('.').next()?.to_owned());
        if let Some(asset) = names.find(|name| hash(name).is_some_and(|it| in_use.contains(&it))) {
            // An asset that is one file is named after its hash.
            staged.insert((shape, names.next_back()), asset);
        }
    }
    if staged.is_empty() {
        return None;
    }
    // Files that cannot be examined vouch for no asset.
    let elsewhere = Snapshot::scan(reads.files_elsewhere().collect(), &|_, _| false).ok();
    let watched: HashSet<_> = (inputs.into_iter().chain(&elsewhere).flat_map(Snapshot::files))
        .flat_map(|(path, shape)| {
            [(shape, None), (shape, path.file_name().and_then(|it| it.to_str()))]
        })
        .collect();
    staged.into_iter().find(|(file, _)| !watched.contains(file)).map(|(_, asset)| asset.to_owned())
}

/// Whether a path in the output directory is a lock or a cache, and so no part of the assembly.
fn is_written_by_a_cli(path: &Path) -> bool {
    let is_asset = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b"asset.");
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_cache =
        matches!(&*name, ".cache" | ".hotswap-cache") || name.starts_with(STATE_DIRECTORY);
    (is_cache || is_lock_file(&name)) && !path.components().any(is_asset)
}
