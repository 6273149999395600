//! Why a hotswap failed.

use kumiki_aws::AwsError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Aws(#[from] AwsError),
    #[error(transparent)]
    Assembly(#[from] kumiki_assembly::Error),
    #[error(transparent)]
    Json(#[from] kumiki_platform::JsonError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// AWS took the request, and then did not carry it out.
    #[error("{0}")]
    Failed(String),
    #[error("{0}")]
    Unreadable(String),
    /// Each of these has been reported as an event.
    #[error("could not hotswap {}", .0.join(", "))]
    Swaps(Vec<String>),
}
