//! Keeping within CloudFormation's rate limits, which hold for a whole account and region.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use aws_smithy_runtime_api::client::http::{
    HttpClient, HttpConnector, HttpConnectorFuture, HttpConnectorSettings, SharedHttpConnector,
};
use aws_smithy_runtime_api::client::orchestrator::HttpRequest;
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use tokio::time::Instant;

use crate::aws::remembered;
use crate::retry::is_refused_with;
use crate::transport::Transport;

const CALLS_A_SECOND: u32 = 9;
const BURST: u32 = 16;

/// Hands out moments at a steady rate, after a first burst.
#[derive(Debug)]
pub struct Budget {
    spacing: Duration,
    allowance: Duration,
    /// When the budget will be full again.
    restored: Mutex<Instant>,
}

impl Budget {
    pub fn new(per_second: u32, burst: u32) -> Self {
        let spacing = Duration::from_secs(1) / per_second;
        Self { spacing, allowance: spacing * burst, restored: Mutex::new(Instant::now()) }
    }

    /// Waits for the next free moment.
    pub async fn spend(&self) {
        tokio::time::sleep_until(self.reserve(Instant::now())).await;
    }

    fn reserve(&self, now: Instant) -> Instant {
        let mut restored = self.restored.lock().unwrap_or_else(PoisonError::into_inner);
        *restored = restored.max(now) + self.spacing;
        now + (*restored - now).saturating_sub(self.allowance)
    }

    fn forfeit_burst(&self, now: Instant) {
        let mut restored = self.restored.lock().unwrap_or_else(PoisonError::into_inner);
        *restored = restored.max(now + self.allowance);
    }
}

/// The transport for one environment's CloudFormation calls. They go out at once until one is
/// throttled or [`Self::engage`] is called. From then on each action keeps to a budget.
#[derive(Clone, Debug)]
pub(crate) struct Limiter {
    transport: Transport,
    engaged: Arc<AtomicBool>,
    budgets: Arc<Mutex<HashMap<Vec<u8>, Arc<Budget>>>>,
}

impl Limiter {
    pub fn new(transport: Transport) -> Self {
        Self { transport, engaged: Arc::default(), budgets: Arc::default() }
    }

    /// The same budgets, for requests that go through `transport`.
    pub fn over(self, transport: Transport) -> Self {
        Self { transport, ..self }
    }

    pub fn engage(&self) {
        if !self.engaged.swap(true, Ordering::Relaxed) {
            tracing::debug!(
                "keeping each CloudFormation action to {CALLS_A_SECOND} calls a second"
            );
        }
    }

    fn budget_of(&self, request: &HttpRequest) -> Arc<Budget> {
        // The SDK's form starts with `Action=`.
        let form = request.body().bytes().unwrap_or_default();
        let action = form.iter().copied().take_while(|byte| *byte != b'&').collect();
        remembered(&self.budgets, action, || Arc::new(Budget::new(CALLS_A_SECOND, BURST)))
    }
}

impl HttpConnector for Limiter {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let (limiter, budget) = (self.clone(), self.budget_of(&request));
        HttpConnectorFuture::new(async move {
            if limiter.engaged.load(Ordering::Relaxed) {
                budget.spend().await;
            }
            let response = limiter.transport.call(request).await?;
            if is_refused_with(&response, "Throttling") {
                limiter.engage();
                budget.forfeit_burst(Instant::now());
            }
            Ok(response)
        })
    }
}

impl HttpClient for Limiter {
    fn http_connector(
        &self,
        _: &HttpConnectorSettings,
        _: &RuntimeComponents,
    ) -> SharedHttpConnector {
        SharedHttpConnector::new(self.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_is_spread_at_the_rate() {
        let budget = Budget::new(5, 2);
        let now = Instant::now();
        let waits = [(); 5].map(|()| (budget.reserve(now) - now).as_millis());
        assert_eq!(waits, [0, 0, 200, 400, 600]);
        let later = now + Duration::from_secs(10);
        assert_eq!(budget.reserve(later), later);
    }

    #[test]
    fn no_burst_follows_a_refusal() {
        let budget = Budget::new(5, 2);
        let now = Instant::now();
        budget.forfeit_burst(now);
        assert_eq!([(); 2].map(|()| (budget.reserve(now) - now).as_millis()), [200, 400]);
    }
}
