//! Updating resources in place, without CloudFormation.
//!
//! [`Target::read`] learns what is live: CloudFormation's template, overlaid with a record of the
//! swaps made since. [`Target::plan`] sorts the differences into swaps and leftovers, and
//! [`Target::apply`] makes the swaps. CloudFormation never sees them, so a full deployment only
//! replaces those whose property it changes itself; [`Target::restore`] undoes the rest.

mod api;
mod attributes;
mod deployed;
mod error;
mod kinds;
mod logs;
mod plan;
mod record;
mod references;
mod resolve;
mod target;
mod templates;
mod wait;

pub use error::Error;
pub use kinds::EcsOptions;
pub use logs::{LogLine, LogTail};
pub use plan::{Leftover, Plan, Reason, Request, Swap};
pub use target::{Event, Target};
