//! Carrying out a refactor through CloudFormation, and seeing that it has happened.

use std::collections::BTreeSet;
use std::time::Duration;

use aws_sdk_cloudformation::operation::describe_stack_refactor::DescribeStackRefactorOutput;
use aws_sdk_cloudformation::types::{
    ResourceLocation, ResourceMapping, StackDefinition, StackRefactorActionType,
    StackRefactorExecutionStatus as Execution, StackRefactorStatus,
};
use kumiki_aws::Wait;
use kumiki_aws::stacks::{self, Stage};
use kumiki_refactor::{Move, Place};

use super::Refactor;
use crate::deployer::text;
use crate::error::Sent;
use crate::submission::MAX_BODY_BYTES;
use crate::{Access, Deployer, Error, Event, Plan, Request, Target};

const VALIDATION_LIMIT: Duration = Duration::from_secs(10 * 60);
const EXECUTION_LIMIT: Duration = Duration::from_secs(60 * 60);

/// How long CloudFormation's reads may lag behind what it has done.
const LAG_LIMIT: Duration = Duration::from_secs(60);

/// How often an execution is asked for while the requests get no answer and leave no trace.
const MAX_SENDS: u32 = 4;

impl Deployer {
    /// `is_prepared` says that an earlier attempt has made the updates that must come first.
    pub(super) async fn execute_refactor(
        &self,
        refactor: &Refactor,
        is_prepared: bool,
        request: &Request,
    ) -> Result<(), Error> {
        let proposal = &refactor.proposal;
        let mut plans: Vec<&Plan> = refactor.plans.iter().collect();
        plans.retain(|plan| proposal.templates.contains_key(&plan.stack.name));
        let Some(first) = plans.first() else { return Ok(()) };
        if !is_prepared {
            self.prepare_stacks(refactor, &plans, request).await?;
        }

        let target = self.target(&first.stack, Access::Write).await?;
        let mut definitions = Vec::new();
        for plan in &plans {
            let body = proposal.templates[&plan.stack.name].to_string();
            let definition = StackDefinition::builder().stack_name(&plan.stack.name);
            let definition = match body.len() <= MAX_BODY_BYTES {
                true => definition.template_body(body),
                false => definition.template_url(self.upload_template(&target, body).await?),
            };
            definitions.push(definition.build());
        }
        let call = target
            .cloudformation()
            .create_stack_refactor()
            .set_stack_definitions(Some(definitions))
            .set_resource_mappings(Some(proposal.moves.iter().map(mapping).collect()))
            .enable_stack_creation(plans.iter().any(|plan| plan.before.is_none()));
        let created = match Box::pin(call.send()).await.aws() {
            Err(error) if error.is_access_denied() => Err(Error::RefactorDenied(error)),
            Err(error) if error.code() == "ValidationError" => {
                Err(Error::RefactorRefused(error.message().to_owned()))
            }
            created => created.map_err(Error::from),
        }?;
        let remote = Remote { target: &target, id: text(created.stack_refactor_id()) };
        remote.await_validation().await?;
        remote.check_actions(&proposal.moves).await?;

        self.check_not_halted()?;
        self.driver.emit(&first.stack, Event::Moving(&proposal.moves));
        remote.execute().await?;
        for plan in &plans {
            let settled = self.await_moves(refactor, plan).await;
            settled.map_err(|error| remote.unknown(&format!("{}: {error}", plan.stack.id)))?;
        }
        self.driver.emit(&first.stack, Event::Moved(&proposal.moves));
        Ok(())
    }

    async fn prepare_stacks(
        &self,
        refactor: &Refactor,
        plans: &[&Plan],
        request: &Request,
    ) -> Result<(), Error> {
        for plan in plans {
            self.check_unchanged(plan).await?;
            let status = plan.deployed.as_ref().map(|deployed| &deployed.status);
            if let Some(status) = status.filter(|it| !it.is_established() || it.is_failed()) {
                return Err(Error::Stuck(status.clone()).of(&plan.stack));
            }
        }
        for plan in plans {
            let name = &plan.stack.name;
            // Hotswaps are recorded by logical id, so they are undone while the ids still hold.
            let needs_update =
                refactor.proposal.unprepared.contains(name) || !plan.record.is_empty();
            if let Some(start) = refactor.proposal.starts.get(name).filter(|_| needs_update) {
                self.driver.emit(&plan.stack, Event::PreparingMoves);
                self.deploy_edited(plan, start.clone(), request).await?;
            }
        }
        Ok(())
    }

    /// Waits until the stack is at rest, has its new template, and holds each resource that was to
    /// arrive under the physical id that the resource had.
    async fn await_moves(&self, refactor: &Refactor, plan: &Plan) -> Result<(), Error> {
        let (target, name) = (self.target(&plan.stack, Access::Write).await?, &plan.stack.name);
        let wait = Wait::start().up_to(LAG_LIMIT);
        loop {
            if self.wait_until_idle(&target, target.describe().await?).await?.is_some() {
                let template =
                    stacks::template(&target.clients, name, None, Stage::Original).await?;
                let listed =
                    target.read_widely(|it| async move { stacks::resources(&it, name).await });
                let listed = listed.await?;
                let is_done = |Move { from, to, .. }: &Move| {
                    let declares = |at: &Place| !template["Resources"][&at.logical_id].is_null();
                    let held =
                        listed.get(&to.place.logical_id).and_then(|it| it.physical_id.as_ref());
                    let has_arrived =
                        declares(&to.place) && held == refactor.physical_ids.get(&from.place);
                    (from.place.stack != *name || !declares(&from.place))
                        && (to.place.stack != *name || has_arrived)
                };
                if refactor.proposal.moves.iter().all(is_done) {
                    return Ok(());
                }
            }
            wait.pause_or_give_up().await.map_err(|_| Error::MovesNotShown)?;
        }
    }
}

/// A refactor that CloudFormation holds.
struct Remote<'a> {
    target: &'a Target,
    id: String,
}

impl Remote<'_> {
    async fn describe(&self) -> Result<DescribeStackRefactorOutput, kumiki_aws::AwsError> {
        self.target
            .read_widely(|clients| async move {
                let call = clients.cloudformation().describe_stack_refactor();
                Box::pin(call.stack_refactor_id(&self.id).send()).await.aws()
            })
            .await
    }

    fn unknown(&self, why: &str) -> Error {
        Error::Unknown { reason: format!("the stack refactor {}: {why}", self.id), token: None }
    }

    async fn await_validation(&self) -> Result<(), Error> {
        let wait = Wait::start().up_to(VALIDATION_LIMIT);
        loop {
            let seen = self.describe().await?;
            match seen.status() {
                Some(StackRefactorStatus::CreateComplete) => return Ok(()),
                Some(StackRefactorStatus::CreateInProgress) | None => {}
                Some(status) => {
                    let reason = seen.status_reason().unwrap_or(status.as_str());
                    return Err(Error::RefactorRefused(reason.to_owned()));
                }
            }
            let waited = wait.pause_or_give_up().await;
            waited
                .map_err(|late| Error::RefactorRefused(format!("it was not validated {late}")))?;
        }
    }

    /// CloudFormation also finds moves by itself, so its list must be the one that was approved.
    async fn check_actions(&self, moves: &[Move]) -> Result<(), Error> {
        let listing = self.target.read_widely(|clients| async move {
            let call = clients.cloudformation().list_stack_refactor_actions();
            let pages = call.stack_refactor_id(&self.id).into_paginator().items().send();
            Box::pin(pages.try_collect()).await.aws()
        });
        let actions = listing.await?;
        let listed =
            actions.iter().filter(|it| it.action() == Some(&StackRefactorActionType::Move));
        let listed: BTreeSet<_> = listed
            .filter_map(|it| it.resource_mapping())
            .filter_map(places)
            .filter(|it| it.0 != it.1)
            .collect();
        let approved: BTreeSet<_> =
            moves.iter().map(|it| (it.from.place.clone(), it.to.place.clone())).collect();
        match listed.symmetric_difference(&approved).next() {
            None => Ok(()),
            Some((from, to)) => Err(Error::RefactorRefused(format!(
                "its moves are not the approved ones, as to that of {from} to {to}"
            ))),
        }
    }

    /// The request takes no idempotency token, so it is repeated only when the refactor shows that
    /// the last one did not arrive.
    async fn execute(&self) -> Result<(), Error> {
        let call =
            self.target.cloudformation().execute_stack_refactor().stack_refactor_id(&self.id);
        let wait = Wait::start().up_to(EXECUTION_LIMIT);
        let (mut sends, mut is_sent, mut may_have_arrived) = (0, false, false);
        loop {
            if !is_sent {
                sends += 1;
                let sending = call.clone().customize().config_override(Target::single_attempt());
                match Box::pin(sending.send()).await.aws() {
                    Err(error) if error.is_transient() && sends < MAX_SENDS => {
                        may_have_arrived = true
                    }
                    Err(error) if !may_have_arrived && !error.is_transient() => {
                        return Err(error.into());
                    }
                    _ => is_sent = true,
                }
            }
            wait.pause_or_give_up()
                .await
                .map_err(|late| self.unknown(&format!("no end {late}")))?;
            let seen = self.describe().await.map_err(|error| self.unknown(&error.to_string()))?;
            match seen.execution_status() {
                Some(Execution::ExecuteComplete) => return Ok(()),
                Some(Execution::Available) | None if wait.elapsed() < LAG_LIMIT => {}
                // CloudFormation goes on to roll back, and the stacks are busy until then.
                Some(Execution::ExecuteInProgress | Execution::RollbackInProgress) => {
                    is_sent = true
                }
                Some(
                    status @ (Execution::ExecuteFailed
                    | Execution::RollbackComplete
                    | Execution::RollbackFailed
                    | Execution::Obsolete),
                ) => {
                    let (status, reason) =
                        (status.to_string(), text(seen.execution_status_reason()));
                    return Err(Error::RefactorFailed { status, reason });
                }
                _ => return Err(self.unknown("CloudFormation does not show that it began")),
            }
        }
    }
}

fn mapping(wanted: &Move) -> ResourceMapping {
    let location = |Place { stack, logical_id }: &Place| {
        ResourceLocation::builder().stack_name(stack).logical_resource_id(logical_id).build()
    };
    let mapping = ResourceMapping::builder().source(location(&wanted.from.place));
    mapping.destination(location(&wanted.to.place)).build()
}

fn places(mapping: &ResourceMapping) -> Option<(Place, Place)> {
    let place = |location: &ResourceLocation| {
        // A stack may be named by its ARN.
        let stack = location.stack_name()?;
        Some(Place::new(stack.split('/').nth(1).unwrap_or(stack), location.logical_resource_id()?))
    };
    Some((place(mapping.source()?)?, place(mapping.destination()?)?))
}
