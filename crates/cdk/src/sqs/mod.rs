//! SQS queues.
//!
//! ```
//! use kumiki_cdk::sqs::{Encryption, Queue};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let failed = stack.add("Failed", Queue::new());
//! let jobs = Queue::new().receive_wait(Duration::from_secs(20)).dead_letter_queue(&failed, 3);
//! stack.add("Jobs", jobs.encryption(Encryption::OwnKey));
//!
//! Template::of(&stack).has_count("AWS::SQS::Queue", 2).has_count("AWS::KMS::Key", 1);
//! ```

mod handle;
mod policy;
mod queue;

pub use handle::QueueRef;
pub use policy::QueuePolicy;
pub use queue::{DeduplicationScope, Encryption, Queue, RedriveSources, ThroughputLimit};
