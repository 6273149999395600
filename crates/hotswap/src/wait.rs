//! Waiting for a change to take effect.

use std::time::Duration;

use kumiki_aws::AwsError;
use tokio::time::Instant;

use crate::Error;

/// For everything that has no limit of its own.
pub(crate) const USUAL_LIMIT: Duration = Duration::from_secs(10 * 60);

/// Pauses between polls. They start short, as most swaps take about a second.
pub(crate) struct Pauses {
    next: Duration,
    started: Instant,
    limit: Duration,
}

impl Pauses {
    pub fn up_to(limit: Duration) -> Self {
        Self { next: Duration::from_millis(100), started: Instant::now(), limit }
    }

    /// Sleeps, or fails if the limit has passed. `awaited` completes "gave up waiting for".
    pub async fn pause(&mut self, awaited: &str) -> Result<(), Error> {
        if self.started.elapsed() >= self.limit {
            let seconds = self.limit.as_secs();
            return Err(Error::Failed(format!("gave up waiting for {awaited} after {seconds} s")));
        }
        tokio::time::sleep(self.next).await;
        self.next = self.next.mul_f32(1.3).min(Duration::from_secs(5));
        Ok(())
    }
}

/// Repeats a call for as long as it fails with `busy`, the service's code for "another change is
/// under way".
pub(crate) async fn when_free<T, F>(busy: &str, call: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, AwsError>>,
{
    let mut pauses = Pauses::up_to(Duration::from_secs(2 * 60));
    loop {
        match call().await {
            Err(error) if error.code() == busy => pauses.pause("").await.map_err(|_| error)?,
            result => return Ok(result?),
        }
    }
}
