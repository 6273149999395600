//! Following an operation to its end, and saying no more about that end than is known.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use aws_sdk_cloudformation::types::ExecutionStatus;
use kumiki_aws::{AwsError, Clients};
use tokio::time::{Instant, timeout};

use crate::cause::causes;
use crate::deployer::lock;
use crate::event_log::EventLog;
use crate::{Deployed, Deployer, Error, Event, ResourceEvent, Status, Target, Warning};

/// How long CloudFormation's answers may lag behind what it has accepted.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
/// How many status polls in a row may fail, each after its own retries, before we let go.
const FAILED_POLLS: u32 = 3;
/// How long a success, and a failure, waits for the last events. Only a failure needs them.
const EVENTS_AFTER_SUCCESS: Duration = Duration::from_secs(1);
const EVENTS_AFTER_FAILURE: Duration = Duration::from_secs(20);

/// An operation that is, or may be, running in AWS.
#[derive(Clone)]
pub struct Running {
    pub target: Target,
    /// False when it was started elsewhere and is only being waited for.
    pub ours: bool,
    /// It is an update, the one kind of operation that CloudFormation can cancel.
    pub can_cancel: bool,
}

impl Running {
    /// Asks CloudFormation to cancel the update and roll it back. The bootstrap's deploy role may
    /// not, so after a denial the user's own credentials are tried.
    pub async fn cancel(&self) -> Result<(), AwsError> {
        let Target { aws, environment, clients, .. } = &self.target;
        match self.cancel_with(clients).await {
            Err(denial) if denial.is_access_denied() && clients.role_assumed() => {
                self.cancel_with(&aws.clients(environment, None).await.map_err(|_| denial)?).await
            }
            result => result,
        }
    }

    async fn cancel_with(&self, clients: &Clients) -> Result<(), AwsError> {
        let call = clients.cloudformation().cancel_update_stack();
        let call = call.stack_name(&self.target.stack.name);
        call.client_request_token(crate::change_set::token()).send().await?;
        Ok(())
    }
}

/// Listed in [`Deployer::running`] for as long as it lives.
pub(crate) struct Operation<'a> {
    deployer: &'a Deployer,
    target: Target,
    before: Option<&'a Deployed>,
    /// Our request's token; `None` when the operation is somebody else's.
    token: Option<String>,
    /// The change set that is being executed.
    pub change_set: Option<String>,
}

/// How an operation ended.
pub(crate) struct End {
    /// `None` when the stack is gone.
    pub stack: Option<Deployed>,
    /// Evidence that our operation failed, whatever state a later one has left the stack in.
    setback: Option<Status>,
    events: Vec<ResourceEvent>,
}

impl Deployer {
    pub(crate) fn track<'a>(
        &'a self,
        target: &Target,
        before: Option<&'a Deployed>,
        token: Option<String>,
    ) -> Operation<'a> {
        let running = Running { target: target.clone(), ours: token.is_some(), can_cancel: false };
        lock(&self.running).push(running);
        Operation { deployer: self, target: target.clone(), before, token, change_set: None }
    }

    /// Names the resources that failed although the operation as a whole went through.
    pub(crate) fn warn_of_leftovers(&self, target: &Target, end: &End) {
        // CloudFormation tries again by itself, so only each resource's last word counts.
        let mut seen = HashSet::new();
        let last = end.events.iter().rev().filter(|it| seen.insert((&it.parents, &it.logical_id)));
        let left = causes(last);
        if !left.is_empty() {
            self.warn(target, Warning::LeftBehind(left));
        }
    }
}

impl Drop for Operation<'_> {
    fn drop(&mut self) {
        lock(&self.deployer.running)
            .retain(|it| !Arc::ptr_eq(&it.target.stack, &self.target.stack));
    }
}

impl Operation<'_> {
    pub fn allow_cancel(&self) {
        let mut running = lock(&self.deployer.running);
        let own = running.iter_mut().filter(|it| Arc::ptr_eq(&it.target.stack, &self.target.stack));
        own.for_each(|running| running.can_cancel = true);
    }

    pub async fn follow(self) -> Result<End, Error> {
        let target = &self.target;
        let name = self.before.map_or(&target.stack.name, |before| &before.id);
        let mut log = EventLog::new(target, name, self.token.as_deref());
        let mut shown = 0;
        let mut show = |log: &EventLog<'_>| {
            for event in &log.events[shown..] {
                self.deployer.host.emit(&target.stack, Event::Resource(event));
            }
            shown = log.events.len();
        };

        let since = Instant::now();
        let narrate = async {
            loop {
                target.pace.events(since).await;
                // A failed read is made up for by the next.
                let _ = log.catch_up().await;
                show(&log);
            }
        };
        let (stack, mut setback) = tokio::select! {
            settled = self.settle(name) => settled?,
            never = narrate => never,
        };

        let went_well = setback.is_none()
            && stack.as_ref().is_none_or(|it| it.status.is_success() || it.status.is_deleted());
        let trouble = read_to_end(&mut log, target, went_well).await;
        show(&log);
        if let Err(error) = trouble {
            self.deployer.warn(target, Warning::EventsUnreadable(error));
        }
        let own_end = log.events.iter().find(|event| event.is_stack && !event.status.is_busy());
        if let Some(end) = own_end.filter(|it| it.status.is_failed() || it.status.is_rollback()) {
            setback = Some(end.status.clone());
        }
        let stack = stack.filter(|stack| !stack.status.is_deleted());
        Ok(End { stack, setback, events: log.events })
    }

    /// Polls until the stack is at rest after this operation.
    async fn settle(&self, name: &str) -> Result<(Option<Deployed>, Option<Status>), Error> {
        let since = Instant::now();
        let mut last_sign = since;
        let mut setback = None;
        let mut failures = 0;
        loop {
            match self.target.describe_other(name).await {
                Err(error) if error.is_transient() && failures + 1 < FAILED_POLLS => failures += 1,
                Err(error) => {
                    return Err(Error::Unknown(format!(
                        "lost touch with CloudFormation ({error})"
                    )));
                }
                Ok(now) => {
                    failures = 0;
                    // An answer from just before the operation must not pass for its end.
                    let has_moved = match (&now, self.before) {
                        (Some(now), Some(before)) => now.has_moved_since(before),
                        (now, before) => now.is_some() || before.is_some(),
                    };
                    let status = now.as_ref().map(|now| &now.status);
                    let is_stale = self.token.is_some()
                        && (!has_moved || status.is_some_and(Status::is_in_review));
                    if status.is_some_and(Status::is_busy) {
                        last_sign = Instant::now();
                        setback = status.filter(|it| it.is_rollback()).cloned().or(setback);
                    } else if !is_stale || self.has_ended(name, last_sign).await? {
                        let setback = setback.or(self.check_change_set(now.as_ref()).await?);
                        return Ok((now, setback));
                    }
                }
            }
            self.target.pace.status(since).await;
        }
    }

    /// A stack at rest looks as it did before. A rollback that fails again does leave it so, and
    /// then only the events tell that from a lagging answer.
    async fn has_ended(&self, name: &str, stale_since: Instant) -> Result<bool, Error> {
        let mut log = EventLog::new(&self.target, name, self.token.as_deref());
        let _ = log.catch_up().await;
        let last = log.events.iter().rfind(|event| event.is_stack).map(|event| &event.status);
        if last.is_some_and(Status::is_failed) && last == self.before.map(|before| &before.status) {
            return Ok(true);
        }
        if stale_since.elapsed() > PATIENCE {
            return Err(Error::Unknown("CloudFormation shows no sign of the operation".into()));
        }
        Ok(false)
    }

    /// If another's change set has run since ours, the stack's state says nothing about ours.
    async fn check_change_set(&self, now: Option<&Deployed>) -> Result<Option<Status>, Error> {
        let last =
            now.filter(|now| now.status.is_success()).and_then(|it| it.change_set_id.as_ref());
        let Some(ours) = self.change_set.as_ref().filter(|ours| last.is_some_and(|it| it != *ours))
        else {
            return Ok(None);
        };
        let description = self.target.describe_change_set(ours, false).await.ok().flatten();
        match description.and_then(|description| description.0.execution_status) {
            Some(ExecutionStatus::ExecuteComplete) => Ok(None),
            Some(ExecutionStatus::ExecuteFailed) => Ok(Some(Status::new("EXECUTE_FAILED"))),
            _ => Err(Error::Unknown("another change set was executed right after this one".into())),
        }
    }
}

/// Reads the last events. The error is `None` when the log merely did not answer in time.
async fn read_to_end(
    log: &mut EventLog<'_>,
    target: &Target,
    went_well: bool,
) -> Result<(), Option<AwsError>> {
    if went_well {
        let read = timeout(EVENTS_AFTER_SUCCESS, log.catch_up()).await;
        return read.map_err(|_| None)?.map_err(Some);
    }
    let since = Instant::now();
    let mut trouble = None;
    let persist = async {
        loop {
            match log.catch_up().await {
                Ok(()) if log.is_complete() || since.elapsed() > EVENTS_AFTER_SUCCESS => {
                    return Ok(());
                }
                Ok(()) => {}
                Err(error) if error.is_transient() => trouble = Some(error),
                Err(error) => return Err(Some(error)),
            }
            target.pace.status(since).await;
        }
    };
    timeout(EVENTS_AFTER_FAILURE, persist).await.unwrap_or(Err(trouble))
}

impl End {
    /// The stack after a creation, an update or an import that succeeded.
    pub fn deployed(&self) -> Result<&Deployed, Error> {
        match &self.stack {
            Some(stack) if stack.status.is_success() && self.setback.is_none() => Ok(stack),
            _ => Err(self.failure()),
        }
    }

    pub fn failure(&self) -> Error {
        let now = self.stack.as_ref().map(|stack| &stack.status);
        let status = now.filter(|status| !status.is_success()).or(self.setback.as_ref());
        let causes = causes(self.events.iter());
        // An alarm or a cancellation fails no resource; the stack's own events name it.
        let told = self.events.iter().filter(|it| it.is_stack && !it.status.is_opening());
        let reason = told.filter_map(|event| event.reason.clone()).next();
        let reason = reason.or_else(|| self.stack.as_ref()?.status_reason.clone());
        Error::Failed {
            status: status.cloned().unwrap_or_else(|| Status::new("DELETE_COMPLETE")),
            reason: reason.filter(|_| causes.is_empty()),
            causes,
        }
    }
}
