//! How often CloudFormation is asked whether it has finished.
//!
//! Its rate limits are low and are shared by everything in an account and region, so all the
//! stacks of one environment draw on one budget.

use std::time::Duration;

use kumiki_aws::Budget;
use tokio::time::Instant;

const STATUS_POLLS_A_SECOND: u32 = 7;
const EVENT_POLLS_A_SECOND: u32 = 2;

pub(crate) struct Pace {
    status: Budget,
    events: Budget,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            status: Budget::new(STATUS_POLLS_A_SECOND, 15),
            events: Budget::new(EVENT_POLLS_A_SECOND, 4),
        }
    }
}

impl Pace {
    /// Waits until something that began at `since` is worth another look.
    pub async fn status(&self, since: Instant) {
        tokio::time::sleep(interval(since.elapsed())).await;
        self.status.spend().await;
    }

    /// The same for its events, which only inform the user and so come second.
    pub async fn events(&self, since: Instant) {
        tokio::time::sleep(2 * interval(since.elapsed()).max(Duration::from_millis(300))).await;
        self.events.spend().await;
    }
}

/// Short at first, as many operations end at once. Then an end is noticed within a second, or a
/// twentieth of the time that the operation has taken.
fn interval(age: Duration) -> Duration {
    let early = (age / 2).clamp(Duration::from_millis(20), Duration::from_millis(600));
    early.max(age / 20).min(Duration::from_secs(5))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polling_slows_with_age() {
        let after = |seconds| interval(Duration::from_secs(seconds)).as_millis();
        assert_eq!([0, 1, 8, 60, 3600].map(after), [20, 500, 600, 3000, 5000]);
    }
}
