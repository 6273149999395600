//! Why a hotswap failed.

use kumiki_aws::AwsError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Aws(#[from] AwsError),
    /// AWS took the request, and then did not carry it out.
    #[error("{0}")]
    Failed(String),
    #[error("{0}")]
    Unreadable(String),
}
