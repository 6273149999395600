//! The steps that users put around their stages, and the files that pass between them.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use indexmap::IndexSet;

use super::{DiffGate, ShellStep, Source};
use crate::codepipeline::{Action, ManualApproval};

/// Any step of a pipeline. A [`ShellStep`], a [`Source`] and a [`DiffGate`] convert.
///
/// Its clones are the same step, which runs once, however many others need it. A step that another
/// needs is added to the pipeline with it.
#[derive(Clone)]
pub struct Step(pub(super) Rc<State>);

pub(super) struct State {
    pub id: String,
    pub work: Work,
    pub after: RefCell<Vec<Step>>,
    /// The folder that is its main output, and those that are outputs of their own.
    pub output: RefCell<Option<String>>,
    pub other_outputs: RefCell<IndexSet<String>>,
    /// Its variables that other steps read.
    pub variables: RefCell<IndexSet<String>>,
}

pub(super) enum Work {
    Source(Box<Source>),
    Shell(Box<ShellStep>),
    Gate(Box<DiffGate>),
    Action(Box<dyn Fn() -> Action>),
}

impl Step {
    pub(super) fn new(id: String, work: Work) -> Self {
        let (after, output, other_outputs, variables) = Default::default();
        Self(Rc::new(State { id, work, after, output, other_outputs, variables }))
    }

    /// Waits until a person approves. For a comment or a topic, give a
    /// [`ManualApproval`] to [`action`](Self::action).
    pub fn approval(id: &str) -> Self {
        Self::action(id, ManualApproval::new())
    }

    /// Runs an action of CodePipeline that has no artifacts. The pipeline decides its run order.
    pub fn action(id: &str, action: impl Into<Action> + Clone + 'static) -> Self {
        Self::new(id.to_owned(), Work::Action(Box::new(move || action.clone().into())))
    }

    /// Makes it wait for another step. Otherwise, steps that are added in the same place run in
    /// parallel.
    pub fn run_after(&self, other: &Step) {
        self.0.after.borrow_mut().push(other.clone());
    }

    /// Makes this folder of a [`ShellStep`] a further output, for other steps to take as an input.
    pub fn folder(&self, folder: &str) -> FileSet {
        self.0.other_outputs.borrow_mut().insert(folder.to_owned());
        FileSet { producer: self.clone(), folder: Some(folder.to_owned()) }
    }

    pub(super) fn key(&self) -> *const State {
        Rc::as_ptr(&self.0)
    }

    pub(super) fn has_output(&self) -> bool {
        matches!(self.0.work, Work::Source(_)) || self.0.output.borrow().is_some()
    }
}

impl From<&Step> for Step {
    fn from(step: &Step) -> Self {
        step.clone()
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({:?})", self.0.id)
    }
}

/// The files that a step produces. A step converts into its main output.
#[derive(Clone, Debug)]
pub struct FileSet {
    pub(super) producer: Step,
    /// `None` for the main output.
    pub(super) folder: Option<String>,
}

impl<S: Into<Step>> From<S> for FileSet {
    fn from(step: S) -> Self {
        Self { producer: step.into(), folder: None }
    }
}
