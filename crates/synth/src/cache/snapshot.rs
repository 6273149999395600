//! The state of many files, taken without reading them.
//!
//! A file is known by its stamp: size, mode, times and inode. The time of last change cannot be
//! set by a program, so an equal stamp means equal contents, with one exception: a write in the
//! same tick of the file system's clock as the write before. Files that young are also hashed.

use std::collections::HashSet;
use std::fmt;
use std::fs::{File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

use kumiki_platform::{canonicalize, change_stamp, file_mode};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Miss;

pub(super) const MAX_ENTRIES: usize = 2_000_000;
/// How deep folders may nest below one that is watched.
pub(super) const MAX_DEPTH: usize = 100;

/// Longer than a tick of file systems that keep fractions of a second, and of those that do not.
const FINE_TICK: Duration = Duration::from_millis(50);
const COARSE_TICK: Duration = Duration::from_secs(2);

/// Decides from a path, and whether it is a directory, that it is left out.
type Skip<'a> = &'a (dyn Fn(&Path, bool) -> bool + Sync);

/// Files, directories and links, sorted by path.
#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot(Vec<Entry>);

#[derive(Serialize, Deserialize)]
struct Entry {
    /// Absolute. Bytes that are not Unicode are escaped.
    #[serde(rename = "p")]
    path: String,
    /// A digest of what the app can see besides the contents: kind, mode, size, a link's target.
    #[serde(rename = "k")]
    shape: u64,
    /// A digest of the times and the inode.
    #[serde(rename = "s")]
    stamp: u64,
    #[serde(rename = "h", default, skip_serializing_if = "Option::is_none")]
    contents: Option<String>,
    /// Changed so shortly before the scan that the stamp cannot be trusted.
    #[serde(rename = "y", default, skip_serializing_if = "std::ops::Not::not")]
    young: bool,
    /// When a regular file was last changed; `None` for anything else, and once stored.
    #[serde(skip)]
    file_changed: Option<SystemTime>,
}

/// One difference between two snapshots.
#[derive(Debug)]
pub struct Change {
    pub(super) path: PathBuf,
    verb: &'static str,
}

impl Change {
    pub(super) fn of(path: &Path) -> Self {
        Self { path: path.to_owned(), verb: "changed" }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.path.display(), self.verb)
    }
}

impl Snapshot {
    /// Everything at and below `roots`, and whatever links among it lead to.
    pub fn scan(roots: Vec<PathBuf>, skip: Skip) -> Result<Self, Miss> {
        let scan = Scan { skip, began: SystemTime::now(), count: AtomicUsize::new(0) };
        let mut entries = Vec::new();
        let mut scanned = HashSet::new();
        let mut pending = Vec::new();
        for root in roots.into_iter().rev() {
            // Where a root leads is part of the state, as it is for a link.
            let Ok(real) = canonicalize(&root) else { continue };
            entries.push(Entry::new(&root.join(""), digest(&real), 0));
            pending.push(real);
        }
        while let Some(root) = pending.pop() {
            if scan.has_covered(&root, &scanned) {
                continue;
            }
            let mut found = scan.visit(root.clone(), fs_err::metadata(&root)?, 0)?;
            entries.append(&mut found.entries);
            found.link_targets.sort();
            pending.extend(found.link_targets.into_iter().rev());
            scanned.insert(root);
        }
        entries.par_sort_unstable_by(|a, b| a.path.cmp(&b.path));
        entries.dedup_by(|a, b| a.path == b.path);
        Ok(Self(entries))
    }

    pub fn contains(&self, path: &Path) -> bool {
        path.to_str().is_some_and(|path| self.0.binary_search_by(|it| (*it.path).cmp(path)).is_ok())
    }

    pub fn remove(&mut self, paths: &[PathBuf]) {
        self.0.retain(|entry| !paths.iter().any(|path| path.as_os_str() == &*entry.path));
    }

    /// The regular files of a fresh scan, each with a digest of its size and mode.
    pub fn files(&self) -> impl Iterator<Item = (&Path, u64)> {
        let files = self.0.iter().filter(|entry| entry.file_changed.is_some());
        files.map(|entry| (Path::new(&entry.path), entry.shape))
    }

    /// A file of a fresh scan that was written at or after `time`.
    pub fn first_changed_since(&self, time: SystemTime) -> Option<&Path> {
        let recent = |entry: &&Entry| entry.file_changed.is_some_and(|it| it + COARSE_TICK >= time);
        let mut paths = self.0.iter().filter(recent).map(|entry| Path::new(&entry.path));
        paths.find(|path| !path.metadata().is_ok_and(|it| !has_changed_since(&it, time)))
    }

    /// Hashes the young files, and those changed after `time`.
    pub fn hash_changed_since(&mut self, time: SystemTime) {
        self.0.par_iter_mut().for_each(|entry| {
            if entry.young || entry.file_changed.is_some_and(|changed| changed + FINE_TICK >= time)
            {
                entry.contents = hash_file(&entry.path).ok();
            }
        });
    }

    /// Checks that this fresh scan shows the same as `earlier`, and takes over its hashes.
    /// Returns how many files had to be read to be sure.
    pub fn confirm(&mut self, earlier: &Self) -> Result<usize, Change> {
        if let Some(change) = self.first_added_or_removed(earlier) {
            return Err(change);
        }
        let pairs = self.0.par_iter_mut().zip(&earlier.0);
        let outcomes: Vec<_> = pairs.map(|(now, then)| now.confirm(then)).collect();
        match outcomes.iter().position(Option::is_none) {
            Some(index) => Err(self.0[index].change("changed")),
            None => Ok(outcomes.into_iter().flatten().sum()),
        }
    }

    /// A path that was written to at all between the scans. A directory counts too, as a file
    /// may have come and gone in it.
    pub fn first_touched_since(&self, earlier: &Self) -> Option<PathBuf> {
        let touched = || {
            let mut pairs = self.0.iter().zip(&earlier.0);
            let (now, _) = pairs.rfind(|(now, then)| now.stamp != then.stamp)?;
            Some(now.change("changed"))
        };
        self.first_added_or_removed(earlier).or_else(touched).map(|change| change.path)
    }

    fn first_added_or_removed(&self, earlier: &Self) -> Option<Change> {
        let alike = self.0.iter().zip(&earlier.0).take_while(|(a, b)| a.path == b.path).count();
        match (self.0.get(alike), earlier.0.get(alike)) {
            (Some(now), Some(then)) if then.path < now.path => Some(then.change("was removed")),
            (Some(now), _) => Some(now.change("was added")),
            (None, then) => then.map(|then| then.change("was removed")),
        }
    }
}

impl Entry {
    fn new(path: &Path, shape: u64, stamp: u64) -> Self {
        let path = path.to_str().map_or_else(|| format!("{path:?}"), str::to_owned);
        Self { path, shape, stamp, contents: None, young: false, file_changed: None }
    }

    /// `None` if it differs from `then`; else how many files were read to tell, 0 or 1.
    fn confirm(&mut self, then: &Self) -> Option<usize> {
        if self.shape != then.shape {
            return None;
        }
        self.contents.clone_from(&then.contents);
        if self.file_changed.is_none() || (self.stamp == then.stamp && !then.young) {
            return Some(0);
        }
        (*then.contents.as_ref()? == hash_file(&self.path).ok()?).then_some(1)
    }

    fn change(&self, verb: &'static str) -> Change {
        Change { path: self.path.clone().into(), verb }
    }
}

struct Scan<'a> {
    skip: Skip<'a>,
    began: SystemTime,
    count: AtomicUsize,
}

#[derive(Default)]
struct Found {
    entries: Vec<Entry>,
    link_targets: Vec<PathBuf>,
}

impl Found {
    fn join(mut self, mut other: Self) -> Self {
        self.entries.append(&mut other.entries);
        self.link_targets.append(&mut other.link_targets);
        self
    }
}

impl Scan<'_> {
    /// Whether `path` is at or below one of `roots`, with no skipped directory in between.
    fn has_covered(&self, path: &Path, roots: &HashSet<PathBuf>) -> bool {
        let mut above = path.ancestors().skip(1).take_while(|folder| !(self.skip)(folder, true));
        roots.contains(path) || above.any(|folder| roots.contains(folder))
    }

    fn visit(&self, path: PathBuf, metadata: Metadata, depth: usize) -> Result<Found, Miss> {
        if (self.skip)(&path, metadata.is_dir()) {
            return Ok(Found::default());
        }
        if self.count.fetch_add(1, Ordering::Relaxed) >= MAX_ENTRIES {
            return Err(Miss::TooManyFiles);
        }
        let stamp = digest(&(metadata.modified()?, change_stamp(&metadata)));
        let mut entry =
            Entry::new(&path, digest(&(metadata.is_dir(), file_mode(&metadata))), stamp);
        let mut found = Found::default();
        if metadata.is_file() {
            entry.shape = digest(&(entry.shape, metadata.len()));
            let (changed, tick) = last_change(&metadata)?;
            entry.young = changed + tick >= self.began;
            entry.file_changed = Some(changed);
        } else if metadata.is_symlink() {
            let target = canonicalize(&path).ok();
            entry.shape = digest(&(fs_err::read_link(&path)?, &target));
            found.link_targets.extend(target);
        } else if metadata.is_dir() {
            if depth > MAX_DEPTH {
                return Err(Miss::TooDeep(path.ancestors().nth(MAX_DEPTH).unwrap_or(&path).into()));
            }
            found = self.visit_children(&path, depth + 1)?;
        }
        found.entries.push(entry);
        Ok(found)
    }

    fn visit_children(&self, directory: &Path, depth: usize) -> Result<Found, Miss> {
        let listing = match fs_err::read_dir(directory) {
            // What we may not list, such as a database's volume, the app may not list either.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                return Ok(Found::default());
            }
            listing => listing?,
        };
        let children = listing.map(|child| child.and_then(|c| Ok((c.path(), c.metadata()?))));
        let children: Vec<_> = children.collect::<io::Result<_>>()?;
        let visits =
            children.into_par_iter().map(|(path, metadata)| self.visit(path, metadata, depth));
        visits.try_reduce(Found::default, |a, b| Ok(a.join(b)))
    }
}

/// When the file last changed, and how coarse that time may be.
fn last_change(metadata: &Metadata) -> io::Result<(SystemTime, Duration)> {
    let [seconds, nanoseconds, _] = change_stamp(metadata);
    let since_epoch = if cfg!(unix) {
        Duration::new(seconds.max(0).cast_unsigned(), nanoseconds as u32)
    } else {
        metadata.modified()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    };
    let tick = if since_epoch.subsec_nanos() == 0 { COARSE_TICK } else { FINE_TICK };
    Ok((SystemTime::UNIX_EPOCH + since_epoch, tick))
}

/// Whether an app that was started at `time` may have seen the file other than it is. No runtime
/// starts within a fine tick, so only a coarse one needs a margin.
pub(super) fn has_changed_since(metadata: &Metadata, time: SystemTime) -> bool {
    last_change(metadata).map_or(true, |(changed, tick)| {
        changed + if tick == COARSE_TICK { tick } else { Duration::ZERO } >= time
    })
}

/// The hasher may differ between builds of this program, which can only cause a miss.
pub(super) fn digest(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn hash_file(path: &str) -> io::Result<String> {
    let mut file = File::open(path)?;
    let mut hasher = Sha256::new();
    let mut buffer = vec![0; 64 * 1024];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hex::encode(hasher.finalize())),
            length => hasher.update(&buffer[..length]),
        }
    }
}
