//! Looking at a stack's last operation after it has ended. Nothing here changes anything.

use std::sync::Arc;

use aws_sdk_cloudformation::types::ChangeSetStatus;
use kumiki_assembly::Stack;
use kumiki_aws::stacks::Description;

use crate::change_set::means_no_changes;
use crate::deployer::text;
use crate::end::End;
use crate::error::Sent;
use crate::event_log::EventLog;
use crate::evidence::Searches;
use crate::{Access, Deployer, Error, ResourceEvent, Target};

impl Deployer {
    /// The stack as it is deployed, read with the lookup role if that can be had.
    pub async fn deployed(
        &self,
        stack: &Arc<Stack>,
    ) -> Result<(Target, Option<Description>), Error> {
        let target = self.target(stack, Access::Read).await?;
        let deployed = target.describe().await?;
        Ok((target, deployed))
    }

    /// The events of the latest operation so far, with those of nested stacks, oldest first.
    pub async fn latest_events(&self, stack: &Arc<Stack>) -> Result<Vec<ResourceEvent>, Error> {
        let (target, deployed) = self.deployed(stack).await?;
        latest_events(&target, &deployed.ok_or(Error::NoStack)?).await
    }

    /// Fails as the stack's last operation or one of its change sets did, with all the evidence.
    pub async fn diagnose(&self, stack: &Arc<Stack>) -> Result<(), Error> {
        let (target, deployed) = self.deployed(stack).await?;
        let deployed = deployed.ok_or(Error::NoStack)?;
        let status = deployed.status.clone();
        if status.is_busy() && !status.is_in_review() {
            return Err(Error::Busy(status));
        }
        if !status.is_failed() && !status.is_rollback() {
            check_change_sets(&target, &deployed).await?;
            return if status.is_in_review() { Err(Error::NoStack) } else { Ok(()) };
        }
        let mut events = latest_events(&target, &deployed).await?;
        let mut searches = Searches::default();
        searches.begin(&target, &events);
        searches.finish(&mut events).await;
        let link = target.environment.stack_events_link(&deployed.id);
        let (stack, invalid) = (Some(deployed), target.validation_errors(&events).await);
        Err(End { stack, status, is_overtaken: false, was_cancelled: false, link, events, invalid }
            .failure())
    }
}

async fn latest_events(
    target: &Target,
    deployed: &Description,
) -> Result<Vec<ResourceEvent>, Error> {
    let mut log = EventLog::new(target, &deployed.id, None);
    log.catch_up_with_retries().await?;
    log.events.sort_by(|a, b| a.time.total_cmp(&b.time));
    Ok(log.events)
}

async fn check_change_sets(target: &Target, deployed: &Description) -> Result<(), Error> {
    let summaries = target.read_widely(|clients| async move {
        let call = clients.cloudformation().list_change_sets().stack_name(&deployed.id);
        call.into_paginator().items().send().try_collect().await.aws()
    });
    for summary in summaries.await? {
        match summary.status() {
            Some(ChangeSetStatus::CreatePending | ChangeSetStatus::CreateInProgress) => {
                return Err(Error::ChangeSetPending(text(summary.change_set_name())));
            }
            Some(ChangeSetStatus::Failed) if !means_no_changes(&text(summary.status_reason())) => {
                if let Some(failed) =
                    target.describe_change_set(&text(summary.change_set_id()), false).await?
                {
                    return Err(Box::pin(target.refusal(&failed)).await);
                }
            }
            _ => {}
        }
    }
    Ok(())
}
