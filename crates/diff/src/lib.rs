//! What differs between a deployed stack and a wanted one, and which of it is risky.
//!
//! [`compare`] turns two [`StackState`]s into a [`StackDiff`], which [`StackDiff::refine`] sharpens
//! with CloudFormation's own answer. The same value serves the report, the approval gate
//! ([`StackDiff::risks`]) and the decision to skip a stack ([`StackDiff::is_empty`]), so that the
//! three cannot disagree. [`judge_together`] adds what only several stacks show.
//! Nothing here reads a file or calls AWS.

pub mod archive;
mod change;
mod change_set;
mod compare;
mod deploy_time;
mod edit;
mod embedded;
mod environment;
mod exports;
mod failure;
mod fold;
mod garbled;
mod gate;
mod kinship;
mod moves;
mod names;
mod nested;
mod overlay;
mod parameters;
mod permission;
mod placeholders;
mod reference;
mod refine;
mod replacement;
mod replacement_rules;
mod resource;
mod risk;
mod serverless;
mod settings;
mod side;
mod state;
mod stateful;
mod successors;
mod value;
mod walk;

pub use change::{
    Action, Doubt, DoubtKind, Impact, Location, Move, ResourceChange, SettingChange, StackDiff,
};
pub use change_set::{ChangeSetView, Detail, PlannedAction, PlannedChange, Replacement};
pub use compare::{abandon, compare};
pub use deploy_time::Stake;
pub use edit::{Cause, Certainty, Edit, Fold, Path, Step};
pub use embedded::embedded_json;
pub use environment::{Findings, judge_together};
pub use exports::{ChangedExport, Exports};
pub use failure::{Failure, FailureReason, NewName};
pub use gate::{AcceptedRisk, Gate, InvalidAcceptedRisk, Level, Levels, UnknownLevel};
pub use kinship::Kinship;
pub use kumiki_template::table;
pub use moves::find_moves;
pub use permission::{Direction, Grant, PermissionChange, Sign};
pub use risk::{Risk, RiskKind, Risks};
pub use serverless::uses_repository;
pub use state::{Baseline, Options, Origin, RollbackTriggers, StackState};
pub use successors::Relocation;
pub use value::inline;
