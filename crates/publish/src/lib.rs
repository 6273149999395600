//! Publishing assets to S3 and ECR.
//!
//! One [`Publisher`] serves a whole command. However many stacks ask for a destination, it is
//! checked and filled once, and all of them share the limits on uploads, builds and memory.

mod bootstrap;
mod error;
mod event;
mod files;
mod images;
mod jobs;
mod legacy;
mod program;
mod publisher;
mod shared;
mod templates;

pub use error::Error;
pub use event::{Event, OnEvent, Step, Task};
pub use publisher::{Options, Publisher};
