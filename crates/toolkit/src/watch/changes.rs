//! File changes, gathered into batches.
//!
//! Folders are watched one by one. A recursive watch would also cover `node_modules`, which can
//! use up all the watches that Linux allows.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use kumiki_platform::canonicalize;
use notify::event::ModifyKind;
use notify::{ErrorKind, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{Instant, timeout_at};

use super::filter::Filter;
use crate::Error;

/// One save is several events. A batch ends after this much quiet, which every save waits for.
const QUIET: Duration = Duration::from_millis(20);

/// A file that is written to constantly must not put off the round for ever.
const LONGEST_BATCH: Duration = Duration::from_secs(1);

pub(super) struct Changes {
    filter: Filter,
    watcher: RecommendedWatcher,
    events: UnboundedReceiver<notify::Result<Event>>,
    /// Each watched folder's path as it was reached, by its real path; they differ behind a link.
    folders: HashMap<PathBuf, PathBuf>,
}

impl Changes {
    /// Also gives the include patterns that match no watched file.
    pub fn watch(filter: Filter) -> Result<(Self, Vec<String>)> {
        let (sender, events) = unbounded_channel();
        let forward = move |event: notify::Result<Event>| {
            if !event.as_ref().is_ok_and(|event| event.kind.is_access()) {
                let _ = sender.send(event);
            }
        };
        let watcher = notify::recommended_watcher(forward).context("cannot watch for changes")?;
        let mut changes = Self { filter, watcher, events, folders: HashMap::new() };
        let files = changes.enter(changes.filter.tops())?;
        let idle =
            changes.filter.include.iter().filter(|it| !files.iter().any(|file| it.matches(file)));
        let idle = idle.map(|pattern| pattern.text.clone()).collect();
        Ok((changes, idle))
    }

    /// Waits for a change, and gives all that have happened since the last call.
    pub async fn next(&mut self) -> Result<Vec<PathBuf>> {
        let mut changed = BTreeSet::new();
        while changed.is_empty() {
            let event = self.events.recv().await.context("the file watcher has stopped")?;
            changed.extend(self.take(event?)?);
        }
        let end = Instant::now() + LONGEST_BATCH;
        let mut quiet_at = Instant::now() + QUIET;
        while let Ok(Some(event)) = timeout_at(quiet_at.min(end), self.events.recv()).await {
            for path in self.take(event?)? {
                changed.insert(path);
                quiet_at = Instant::now() + QUIET;
            }
        }
        let short =
            |path: PathBuf| path.strip_prefix(&self.filter.root).unwrap_or(&path).to_owned();
        Ok(changed.into_iter().map(short).collect())
    }

    /// The watched paths that an event changes. New folders are watched from here on.
    fn take(&mut self, event: Event) -> Result<Vec<PathBuf>> {
        if event.need_rescan() {
            self.folders.clear();
            return self.enter(self.filter.tops());
        }
        let comes_or_goes = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        let mut changed = Vec::new();
        for real in &event.paths {
            let Some(path) = self.as_reached(real) else { continue };
            let was_folder = comes_or_goes && self.leave(real);
            if !real.is_dir() {
                changed.extend((was_folder || self.filter.includes(&path)).then_some(path));
            } else if comes_or_goes && self.filter.enters(&path) {
                changed.extend(self.enter(vec![path])?);
            }
        }
        Ok(changed)
    }

    fn as_reached(&self, real: &Path) -> Option<PathBuf> {
        Some(self.folders.get(real.parent()?)?.join(real.file_name()?))
    }

    /// Watches these folders and those below them, and gives the files that are already there.
    fn enter(&mut self, mut pending: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        while let Some(folder) = pending.pop() {
            // Folders come and go while this runs; one that cannot be read holds no source.
            let Ok(real) = canonicalize(&folder) else { continue };
            if self.folders.contains_key(&real) {
                continue;
            }
            if let Err(error) = self.watcher.watch(&real, RecursiveMode::NonRecursive) {
                if matches!(error.kind, ErrorKind::MaxFilesWatch) {
                    return Err(Error::TooManyFolders(error).into());
                }
                continue;
            }
            for entry in real.read_dir().into_iter().flatten().flatten() {
                let path = folder.join(entry.file_name());
                match entry.path().is_dir() {
                    true if self.filter.enters(&path) => pending.push(path),
                    false if self.filter.includes(&path) => files.push(path),
                    _ => {}
                }
            }
            self.folders.insert(real, folder);
        }
        Ok(files)
    }

    /// Stops watching a folder and those below it, and says whether it was one.
    fn leave(&mut self, top: &Path) -> bool {
        if !self.folders.contains_key(top) {
            return false;
        }
        for (real, _) in self.folders.extract_if(|real, _| real.starts_with(top)) {
            // A deleted folder's watch has gone with it.
            let _ = self.watcher.unwatch(&real);
        }
        true
    }
}
