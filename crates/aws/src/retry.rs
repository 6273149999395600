//! How often, and how soon, a failed call is made again.

use std::time::Duration;

use aws_smithy_runtime_api::client::interceptors::context::InterceptorContext;
use aws_smithy_runtime_api::client::orchestrator::HttpResponse;
use aws_smithy_runtime_api::client::retries::classifiers::{ClassifyRetry, RetryAction};
use aws_smithy_types::retry::RetryConfig;

use crate::AwsError;
use crate::config::{Config, number, variable};

const ATTEMPTS: u32 = 7;
const BASE: Duration = Duration::from_millis(300);
/// CloudFormation's rate limits are low and shared by the whole account.
const CLOUDFORMATION_BASE: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug)]
pub(crate) struct RetryPolicy {
    pub attempts: u32,
    /// Replaces every service's base delay.
    chosen_base: Option<Duration>,
    usual_base: Duration,
}

impl RetryPolicy {
    pub fn load(config: &Config) -> Result<Self, AwsError> {
        let attempts = match config.setting("max_attempts") {
            Some(text) => number::<u32>("AWS_MAX_ATTEMPTS", &text)?.max(1),
            None => ATTEMPTS,
        };
        Ok(Self { attempts, chosen_base: milliseconds("KUMIKI_RETRY_BASE_MS")?, usual_base: BASE })
    }

    pub fn for_cloudformation(self) -> Self {
        Self { usual_base: CLOUDFORMATION_BASE, ..self }
    }

    /// For a call that the user is waiting on and can do without.
    pub fn brief(self) -> Self {
        Self { attempts: self.attempts.min(3), usual_base: Duration::from_millis(50), ..self }
    }

    /// The most to wait after this many failed attempts.
    fn ceiling(self, failures: u32) -> Duration {
        let base = self.chosen_base.unwrap_or(self.usual_base);
        base.saturating_mul(2u32.saturating_pow(failures)).min(LONGEST)
    }

    /// Jittered, so that throttled callers do not all come back together.
    pub fn delay(self, failures: u32) -> Duration {
        self.ceiling(failures).mul_f64(0.5 + fastrand::f64() / 2.0)
    }

    pub fn for_sdk(self) -> RetryConfig {
        RetryConfig::standard()
            .with_max_attempts(self.attempts)
            .with_initial_backoff(self.ceiling(1))
            .with_max_backoff(LONGEST)
    }
}

/// The SDK repeats a call after `ExpiredToken`, expecting fresh credentials. Ours are renewed
/// before they run out, so those that AWS refuses would only be sent again.
#[derive(Debug)]
pub(crate) struct ExpiryIsFinal;

impl ClassifyRetry for ExpiryIsFinal {
    fn classify_retry(&self, context: &InterceptorContext) -> RetryAction {
        match context.response().is_some_and(|it| is_refused_with(it, "ExpiredToken")) {
            true => RetryAction::RetryForbidden,
            false => RetryAction::NoActionIndicated,
        }
    }

    fn name(&self) -> &'static str {
        "ExpiryIsFinal"
    }
}

/// Whether an XML answer is a client error whose code starts with `code`.
pub(crate) fn is_refused_with(response: &HttpResponse, code: &str) -> bool {
    let body = response.body().bytes().filter(|_| response.status().is_client_error());
    body.is_some_and(|body| String::from_utf8_lossy(body).contains(&format!("<Code>{code}")))
}

/// An environment variable that holds a number of milliseconds.
pub(crate) fn milliseconds(name: &str) -> Result<Option<Duration>, AwsError> {
    variable(name).map(|text| number(name, &text).map(Duration::from_millis)).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_double_up_to_a_limit() {
        let policy = RetryPolicy { attempts: ATTEMPTS, chosen_base: None, usual_base: BASE };
        let ceilings = [1, 2, 5, 6, 500].map(|failures| policy.ceiling(failures).as_millis());
        assert_eq!(ceilings, [600, 1200, 9600, 15_000, 15_000]);
        assert_eq!(policy.for_cloudformation().ceiling(1), Duration::from_secs(2));
        assert!((300..=600).contains(&policy.delay(1).as_millis()));
    }
}
