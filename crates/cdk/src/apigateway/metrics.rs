//! The metrics of APIs, of their stages and of their methods.

use std::ops::Deref;

use super::{MethodRef, RestApiRef, RestStageRef};
use crate::Scope;
use crate::metrics::metrics;

/// A method as one stage serves it. It has metrics if the stage's settings for it turn
/// [`metrics`](super::MethodSettings::metrics) on.
#[derive(Clone, Debug)]
pub struct StagedMethod {
    method: MethodRef,
    stage: RestStageRef,
}

impl Deref for StagedMethod {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.method
    }
}

impl MethodRef {
    /// The method on this stage, from which to get its metrics.
    pub fn on(&self, stage: &RestStageRef) -> StagedMethod {
        StagedMethod { method: self.clone(), stage: stage.clone() }
    }
}

macro_rules! rest_metrics {
    ($($handle:ty, |$this:ident| $dimensions:expr;)*) => {$(
        metrics! { $handle, "AWS/ApiGateway", |$this| $dimensions;
            /// The requests.
            metric_count: "Count", SampleCount;
            /// The client errors.
            metric_client_error: "4XXError", Sum;
            /// The server errors.
            metric_server_error: "5XXError", Sum;
            /// The requests that the cache answered.
            metric_cache_hit_count: "CacheHitCount", Sum;
            /// The requests that missed the cache.
            metric_cache_miss_count: "CacheMissCount", Sum;
            /// The time that clients wait, in milliseconds.
            metric_latency: "Latency", Average;
            /// The time that API Gateway waits for the backend, in milliseconds.
            metric_integration_latency: "IntegrationLatency", Average;
        }
    )*};
}

rest_metrics! {
    RestApiRef, |api| [("ApiName", api.name())];
    RestStageRef, |stage| [("ApiName", stage.api_name()), ("Stage", stage.name())];
    StagedMethod, |it| [
        ("ApiName", it.stage.api_name()),
        ("Method", it.method.verb.into()),
        ("Resource", (&it.method.path).into()),
        ("Stage", it.stage.name()),
    ];
}
