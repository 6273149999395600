//! Carrying out one stack's plan.

use aws_sdk_cloudformation::types::{DeploymentConfigMode, ExecutionStatus};
use kumiki_diff::{Action, Level, Risks, StackState, compare};

use crate::change_set::{ChangeSet, DEPLOY_CHANGE_SET, Description, means_no_changes};
use crate::deployed::{parameter_values, tag_values};
use crate::error::Sent;
use crate::operation::Operation;
use crate::start::once;
use crate::submission::submit;
use crate::templates::has_transforms;
use crate::{
    Deployed, Deployer, Ending, Error, Method, Outcome, Plan, Question, Request, RollbackRequest,
    Step, Warning,
};

/// One stack's turn in a deploy.
pub(crate) struct Turn<'a> {
    pub deployer: &'a Deployer,
    pub plan: Plan,
    pub approved: Risks,
    /// The deploy's own, until the user agrees to turn rollback on for this stack.
    pub request: Request,
}

/// What became of one attempt.
enum Progress {
    Done(Outcome),
    /// The stack or the request has changed, so plan again.
    Again,
}

impl Turn<'_> {
    pub async fn take(mut self) -> Result<Outcome, Error> {
        loop {
            match self.attempt().await? {
                Progress::Done(outcome) => return Ok(outcome),
                Progress::Again => {
                    self.plan = self.deployer.plan_idle(self.plan.target, &self.request).await?;
                }
            }
        }
    }

    async fn attempt(&mut self) -> Result<Progress, Error> {
        let Self { deployer, plan, request, .. } = &*self;
        let target = &plan.target;
        match (request.method, plan.diff.action) {
            (Method::Execute, _) => return self.execute_existing().await,
            (Method::Prepare, Action::Delete) | (_, Action::Skip) => {
                return self.done(Ending::Empty);
            }
            (_, Action::Delete) => return self.delete_emptied().await,
            _ => {}
        }
        if !request.never_skips() && (plan.diff.is_empty() || plan.diff.only_protection_changes()) {
            return self.without_update().await;
        }
        match &plan.deployed {
            Some(failed) if failed.status.is_failed_creation() => {
                deployer.step(target, Step::DeletingFailedCreation);
                // Its protection is ours from the failed attempt, and guards no resource.
                if failed.is_protected() && !failed.status.is_failed() {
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
            Method::Direct => self.direct().await,
            _ => {
                let change_set = ChangeSet::new(plan, self.change_set_name());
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
        let deployed = self.plan.deployed.as_ref().filter(|_| ending != Ending::Empty);
        Ok(Progress::Done(self.plan.target.outcome(ending, deployed)))
    }

    async fn approve(&mut self) -> Result<(), Error> {
        self.deployer.approve_final(&self.plan, &mut self.approved, &self.request).await
    }

    async fn delete_emptied(&mut self) -> Result<Progress, Error> {
        self.approve().await?;
        let target = &self.plan.target;
        if let Some(deployed) = &self.plan.deployed {
            self.deployer.step(target, Step::Deleting);
            self.deployer.delete(target, deployed, &self.request).await?;
        }
        Ok(Progress::Done(target.outcome(Ending::Deleted, None)))
    }

    /// CloudFormation has nothing to do; termination protection is switched apart from it.
    async fn without_update(&mut self) -> Result<Progress, Error> {
        let wanted = self.plan.stack().termination_protection;
        let differing = self.plan.deployed.as_ref().filter(|it| it.is_protected() != wanted);
        let Some(id) = differing.map(|deployed| deployed.id.clone()) else {
            return self.done(Ending::Unchanged);
        };
        self.approve().await?;
        self.protect(&id, wanted).await?;
        self.done(Ending::Deployed)
    }

    async fn protect(&self, stack_id: &str, on: bool) -> Result<(), Error> {
        self.deployer.check_not_halted()?;
        let call = self.plan.target.cloudformation().update_termination_protection();
        match call.stack_name(stack_id).enable_termination_protection(on).send().await.aws() {
            Ok(_) => Ok(()),
            Err(error) if error.is_transient() => Err(Error::Unknown(format!(
                "termination protection may have been switched ({error})"
            ))),
            Err(error) => Err(error.into()),
        }
    }

    async fn sync_protection(&self, stack: &Deployed) -> Result<(), Error> {
        let wanted = self.plan.stack().termination_protection;
        if stack.is_protected() == wanted { Ok(()) } else { self.protect(&stack.id, wanted).await }
    }

    /// A paused stack takes only an update that has rollback off, and a stalled rollback none.
    fn must_roll_back(&self, deployed: &Deployed) -> bool {
        let Request { method, express, .. } = self.request;
        let is_refused = self.request.rolls_back() && (!express || deployed.express);
        method != Method::Prepare
            && (deployed.status.is_stalled_rollback()
                || (deployed.status.is_paused() && is_refused))
    }

    async fn roll_back_first(&self, paused: &Deployed) -> Result<Progress, Error> {
        if paused.express && paused.status.as_str() == "UPDATE_FAILED" {
            return Err(Error::ExpressPaused);
        }
        if !self.request.force {
            let question =
                Question::RollBackFirst { stack: self.plan.stack(), status: &paused.status };
            self.deployer.consent(question).await?;
        }
        let request = RollbackRequest {
            role_arn: self.request.role_arn.clone(),
            force: self.request.force,
            ..RollbackRequest::default()
        };
        self.deployer.roll_back(&self.plan.target, paused.clone(), &request).await?;
        Ok(Progress::Again)
    }

    async fn through(&mut self, change_set: &ChangeSet) -> Result<Progress, Error> {
        let deployer = self.deployer;
        deployer.step(&self.plan.target, Step::CreatingChangeSet);
        let description = deployer.create_change_set(change_set, &self.plan, &self.request).await?;
        if self.request.method == Method::Prepare {
            deployer.release(change_set);
            return match description.is_empty() {
                true => self.done(Ending::Unchanged),
                false => self.done(Ending::Prepared(description.id().to_owned())),
            };
        }
        // Values are worth a further call only where the templates cannot say what they will be.
        let values = !self.plan.diff.doubts.is_empty();
        self.plan.refine(&description, values).await?;
        if description.is_empty() {
            return self.without_update().await;
        }
        if description.replaces() && !self.request.rolls_back() {
            if let Some(paused) = self.plan.deployed.as_ref().filter(|it| it.status.is_paused()) {
                return self.roll_back_first(paused).await;
            }
            if !self.request.force {
                deployer.consent(Question::EnableRollback { stack: self.plan.stack() }).await?;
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
        let plan = &mut self.plan;
        let description = plan.target.usable_change_set(&name).await?;
        if description.is_empty() {
            return self.done(Ending::Unchanged);
        }
        if description.0.execution_status() != Some(&ExecutionStatus::Available) {
            let status =
                description.0.execution_status().map_or("unknown", ExecutionStatus::as_str);
            let reason = format!("{name} cannot be executed, as its state is {status}");
            return Err(Error::ChangeSet { reason, causes: Vec::new() });
        }
        let held = plan.target.read_template(description.stack_id(), Some(description.id()), false);
        if held.await? != *plan.wanted.template {
            self.deployer.warn(&plan.target, Warning::StaleChangeSet);
            plan.wanted.nested.clear();
        }
        let (parameters, resolved_parameters) = parameter_values(description.0.parameters());
        let tags = Some(tag_values(description.0.tags()));
        plan.wanted = StackState { parameters, resolved_parameters, tags, ..plan.wanted.clone() };
        plan.target.read_planned(&description, &mut plan.wanted, has_transforms).await?;
        plan.diff = compare(plan.before.as_ref(), &plan.wanted, &plan.options);
        plan.refine(&description, true).await?;
        self.execute(&description, None).await
    }

    async fn execute(
        &mut self,
        description: &Description,
        ours: Option<&ChangeSet>,
    ) -> Result<Progress, Error> {
        self.approve().await?;
        let Self { deployer, plan, request, .. } = &*self;
        let target = &plan.target;
        let before = match &plan.deployed {
            Some(deployed) if deployed.id == description.stack_id() => deployed.clone(),
            _ => Deployed::in_review(description.stack_id()),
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
        let mut operation = match deployer.start(target, Some(&before), once!(call)).await {
            Ok(operation) => operation,
            Err(error) => {
                let unused = was_ours.filter(|_| !matches!(error, Error::Unknown(_)));
                crate::deployer::lock(&deployer.pending).extend(unused.cloned());
                return Err(error);
            }
        };
        operation.change_set = Some(description.id().to_owned());
        self.finish(operation).await
    }

    async fn direct(&mut self) -> Result<Progress, Error> {
        let deployer = self.deployer;
        let submission = deployer.submission(&self.plan, &self.request).await?;
        let stopped = self.plan.diff.risks().stopped_by(self.request.approval);
        let is_gated = self.request.approval != Some(Level::Never);
        if stopped.settled() != stopped || (is_gated && has_transforms(&self.plan.wanted)) {
            deployer.preview(&mut self.plan, &self.request).await?;
        }
        self.approve().await?;

        let Self { plan, request, .. } = &*self;
        let target = &plan.target;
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
                deployer.start(target, Some(deployed), once!(call)).await
            }
            None => {
                let call = submit!(target.cloudformation().create_stack(), submission)
                    .stack_name(&target.stack.name)
                    .enable_termination_protection(target.stack.termination_protection)
                    .set_disable_rollback(keep_failed);
                self.announce(plan.diff.resources.len());
                deployer.start(target, None, once!(call)).await
            }
        };
        match started {
            Err(Error::Aws(error)) if means_no_changes(error.message()) => {
                let protection = plan.deployed.as_ref().map(Deployed::is_protected);
                let switched = protection != Some(target.stack.termination_protection);
                self.done(if switched { Ending::Deployed } else { Ending::Unchanged })
            }
            started => self.finish(started?).await,
        }
    }

    fn announce(&self, changes: usize) {
        let step = match self.plan.before {
            Some(_) => Step::Updating { changes },
            None => Step::Creating { changes },
        };
        self.deployer.step(&self.plan.target, step);
    }

    async fn finish(&self, operation: Operation<'_>) -> Result<Progress, Error> {
        if self.plan.before.is_some() && self.request.imports.is_empty() {
            operation.allow_cancel();
        }
        let end = operation.follow().await?;
        let outcome = self.plan.target.outcome(Ending::Deployed, Some(end.deployed()?));
        self.deployer.warn_of_leftovers(&self.plan.target, &end);
        Ok(Progress::Done(outcome))
    }
}
