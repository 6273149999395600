//! Why a plan or a deploy failed.

use kumiki_aws::AwsError;
use kumiki_aws::stacks::Status;

use crate::{Cause, Leftover, Token, Unanswered, Unmoved};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Aws(#[from] AwsError),
    #[error(transparent)]
    Assembly(#[from] kumiki_assembly::Error),
    #[error(transparent)]
    Publish(#[from] kumiki_publish::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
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
    /// Each of these names a construct, and why CloudFormation would fail at it.
    #[error("the deploy would fail, so it was not started:\n  {}", .0.join("\n  "))]
    WillFail(Vec<String>),
    #[error("these stacks wait for each other: {}", .0.join(", "))]
    Cycle(Vec<String>),
    #[error("{}CloudFormation refused the change set: {reason}", listed(causes))]
    ChangeSet { reason: String, causes: Vec<Cause> },
    #[error("CloudFormation refused the import: {0}")]
    ImportChangesMore(String),
    #[error(
        "the deployed template cannot be submitted again as it is: CloudFormation reports text outside ASCII as `?`, and the app no longer has the text that was at {}", .0.join(", ")
    )]
    TextLost(Vec<String>),
    #[error("{0}")]
    Unmoved(Box<Unmoved>),
    #[error("CloudFormation refused the refactor, and nothing was moved: {0}")]
    RefactorRefused(String),
    #[error("{0}")]
    RefactorDenied(AwsError),
    #[error("the refactor ended in {status}: {reason}")]
    RefactorFailed { status: String, reason: String },
    #[error("CloudFormation reports it as complete, but the stack does not show the moves")]
    MovesNotShown,
    #[error("the stack has changed since it was read")]
    ChangedMeanwhile,
    #[error("no deployed resource is at or below {0}")]
    NothingAt(String),
    #[error("the resources are still in the stack, as CloudFormation does not show {0}")]
    NotOrphaned(String),
    /// The operation ran and did not succeed. The first cause is the one to read.
    #[error("{}the stack ended in {status}{}{}", listed(causes), reason.as_ref().map(|text| format!(": {text}")).unwrap_or_default(), link.as_ref().map(|link| format!("\n  {link}")).unwrap_or_default())]
    Failed { status: Status, reason: Option<String>, causes: Vec<Cause>, link: Option<String> },
    #[error("the update was cancelled, and the stack is as it was before")]
    Cancelled,
    #[error("Detached. The work goes on in AWS.")]
    Detached,
    /// Nothing can be said of an operation that has not ended.
    #[error("the stack is in the state {0}; its operation has to end first")]
    Busy(Status),
    #[error("the change set {0} is still being created")]
    ChangeSetPending(String),
    /// The operation may have been started, and may succeed or fail.
    #[error("outcome unknown: {reason}")]
    Unknown { reason: String, token: Option<Token> },
    #[error("that operation never began: CloudFormation has no record of it")]
    NeverBegan,
    /// Each of these has been reported as an event.
    #[error("could not hotswap {}", .0.join(", "))]
    Swaps(Vec<String>),
    #[error("a hotswap could not be undone: {}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))]
    NotUndone(Vec<Leftover>),
    #[error("it is deployed, but may still hold hotswapped changes: {0}")]
    StillSwapped(Box<Error>),
    #[error("not approved")]
    Declined,
    #[error("approval is needed, and {0}")]
    Unanswered(#[from] Unanswered),
    #[error("interrupted")]
    Interrupted,
    /// What went wrong with which stack, by id, and the stacks that were left alone because of it.
    #[error("{}", describe(failures, not_started))]
    Stacks { failures: Vec<(String, Error)>, not_started: Vec<String> },
}

/// Causes after this many are most likely the same mistake again.
const MOST_CAUSES: usize = 10;

/// Each cause on a line, with the start of the next line after it.
fn listed(causes: &[Cause]) -> String {
    let mut lines: Vec<_> = causes.iter().take(MOST_CAUSES).map(Cause::to_string).collect();
    if causes.len() > MOST_CAUSES {
        lines.push(format!("and {} more", causes.len() - MOST_CAUSES));
    }
    lines.into_iter().map(|line| line + "\n  ").collect()
}

fn describe(failures: &[(String, Error)], not_started: &[String]) -> String {
    let mut lines = Vec::new();
    for (stack, error) in failures {
        let mut line = format!("{stack}: {error}");
        for cause in std::iter::successors(std::error::Error::source(error), |it| it.source()) {
            if !line.contains(&cause.to_string()) {
                line += &format!(": {cause}");
            }
        }
        lines.push(line);
    }
    if !not_started.is_empty() {
        lines.push(format!("not started: {}", not_started.join(", ")));
    }
    lines.join("\n")
}

impl Error {
    /// Whether the work only stopped because the user asked it to.
    pub fn was_requested(&self) -> bool {
        match self {
            Self::Stacks { failures, .. } => failures.iter().all(|(_, it)| it.was_requested()),
            other => matches!(other, Self::Cancelled | Self::Detached | Self::Interrupted),
        }
    }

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
