//! Why a plan or a deploy failed.

use kumiki_aws::AwsError;

use crate::{Cause, Status, Unanswered};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Aws(#[from] AwsError),
    #[error(transparent)]
    Assembly(#[from] kumiki_assembly::Error),
    #[error(transparent)]
    Publish(#[from] kumiki_publish::Error),
    #[error("{what} is unreadable: {problem}")]
    Template { what: String, problem: String },
    #[error("no value is given for the parameter {}", .0.join(", "))]
    MissingParameters(Vec<String>),
    #[error("the template is too large to send directly, and {0} has no bootstrap bucket for it")]
    NoBucket(String),
    #[error("the stack does not exist")]
    NoStack,
    #[error("the stack is in the state {0}, which takes no update")]
    Stuck(Status),
    #[error(
        "an express update of the stack failed, and it can be neither rolled back nor have a resource replaced until an update succeeds"
    )]
    ExpressPaused,
    #[error("the stack has termination protection")]
    Protected,
    #[error("the export {export} is in use by {}", importers.join(", "))]
    ExportInUse { export: String, importers: Vec<String> },
    #[error("these stacks wait for each other: {}", .0.join(", "))]
    Cycle(Vec<String>),
    #[error("CloudFormation refused the change set: {reason}")]
    ChangeSet { reason: String, causes: Vec<Cause> },
    /// The operation ran and did not succeed. The first cause is the one to read.
    #[error("ended in {status}{}", reason.as_ref().map(|text| format!(": {text}")).unwrap_or_default())]
    Failed { status: Status, reason: Option<String>, causes: Vec<Cause> },
    /// The operation may have been started, and may succeed or fail.
    #[error("outcome unknown: {0}")]
    Unknown(String),
    #[error("not approved")]
    Declined,
    #[error("approval is needed, and {0}")]
    Unanswered(#[from] Unanswered),
    #[error("interrupted")]
    Interrupted,
    /// What went wrong with which stack, by id, and the stacks that were left alone because of it.
    #[error("{}", describe(failures))]
    Stacks { failures: Vec<(String, Error)>, not_started: Vec<String> },
}

fn describe(failures: &[(String, Error)]) -> String {
    let lines: Vec<_> = failures.iter().map(|(stack, error)| format!("{stack}: {error}")).collect();
    lines.join("\n")
}

impl Error {
    pub(crate) fn of(self, stack: &kumiki_assembly::Stack) -> Self {
        Self::Stacks { failures: vec![(stack.id.clone(), self)], not_started: Vec::new() }
    }
}

/// Turns the SDK's error for any operation into the one that all calls share.
pub(crate) trait Sent<T> {
    fn aws(self) -> Result<T, AwsError>;
}

impl<T, E: Into<AwsError>> Sent<T> for Result<T, E> {
    fn aws(self) -> Result<T, AwsError> {
        self.map_err(Into::into)
    }
}
