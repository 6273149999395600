//! Where the checkout keeps what tests need.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use kumiki_platform::{file_mode, set_mode, symlink};

use crate::skip;

/// The root of the checkout.
pub fn repository() -> &'static Path {
    // Under Wine this adds the drive.
    static KIT: LazyLock<PathBuf> =
        LazyLock::new(|| std::path::absolute(env!("CARGO_MANIFEST_DIR")).expect("it is a path"));
    KIT.ancestors().nth(2).expect("the crate is in crates/")
}

/// The folder that `scripts/setup` installs into.
pub fn tools() -> PathBuf {
    repository().join(".tools")
}

/// The pinned npm packages: aws-cdk-lib, the official CLI and TypeScript.
pub fn node_modules() -> PathBuf {
    installed(tools().join("node/node_modules"))
}

pub(crate) fn installed(path: PathBuf) -> PathBuf {
    assert!(path.exists(), "{} is missing: run scripts/setup", path.display());
    path
}

/// The `kumiki` that Cargo built for the running test.
pub fn kumiki_binary() -> PathBuf {
    let test = std::env::current_exe().expect("the running program has a path");
    let folder = test.ancestors().nth(2).expect("tests run from target/<profile>/deps");
    folder.join("kumiki").with_extension(std::env::consts::EXE_EXTENSION)
}

/// The optional public assemblies and templates, in `../shared/corpus` beside the checkout or
/// beside a folder above it. Says that the test is skipped when they are not there.
#[track_caller]
pub fn corpus() -> Option<PathBuf> {
    // `.ci/run` tests a copy, and says here where the original is.
    let checkout = std::env::var_os("KUMIKI_CHECKOUT").map_or(repository().into(), PathBuf::from);
    let mut candidates = checkout.ancestors().skip(1).map(|dir| dir.join("shared/corpus"));
    let found = candidates.find(|dir| dir.is_dir());
    if found.is_none() {
        skip("there is no corpus beside the checkout");
    }
    found
}

/// Copies a folder's contents into `to`, which is created. Links stay links; files keep their
/// modes but become writable.
pub fn copy_tree(from: &Path, to: &Path) {
    if let Err(error) = copy_entries(from, to) {
        panic!("cannot copy {} to {}: {error}", from.display(), to.display());
    }
}

fn copy_entries(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        let metadata = entry.metadata()?;
        if metadata.is_symlink() {
            symlink(&fs::read_link(source)?, &target)?;
        } else if metadata.is_dir() {
            copy_entries(&source, &target)?;
        } else {
            fs::copy(source, &target)?;
            set_mode(&target, file_mode(&metadata) | 0o200)?;
        }
    }
    Ok(())
}

/// Writes a file, and the folders above it.
pub(crate) fn write_file(path: &Path, contents: impl AsRef<[u8]>) {
    let folder = path.parent().expect("a file is in a folder");
    if let Err(error) = fs::create_dir_all(folder).and_then(|()| fs::write(path, contents)) {
        panic!("cannot write {}: {error}", path.display());
    }
}
