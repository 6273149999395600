//! EventBridge Scheduler, which invokes a target once or on a recurring schedule, in any time zone.
//! It needs the Cargo feature `scheduler`.
//!
//! ```
//! use kumiki_cdk::scheduler::{Cron, Schedule, Target};
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let jobs = stack.add("Jobs", sqs::Queue::new());
//! let report = Target::queue(&jobs).input(json!({ "job": "report" }));
//! let mornings = Schedule::cron(Cron::new().minute(0).hour(7), report);
//! stack.add("Report", mornings.time_zone("Europe/Paris"));
//!
//! let expected = json!({ "ScheduleExpression": "cron(0 7 * * ? *)" });
//! Template::of(&stack).has_properties("AWS::Scheduler::Schedule", expected);
//! ```

mod group;
mod schedule;
mod target;

pub use group::{ScheduleGroup, ScheduleGroupRef};
pub use schedule::{Schedule, ScheduleRef};
pub use target::Target;

#[doc(no_inline)]
pub use crate::events::Cron;
