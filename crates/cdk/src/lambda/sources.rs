//! Queues and streams that Lambda polls for a function.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use super::{Destination, FunctionRef};
use crate::author::Validate;
use crate::cfn::lambda::{self as cfn, event_source_mapping as shape};
use crate::dynamodb::TableRef;
use crate::iam::Principal;
use crate::sqs::QueueRef;
use crate::{Construct, Expr, Json, ResourceRef, Scope, intrinsics};

const READ_KINESIS: [&str; 8] = [
    "kinesis:DescribeStreamSummary",
    "kinesis:GetRecords",
    "kinesis:GetShardIterator",
    "kinesis:ListShards",
    "kinesis:SubscribeToShard",
    "kinesis:DescribeStream",
    "kinesis:ListStreams",
    "kinesis:DescribeStreamConsumer",
];

/// Something whose events call a function. Give it to [`FunctionRef::add_event_source`].
pub trait EventSource {
    /// Adds what makes the calls, and the grants that they need. Gives the main resource of that,
    /// which is usually an [`EventSourceMapping`] below the function.
    #[track_caller]
    fn bind(self, function: &FunctionRef) -> ResourceRef;
}

/// Event sources.
impl FunctionRef {
    /// Has it called with the events of a source, which it is allowed to read.
    #[track_caller]
    pub fn add_event_source(&self, source: impl EventSource) -> ResourceRef {
        source.bind(self)
    }
}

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
struct Settings {
    batch_size: Option<u32>,
    batching_window: Option<Duration>,
    enabled: Option<bool>,
    report_item_failures: Option<bool>,
    filters: Vec<Json>,
    max_concurrency: Option<u32>,
    starting_position: Option<StartingPosition>,
    bisect_on_error: Option<bool>,
    max_record_age: Option<Duration>,
    retry_attempts: Option<u32>,
    parallelization_factor: Option<u32>,
    tumbling_window: Option<Duration>,
    on_failure: Option<Rc<dyn Destination>>,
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
            /// The most records in one call. More than ten of a queue need a batching window.
            batch_size: u32;
            /// How long to wait for a batch to fill. A FIFO queue allows none.
            batching_window: Duration;
            /// Whether Lambda polls at all; it does by default.
            enabled: bool;
            /// Whether the function answers with the records that failed, so that only they return.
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
            /// Whether a batch that fails is tried again in halves.
            bisect_on_error: bool;
            /// Skips the records that are older: from a minute to a week.
            max_record_age: Duration;
            /// How often a batch is tried again. By default it is until its records expire.
            retry_attempts: u32;
            /// How many batches of one shard run at once, up to ten.
            parallelization_factor: u32;
            /// Groups the records into windows that share a state, of up to 15 minutes.
            tumbling_window: Duration;
        }

        /// Tells this queue or topic of each batch that is given up.
        pub fn on_failure(mut self, destination: &(impl Destination + Clone + 'static)) -> Self {
            self.settings.on_failure = Some(Rc::new(destination.clone()));
            self
        }
    };
}

/// Has Lambda poll any source, by ARN. Unlike an [`EventSource`], it grants nothing.
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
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
        Self { function, source_arn, largest_batch: 10_000, settings: Settings::default() }
    }

    common_settings!();
    stream_settings!();
    settings! {
        /// How many calls a queue may cause at once.
        max_concurrency: u32;
        /// Where to start in a stream.
        starting_position: StartingPosition;
    }
}

impl Construct for EventSourceMapping {
    type Ref = ResourceRef;

    fn build(self, scope: &Scope) -> ResourceRef {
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
        scope.part("Resource", mapping).resource()
    }
}

/// A queue that Lambda polls for a function. Give it to [`FunctionRef::add_event_source`].
#[derive(Clone, Debug)]
#[must_use]
pub struct SqsEventSource {
    queue: QueueRef,
    settings: Settings,
}

impl SqsEventSource {
    /// The messages of this queue, up to ten to a call.
    pub fn new(queue: &QueueRef) -> Self {
        Self { queue: queue.clone(), settings: Settings::default() }
    }

    common_settings!();
    settings! {
        /// How many calls this queue may cause at once.
        max_concurrency: u32;
    }
}

impl EventSource for SqsEventSource {
    fn bind(self, function: &FunctionRef) -> ResourceRef {
        let Self { queue, settings } = self;
        let window = settings.batching_window;
        let largest_batch = if window.is_some_and(|time| !time.is_zero()) { 10_000 } else { 10 };
        let mapping = EventSourceMapping::new(function, queue.arn());
        let mapping = EventSourceMapping { largest_batch, settings, ..mapping };
        let mapping = function.add(format!("SqsEventSource:{}", queue.unique_id()), mapping);
        if window.is_some() && queue.is_fifo() {
            mapping.error("a FIFO queue cannot have a batching window");
        }
        function.role_or_warning().inspect(|role| queue.grant_consume(*role));
        mapping
    }
}

#[derive(Clone, Debug)]
enum Stream {
    Table(Box<TableRef>),
    Kinesis(Scope, Expr<String>),
}

/// A stream that Lambda reads for a function. Give it to [`FunctionRef::add_event_source`].
#[derive(Clone, Debug)]
#[must_use]
pub struct StreamEventSource {
    stream: Stream,
    settings: Settings,
}

impl StreamEventSource {
    /// The changes to a table that has a stream, up to a hundred to a call.
    pub fn dynamodb(table: &TableRef, start: StartingPosition) -> Self {
        Self::of(Stream::Table(Box::new(table.clone())), start)
    }

    /// The records of the Kinesis stream with this ARN, up to a hundred to a call. The mapping is
    /// named after the construct `stream`. If a key of yours encrypts the stream, grant it too.
    pub fn kinesis(stream: &Scope, arn: impl Into<Expr<String>>, start: StartingPosition) -> Self {
        Self::of(Stream::Kinesis(stream.clone(), arn.into()), start)
    }

    fn of(stream: Stream, start: StartingPosition) -> Self {
        let (batch_size, starting_position) = (Some(100), Some(start));
        Self { stream, settings: Settings { batch_size, starting_position, ..Settings::default() } }
    }

    common_settings!();
    stream_settings!();
}

impl EventSource for StreamEventSource {
    fn bind(self, function: &FunctionRef) -> ResourceRef {
        let Self { stream, settings } = self;
        let (id, arn) = match &stream {
            Stream::Table(table) => {
                if matches!(settings.starting_position, Some(StartingPosition::AtTimestamp(_))) {
                    function.error("a table's stream cannot be read from a timestamp");
                }
                let why = || Json::invalid(format!("the table {} has no stream", table.path()));
                let arn = table.stream_arn().unwrap_or_else(|| why().cast());
                (format!("DynamoDBEventSource:{}", table.unique_id()), arn)
            }
            Stream::Kinesis(scope, arn) => {
                (format!("KinesisEventSource:{}", scope.unique_id()), arn.clone())
            }
        };
        let mapping = EventSourceMapping { settings, ..EventSourceMapping::new(function, arn) };
        let mapping = function.add(id, mapping);
        match stream {
            Stream::Table(table) if table.stream_arn().is_some() => {
                table.grant_stream_read(function)
            }
            Stream::Table(_) => {}
            Stream::Kinesis(_, arn) => _ = Principal::from(function).allow(&READ_KINESIS, [arn]),
        }
        mapping
    }
}
