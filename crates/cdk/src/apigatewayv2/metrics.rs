//! The metrics of APIs and of their stages.

use super::{HttpApiRef, HttpStageRef};
use crate::metrics::metrics;

macro_rules! http_metrics {
    ($($handle:ty, |$this:ident| $dimensions:expr;)*) => {$(
        metrics! { $handle, "AWS/ApiGateway", |$this| $dimensions;
            /// The requests.
            metric_count: "Count", SampleCount;
            /// The responses with a status from 400 to 499.
            metric_client_error: "4xx", Sum;
            /// The responses with a status from 500 to 599.
            metric_server_error: "5xx", Sum;
            /// The bytes of requests and responses.
            metric_data_processed: "DataProcessed", Sum;
            /// The milliseconds from a request to its response.
            metric_latency: "Latency", Average;
            /// The time that API Gateway waits for the backend, in milliseconds.
            metric_integration_latency: "IntegrationLatency", Average;
        }
    )*};
}

http_metrics! {
    HttpApiRef, |api| [("ApiId", api.id())];
    HttpStageRef, |stage| [("ApiId", stage.api_id.clone()), ("Stage", stage.name())];
}
