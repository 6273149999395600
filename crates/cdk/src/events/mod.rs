//! EventBridge: buses, and rules that route their events or run on a schedule. It needs the Cargo
//! feature `events`.
//!
//! ```
//! use kumiki_cdk::events::{Delivery, EventBus, Input, Match, Pattern, Rule, field};
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let shop = stack.add("Shop", EventBus::new());
//! let reviews = stack.add("Reviews", sqs::Queue::new());
//! let large = Pattern::new().source(["shop.orders"]).detail("total", [Match::above(1000)]);
//! let order = Input::json(json!({ "order": field("$.detail.id") }));
//! let target = Delivery::to(&reviews).input(order).retry_attempts(3);
//! stack.add("LargeOrders", Rule::new().bus(&shop).pattern(large).target(&target));
//!
//! Template::of(&stack).has_count("AWS::SQS::QueuePolicy", 1);
//! ```

mod archive;
mod bus;
mod input;
mod pattern;
mod rule;
mod schedule;
mod target;
mod targets;

pub use archive::{Archive, ArchiveRef};
pub use bus::{EventBus, EventBusRef};
pub use input::{Input, field};
pub use pattern::{Match, Pattern};
pub use rule::{Rule, RuleRef};
pub use schedule::{Cron, Schedule};
pub use target::{Binding, Delivery, Target, role_of};

const SERVICE: &str = "events.amazonaws.com";
