//! How an operation ended, and the error for that.

use kumiki_aws::stacks::{Description, Status};

use crate::cause::causes;
use crate::{Cause, Error, ResourceEvent};

/// How an operation ended.
pub(crate) struct End {
    /// `None` when the stack is gone.
    pub stack: Option<Description>,
    /// The operation's own last status, whatever state a later one has left the stack in.
    pub status: Status,
    /// A later operation has run on the stack.
    pub is_overtaken: bool,
    /// We asked CloudFormation to cancel it.
    pub was_cancelled: bool,
    /// To its events in the console.
    pub link: Option<String>,
    pub events: Vec<ResourceEvent>,
    /// What failed validation before any resource was touched.
    pub invalid: Vec<Cause>,
}

impl End {
    /// The stack after a creation, an update or an import that succeeded.
    pub fn deployed(&self) -> Result<&Description, Error> {
        self.stack.as_ref().filter(|_| self.status.is_success()).ok_or_else(|| self.failure())
    }

    pub fn is_rolled_back(&self) -> bool {
        self.status.is_rollback() && !self.status.is_failed()
    }

    pub fn failure(&self) -> Error {
        let causes = [self.invalid.clone(), causes(self.events.iter())].concat();
        if self.was_cancelled && self.is_rolled_back() && causes.is_empty() {
            return Error::Cancelled;
        }
        // An alarm or a cancellation fails no resource; the stack's own events name it.
        let told = self.events.iter().filter(|it| it.is_stack && !it.status.is_opening());
        let reason = told.filter_map(|event| event.reason.clone()).next();
        let reason = reason.or_else(|| self.stack.as_ref()?.status_reason.clone());
        let status =
            if self.stack.is_some() { self.status.clone() } else { Status::new("DELETE_COMPLETE") };
        Error::Failed {
            status,
            reason: reason.filter(|_| causes.is_empty()),
            causes,
            link: self.link.clone(),
        }
    }
}
