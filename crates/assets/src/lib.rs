//! Walking, fingerprinting, staging and zipping the files of an asset.
//!
//! Hashes equal those of aws-cdk-lib, because they name the published objects: an app that is
//! ported to another library must not upload, or replace, anything.

mod error;
mod exclude;
mod fingerprint;
mod stage;
mod walk;
mod zip;

pub use error::{Error, Warning};
pub use exclude::{Glob, matches_glob};
pub use fingerprint::fingerprint;
pub use stage::{Source, Staged, extension, stage, stage_with_hash};
pub use zip::{Archive, zip_directory};

/// Which files make up an asset, and what else goes into its hash.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// Patterns of paths to leave out. The last match wins, and a leading `!` takes a path back in.
    pub exclude: Vec<String>,
    /// The syntax of `exclude`.
    pub ignore_mode: IgnoreMode,
    /// Which symbolic links stand for their targets.
    pub follow: Follow,
    /// Text mixed into the hash: the asset's own extra hash, then the app's salt.
    pub extra_hash: String,
    /// Whether making a file executable changes the hash. aws-cdk-lib cannot compute such a hash.
    pub hash_modes: bool,
}

/// The syntax of exclude patterns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum IgnoreMode {
    /// Shell globs. A pattern without a slash tests the base name; wildcards skip dotfiles.
    #[default]
    Glob,
    /// The rules of `.gitignore`.
    Git,
    /// The rules of `.dockerignore`.
    Docker,
}

/// Which symbolic links are replaced by their targets. The others stay links.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Follow {
    /// Those that lead out of the asset.
    #[default]
    External,
    /// None.
    Never,
    /// All.
    Always,
    /// None, and a link that leads out of the asset is an error.
    InternalOnly,
}
