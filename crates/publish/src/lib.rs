//! Publishing assets to S3 and ECR, and collecting the ones that nothing uses any more.
//!
//! One [`Publisher`] serves a whole command. However many stacks ask for a destination, it is
//! checked and filled once, and all of them share the limits on uploads, builds and memory.

mod error;
mod event;
mod files;
pub mod gc;
mod images;
mod jobs;
mod legacy;
mod program;
mod publisher;
mod shared;
mod toolkit;

pub use error::Error;
pub use event::{Event, OnEvent, Step, Task};
pub use publisher::{Options, Publisher};
pub use toolkit::Toolkit;
