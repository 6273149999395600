//! Plain templates as apps, and running CloudFormation macros.
//!
//! Nothing here calls AWS: what an expansion needs from outside, it asks of [`Resolver`].

mod app;
mod expand;
mod handler;
mod process;
mod protocol;

pub use app::{AppError, TemplateAssembly, is_template_app, write_template_assembly};
pub use expand::{ExpandError, Expansion, Resolver, Target};
pub use handler::{Handler, Unrunnable, find_asset};
pub use process::{Processed, run_command};
pub use protocol::{Failure, MacroError, Request};
