//! How often CloudFormation is asked whether it has finished.
//!
//! Its rate limits are low and are shared by everything in an account and region, so all the
//! stacks of one environment draw on one budget.

use std::time::Duration;

use kumiki_aws::{Budget, Wait};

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
    /// Waits until the status is worth another look.
    pub async fn status(&self, wait: &Wait) {
        wait.pause().await;
        self.status.spend().await;
    }

    /// The same for the events while an operation runs. They only inform the user, and so come at
    /// half the rate.
    pub async fn events(&self, wait: &Wait) {
        let wait = wait.at_least(Duration::from_millis(300));
        wait.pause().await;
        wait.pause().await;
        self.events.spend().await;
    }
}
