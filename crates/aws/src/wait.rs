//! The one way to wait for AWS to finish something.

use std::time::Duration;

use tokio::time::Instant;

/// The pauses between looks at one piece of work, from the moment that this is made.
///
/// They are short at first, as much work ends at once. Later an end is noticed within a second, or
/// within a twentieth of the time that the work has taken.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    since: Instant,
    shortest: Duration,
    limit: Duration,
}

/// A [`Wait`] has reached its limit.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("after {} s", .0.as_secs())]
pub struct TimedOut(pub Duration);

impl Wait {
    /// A wait with no limit.
    pub fn start() -> Self {
        Self { since: Instant::now(), shortest: Duration::from_millis(20), limit: Duration::MAX }
    }

    /// Never looks again sooner than this, for a call with a low rate limit.
    #[must_use]
    pub fn at_least(self, shortest: Duration) -> Self {
        Self { shortest, ..self }
    }

    /// Makes [`Self::pause_or_give_up`] fail once this long has passed.
    #[must_use]
    pub fn up_to(self, limit: Duration) -> Self {
        Self { limit, ..self }
    }

    pub fn elapsed(&self) -> Duration {
        self.since.elapsed()
    }

    pub fn has_expired(&self) -> bool {
        self.elapsed() >= self.limit
    }

    /// Sleeps until the work is worth another look.
    pub async fn pause(&self) {
        tokio::time::sleep(interval(self.elapsed()).max(self.shortest)).await;
    }

    /// Like [`Self::pause`], unless the limit has passed.
    pub async fn pause_or_give_up(&self) -> Result<(), TimedOut> {
        if self.has_expired() {
            return Err(TimedOut(self.limit));
        }
        self.pause().await;
        Ok(())
    }
}

fn interval(age: Duration) -> Duration {
    (age / 2).min(Duration::from_millis(600)).max(age / 20).min(Duration::from_secs(5))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polling_slows_with_age() {
        let after = |seconds| interval(Duration::from_secs(seconds)).as_millis();
        assert_eq!([1, 8, 60, 3600].map(after), [500, 600, 3000, 5000]);
    }
}
