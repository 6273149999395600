//! Carrying out one stack's plan.

use std::sync::Arc;

use aws_sdk_cloudformation::types::{DeploymentConfigMode, ExecutionStatus};
use futures_util::future::join;
use kumiki_assembly::Stack;
use kumiki_aws::stacks::{self, Description, Parameters, Stage, Status};
use kumiki_diff::{Action, Risks, StackState};

use crate::change_set::{ChangeSet, ChangeSetDescription, DEPLOY_CHANGE_SET, means_no_changes};
use crate::error::Sent;
use crate::operation::Operation;
use crate::read::has_transforms;
use crate::start::once;
use crate::submission::submit;
use crate::token::Intent;
use crate::{
    Deployer, Ending, Error, Event, Method, Outcome, Plan, Question, Request, RollbackRequest,
    Step, Target, Warning,
};

/// One stack's turn in a deploy.
pub(crate) struct Turn<'a> {
    deployer: &'a Deployer,
    target: Target,
    plan: Plan,
    approved: Risks,
    /// The deploy's own, until the user agrees to turn rollback on for this stack.
    request: Request,
    /// The stack as our operation left it.
    updated: Option<Description>,
    /// The stack whose assets `gc` may have taken while it waited, until they are looked for.
    unconfirmed: Option<Arc<Stack>>,
}

/// What became of one attempt.
enum Progress {
    Done(Outcome),
    /// The stack or the request has changed, so plan again.
    Again,
}

impl<'a> Turn<'a> {
    pub fn new(
        deployer: &'a Deployer,
        target: Target,
        plan: Plan,
        approved: Risks,
        request: &Request,
    ) -> Self {
        let request = request.clone();
        Self { deployer, target, plan, approved, request, updated: None, unconfirmed: None }
    }

    pub fn confirming_assets_of(self, stack: &Arc<Stack>) -> Self {
        Self { unconfirmed: Some(stack.clone()), ..self }
    }

    /// Returns whether an asset had to be published again.
    async fn confirm_assets(&self, stack: Option<Arc<Stack>>) -> Result<bool, Error> {
        let Some(stack) = stack else { return Ok(false) };
        Ok(Box::pin(self.deployer.publisher.confirm(&stack, &self.plan.environment)).await?)
    }

    pub async fn take(mut self) -> Result<Outcome, Error> {
        loop {
            match self.attempt().await? {
                Progress::Done(outcome) => return self.undo_hotswaps(outcome).await,
                Progress::Again => {
                    let fresh = self.deployer.plan_idle(&self.target, &self.request).await?;
                    self.plan = fresh.following(&self.plan);
                }
            }
        }
    }

    /// Once CloudFormation's template is the wanted one, makes the resources agree with it.
    async fn undo_hotswaps(&mut self, mut outcome: Outcome) -> Result<Outcome, Error> {
        if self.request.method == Method::Prepare || !self.request.imports.is_empty() {
            return Ok(outcome);
        }
        let was_updated = !matches!(outcome.ending, Ending::Unchanged);
        if !was_updated && !self.plan.undo.is_empty() {
            // CloudFormation has nothing to do, whatever the templates left in doubt.
            self.plan.diff = Default::default();
            self.approve().await?;
        }
        let undone =
            self.deployer.undo(&self.target, &self.plan, self.updated.take(), &self.request);
        match Box::pin(undone).await.map_err(|cause| Error::StillSwapped(Box::new(cause)))? {
            0 => {}
            count if was_updated => {
                self.deployer.driver.emit(&self.plan.stack, Event::Restored(count))
            }
            count => outcome.ending = Ending::Restored(count),
        }
        Ok(outcome)
    }

    async fn attempt(&mut self) -> Result<Progress, Error> {
        let Self { deployer, target, plan, request, .. } = &*self;
        match (request.method, plan.diff.action) {
            (Method::Execute, _) => return self.execute_existing().await,
            (Method::Prepare, Action::Delete) | (_, Action::Skip) => {
                return self.done(Ending::Empty);
            }
            (_, Action::Delete) => return self.delete_emptied().await,
            _ => {}
        }
        if !request.never_skips() && plan.needs_no_update() {
            tracing::debug!(
                "{}: no update, as its template, parameters and settings are the deployed ones",
                plan.stack.id
            );
            return self.without_update().await;
        }
        tracing::debug!("{}: sent to CloudFormation, as {}", plan.stack.id, reason_to_submit(plan));
        match &plan.deployed {
            Some(failed) if failed.status.is_failed_creation() => {
                deployer.step(target, Step::DeletingFailedCreation);
                // Its protection is ours from the failed attempt, and guards no resource.
                if failed.termination_protection && !failed.status.is_failed() {
                    self.protect(&failed.id, false).await?;
                }
                deployer.delete(target, failed, request).await?;
                return Ok(Progress::Again);
            }
            Some(paused) if self.must_roll_back(paused) => {
                return self.roll_back_first(paused).await;
            }
            _ => {}
        }
        match request.method {
            Method::Direct => {
                let unconfirmed = self.unconfirmed.take();
                self.confirm_assets(unconfirmed).await?;
                self.direct().await
            }
            _ => {
                let change_set = ChangeSet::new(target, plan, self.change_set_name());
                let progress = self.through(&change_set).await;
                self.deployer.discard(&change_set).await;
                progress
            }
        }
    }

    fn change_set_name(&self) -> &str {
        self.request.change_set_name.as_deref().unwrap_or(DEPLOY_CHANGE_SET)
    }

    fn done(&self, ending: Ending) -> Result<Progress, Error> {
        let deployed = self.updated.as_ref().or(self.plan.deployed.as_ref());
        let deployed = deployed.filter(|_| !matches!(ending, Ending::Empty));
        Ok(Progress::Done(Outcome::new(&self.plan.stack, ending, deployed)))
    }

    async fn approve(&mut self) -> Result<(), Error> {
        self.deployer.approve_final(&self.plan, &mut self.approved, &self.request).await
    }

    async fn delete_emptied(&mut self) -> Result<Progress, Error> {
        self.approve().await?;
        let target = &self.target;
        if let Some(deployed) = &self.plan.deployed {
            self.deployer.step(target, Step::Deleting);
            self.deployer.delete(target, deployed, &self.request).await?;
        }
        Ok(Progress::Done(Outcome::new(&target.stack, Ending::Deleted, None)))
    }

    /// CloudFormation has nothing to do; termination protection is switched apart from it.
    async fn without_update(&mut self) -> Result<Progress, Error> {
        let wanted = self.plan.stack.termination_protection;
        let differing =
            self.plan.deployed.as_ref().filter(|it| it.termination_protection != wanted);
        let Some(id) = differing.map(|deployed| deployed.id.clone()) else {
            return self.done(Ending::Unchanged);
        };
        self.approve().await?;
        self.protect(&id, wanted).await?;
        self.done(Ending::Deployed)
    }

    async fn protect(&self, stack_id: &str, on: bool) -> Result<(), Error> {
        self.deployer.check_not_halted()?;
        let call = self.target.cloudformation().update_termination_protection();
        match call.stack_name(stack_id).enable_termination_protection(on).send().await.aws() {
            Ok(_) => Ok(()),
            Err(error) if error.is_transient() => Err(Error::Unknown {
                reason: format!("termination protection may have been switched ({error})"),
                token: None,
            }),
            Err(error) => Err(error.into()),
        }
    }

    async fn sync_protection(&self, stack: &Description) -> Result<(), Error> {
        let wanted = self.plan.stack.termination_protection;
        if stack.termination_protection == wanted {
            Ok(())
        } else {
            self.protect(&stack.id, wanted).await
        }
    }

    /// A paused stack takes only an update that has rollback off, and a stalled rollback none.
    fn must_roll_back(&self, deployed: &Description) -> bool {
        let Request { method, express, .. } = self.request;
        let is_refused = self.request.rolls_back() && (!express || deployed.express);
        method != Method::Prepare
            && (deployed.status.is_stalled_rollback()
                || (deployed.status.is_paused() && is_refused))
    }

    async fn roll_back_first(&self, paused: &Description) -> Result<Progress, Error> {
        if paused.express && paused.status.as_str() == "UPDATE_FAILED" {
            return Err(Error::ExpressPaused);
        }
        if !self.request.force {
            let question =
                Question::RollBackFirst { stack: &self.plan.stack, status: &paused.status };
            self.deployer.consent(question).await?;
        }
        let request = RollbackRequest {
            role_arn: self.request.role_arn.clone(),
            force: self.request.force,
            ..RollbackRequest::default()
        };
        self.deployer.roll_back(&self.target, paused.clone(), &request).await?;
        Ok(Progress::Again)
    }

    async fn through(&mut self, change_set: &ChangeSet) -> Result<Progress, Error> {
        let deployer = self.deployer;
        deployer.step(&self.target, Step::CreatingChangeSet);
        // Making a change set changes no resource, so it need not wait for the look at the assets.
        let unconfirmed = self.unconfirmed.take();
        let create = deployer.create_change_set(change_set, &self.plan, &self.request);
        let (created, restored) = join(create, self.confirm_assets(unconfirmed)).await;
        if restored? && created.is_err() {
            tracing::debug!(
                "{}: trying again, as a template may have been missing",
                self.plan.stack.id
            );
            return Ok(Progress::Again);
        }
        let description = created.map_err(Error::of_import)?;
        if self.request.method == Method::Prepare {
            deployer.release(change_set);
            let ending = match description.is_empty() {
                true => Ending::Unchanged,
                false => Ending::Prepared(description.id().to_owned()),
            };
            // A first change set makes the stack, and with it the ARN.
            let outcome = Outcome::new(&self.plan.stack, ending, self.plan.deployed.as_ref());
            return Ok(Progress::Done(Outcome {
                arn: Some(description.stack_id().to_owned()),
                ..outcome
            }));
        }
        // Values are worth a further call only where the templates cannot say what they will be.
        let values = !self.plan.diff.doubts.is_empty();
        self.plan.refine(&self.target, &description, values).await?;
        // CloudFormation lists a nested stack whose template's address was merely signed again.
        // Any other change set may hold what the plan cannot see, such as a nested stack's outputs.
        let is_only_signed_again = self.plan.diff.is_empty()
            && !self.request.never_skips()
            && kumiki_diff::uses_repository(&self.plan.wanted);
        if description.is_empty() || is_only_signed_again {
            tracing::debug!("{}: no update, as its change set is empty", self.plan.stack.id);
            return self.without_update().await;
        }
        if description.replaces() && !self.request.rolls_back() {
            if let Some(paused) = self.plan.deployed.as_ref().filter(|it| it.status.is_paused()) {
                return self.roll_back_first(paused).await;
            }
            if !self.request.force {
                deployer.consent(Question::EnableRollback { stack: &self.plan.stack }).await?;
            }
            self.request.rollback = Some(true);
            // In express mode the choice is a part of the change set.
            if self.request.express {
                return Ok(Progress::Again);
            }
        }
        self.execute(&description, Some(change_set)).await
    }

    /// Executes a change set that was made earlier, and judges it by its own contents.
    async fn execute_existing(&mut self) -> Result<Progress, Error> {
        let name = self.change_set_name().to_owned();
        let Self { target, plan, .. } = self;
        let description = target.usable_change_set(&name, false).await?;
        if description.is_empty() {
            return self.done(Ending::Unchanged);
        }
        if description.0.execution_status() != Some(&ExecutionStatus::Available) {
            let status =
                description.0.execution_status().map_or("unknown", ExecutionStatus::as_str);
            let reason = format!("{name} cannot be executed, as its state is {status}");
            return Err(Error::ChangeSet { reason, causes: Vec::new() });
        }
        let held = stacks::template(
            &target.clients,
            description.stack_id(),
            Some(description.id()),
            Stage::Original,
        );
        if kumiki_template::restore_text(&held.await?, &plan.wanted.template)
            != *plan.wanted.template
        {
            self.deployer.warn(target, Warning::StaleChangeSet);
            plan.wanted.nested.clear();
        }
        let Parameters { given: parameters, resolved: resolved_parameters } =
            Parameters::read(description.0.parameters());
        let tags = Some(stacks::tag_values(description.0.tags()));
        plan.wanted = StackState { parameters, resolved_parameters, tags, ..plan.wanted.clone() };
        target.read_planned(&description, &mut plan.wanted, has_transforms).await?;
        plan.compare();
        plan.refine(target, &description, true).await?;
        self.execute(&description, None).await
    }

    async fn execute(
        &mut self,
        description: &ChangeSetDescription,
        ours: Option<&ChangeSet>,
    ) -> Result<Progress, Error> {
        self.approve().await?;
        let Self { deployer, target, plan, request, .. } = &*self;
        let before = match &plan.deployed {
            Some(deployed) if deployed.id == description.stack_id() => deployed.clone(),
            // The empty stack that a first change set makes.
            _ => Description {
                id: description.stack_id().to_owned(),
                status: Status::new("REVIEW_IN_PROGRESS"),
                ..Description::default()
            },
        };
        self.sync_protection(&before).await?;

        let mode = description.0.deployment_config().and_then(|config| config.mode());
        let keep_failed =
            request.rollback == Some(false) && mode != Some(&DeploymentConfigMode::Express);
        let call = target
            .cloudformation()
            .execute_change_set()
            .stack_name(description.stack_id())
            .change_set_name(description.id())
            .set_disable_rollback(keep_failed.then_some(true));
        self.announce(description.resource_changes().count());
        // An interrupt from here on must not delete a change set that may be running.
        let was_ours = ours.filter(|change_set| deployer.release(change_set));
        let mut operation =
            match deployer.start(target, Intent::Deploy, Some(&before), once!(call)).await {
                Ok(operation) => operation,
                Err(error) => {
                    let unused = was_ours.filter(|_| !matches!(error, Error::Unknown { .. }));
                    crate::deployer::lock(&deployer.pending).extend(unused.cloned());
                    return Err(error);
                }
            };
        operation.change_set = Some(description.id().to_owned());
        self.updated = Some(self.finish(operation).await?);
        self.done(Ending::Deployed)
    }

    async fn direct(&mut self) -> Result<Progress, Error> {
        let deployer = self.deployer;
        let submission = deployer.submission(&self.target, &self.plan, &self.request).await?;
        let stopped = self.request.gate.stops(&self.plan.stack.id, &self.plan.diff);
        let may_hide_risks = has_transforms(&self.plan.wanted) || self.plan.diff.may_hide_edits();
        if stopped.settled() != stopped || (may_hide_risks && !self.request.gate.is_off()) {
            deployer.preview(&mut self.plan, &self.request).await?;
        }
        self.approve().await?;

        let Self { target, plan, request, .. } = &*self;
        let keep_failed = (request.rollback == Some(false) && !request.express).then_some(true);
        let started = match &plan.deployed {
            // Only a change set can bring such a stack to life.
            Some(empty) if empty.status.is_in_review() => {
                deployer.delete(target, empty, request).await?;
                return Ok(Progress::Again);
            }
            Some(deployed) => {
                let call = submit!(target.cloudformation().update_stack(), submission);
                let call = call.stack_name(&deployed.id).set_disable_rollback(keep_failed);
                self.sync_protection(deployed).await?;
                self.announce(plan.diff.resources.len());
                deployer.start(target, Intent::Deploy, Some(deployed), once!(call)).await
            }
            None => {
                let call = submit!(target.cloudformation().create_stack(), submission)
                    .stack_name(&target.stack.name)
                    .enable_termination_protection(target.stack.termination_protection)
                    .set_disable_rollback(keep_failed);
                self.announce(plan.diff.resources.len());
                deployer.start(target, Intent::Deploy, None, once!(call)).await
            }
        };
        match started {
            Err(Error::Aws(error)) if means_no_changes(error.message()) => {
                let protection = plan.deployed.as_ref().map(|it| it.termination_protection);
                let switched = protection != Some(plan.stack.termination_protection);
                self.done(if switched { Ending::Deployed } else { Ending::Unchanged })
            }
            started => {
                let operation = started?;
                self.updated = Some(self.finish(operation).await?);
                self.done(Ending::Deployed)
            }
        }
    }

    fn announce(&self, changes: usize) {
        let step = match self.plan.before {
            Some(_) => Step::Updating { changes },
            None => Step::Creating { changes },
        };
        self.deployer.step(&self.target, step);
    }

    async fn finish(&self, operation: Operation<'_>) -> Result<Description, Error> {
        if self.plan.before.is_some() && self.request.imports.is_empty() {
            operation.allow_cancel();
        }
        let end = operation.follow().await?;
        let deployed = end.deployed()?.clone();
        self.deployer.warn_of_leftovers(&self.target, &end);
        Ok(deployed)
    }
}

fn reason_to_submit(plan: &Plan) -> String {
    let diff = &plan.diff;
    match diff.doubts.first() {
        _ if diff.action == Action::Create => "it is not deployed".to_owned(),
        _ if diff.has_changes() => format!(
            "it differs in {} resources, {} other parts of the template, {} parameters and {} settings",
            diff.resources.len(),
            diff.sections.len(),
            diff.parameters.len(),
            diff.settings.len(),
        ),
        Some(doubt) => doubt.to_string(),
        None => "that was asked for although nothing differs".to_owned(),
    }
}
