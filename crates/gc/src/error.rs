//! Why assets could not be collected.

use kumiki_aws::{AwsError, bootstrap};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Bootstrap(#[from] bootstrap::Error),
    #[error("nothing was deleted, since a rollback could need any asset: {}", .0.join(", "))]
    Updating(Vec<String>),
    /// A request or an answer lacks something.
    #[error("{0}")]
    Invalid(String),
    #[error("cannot {action}")]
    Call { action: String, source: AwsError },
}

impl Error {
    pub(crate) fn call(action: impl Into<String>, error: impl Into<AwsError>) -> Self {
        Self::Call { action: action.into(), source: error.into() }
    }
}
