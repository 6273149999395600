//! Planning and deploying CloudFormation stacks.
//!
//! A [`Plan`] says what is deployed, what is wanted and what differs. [`Deployer::deploy`] plans
//! every stack, asks for approval once, and then works through them. It speaks only through a
//! [`Host`], and reports an operation's outcome only when CloudFormation has shown it.

mod apply;
mod approval;
mod attach;
mod cause;
mod change_set;
mod change_view;
mod deployed;
mod deployer;
mod destroy;
mod error;
mod event_log;
mod exports;
mod host;
mod interim;
mod operation;
mod order;
mod pace;
mod plan;
mod preview;
mod request;
mod rollback;
mod run;
mod schedule;
mod start;
mod status;
mod submission;
mod templates;

pub use cause::Cause;
pub use deployed::{Deployed, Output};
pub use deployer::{Deployer, Target};
pub use error::Error;
pub use event_log::ResourceEvent;
pub use host::{Ending, Event, Host, Outcome, Question, Review, Step, Unanswered, Warning};
pub use operation::Running;
pub use order::macro_definers;
pub use plan::Plan;
pub use preview::Preview;
pub use request::{Access, Import, Method, Parameter, Request};
pub use rollback::RollbackRequest;
pub use status::Status;
pub use templates::local_templates;
