//! Removing staged assets and cached zips that have fallen out of use.
//!
//! Their modification time is kept as the time of last use, so no record is needed. They are
//! spared for a day, since going back to another branch would otherwise bundle them again.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use kumiki_assembly::{Assembly, LegacyAsset, MANIFEST_FILE};

use crate::Error;
use crate::cache::STATE_DIRECTORY;

const GRACE: Duration = Duration::from_secs(24 * 60 * 60);
/// The time of last use is renewed no more often, so that most runs have nothing to do here.
const RENEWAL: Duration = Duration::from_secs(60 * 60);
const HASH_LENGTH: usize = 64;

/// A file or directory that is named after an asset's hash.
struct Staged {
    path: PathBuf,
    hash: String,
    idle: Duration,
}

/// Returns how many were removed. The caller holds the write lock.
pub(crate) fn remove_unused(assembly: &Assembly) -> Result<usize, Error> {
    let mut staged = Vec::new();
    for directory in assembly.directories().iter().filter(|d| is_inside(d, assembly.directory())) {
        staged.extend(find(directory, "asset.", |rest| rest.is_empty() || rest.starts_with('.')));
        let zips = directory.join(".cache");
        if !zips.is_symlink() {
            staged.extend(find(&zips, "", |rest| rest.ends_with(".zip")));
        }
    }
    staged.retain(|item| item.idle > RENEWAL);
    if staged.is_empty() {
        return Ok(0);
    }

    let in_use = hashes_in_use(assembly)?;
    let mut removed = 0;
    for item in staged {
        if in_use.contains(&item.hash) {
            // Where this fails, the item is merely removed sooner after its last use.
            let _ = std::fs::File::open(item.path).and_then(|f| f.set_modified(SystemTime::now()));
        } else if item.idle > GRACE {
            tracing::debug!("removing {}, which has been unused for a day", item.path.display());
            remove(&item.path, &assembly.directory().join(STATE_DIRECTORY).join("trash"))?;
            removed += 1;
        }
    }
    Ok(removed)
}

fn is_inside(directory: &Path, root: &Path) -> bool {
    let real = directory.canonicalize().ok().zip(root.canonicalize().ok());
    real.is_some_and(|(directory, root)| directory.starts_with(root))
}

/// The entries of `directory` named `prefix`, a hash, and an ending that `fits`. No links.
fn find(directory: &Path, prefix: &str, fits: fn(&str) -> bool) -> Vec<Staged> {
    let entries = std::fs::read_dir(directory).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let (hash, rest) = name.strip_prefix(prefix)?.split_at_checked(HASH_LENGTH)?;
            let metadata = entry.metadata().ok().filter(|metadata| !metadata.is_symlink())?;
            let idle = metadata.modified().ok()?.elapsed().ok()?;
            let is_ours = hash.bytes().all(|digit| digit.is_ascii_hexdigit()) && fits(rest);
            is_ours.then(|| Staged { path: entry.path(), hash: hash.to_owned(), idle })
        })
        .collect()
}

/// Every hash that the assembly mentions anywhere. Staged paths also occur in build contexts and
/// in the arguments of programs, so the text is searched and not only the fields for paths.
pub(crate) fn hashes_in_use(assembly: &Assembly) -> Result<HashSet<String>, Error> {
    let mut hashes = HashSet::new();
    let mut search = |text: &str| {
        let words = text.split(|letter: char| !letter.is_ascii_hexdigit());
        hashes.extend(words.filter(|word| word.len() == HASH_LENGTH).map(str::to_owned));
    };
    let mut files: Vec<_> = assembly.directories().iter().map(|d| d.join(MANIFEST_FILE)).collect();
    files.extend(assembly.all_asset_manifests()?.into_iter().map(|manifest| manifest.file));
    for stack in assembly.stacks() {
        files.extend(stack.template_file.clone());
        for asset in stack.legacy_assets()? {
            match asset {
                LegacyAsset::File(file) => search(&file.path),
                LegacyAsset::Image(image) => search(&image.source.directory.unwrap_or_default()),
            }
        }
    }
    for file in files {
        search(&kumiki_platform::read_text(&file)?);
    }
    Ok(hashes)
}

/// Moves `path` away first: a library would take a half-removed directory for a staged asset.
fn remove(path: &Path, trash: &Path) -> io::Result<()> {
    if let Some(link) = trash.ancestors().take(2).find(|folder| folder.is_symlink()) {
        return Err(io::Error::other(format!("{} is a link, and is not followed", link.display())));
    }
    fs_err::create_dir_all(trash)?;
    let bin = tempfile::tempdir_in(trash)?.keep();
    fs_err::rename(path, bin.join("unused"))?;
    fs_err::remove_dir_all(trash)
}
