//! Why CloudFormation refused a change set, or an operation that it had accepted. A change set's
//! evidence goes when it is deleted, so it is gathered first.

use std::time::Duration;

use aws_sdk_cloudformation::operation::describe_events::builders::DescribeEventsFluentBuilder;
use aws_sdk_cloudformation::types::{
    EventFilter, HookFailureMode, ListHookResultsTargetType, OperationEvent,
};
use kumiki_aws::AwsError;

use crate::change_set::ChangeSetDescription;
use crate::deployer::text;
use crate::error::Sent;
use crate::{Cause, Error, ResourceEvent, Target};

/// The reason alone is still an answer, so the search for more must not hold it up for long.
const SEARCH_LIMIT: Duration = Duration::from_secs(20);
const MAX_NESTING: usize = 32;

/// CloudFormation has no error code for an import that would change anything else.
const IMPORT_CHANGES_MORE: &str = "you cannot modify or add";

impl Target {
    /// The error for a change set that failed, with what its nested change sets, CloudFormation's
    /// validation and hooks say. An older bootstrap stack allows none of those reads.
    pub(crate) async fn refusal(&self, failed: &ChangeSetDescription) -> Error {
        let (mut reason, mut causes) = (failed.reason(), Vec::new());
        let search = async {
            let (mut parents, mut nested) = (Vec::new(), None);
            for _ in 0..MAX_NESTING {
                let current: &ChangeSetDescription = nested.as_ref().unwrap_or(failed);
                let (events, hooks) =
                    tokio::join!(self.failed_events(current, &parents), self.failed_hooks(current));
                for found in [events, hooks] {
                    causes.extend(
                        found
                            .inspect_err(|error| tracing::debug!("{}: {error}", self.stack.id))
                            .unwrap_or_default(),
                    );
                }
                let own = current.reason();
                let Some(arn) = nested_change_set(&own) else { break };
                let Ok(Some(child)) = self.describe_change_set(arn, false).await else { break };
                let holder = current.resource_changes().find(|it| it.change_set_id() == Some(arn));
                let name =
                    text(holder.and_then(|it| it.logical_resource_id()).or(child.0.stack_name()));
                parents.push(name);
                reason = format!("in the nested stack {}: {}", parents.join("/"), child.reason());
                nested = Some(child);
            }
        };
        let _ = tokio::time::timeout(SEARCH_LIMIT, search).await;
        causes.dedup();
        Error::ChangeSet { reason, causes }
    }

    /// What CloudFormation's validation found, if that ended the operation with these `events`.
    /// No resource fails then, and the stack's own event only says where to ask.
    pub(crate) async fn validation_errors(&self, events: &[ResourceEvent]) -> Vec<Cause> {
        let refers = |event: &&ResourceEvent| {
            event.is_stack && event.reason.as_ref().is_some_and(|it| it.contains("DescribeEvents"))
        };
        let Some(failure) = events.iter().find(refers) else { return Vec::new() };
        let read = self.describe_failures(|call| call.stack_name(&failure.stack_id));
        let all = tokio::time::timeout(SEARCH_LIMIT, Box::pin(read)).await.ok().and_then(|read| {
            read.inspect_err(|error| tracing::debug!("{}: {error}", self.stack.id)).ok()
        });
        // Earlier operations are listed too.
        let began = events.iter().map(|event| event.time).fold(failure.time, f64::min);
        (all.iter().flatten())
            .filter(|it| it.timestamp().is_some_and(|time| time.as_secs_f64() >= began))
            .filter(|it| it.validation_status_reason().is_some())
            .filter_map(|it| Cause::of_operation_event(&self.stack, &[], it))
            .collect()
    }

    async fn failed_events(
        &self,
        failed: &ChangeSetDescription,
        parents: &[String],
    ) -> Result<Vec<Cause>, AwsError> {
        let events = self.describe_failures(|call| call.change_set_name(failed.id())).await?;
        Ok(events
            .iter()
            .filter_map(|it| Cause::of_operation_event(&self.stack, parents, it))
            .collect())
    }

    /// Every failed event of the stack or change set that `select` names.
    async fn describe_failures(
        &self,
        select: impl Fn(DescribeEventsFluentBuilder) -> DescribeEventsFluentBuilder,
    ) -> Result<Vec<OperationEvent>, AwsError> {
        let read = self.read_widely(|clients| {
            let call = select(clients.cloudformation().describe_events());
            let call = call.filters(EventFilter::builder().failed_events(true).build());
            async { call.into_paginator().items().send().try_collect().await.aws() }
        });
        read.await
    }

    async fn failed_hooks(&self, failed: &ChangeSetDescription) -> Result<Vec<Cause>, AwsError> {
        let (mut causes, mut next_token) = (Vec::new(), None);
        loop {
            let page = self.read_widely(|clients| {
                let call =
                    clients.cloudformation().list_hook_results().set_next_token(next_token.clone());
                let call =
                    call.target_type(ListHookResultsTargetType::ChangeSet).target_id(failed.id());
                async { call.send().await.aws() }
            });
            let page = page.await?;
            let blocking = page.hook_results().iter().filter(|hook| {
                hook.status().is_some_and(|status| status.as_str().ends_with("FAILED"))
                    && hook.failure_mode() != Some(&HookFailureMode::Warn)
            });
            for hook in blocking {
                causes.push(Cause {
                    name: text(hook.type_name()),
                    logical_id: String::new(),
                    resource_type: "hook".to_owned(),
                    source: None,
                    reason: text(hook.hook_status_reason()),
                    evidence: self.hook_evidence(hook.hook_result_id.as_slice()).await,
                });
            }
            next_token = page.next_token.filter(|token| !token.is_empty());
            if next_token.is_none() {
                return Ok(causes);
            }
        }
    }
}

/// The ARN in `Nested change set ARN was not successfully created`.
fn nested_change_set(reason: &str) -> Option<&str> {
    let arn = reason.split_once("Nested change set ")?.1.split_whitespace().next()?;
    arn.starts_with("arn:").then_some(arn)
}

impl Error {
    /// Tells the refusal of an import that would give the stack a role, tags or outputs.
    pub(crate) fn of_import(self) -> Self {
        let reason = match &self {
            Self::Aws(error) => error.message(),
            Self::ChangeSet { reason, .. } => reason,
            _ => return self,
        };
        if reason.contains(IMPORT_CHANGES_MORE) {
            Self::ImportChangesMore(reason.to_owned())
        } else {
            self
        }
    }
}
