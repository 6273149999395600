//! Expanding a template's transforms: the macro protocol, and handlers that run locally.
//!
//! Nothing here calls AWS: what an expansion needs from outside, it asks of [`Resolver`].

mod expand;
mod handler;
mod process;
mod protocol;

pub use expand::{ExpandError, Expansion, Resolver, Target};
pub use handler::{Handler, Unrunnable, find_asset};
pub use process::{Processed, run_command};
pub use protocol::{Failure, MacroError, Request};
