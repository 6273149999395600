//! Following an operation to its end, and saying no more about that end than is known.
//!
//! CloudFormation's reads are eventually consistent, so a stack that is at rest may be the stack
//! from before the operation. Its status is believed only together with evidence that the
//! operation has ended: its own last event, or the state of its change set.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use aws_sdk_cloudformation::types::ExecutionStatus;
use kumiki_aws::stacks::{self, Description, Status};
use kumiki_aws::{AwsError, Clients, Wait};
use tokio::time::timeout;

use crate::cause::causes;
use crate::deployer::lock;
use crate::end::End;
use crate::event_log::EventLog;
use crate::evidence::Searches;
use crate::token::idempotency_token;
use crate::{Deployer, Error, Event, ResourceEvent, Target, Token, Warning};

/// How long CloudFormation's answers may lag behind what it has accepted.
pub(crate) const LAG_LIMIT: Duration = Duration::from_secs(60);
/// After this long without any event of the operation, a change of status has to do.
const EVENT_LAG: Duration = Duration::from_secs(10);
/// How many status polls in a row may fail, each after its own retries, before we let go.
const FAILED_POLLS: u32 = 3;
/// How long one look at the last events may take after a success, and after a failure.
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
    cancelled: Arc<AtomicBool>,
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
        call.client_request_token(idempotency_token()).send().await?;
        self.cancelled.store(true, Ordering::Relaxed);
        Ok(())
    }
}

/// Listed in [`Deployer::running`] for as long as it lives.
pub(crate) struct Operation<'a> {
    deployer: &'a Deployer,
    target: Target,
    /// The stack's ARN; `None` when the operation creates it.
    stack_id: Option<&'a str>,
    /// The stack from before the operation, when we started it and there was one.
    before: Option<&'a Description>,
    /// `None` when whichever operation is the latest is followed.
    token: Option<Token>,
    /// The change set that is being executed.
    pub change_set: Option<String>,
    cancelled: Arc<AtomicBool>,
}

impl Deployer {
    /// An operation that we are about to start.
    pub(crate) fn track<'a>(
        &'a self,
        target: &Target,
        before: Option<&'a Description>,
        token: Token,
    ) -> Operation<'a> {
        target.remember(&token);
        let mut operation = self.list(target, Some(token), true);
        (operation.stack_id, operation.before) = (before.map(|it| it.id.as_str()), before);
        operation
    }

    /// An operation that has begun already, on the stack that was `seen`.
    pub(crate) fn watch<'a>(
        &'a self,
        target: &Target,
        seen: &'a Description,
        token: Option<Token>,
    ) -> Operation<'a> {
        let mut operation = self.list(target, token, false);
        operation.stack_id = Some(&seen.id);
        operation
    }

    fn list(&self, target: &Target, token: Option<Token>, ours: bool) -> Operation<'_> {
        let (target, cancelled) = (target.clone(), Arc::<AtomicBool>::default());
        let running = Running {
            target: target.clone(),
            ours,
            can_cancel: false,
            cancelled: cancelled.clone(),
        };
        lock(&self.running).push(running);
        Operation {
            deployer: self,
            target,
            stack_id: None,
            before: None,
            token,
            change_set: None,
            cancelled,
        }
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
        let mut log = EventLog::new(target, self.name(), self.token.as_ref());
        let mut shown = 0;
        let mut searches = Searches::default();
        let mut show = |log: &EventLog<'_>| {
            searches.begin(target, &log.events);
            for event in &log.events[shown..] {
                self.deployer.driver.emit(&target.stack, Event::Resource(event));
            }
            shown = log.events.len();
        };

        let wait = Wait::start();
        let mut quiet = Wait::start().up_to(LAG_LIMIT);
        loop {
            let narrate = async {
                loop {
                    target.pace.events(&wait).await;
                    // A failed read is made up for by the next.
                    let _ = log.catch_up().await;
                    show(&log);
                }
            };
            let now = tokio::select! {
                at_rest = self.at_rest(&wait, &mut quiet) => at_rest?,
                never = narrate => never,
            };
            let has_failed = now.as_ref().is_some_and(|now| {
                self.is_newer(now) && (now.status.is_failed() || now.status.is_rollback())
            });
            let trouble = read_to_end(&mut log, target, has_failed, &quiet).await.err();
            show(&log);

            let is_silent =
                trouble.is_some() || (log.events.is_empty() && quiet.elapsed() > EVENT_LAG);
            if let Some(status) = self.ending(now.as_ref(), &log, is_silent, &quiet).await {
                trouble
                    .into_iter()
                    .for_each(|it| self.deployer.warn(target, Warning::EventsUnreadable(it)));
                self.token.iter().for_each(|token| target.forget(token));
                let now_id = now.as_ref().map(|stack| stack.id.clone());
                let stack = now.filter(|stack| !stack.status.is_deleted());
                let is_overtaken =
                    stack.as_ref().zip(log.own_end()).is_some_and(|(now, end)| follows(now, end));
                searches.finish(&mut log.events).await;
                let id = now_id.as_deref().or(self.stack_id);
                return Ok(End {
                    link: id.and_then(|id| target.environment.stack_events_link(id)),
                    was_cancelled: self.cancelled.load(Ordering::Relaxed),
                    stack,
                    status,
                    is_overtaken,
                    invalid: target.validation_errors(&log.events).await,
                    events: log.events,
                });
            }
            tracing::debug!(
                "{}: no longer in progress, but nothing shows yet that the operation has ended",
                target.stack.id
            );
            if quiet.has_expired() {
                return Err(self.unknown("CloudFormation shows no end of the operation".into()));
            }
            target.pace.status(&wait).await;
        }
    }

    fn name(&self) -> &str {
        self.stack_id.unwrap_or(&self.target.stack.name)
    }

    fn is_newer(&self, now: &Description) -> bool {
        self.before.is_none_or(|before| now.is_newer_than(before))
    }

    fn unknown(&self, reason: String) -> Error {
        Error::Unknown { reason, token: self.token.clone() }
    }

    /// Polls until the stack is not busy. `quiet` starts again at each sign that it is.
    async fn at_rest(&self, wait: &Wait, quiet: &mut Wait) -> Result<Option<Description>, Error> {
        let mut failures = 0;
        loop {
            match stacks::describe(&self.target.clients, self.name()).await {
                Err(error) if error.is_transient() && failures + 1 < FAILED_POLLS => failures += 1,
                Err(error) => {
                    return Err(self.unknown(format!("lost touch with CloudFormation ({error})")));
                }
                Ok(Some(now)) if now.status.is_busy() => {
                    (failures, *quiet) = (0, Wait::start().up_to(LAG_LIMIT));
                }
                Ok(now) => return Ok(now),
            }
            self.target.pace.status(wait).await;
        }
    }

    /// The status in which the operation ended, if there is evidence that it has and the stack, at
    /// rest, shows that too. `is_silent` says that the events cannot tell.
    async fn ending(
        &self,
        now: Option<&Description>,
        log: &EventLog<'_>,
        is_silent: bool,
        quiet: &Wait,
    ) -> Option<Status> {
        let Some(now) = now.filter(|now| !now.status.is_deleted()) else {
            // A new stack may not be listed yet; one that was there has gone.
            return (self.stack_id.is_some() || now.is_some())
                .then(|| Status::new("DELETE_COMPLETE"));
        };
        if self.token.is_none() {
            return Some(now.status.clone());
        }
        if let Some(last) = log.own_end() {
            // A rollback that fails again leaves the stack just as it was.
            let agrees =
                now.status == last.status && (self.is_newer(now) || last.status.is_failed());
            let is_overtaken = self.is_newer(now) && follows(now, last);
            return (agrees || is_overtaken).then(|| last.status.clone());
        }
        if now.status.is_in_review() || !self.is_newer(now) {
            return None;
        }
        if let Some(id) = &self.change_set
            && let Ok(Some(change_set)) = self.target.describe_change_set(id, false).await
        {
            let is_last = now.change_set_id.as_ref().is_none_or(|last| last == id);
            match (change_set.0.execution_status(), now.status.is_success()) {
                (Some(ExecutionStatus::ExecuteComplete), true) => return Some(now.status.clone()),
                (Some(ExecutionStatus::ExecuteFailed), false) if is_silent => {
                    return Some(now.status.clone());
                }
                (Some(ExecutionStatus::ExecuteFailed), true) if !is_last => {
                    return Some(Status::new("EXECUTE_FAILED"));
                }
                _ => return None,
            }
        }
        // A later time with the same status may be a lagging read, but not for this long.
        let has_changed = self.before.is_none_or(|before| before.status != now.status)
            || quiet.elapsed() > EVENT_LAG;
        (is_silent && has_changed).then(|| now.status.clone())
    }
}

/// Whether the stack's latest operation began after this event.
fn follows(stack: &Description, event: &ResourceEvent) -> bool {
    stack.changed_at() as f64 / 1000.0 > event.time
}

/// Reads the last events. The error is `None` when the log merely did not answer in time.
async fn read_to_end(
    log: &mut EventLog<'_>,
    target: &Target,
    has_failed: bool,
    quiet: &Wait,
) -> Result<(), Option<AwsError>> {
    if !has_failed {
        let read = timeout(EVENTS_AFTER_SUCCESS.max(quiet.elapsed()), log.catch_up()).await;
        return read.map_err(|_| None)?.map_err(Some);
    }
    let wait = Wait::start().up_to(EVENTS_AFTER_SUCCESS);
    let mut trouble = None;
    let persist = async {
        loop {
            match log.catch_up().await {
                Ok(()) if log.own_end().is_some() || wait.has_expired() => return Ok(()),
                Ok(()) => {}
                Err(error) if error.is_transient() => trouble = Some(error),
                Err(error) => return Err(Some(error)),
            }
            target.pace.status(&wait).await;
        }
    };
    timeout(EVENTS_AFTER_FAILURE, persist).await.unwrap_or(Err(trouble))
}
