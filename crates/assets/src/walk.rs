//! Listing what belongs to an asset, in the order in which aws-cdk-lib hashes it.

use std::fs::Metadata;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use crate::exclude::Excludes;
use crate::{Error, Follow, Options, Warning};

/// Links can multiply a small folder without forming a cycle; this ends such a walk.
const MAX_ENTRIES: usize = 2_000_000;
const MAX_DEPTH: usize = 200;

/// aws-cdk-lib leaves this marker file out of every asset.
const ALWAYS_EXCLUDED: &str = ".is_custom_resource";

#[derive(Debug)]
pub(crate) struct Entry {
    /// The path inside the asset, with forward slashes. Empty for an asset that is one file.
    pub name: String,
    pub kind: Kind,
}

#[derive(Debug)]
pub(crate) enum Kind {
    Folder,
    File(File),
    Link(Link),
}

#[derive(Debug)]
pub(crate) struct File {
    pub path: PathBuf,
    pub size: u64,
    pub mode: u32,
    modified: Option<SystemTime>,
}

impl File {
    fn new(path: PathBuf, metadata: &Metadata) -> Self {
        let mode = kumiki_platform::file_mode(metadata) & 0o7777;
        Self { path, size: metadata.len(), mode, modified: metadata.modified().ok() }
    }

    /// Fails if the file was written to after the walk saw it.
    pub(crate) fn check_unchanged(&self) -> Result<(), Error> {
        let now = fs_err::metadata(&self.path)?;
        if now.len() == self.size && now.modified().ok() == self.modified {
            Ok(())
        } else {
            Err(Error::Changed(self.path.clone()))
        }
    }
}

/// A link that was not followed.
#[derive(Debug)]
pub(crate) struct Link {
    pub text: PathBuf,
    /// The target's path inside the asset, if it is there.
    pub inside: Option<PathBuf>,
}

#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub entries: Vec<Entry>,
    pub is_folder: bool,
    cycles: Vec<String>,
    special_files: Vec<String>,
}

impl Tree {
    /// Lists an asset's source. `skip` is a folder to leave out wherever it turns up.
    pub(crate) fn of_source(
        path: &Path,
        options: &Options,
        skip: Option<&Path>,
    ) -> Result<Self, Error> {
        let patterns = options.exclude.iter().map(String::as_str);
        let patterns = std::iter::once(ALWAYS_EXCLUDED).chain(patterns);
        let excludes = Excludes::new(options.ignore_mode, patterns)?;
        Self::read(path, excludes, options.follow, hashed_target, skip)
    }

    /// Lists everything at `path`, with each link replaced by what opening it gives.
    pub(crate) fn of_targets(path: &Path) -> Result<Self, Error> {
        Self::read(path, Excludes::default(), Follow::Always, real_target, None)
    }

    /// Lists everything at `path`, with links as links.
    pub(crate) fn of_copy(path: &Path) -> Result<Self, Error> {
        Self::read(path, Excludes::default(), Follow::Never, hashed_target, None)
    }

    fn read(
        path: &Path,
        excludes: Excludes,
        follow: Follow,
        resolve: Resolve,
        skip: Option<&Path>,
    ) -> Result<Self, Error> {
        let root = fs_err::canonicalize(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => Error::Missing(path.to_owned()),
            _ => error.into(),
        })?;
        let metadata = fs_err::metadata(&root)?;
        if metadata.is_file() {
            let entry = Entry { name: String::new(), kind: Kind::File(File::new(root, &metadata)) };
            return Ok(Self { entries: vec![entry], ..Self::default() });
        }
        if !metadata.is_dir() {
            return Err(Error::Unsupported(path.to_owned()));
        }
        let tree = Self { is_folder: true, ..Self::default() };
        let mut walk =
            Walk { root: &root, excludes, follow, resolve, skip, above: vec![], seen: 0, tree };
        walk.list("", &root, root.clone())?;
        Ok(walk.tree)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &File)> {
        self.entries.iter().filter_map(|entry| match &entry.kind {
            Kind::File(file) => Some((entry.name.as_str(), file)),
            _ => None,
        })
    }

    /// What was left out, and what will not work once it is deployed.
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        let private = self.files().filter(|(_, file)| self.is_folder && file.mode & 0o004 == 0);
        let private: Vec<String> = private.map(|(name, _)| name.to_owned()).collect();
        let mut warnings = Vec::new();
        if !self.cycles.is_empty() {
            warnings.push(Warning::Cycles(self.cycles.clone()));
        }
        if !self.special_files.is_empty() {
            warnings.push(Warning::SpecialFiles(self.special_files.clone()));
        }
        if !private.is_empty() {
            warnings.push(Warning::Unreadable(private));
        }
        warnings
    }
}

/// Where a link, given with its text, points.
type Resolve = fn(&Path, &Path) -> PathBuf;

struct Walk<'a> {
    root: &'a Path,
    excludes: Excludes,
    follow: Follow,
    resolve: Resolve,
    skip: Option<&'a Path>,
    /// The real paths of the folders being listed.
    above: Vec<PathBuf>,
    seen: usize,
    tree: Tree,
}

impl Walk<'_> {
    fn list(&mut self, prefix: &str, path: &Path, real: PathBuf) -> Result<(), Error> {
        if self.above.len() > MAX_DEPTH {
            return Err(Error::TooDeep { path: path.to_owned(), limit: MAX_DEPTH });
        }
        let mut children = fs_err::read_dir(path)?.collect::<Result<Vec<_>, _>>()?;
        self.seen += children.len();
        if self.seen > MAX_ENTRIES {
            return Err(Error::TooManyEntries { root: self.root.to_owned(), limit: MAX_ENTRIES });
        }
        // JavaScript orders strings by UTF-16 unit.
        children.sort_by_cached_key(|child| {
            child.file_name().to_string_lossy().encode_utf16().collect::<Vec<_>>()
        });
        self.above.push(real.clone());
        for child in children {
            let base = child.file_name();
            let name = format!("{prefix}{}", base.to_string_lossy());
            let file_type = child.file_type()?;
            let entries_before = self.tree.entries.len();
            if file_type.is_symlink() {
                self.link(name, &child.path())?;
            } else if file_type.is_dir() {
                self.folder(name, &child.path(), real.join(&base))?;
            } else if self.excludes.excludes(&name) {
                continue;
            } else if file_type.is_file() {
                self.add(name, Kind::File(File::new(child.path(), &child.metadata()?)));
            } else {
                self.tree.special_files.push(name);
            }
            if base.to_str().is_none() && self.tree.entries.len() > entries_before {
                return Err(Error::NotUnicode(child.path()));
            }
        }
        self.above.pop();
        Ok(())
    }

    fn folder(&mut self, name: String, path: &Path, real: PathBuf) -> Result<(), Error> {
        if !self.excludes.enters(&name) || self.skip == Some(&real) {
            return Ok(());
        }
        if self.above.contains(&real) {
            self.tree.cycles.push(name);
            return Ok(());
        }
        let prefix = format!("{name}/");
        if !self.excludes.excludes(&name) {
            self.add(name, Kind::Folder);
        }
        self.list(&prefix, path, real)
    }

    fn link(&mut self, name: String, path: &Path) -> Result<(), Error> {
        let text = fs_err::read_link(path)?;
        let target = (self.resolve)(path, &text);
        let inside = target.strip_prefix(self.root).ok().map(Path::to_owned);
        let followed = match self.follow {
            Follow::Always => true,
            Follow::External => inside.is_none(),
            Follow::Never | Follow::InternalOnly => false,
        };
        match followed.then(|| std::fs::metadata(&target).ok()).flatten() {
            Some(metadata) if metadata.is_dir() => {
                self.folder(name, &target, fs_err::canonicalize(&target)?)?;
            }
            _ if self.excludes.excludes(&name) => {}
            Some(metadata) if metadata.is_file() => {
                self.add(name, Kind::File(File::new(target, &metadata)));
            }
            Some(_) => return Err(Error::Unsupported(path.to_owned())),
            None if self.follow == Follow::InternalOnly && inside.is_none() => {
                return Err(Error::ExternalLink { link: path.to_owned(), target: text });
            }
            None => self.add(name, Kind::Link(Link { text, inside })),
        }
        Ok(())
    }

    fn add(&mut self, name: String, kind: Kind) {
        self.tree.entries.push(Entry { name, kind });
    }
}

/// A broken link stands for itself.
fn real_target(link: &Path, _text: &Path) -> PathBuf {
    link.canonicalize().unwrap_or_else(|_| link.to_owned())
}

/// Like aws-cdk-lib, this settles `..` on the text, then resolves the folders on the way but not
/// the last name, which may be another link.
fn hashed_target(link: &Path, text: &Path) -> PathBuf {
    let mut target = PathBuf::new();
    for component in link.parent().unwrap_or(link).join(text).components() {
        match component {
            Component::ParentDir => drop(target.pop()),
            other => target.push(other),
        }
    }
    let folder = target.parent().and_then(|folder| folder.canonicalize().ok());
    match (folder, target.file_name()) {
        (Some(folder), Some(name)) => folder.join(name),
        _ => target,
    }
}
