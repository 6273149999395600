//! Queues and streams that Lambda polls for a function.

use std::rc::Rc;
use std::time::Duration;

use super::mapping::{LARGEST_BATCH, Settings, common_settings, settings, stream_settings};
use super::{Destination, EventSourceMapping, FunctionRef, StartingPosition};
use crate::dynamodb::TableRef;
#[cfg(feature = "kinesis")]
use crate::kinesis::StreamRef;
use crate::sqs::QueueRef;
use crate::{Json, ResourceRef};

/// Something whose events call a function. Pass it to [`FunctionRef::add_event_source`].
pub trait EventSource {
    /// Adds the resources that invoke the function, and the grants that they need. Returns the main
    /// resource, which is usually an [`EventSourceMapping`] below the function.
    #[track_caller]
    fn bind(self, function: &FunctionRef) -> ResourceRef;
}

/// Event sources.
impl FunctionRef {
    /// Adds an event source, and allows the function to read from it.
    #[track_caller]
    pub fn add_event_source(&self, source: impl EventSource) -> ResourceRef {
        source.bind(self)
    }
}

/// A queue that Lambda polls for a function. Pass it to [`FunctionRef::add_event_source`].
#[derive(Clone, Debug)]
#[must_use]
pub struct SqsEventSource {
    queue: QueueRef,
    settings: Settings,
}

impl SqsEventSource {
    /// The messages of this queue, in batches of up to ten by default.
    pub fn new(queue: &QueueRef) -> Self {
        Self { queue: queue.clone(), settings: Settings::default() }
    }

    common_settings!();
    settings! {
        /// The maximum number of concurrent invocations for this queue.
        max_concurrency: u32;
    }
}

impl EventSource for SqsEventSource {
    fn bind(self, function: &FunctionRef) -> ResourceRef {
        let Self { queue, settings } = self;
        let window = settings.batching_window;
        let largest_batch =
            if window.is_some_and(|time| !time.is_zero()) { LARGEST_BATCH } else { 10 };
        let mapping = EventSourceMapping::new(function, queue.arn()).with(settings, largest_batch);
        let mapping =
            function.add(format!("SqsEventSource:{}", queue.unique_id()), mapping).resource();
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
    #[cfg(feature = "kinesis")]
    Kinesis(Box<StreamRef>),
}

/// A stream that Lambda reads for a function. Pass it to [`FunctionRef::add_event_source`].
#[derive(Clone, Debug)]
#[must_use]
pub struct StreamEventSource {
    stream: Stream,
    settings: Settings,
}

impl StreamEventSource {
    /// The stream of a DynamoDB table, in batches of up to a hundred records by default.
    pub fn dynamodb(table: &TableRef, start: StartingPosition) -> Self {
        Self::of(Stream::Table(Box::new(table.clone())), start)
    }

    /// The records of a Kinesis stream, in batches of up to a hundred by default. It needs the
    /// Cargo feature `kinesis`.
    #[cfg(feature = "kinesis")]
    pub fn kinesis(stream: &StreamRef, start: StartingPosition) -> Self {
        Self::of(Stream::Kinesis(Box::new(stream.clone())), start)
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
            #[cfg(feature = "kinesis")]
            Stream::Kinesis(stream) => {
                (format!("KinesisEventSource:{}", stream.unique_id()), stream.arn())
            }
        };
        let mapping = EventSourceMapping::new(function, arn).with(settings, LARGEST_BATCH);
        let mapping = function.add(id, mapping).resource();
        match stream {
            Stream::Table(table) if table.stream_arn().is_some() => {
                table.grant_stream_read(function)
            }
            Stream::Table(_) => {}
            #[cfg(feature = "kinesis")]
            Stream::Kinesis(stream) => stream.grant_read(function),
        }
        mapping
    }
}
