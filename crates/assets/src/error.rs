//! What can be wrong with an asset's files.

use std::fmt;
use std::path::PathBuf;

/// Why an asset cannot be hashed, staged or zipped.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no file or folder at {}", .0.display())]
    Missing(PathBuf),
    #[error("{} is not a folder, so it cannot be zipped", .0.display())]
    NotAFolder(PathBuf),
    #[error("{} is neither a file nor a folder; exclude it from the asset", .0.display())]
    Unsupported(PathBuf),
    #[error("the name {0:?} is not valid Unicode; rename the file or exclude it from the asset")]
    NotUnicode(PathBuf),
    #[error(
        "the link {} leads out of the asset, to {}; follow external links, or exclude this one",
        link.display(),
        target.display()
    )]
    ExternalLink { link: PathBuf, target: PathBuf },
    #[error("the exclude pattern {pattern:?} {problem}")]
    Pattern { pattern: String, problem: String },
    #[error("{} changed while it was being read; try again once nothing writes to it", .0.display())]
    Changed(PathBuf),
    #[error("{} holds more than {limit} files and folders, the limit for one asset", root.display())]
    TooManyEntries { root: PathBuf, limit: usize },
    #[error("{} is more than {limit} folders deep, the limit for an asset", path.display())]
    TooDeep { path: PathBuf, limit: usize },
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Something that the asset's author would want to know. Paths are relative to the asset.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    /// Links whose targets do not exist, or that only point at each other.
    BrokenLinks(Vec<String>),
    /// Links to a folder that holds them.
    Cycles(Vec<String>),
    /// Sockets, pipes and devices.
    SpecialFiles(Vec<String>),
    /// Files that only their owner or group may read. Lambda runs code as another user.
    Unreadable(Vec<String>),
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 5;
        let (problem, paths) = match self {
            Self::BrokenLinks(paths) => ("links that lead nowhere are left out", paths),
            Self::Cycles(paths) => ("links to a folder that holds them are left out", paths),
            Self::SpecialFiles(paths) => ("sockets, pipes and devices are left out", paths),
            Self::Unreadable(paths) => (
                "files that other users may not read will fail in Lambda (`chmod a+r` mends that)",
                paths,
            ),
        };
        write!(out, "{problem}: {}", paths[..paths.len().min(SHOWN)].join(", "))?;
        if paths.len() > SHOWN {
            write!(out, " and {} more", paths.len() - SHOWN)?;
        }
        Ok(())
    }
}
