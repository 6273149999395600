//! Waiting for a change to take effect, and for a resource to be free.

use std::time::Duration;

use kumiki_aws::{AwsError, Wait};

use crate::Error;

/// For everything that has no limit of its own.
pub(crate) const USUAL_LIMIT: Duration = Duration::from_secs(10 * 60);

/// Ten swaps run at once, and these services allow few reads a second.
pub(crate) fn wait_up_to(limit: Duration) -> Wait {
    Wait::start().at_least(Duration::from_millis(100)).up_to(limit)
}

/// Sleeps, or fails if the limit has passed. `awaited` completes "gave up waiting for".
pub(crate) async fn pause(wait: &Wait, awaited: &str) -> Result<(), Error> {
    let paused = wait.pause_or_give_up().await;
    paused.map_err(|after| Error::Failed(format!("gave up waiting for {awaited} {after}")))
}

/// Repeats a call for as long as it fails with `busy`, the service's code for "another change is
/// under way".
pub(crate) async fn when_free<T, F>(busy: &str, call: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, AwsError>>,
{
    let wait = wait_up_to(Duration::from_secs(2 * 60));
    loop {
        match call().await {
            Err(error) if error.code() == busy => wait.pause_or_give_up().await.or(Err(error))?,
            result => return Ok(result?),
        }
    }
}
