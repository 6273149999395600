//! Copying an asset into the cloud assembly.
//!
//! A copy appears under its final name only when it is whole, and one that is already there is
//! compared with the source before it is trusted.

use std::io::{BufRead, BufReader};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::walk::{Entry, Kind, Link, Tree};
use crate::{Error, Options, Warning, fingerprint};

const ARCHIVE_EXTENSIONS: [&str; 5] = [".tar.gz", ".zip", ".jar", ".tar", ".tgz"];

/// An asset's copy in the output folder.
#[derive(Debug, Clone)]
pub struct Staged {
    pub hash: String,
    /// `asset.<hash><extension>`, the copy's name in the output folder.
    pub name: String,
    /// A folder is published as a zip, and a file as it is.
    pub is_folder: bool,
    /// Whether what is published is an archive: a zipped folder, or a file such as a `.jar`.
    pub is_archive: bool,
    pub warnings: Vec<Warning>,
}

/// Fingerprints `source` and copies it into `outdir`, unless an equal copy is there.
pub fn stage(source: &Path, outdir: &Path, options: &Options) -> Result<Staged, Error> {
    let source = Source::read(source, Some(outdir), options)?;
    source.stage(outdir)?;
    Ok(source.staged)
}

/// Like [`stage`], under a hash of the caller's choice, which must be fit for a file name.
pub fn stage_with_hash(
    source: &Path,
    outdir: &Path,
    options: &Options,
    hash: &str,
) -> Result<Staged, Error> {
    let source = Source::with_hash(source, Some(outdir), options, hash)?;
    source.stage(outdir)?;
    Ok(source.staged)
}

/// An asset that has been listed and hashed, and can be staged later.
#[derive(Debug)]
pub struct Source {
    tree: Tree,
    /// The copy that [`Source::stage`] makes.
    pub staged: Staged,
}

impl Source {
    /// Lists and fingerprints `path`. An `outdir` that lies inside it is left out.
    pub fn read(path: &Path, outdir: Option<&Path>, options: &Options) -> Result<Self, Error> {
        let tree = list(path, outdir, options)?;
        let hash = fingerprint::of_tree(&tree, options, false)?;
        Self::new(tree, path, hash)
    }

    /// Like [`Source::read`], with a hash that any changed byte changes. aws-cdk-lib's overlooks
    /// line endings, and bytes that are not UTF-8 in what it takes for text.
    pub fn read_exact(
        path: &Path,
        outdir: Option<&Path>,
        options: &Options,
    ) -> Result<Self, Error> {
        let tree = list(path, outdir, options)?;
        let hash = fingerprint::of_tree(&tree, options, true)?;
        Self::new(tree, path, hash)
    }

    /// Copies a folder's files into `target`, over any that are there.
    pub fn copy_into(&self, target: &Path) -> Result<(), Error> {
        copy(&self.tree, target)
    }

    /// Like [`Source::read`], under a hash of the caller's choice, which must be fit for a file name.
    pub fn with_hash(
        path: &Path,
        outdir: Option<&Path>,
        options: &Options,
        hash: &str,
    ) -> Result<Self, Error> {
        Self::new(list(path, outdir, options)?, path, hash.to_owned())
    }

    fn new(tree: Tree, path: &Path, hash: String) -> Result<Self, Error> {
        let extension = extension(&std::path::absolute(path)?);
        let staged = Staged {
            name: format!("asset.{hash}{extension}"),
            hash,
            is_folder: tree.is_folder,
            is_archive: tree.is_folder || ARCHIVE_EXTENSIONS.contains(&extension.as_str()),
            warnings: tree.warnings(),
        };
        Ok(Self { tree, staged })
    }

    /// Copies the asset into `outdir`, unless an equal copy is there. Fails if a file that must be
    /// copied has changed since it was listed.
    pub fn stage(&self, outdir: &Path) -> Result<(), Error> {
        // Two threads that stage equal assets must not swap the same copy at the same time.
        static SWAPPING: Mutex<()> = Mutex::new(());

        let target = outdir.join(&self.staged.name);
        if is_copy_of(&self.tree, &target) {
            return Ok(());
        }
        fs_err::create_dir_all(outdir)?;
        let scratch = tempfile::Builder::new().prefix(".staging-").tempdir_in(outdir)?;
        let fresh = scratch.path().join("new");
        copy(&self.tree, &fresh)?;
        let _swapping = SWAPPING.lock().unwrap_or_else(PoisonError::into_inner);
        if target.symlink_metadata().is_ok() {
            fs_err::rename(&target, scratch.path().join("old"))?;
        }
        Ok(fs_err::rename(&fresh, &target)?)
    }
}

/// The extension that a staged copy keeps, with its dot. `.tar.gz` counts as one.
pub fn extension(source: &Path) -> String {
    let name = source.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match (ARCHIVE_EXTENSIONS.iter().find(|known| name.ends_with(*known)), source.extension()) {
        (Some(known), _) => (*known).to_owned(),
        (None, Some(other)) => format!(".{}", other.to_string_lossy()),
        (None, None) => String::new(),
    }
}

fn list(path: &Path, outdir: Option<&Path>, options: &Options) -> Result<Tree, Error> {
    let existing = outdir.and_then(|outdir| outdir.canonicalize().ok());
    Tree::of_source(path, options, existing.as_deref())
}

fn copy(tree: &Tree, target: &Path) -> Result<(), Error> {
    if tree.is_folder {
        fs_err::create_dir_all(target)?;
    }
    let copy_entry = |entry: &Entry| -> Result<(), Error> {
        let path = if tree.is_folder { target.join(&entry.name) } else { target.to_owned() };
        // An exception can keep a file whose folder is excluded, and so has no entry.
        if let Some(folder) = path.parent().filter(|folder| !folder.exists()) {
            fs_err::create_dir_all(folder)?;
        }
        match &entry.kind {
            Kind::Folder => fs_err::create_dir_all(&path)?,
            Kind::Link(link) => kumiki_platform::symlink(&link_text(&entry.name, link), &path)?,
            Kind::File(file) => {
                fs_err::copy(&file.path, &path)?;
                // Otherwise new content would be published under the old content's hash.
                file.check_unchanged()?;
            }
        }
        Ok(())
    };
    tree.entries.par_iter().try_for_each(copy_entry)
}

/// The text of a link's copy. One that stays inside the asset is made relative, so that it
/// points into the copy.
fn link_text(name: &str, link: &Link) -> PathBuf {
    let Some(target) = &link.inside else { return link.text.clone() };
    let folder = Path::new(name).parent().unwrap_or(Path::new(""));
    let shared = folder.components().zip(target.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let text: PathBuf = up.chain(target.components().skip(shared)).collect();
    if text.as_os_str().is_empty() { PathBuf::from(".") } else { text }
}

/// Whether `target` holds the same files, modes and links as the source, and no others.
fn is_copy_of(source: &Tree, target: &Path) -> bool {
    fn contents(tree: &Tree) -> Vec<&Entry> {
        tree.entries.iter().filter(|entry| !matches!(entry.kind, Kind::Folder)).collect()
    }
    let Ok(copy) = Tree::of_copy(target) else { return false };
    let (wanted, found) = (contents(source), contents(&copy));
    source.is_folder == copy.is_folder
        && wanted.len() == found.len()
        && wanted.par_iter().zip(found).all(|(wanted, found)| is_same(wanted, found))
}

fn is_same(source: &Entry, copy: &Entry) -> bool {
    source.name == copy.name
        && match (&source.kind, &copy.kind) {
            (Kind::Link(wanted), Kind::Link(found)) => {
                link_text(&source.name, wanted) == found.text
            }
            (Kind::File(wanted), Kind::File(found)) => {
                (wanted.size, wanted.mode) == (found.size, found.mode)
                    && same_bytes(&wanted.path, &found.path).unwrap_or(false)
            }
            _ => false,
        }
}

fn same_bytes(first: &Path, second: &Path) -> std::io::Result<bool> {
    let open = |path| std::fs::File::open(path).map(|file| BufReader::with_capacity(1 << 16, file));
    let (mut first, mut second) = (open(first)?, open(second)?);
    loop {
        let (left, right) = (first.fill_buf()?, second.fill_buf()?);
        let length = left.len().min(right.len());
        if length == 0 || left[..length] != right[..length] {
            return Ok(left.is_empty() && right.is_empty());
        }
        first.consume(length);
        second.consume(length);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use fs_err as fs;

    struct Project(tempfile::TempDir);

    impl Project {
        fn new() -> Self {
            let project = Self(tempfile::tempdir().unwrap());
            fs::create_dir_all(project.path("code/lib")).unwrap();
            fs::write(project.path("code/index.js"), "one").unwrap();
            fs::write(project.path("code/lib/util.js"), "two").unwrap();
            project
        }

        fn path(&self, name: &str) -> PathBuf {
            self.0.path().join(name)
        }

        fn stage(&self, options: &Options) -> PathBuf {
            let staged = stage(&self.path("code"), &self.path("out"), options).unwrap();
            self.path("out").join(staged.name)
        }
    }

    #[test]
    fn a_damaged_copy_is_replaced() {
        let project = Project::new();
        let copy = project.stage(&Options::default());
        let damages: [&dyn Fn() -> std::io::Result<()>; 3] = [
            &|| fs::remove_file(copy.join("index.js")),
            &|| fs::write(copy.join("index.js"), "six"),
            &|| fs::write(copy.join("stray"), ""),
        ];
        for damage in damages {
            damage().unwrap();
            assert_eq!(project.stage(&Options::default()), copy);
            assert_eq!(fs::read_to_string(copy.join("index.js")).unwrap(), "one");
            assert!(!copy.join("stray").exists());
            assert_eq!(fs::read_dir(project.path("out")).unwrap().count(), 1);
        }
    }

    #[test]
    fn an_equal_copy_is_left_alone() {
        let project = Project::new();
        kumiki_platform::symlink(&project.path("code/index.js"), &project.path("code/lib/l"))
            .unwrap();
        let copy = project.stage(&Options::default());
        assert_eq!(fs::read_link(copy.join("lib/l")).unwrap(), Path::new("../index.js"));
        fs::create_dir(copy.join("witness")).unwrap();
        project.stage(&Options::default());
        assert!(copy.join("witness").exists());
    }

    #[test]
    fn a_new_mode_reaches_the_copy_and_a_private_one_is_reported() {
        let project = Project::new();
        let copy = project.stage(&Options::default());
        kumiki_platform::set_mode(&project.path("code/index.js"), 0o700).unwrap();
        let staged = stage(&project.path("code"), &project.path("out"), &Options::default());
        assert_eq!(staged.unwrap().warnings, [Warning::Unreadable(vec!["index.js".into()])]);
        let mode = kumiki_platform::file_mode(&fs::metadata(copy.join("index.js")).unwrap());
        assert_eq!(mode & 0o777, 0o700);
    }

    #[test]
    fn an_excluded_file_is_in_neither_the_hash_nor_the_copy() {
        let project = Project::new();
        let options = Options { exclude: vec!["*.log".into()], ..Options::default() };
        let before = project.stage(&options);
        fs::remove_dir_all(&before).unwrap();
        fs::write(project.path("code/lib/debug.log"), "noise").unwrap();
        assert_eq!(project.stage(&options), before);
        assert!(before.join("lib/util.js").exists() && !before.join("lib/debug.log").exists());
    }

    #[test]
    fn the_output_folder_is_not_staged_into_itself() {
        let project = Project::new();
        let again = || stage(&project.path(""), &project.path("out"), &Options::default()).unwrap();
        assert_eq!(again().hash, again().hash);
    }

    #[test]
    fn archives_keep_their_whole_extension() {
        let project = Project::new();
        fs::write(project.path("site.TAR.GZ"), "bytes").unwrap();
        let staged = stage(&project.path("site.TAR.GZ"), &project.path("out"), &Options::default());
        let staged = staged.unwrap();
        assert!(staged.is_archive && !staged.is_folder && staged.name.ends_with(".tar.gz"));
        assert_eq!(fs::read(project.path("out").join(staged.name)).unwrap(), b"bytes");
    }

    #[test]
    fn a_missing_source_is_named() {
        let project = Project::new();
        let error = stage(&project.path("gone"), &project.path("out"), &Options::default());
        assert!(matches!(error, Err(Error::Missing(path)) if path.ends_with("gone")));
    }
}
