use std::path::PathBuf;
use std::process::ExitStatus;

use kumiki_platform::JsonError;

/// Why there is no assembly.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),

    #[error(transparent)]
    Assembly(#[from] kumiki_assembly::Error),

    #[error(transparent)]
    ContextSyntax(#[from] JsonError),

    #[error("{} must hold an object of keys and values", .file.display())]
    ContextNotAnObject { file: PathBuf },

    #[error("cannot run `{command}`: {source}")]
    Spawn { command: String, source: std::io::Error },

    #[error("the build command `{command}` failed ({status})")]
    BuildFailed { command: String, status: ExitStatus },

    #[error("the app `{command}` failed ({status})")]
    AppFailed {
        command: String,
        status: ExitStatus,
        /// A lookup's dummy value that the app's error output mentions.
        dummy: Option<String>,
    },

    #[error("the app `{command}` ended without writing a cloud assembly to {}", .output.display())]
    NoAssembly { command: String, output: PathBuf },

    #[error(
        "the assembly in {} was written by a command that skips validation",
        .directory.display()
    )]
    Unvalidated { directory: PathBuf },

    #[error("lookups are off, and the app needs context that is not saved:\n  {}", .keys.join("\n  "))]
    LookupsOff { keys: Vec<String> },

    #[error("cannot look up {key}: {reason}")]
    UnsupportedLookup { key: String, reason: String },

    #[error(
        "the app still asks for new context after {rounds} rounds of lookups; the latest keys:\n  {}",
        .keys.join("\n  ")
    )]
    EndlessLookups { rounds: usize, keys: Vec<String> },

    #[error(
        "the app ran without a default account, so it may have left out lookups that it does make"
    )]
    NoDefaultAccount,

    #[error("gave up waiting for process {pid}, which holds {}", .file.display())]
    LockTimeout { pid: u32, file: PathBuf },

    #[error("{pattern:?} cannot exclude files from the cache: {reason}")]
    BadExclusion { pattern: String, reason: String },
}
