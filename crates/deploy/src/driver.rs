//! What the engine tells and asks. Drawing and wording belong to whoever drives it.

use std::borrow::Cow;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_aws::AwsError;
use kumiki_aws::Environment;
use kumiki_aws::stacks::{Description, Status};
use kumiki_diff::{Risks, StackDiff};
use kumiki_refactor::Move;

use crate::{Cause, Hotswap, Leftover, Orphans, Refactor, ResourceEvent, Swap};

/// Whoever runs a [`Deployer`](crate::Deployer).
pub trait Driver: Send + Sync {
    fn emit(&self, stack: &Stack, event: Event<'_>);

    fn ask<'a>(&'a self, question: Question<'a>) -> BoxFuture<'a, Result<bool, Unanswered>>;
}

/// A question could not be put to anybody. That is never a yes.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unanswered(pub String);

pub enum Event<'a> {
    Step(Step),
    Resource(&'a ResourceEvent),
    Warning(Warning),
    /// The approval level that was set lets these losses of stateful resources through.
    Losses(&'a Review<'a>),
    /// A hotswap is made, or undone.
    Swap {
        swap: &'a Swap,
        undoing: bool,
        step: SwapStep,
    },
    /// The stack is deployed in full, as a hotswap will not do.
    FallingBack,
    /// After an update, the hotswaps of this many resources were undone.
    Restored(usize),
    /// The stack gets an update that a refactor needs first.
    PreparingMoves,
    /// A refactor of this stack, and perhaps of others, has begun.
    Moving(&'a [Move]),
    Moved(&'a [Move]),
    Finished(&'a Outcome),
    /// The work on this stack has ended without an outcome; the error is returned in the end.
    Stopped,
}

pub enum SwapStep {
    Started,
    /// The stack's other swaps go on.
    Failed(kumiki_hotswap::Error),
}

/// What is now being done to a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// An operation that was started elsewhere is running.
    Waiting(Status),
    /// That operation has ended.
    Idle,
    /// These exports stay for now, so that their importers can let go of them first.
    KeepingExports(Vec<String>),
    DeletingFailedCreation,
    CreatingChangeSet,
    /// `changes` is how many resources the operation is expected to touch.
    Creating {
        changes: usize,
    },
    Updating {
        changes: usize,
    },
    Deleting,
    RollingBack,
}

#[derive(Debug)]
pub enum Warning {
    /// A hotswap cannot make these changes.
    LeftOver(Vec<Leftover>),
    /// An export's value may change while these stacks import it.
    ExportMayChange {
        export: String,
        importers: Vec<String>,
    },
    /// The construct at which the deploy may fail, and why.
    MayFail(String),
    /// CloudFormation has refused to move this type, which holds no data.
    TypeNotMoved(String),
    ImportsUnreadable(AwsError),
    EventsUnreadable(Option<AwsError>),
    /// Resources that the stack has let go of but could not delete.
    LeftBehind(Vec<Cause>),
    /// The change set to execute was made from another template than the app gives now.
    StaleChangeSet,
    /// Nobody could be offered these moves, and the gate lets their replacement through.
    Unmoved(Box<crate::Unmoved>),
    /// Another operation has run on the stack since the one that is reported.
    Overtaken,
    /// A change set or an empty stack that was made for a preview could not be deleted.
    NotCleanedUp {
        change_set: String,
        error: AwsError,
    },
}

pub enum Question<'a> {
    /// May these changes be made? There is a review for every stack that changes. `again`
    /// when a change set shows more than was approved before.
    Approve { reviews: &'a [Review<'a>], again: bool },
    /// The stack is paused after a failure. May it be rolled back before the deploy?
    RollBackFirst { stack: &'a Stack, status: &'a Status },
    /// A replacement cannot be made with rollback off. May it be turned on?
    EnableRollback { stack: &'a Stack },
    /// May these resources be moved? Only a person may answer if one of the moves is a guess.
    Move(&'a Refactor),
    /// Some stateful resources cannot be moved. May the deploy go on?
    LeaveUnmoved(&'a Refactor),
    /// May these resources be taken out of the stack?
    Orphan { stack: &'a Stack, orphans: &'a Orphans },
}

/// One stack's part of an approval.
pub struct Review<'a> {
    pub stack: &'a Stack,
    pub environment: &'a Environment,
    pub diff: Cow<'a, StackDiff>,
    /// Those that need the approval. None, if only other stacks do.
    pub risks: Risks,
}

/// How the work on one stack ended well.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub stack: Arc<Stack>,
    pub ending: Ending,
    /// `None` when there is no such stack in AWS.
    pub arn: Option<String>,
    pub outputs: IndexMap<String, String>,
}

impl Outcome {
    pub(crate) fn new(stack: &Arc<Stack>, ending: Ending, deployed: Option<&Description>) -> Self {
        let outputs = deployed.iter().flat_map(|deployed| &deployed.outputs);
        Self {
            stack: stack.clone(),
            ending,
            arn: deployed.map(|deployed| deployed.id.clone()),
            outputs: outputs.map(|output| (output.key.clone(), output.value.clone())).collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Ending {
    Deployed,
    Unchanged,
    /// The swaps of this hotswap were made, if it has any.
    Hotswapped(Box<Hotswap>),
    /// CloudFormation had nothing to do, and the hotswaps of this many resources were undone.
    Restored(usize),
    /// A change set with this ARN waits to be executed.
    Prepared(String),
    Deleted,
    /// There was no stack to delete.
    Absent,
    /// The template has no resources, and no stack was touched.
    Empty,
    /// No operation was running, and the last one had succeeded.
    AtRest,
    RolledBack,
    /// The stack is in this state, from which there is no rollback.
    NotPaused(Status),
}
