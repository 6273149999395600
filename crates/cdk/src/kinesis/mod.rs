//! Kinesis data streams. It needs the Cargo feature `kinesis`.
//!
//! A stream is an [event source](crate::lambda::StreamEventSource::kinesis) of functions, a
//! destination of [log events](crate::logs::SubscriptionFilter), and a target of rules and
//! schedules.
//!
//! ```
//! use kumiki_cdk::kinesis::{Stream, StreamMode};
//! use kumiki_cdk::logs::{FilterPattern, LogGroup, SubscriptionFilter};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let events = stack.add("Events", Stream::new().mode(StreamMode::OnDemand));
//! let audit = stack.add("Audit", LogGroup::new());
//! stack.add("Forward", SubscriptionFilter::new(&audit, FilterPattern::all_events(), &events));
//!
//! Template::of(&stack).has_count("AWS::Kinesis::Stream", 1).has_count("AWS::IAM::Role", 1);
//! ```

mod handle;
mod stream;

pub use handle::StreamRef;
pub use stream::{Encryption, ShardMetric, Stream, StreamMode};
