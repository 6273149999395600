//! Scaling for ECS services, DynamoDB tables, Lambda aliases and more. It needs the Cargo feature
//! `applicationautoscaling`.
//!
//! ```
//! use kumiki_cdk::applicationautoscaling::{Cron, Schedule, ScheduledAction};
//! use kumiki_cdk::dynamodb::{Key, Table};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let orders = stack.add("Orders", Table::new(Key::string("id")));
//! let reads = orders.scale_reads(5..=200);
//! reads.scale_on_utilization(70.0);
//! let mornings = Schedule::cron(Cron::new().minute(0).hour(8));
//! reads.scale_on_schedule("Morning", ScheduledAction::new(mornings).min_capacity(50));
//!
//! Template::of(&stack).has_count("AWS::ApplicationAutoScaling::ScalingPolicy", 1);
//! ```

mod policies;
mod services;
mod target;

pub use crate::events::{Cron, Schedule};
pub use crate::scaling::{Adjustment, Aggregation, StepScaling};
pub use policies::{PredefinedMetric, ScheduledAction, TargetTracking};
pub use target::{Namespace, ScalableTarget, ScalableTargetRef};
