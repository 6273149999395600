//! SNS topics and their subscriptions.
//!
//! ```
//! use kumiki_cdk::{assertions::Template, prelude::*, sns, sqs};
//!
//! let app = App::new();
//! let stack = app.add("Main", Stack::new());
//! let jobs = stack.add("Jobs", sqs::Queue::new());
//! let news = stack.add("News", sns::Topic::new());
//! news.subscribe(sns::Subscription::queue(&jobs).raw(true));
//!
//! Template::of(&stack).has_properties("AWS::SNS::Subscription", json!({ "Protocol": "sqs" }));
//! ```

mod policy;
mod subscribers;
mod subscription;
mod topic;

pub use policy::TopicPolicy;
pub use subscribers::{Endpoint, Protocol, Subscriber};
pub use subscription::Subscription;
pub use topic::{SignatureVersion, ThroughputScope, Topic, TopicRef, Tracing};
