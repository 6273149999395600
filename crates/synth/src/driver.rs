//! What a synthesis needs from the program around it.

use std::path::Path;

use futures_util::{StreamExt, stream};
use kumiki_assembly::MissingContext;
use serde_json::Value;

use crate::Miss;

/// More than this at once only earns throttling.
const CONCURRENT_LOOKUPS: usize = 32;

/// Shows progress and answers lookups.
pub trait Driver {
    fn emit(&self, event: Event<'_>);

    /// Whether stdout carries a document, so that the app and its build must print to stderr.
    fn reserves_stdout(&self) -> bool {
        false
    }

    fn look_up(
        &self,
        request: &MissingContext,
    ) -> impl Future<Output = Result<Value, LookupFailure>>;
}

/// Why a lookup has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LookupFailure {
    /// The app is told, and turns it into an error of the stack that asked.
    #[error("{0}")]
    Failed(String),
    /// There is no such provider, which ends the synthesis.
    #[error("{0}")]
    Unsupported(String),
}

#[derive(Debug)]
pub enum Event<'a> {
    /// Another process is using the output directory.
    WaitingForLock {
        pid: u32,
        file: &'a Path,
        writing: bool,
    },
    /// The context file exists but is blank, and counts as holding nothing.
    BlankContextFile,
    Running {
        command: &'a str,
    },
    /// Part of what the app wrote to its stderr, to be passed on unchanged.
    AppStderr(&'a [u8]),
    /// Likewise for its stdout, when that had to wait for a type check.
    AppStdout(&'a [u8]),
    /// The standby was asked for, and the app did without it for this reason.
    StandbyUnused(&'a str),
    /// These are about to be looked up, after which the app runs again.
    LookingUp {
        requests: &'a [MissingContext],
        app_failed: bool,
    },
    /// Nothing has changed in `watched`, or in the other inputs.
    CacheHit {
        watched: &'a Path,
    },
    CacheMiss(&'a Miss),
    /// The reused assembly has an asset whose source may be a file that is not watched.
    UnwatchedAsset {
        asset: &'a str,
        watched: &'a Path,
    },
    /// The assembly is good, but a later run cannot reuse it.
    NotCached(&'a Miss),
    /// This many staged assets and cached zips were no longer in use.
    CleanedUp(usize),
    /// Tidying the output directory failed, which leaves the assembly as good as it was.
    CleanUpFailed(&'a crate::Error),
}

/// Looks up all of `requests` side by side. The answers are in the same order.
pub async fn look_up_all(
    driver: &impl Driver,
    requests: &[MissingContext],
) -> Vec<Result<Value, LookupFailure>> {
    let lookups: Vec<_> = requests.iter().map(|request| driver.look_up(request)).collect();
    stream::iter(lookups).buffered(CONCURRENT_LOOKUPS).collect().await
}
