//! Event source mappings, and the settings that all sources share with them.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use super::{Destination, FunctionRef};
use crate::author::{Validate, handles};
use crate::cfn::lambda::{self as cfn, event_source_mapping as shape};
use crate::{Construct, Existing, Expr, Json, Scope, intrinsics};

pub(super) const LARGEST_BATCH: u32 = 10_000;

/// Where in a stream Lambda starts to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartingPosition {
    /// At the oldest record.
    TrimHorizon,
    /// After the newest record.
    Latest,
    /// At this many seconds after the start of 1970. DynamoDB's streams do not allow it.
    AtTimestamp(u64),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub batch_size: Option<u32>,
    pub batching_window: Option<Duration>,
    pub enabled: Option<bool>,
    pub report_item_failures: Option<bool>,
    pub filters: Vec<Json>,
    pub max_concurrency: Option<u32>,
    pub starting_position: Option<StartingPosition>,
    pub bisect_on_error: Option<bool>,
    pub max_record_age: Option<Duration>,
    pub retry_attempts: Option<u32>,
    pub parallelization_factor: Option<u32>,
    pub tumbling_window: Option<Duration>,
    pub on_failure: Option<Rc<dyn Destination>>,
}

macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident: $kind:ty;)*) => {$(
        $(#[$doc])*
        pub fn $field(mut self, $field: $kind) -> Self {
            self.settings.$field = Some($field);
            self
        }
    )*};
}

macro_rules! common_settings {
    () => {
        settings! {
            /// The maximum number of records in a batch. For a queue, more than ten need a batching
            /// window.
            batch_size: u32;
            /// How long to wait for a batch to fill. A FIFO queue allows none.
            batching_window: Duration;
            /// Whether Lambda polls at all; it does by default.
            enabled: bool;
            /// Whether the function reports batch item failures, so that only the failed records
            /// are retried.
            report_item_failures: bool;
        }

        /// Passes on only the records that match this event pattern, or another that was given.
        pub fn filter(mut self, pattern: Json) -> Self {
            self.settings.filters.push(pattern);
            self
        }
    };
}

macro_rules! stream_settings {
    () => {
        settings! {
            /// Whether a failed batch is split in two and retried.
            bisect_on_error: bool;
            /// Skips the records that are older: from a minute to a week.
            max_record_age: Duration;
            /// How many times a batch is retried. By default it is retried until its records
            /// expire.
            retry_attempts: u32;
            /// How many batches of one shard are processed concurrently, up to ten.
            parallelization_factor: u32;
            /// Groups the records into windows that share a state, of up to 15 minutes.
            tumbling_window: Duration;
        }

        /// Sends a record of each discarded batch to this queue or topic.
        pub fn on_failure(mut self, destination: &(impl Destination + Clone + 'static)) -> Self {
            self.settings.on_failure = Some(Rc::new(destination.clone()));
            self
        }
    };
}

pub(super) use {common_settings, settings, stream_settings};

/// An event source mapping for any source, by ARN. Unlike an [`EventSource`](super::EventSource),
/// it grants no permissions.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct EventSourceMapping {
    function: FunctionRef,
    source_arn: Expr<String>,
    largest_batch: u32,
    settings: Settings,
}

impl EventSourceMapping {
    /// Calls this function with the records of this source.
    pub fn new(function: &FunctionRef, source_arn: impl Into<Expr<String>>) -> Self {
        let (function, source_arn) = (function.clone(), source_arn.into());
        Self { function, source_arn, largest_batch: LARGEST_BATCH, settings: Settings::default() }
    }

    pub(super) fn with(self, settings: Settings, largest_batch: u32) -> Self {
        Self { settings, largest_batch, ..self }
    }

    /// The mapping with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<EventSourceMappingRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| EventSourceMappingRef { scope: scope.clone(), id: id.clone() })
    }

    common_settings!();
    stream_settings!();
    settings! {
        /// The maximum number of concurrent invocations for a queue.
        max_concurrency: u32;
        /// Where to start in a stream.
        starting_position: StartingPosition;
    }
}

impl Construct for EventSourceMapping {
    type Ref = EventSourceMappingRef;

    fn build(self, scope: &Scope) -> EventSourceMappingRef {
        let Self { function, source_arn, largest_batch, settings } = self;
        let count = |what, value: Option<u32>, range: RangeInclusive<u32>| {
            value.map(|value| scope.within(what, value, range))
        };
        let time = |what, value: Option<Duration>, range: RangeInclusive<u32>| {
            value.map(|value| scope.seconds(what, value, range))
        };
        let (position, timestamp) = match settings.starting_position {
            None => (None, None),
            Some(StartingPosition::TrimHorizon) => (Some("TRIM_HORIZON"), None),
            Some(StartingPosition::Latest) => (Some("LATEST"), None),
            Some(StartingPosition::AtTimestamp(time)) => (Some("AT_TIMESTAMP"), Some(time as f64)),
        };
        let failures = settings.on_failure.map(|to| {
            let on_failure = shape::OnFailure::new().destination(to.bind(&function));
            shape::DestinationConfig::new().on_failure(on_failure)
        });
        let filter = |pattern| shape::Filter::new().pattern(intrinsics::to_json_string(pattern));
        let filters: Vec<_> = settings.filters.into_iter().map(filter).collect();
        let filters = (!filters.is_empty()).then(|| shape::FilterCriteria::new().filters(filters));
        let window = time("the window", settings.batching_window, 0..=300);
        let size = count("the batch size", settings.batch_size, 1..=largest_batch);
        let scaling = count("the concurrency", settings.max_concurrency, 2..=1_000)
            .map(|calls| shape::ScalingConfig::new().maximum_concurrency(calls));
        let reports = settings.report_item_failures == Some(true);
        let mapping = cfn::EventSourceMapping::new(function.name())
            .batch_size(size)
            .bisect_batch_on_function_error(settings.bisect_on_error)
            .destination_config(failures)
            .enabled(settings.enabled)
            .event_source_arn(source_arn)
            .filter_criteria(filters)
            .function_response_types(reports.then_some(["ReportBatchItemFailures"]))
            .maximum_batching_window_in_seconds(window)
            .maximum_record_age_in_seconds(time("the age", settings.max_record_age, 60..=604_800))
            .maximum_retry_attempts(count("the retries", settings.retry_attempts, 0..=10_000))
            .parallelization_factor(count("the factor", settings.parallelization_factor, 1..=10))
            .scaling_config(scaling)
            .starting_position(position)
            .starting_position_timestamp(timestamp)
            .tumbling_window_in_seconds(time(
                "the tumbling window",
                settings.tumbling_window,
                0..=900,
            ));
        let id = scope.part("Resource", mapping).reference();
        EventSourceMappingRef { scope: scope.clone(), id }
    }
}

/// A handle to a mapping.
#[derive(Clone, Debug)]
pub struct EventSourceMappingRef {
    scope: Scope,
    id: Expr<String>,
}

handles!(EventSourceMappingRef);

impl EventSourceMappingRef {
    /// Its id in Lambda.
    pub fn mapping_id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn_of("lambda", format!("event-source-mapping:{}", self.id))
    }
}
