//! Why an asset could not be published.

use std::path::PathBuf;
use std::sync::Arc;

use kumiki_aws::{AwsError, Environment, bootstrap};

/// Every stack that waits for a failed asset gets a clone of its error.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot publish {name}")]
    Asset { name: String, source: Box<Error> },
    #[error(transparent)]
    Bootstrap(#[from] bootstrap::Error),
    #[error("the bucket {bucket} is not in account {account}, so nothing was sent to it")]
    ForeignBucket { bucket: String, account: String },
    #[error(
        "the bucket {bucket} exists, but these credentials have no access to it; \
         it may belong to another account"
    )]
    NoBucketAccess { bucket: String },
    #[error("{} holds no files, and Lambda refuses empty code", .0.display())]
    EmptyCode(PathBuf),
    #[error("{} may take {size} bytes, and the limit for an asset is {} GiB", path.display(), limit >> 30)]
    TooLarge { path: PathBuf, size: u64, limit: u64 },
    #[error("{} was changed after the app wrote it, so it was not uploaded", .0.display())]
    TemplateChanged(PathBuf),
    #[error("cannot run {program}")]
    CannotRun { program: String, source: Arc<std::io::Error> },
    #[error("`{command}` failed ({status}){}", if output.is_empty() { "" } else { ":\n" }.to_owned() + output)]
    ProgramFailed { command: String, status: std::process::ExitStatus, output: String },
    /// The assembly, the credentials file or an answer lacks something.
    #[error("{0}")]
    Invalid(String),
    #[error("publishing was stopped")]
    Stopped,
    #[error("cannot {action}")]
    Call { action: String, source: AwsError },
    #[error(transparent)]
    Aws(#[from] AwsError),
    #[error(transparent)]
    Files(Arc<kumiki_assets::Error>),
    #[error(transparent)]
    Assembly(Arc<kumiki_assembly::Error>),
}

impl Error {
    /// The error itself, without the asset's name around it.
    pub fn cause(&self) -> &Self {
        match self {
            Self::Asset { source, .. } => source,
            other => other,
        }
    }

    /// The failed call behind this error, if there is one.
    pub fn aws(&self) -> Option<&AwsError> {
        match self.cause() {
            Self::Call { source, .. }
            | Self::Bootstrap(bootstrap::Error::Call { source, .. })
            | Self::Aws(source) => Some(source),
            _ => None,
        }
    }

    pub(crate) fn call(action: impl Into<String>, error: impl Into<AwsError>) -> Self {
        Self::Call { action: action.into(), source: error.into() }
    }

    pub(crate) fn not_bootstrapped(environment: &Environment, missing: String) -> Self {
        bootstrap::Error::missing(environment, missing).into()
    }
}

impl From<kumiki_assets::Error> for Error {
    fn from(error: kumiki_assets::Error) -> Self {
        Self::Files(Arc::new(error))
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        kumiki_assets::Error::from(error).into()
    }
}

impl From<kumiki_assembly::Error> for Error {
    fn from(error: kumiki_assembly::Error) -> Self {
        Self::Assembly(Arc::new(error))
    }
}
