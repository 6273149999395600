//! CloudWatch Logs: log groups, and their streams and filters.
//!
//! ```
//! use kumiki_cdk::logs::{LogGroup, MetricFilter, Retention};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let audit = stack.add("Audit", LogGroup::new().retention(Retention::OneMonth));
//! stack.add("Denials", MetricFilter::new(&audit, "AccessDenied", "Shop", "Denials"));
//!
//! Template::of(&stack).has_properties("AWS::Logs::LogGroup", json!({ "RetentionInDays": 30 }));
//! ```

mod filters;
mod group;
mod pattern;
mod retention;
mod stream;

pub use filters::{
    Destination, Distribution, MetricFilter, MetricFilterRef, SubscriptionFilter, Target,
};
pub use group::{LogClass, LogGroup, LogGroupRef};
pub use pattern::{Columns, FilterPattern, JsonPattern, Operator};
pub use retention::{LogRetention, Retention};
pub use stream::{LogStream, LogStreamRef};
