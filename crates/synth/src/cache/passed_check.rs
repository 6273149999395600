//! Knowing that the type check would pass again, as after an edit to a handler in JavaScript.
//!
//! `tsc` lists the files that it read, but not those that it looked for in vain. So the record also
//! has the names of the project's sources, and of what is installed beside each file that it read.
//! A check that reads any other file is not recorded.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::inputs::{is_installed, real_path};
use super::snapshot::{Snapshot, digest};
use super::states::States;
use super::{Miss, STATE_DIRECTORY};
use crate::launch::{Access, Report};
use crate::tsconfig::{TsConfig, is_set_apart};

const RECORD_FILE: &str = "type-check.v1.json";
const TYPED: [&str; 5] = ["ts", "tsx", "cts", "mts", "json"];
/// What these hold matters only if `tsc` lists them.
const UNTYPED: [&str; 4] = ["js", "jsx", "cjs", "mjs"];

#[derive(Serialize, Deserialize)]
struct Record {
    key: u64,
    sources: Snapshot,
    listed: Vec<PathBuf>,
    used: States,
}

/// The project just before a type check.
pub(crate) struct BeforeCheck {
    project: PathBuf,
    file: PathBuf,
    /// Of the command, and of the names of the untyped sources.
    key: u64,
    sources: Snapshot,
    untyped: BTreeSet<PathBuf>,
    began: SystemTime,
}

impl BeforeCheck {
    /// `None` for a project in which a passed check cannot be relied on.
    pub fn take(project: &Path, output: &Path, line: &str) -> Option<Self> {
        let began = SystemTime::now();
        let project = kumiki_platform::canonicalize(project).ok()?;
        let output = kumiki_platform::canonicalize(output).ok()?;
        let settings = TsConfig::read(&project)?;
        settings.searches_only_sources(output.strip_prefix(&project).ok()).then_some(())?;
        let (untyped, links_a_folder) = (Mutex::new(BTreeSet::new()), AtomicBool::new(false));
        let skip = |path: &Path, is_dir: bool| {
            let name = Path::new(path.file_name().unwrap_or_default());
            if (is_set_apart(name) && !project.starts_with(path)) || path == output {
                return true;
            }
            let is_among = |endings: &[&str]| {
                endings.iter().any(|it| path.extension() == Some(OsStr::new(it)))
            };
            if is_among(&UNTYPED)
                && let Ok(mut names) = untyped.lock()
            {
                names.insert(path.to_owned());
            }
            if path.is_symlink() && !path.is_file() {
                links_a_folder.store(true, Ordering::Relaxed);
                return true;
            }
            !(is_dir || is_among(&TYPED))
        };
        let mut sources = Snapshot::scan(vec![project.clone()], &skip).ok()?;
        (!links_a_folder.into_inner()).then_some(())?;
        sources.hash_changed_since(began);
        let untyped = untyped.into_inner().ok()?;
        let key = digest(&(line, &untyped));
        let file = output.join(STATE_DIRECTORY).join(RECORD_FILE);
        Some(Self { project, file, key, sources, untyped, began })
    }

    /// The files that an earlier check read, if that passed and nothing has changed for it since.
    pub fn passed_before(&mut self) -> Option<Vec<PathBuf>> {
        let record: Record = serde_json::from_slice(&std::fs::read(&self.file).ok()?).ok()?;
        let is_same = record.key == self.key
            && self.sources.confirm(&record.sources).is_ok()
            && record.used.confirm().is_ok();
        is_same.then_some(record.listed)
    }

    /// Records that the check has passed, having read the `listed` files.
    pub fn record(self, listed: Vec<PathBuf>) -> Result<(), Miss> {
        let is_source = |file: &Path| self.sources.contains(file) || self.untyped.contains(file);
        let is_elsewhere = |file: &&PathBuf| !is_installed(file) && !is_source(&real_path(file));
        if let Some(file) = listed.iter().find(is_elsewhere) {
            let why = format!("{} is not among the project's sources", file.display());
            return Err(std::io::Error::other(why).into());
        }
        let mut report = Report::default();
        report.accesses.extend(listed.iter().map(|file| (Access::Read, file.clone())));
        let files = listed.iter().flat_map(|file| file.ancestors().skip(1));
        for folder in files.chain(self.project.ancestors()).collect::<BTreeSet<_>>() {
            report.accesses.push((Access::Probe, folder.join("package.json")));
            if is_installed(folder) {
                report.accesses.push((Access::List, folder.to_owned()));
            } else {
                add_installed(&folder.join("node_modules"), &mut report);
            }
        }
        let used = States::of_report(&report, self.began)?;
        let record = Record { key: self.key, sources: self.sources, listed, used };
        self.file.parent().map_or(Ok(()), fs_err::create_dir_all)?;
        let record = serde_json::to_vec(&record).map_err(std::io::Error::from)?;
        Ok(kumiki_platform::write_atomic(&self.file, record)?)
    }
}

/// Which packages are in `folder`, in which versions, and where those that are links lead.
fn add_installed(folder: &Path, report: &mut Report) {
    report.accesses.push((Access::List, folder.to_owned()));
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(b"@") {
            add_installed(&entry.path(), report);
        } else {
            report.accesses.push((Access::Probe, entry.path().join("package.json")));
            report.accesses.push((Access::Probe, entry.path()));
        }
    }
}
