//! Planning and deploying CloudFormation stacks.
//!
//! A [`Plan`] says what is deployed, what is wanted and every change between them: updates,
//! imports, hotswaps and their undoing. [`Deployer::deploy`] plans every stack, asks for approval
//! once, and then works through them. It speaks only through a [`Driver`], and reports an
//! operation's outcome only when CloudFormation has shown it.
//!
//! The plan, the gate and the schedule are plain data and functions, with no client in them.

mod apply;
mod approval;
mod attach;
mod cause;
mod change_set;
mod change_view;
mod deployer;
mod destroy;
mod diagnose;
mod driver;
mod end;
mod error;
mod event_log;
mod evidence;
mod exports;
mod foresight;
mod gate;
mod import;
mod interim;
mod moves;
mod operation;
mod order;
mod pace;
mod plain;
mod plan;
mod preview;
mod read;
mod refusal;
mod request;
mod rollback;
mod run;
mod schedule;
mod start;
mod submission;
mod swap;
#[cfg(test)]
mod tests;
mod token;

pub use cause::Cause;
pub use deployer::{Deployer, Target};
pub use driver::{
    Driver, Ending, Event, Outcome, Question, Review, Step, SwapStep, Unanswered, Warning,
};
pub use error::Error;
pub use event_log::ResourceEvent;
pub use evidence::Evidence;
pub use import::{Candidate, Identifier, Import, Importable, Mapping};
pub use kumiki_hotswap::EcsOptions;
pub use moves::{Orphans, Refactor, Unmoved};
pub use operation::Running;
pub use order::macro_definers;
pub use plan::Plan;
pub use preview::Preview;
pub use read::local_templates;
pub use request::{Access, Method, Parameter, Request, UnusedParameter, unused_parameters};
pub use rollback::RollbackRequest;
pub use swap::{Hotswap, HotswapRequest, Leftover, Swap};
pub use token::Token;
