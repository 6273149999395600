//! Rolling back a stack that is paused after a failure.

use std::sync::Arc;

use kumiki_assembly::{BootstrapRequirement, Stack};
use kumiki_aws::stacks::Description;

use crate::start::once;
use crate::token::Intent;
use crate::{Access, Deployer, Ending, Error, Outcome, Step, Target};

/// The first bootstrap stack whose deploy role may roll back.
const BOOTSTRAP_VERSION: u32 = 23;
/// How often a forced rollback is continued before it counts as stuck.
const FORCED_ROUNDS: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct RollbackRequest {
    /// Replaces the role that CloudFormation works with.
    pub role_arn: Option<String>,
    /// Logical ids that a stalled rollback is to pass over.
    pub orphans: Vec<String>,
    /// Pass over whatever fails.
    pub force: bool,
    pub skip_bootstrap_check: bool,
}

impl Deployer {
    pub async fn rollback(
        &self,
        stack: &Arc<Stack>,
        request: &RollbackRequest,
    ) -> Result<Outcome, Error> {
        let rollback = async {
            let target = self.target(stack, Access::Write).await?;
            match self.wait_until_idle(&target, target.describe().await?).await? {
                None => Ok(Outcome::new(&target.stack, Ending::Absent, None)),
                Some(deployed) if deployed.status.is_paused() => {
                    self.roll_back(&target, deployed, request).await?;
                    Ok(Outcome::new(&target.stack, Ending::RolledBack, None))
                }
                Some(deployed) => {
                    Ok(Outcome::new(&target.stack, Ending::NotPaused(deployed.status), None))
                }
            }
        };
        let result = rollback.await;
        self.conclude(stack, &result);
        result.map_err(|error| error.of(stack))
    }

    pub(crate) async fn roll_back(
        &self,
        target: &Target,
        mut deployed: Description,
        request: &RollbackRequest,
    ) -> Result<(), Error> {
        if let Some(needed) =
            target.stack.bootstrap.clone().filter(|_| !request.skip_bootstrap_check)
        {
            let needed = BootstrapRequirement { version: BOOTSTRAP_VERSION, ..needed };
            self.publisher.require_bootstrap(&target.clients, &target.environment, &needed).await?;
        }
        self.step(target, Step::RollingBack);
        let role = target.execution_role(request.role_arn.as_deref());
        let mut round = 1;
        loop {
            let client = target.cloudformation();
            let operation = if deployed.status.is_stalled_rollback() {
                let call = client
                    .continue_update_rollback()
                    .stack_name(&deployed.id)
                    .set_role_arn(role.clone())
                    .set_force_rollback(request.force.then_some(true))
                    .set_resources_to_skip(
                        Some(request.orphans.clone()).filter(|it| !it.is_empty()),
                    );
                self.start(target, Intent::RollBack, Some(&deployed), once!(call)).await?
            } else {
                let call =
                    client.rollback_stack().stack_name(&deployed.id).set_role_arn(role.clone());
                let call = call.retain_except_on_create(true);
                self.start(target, Intent::RollBack, Some(&deployed), once!(call)).await?
            };
            let end = operation.follow().await?;
            match &end.stack {
                Some(_) if end.is_rolled_back() => {
                    self.warn_of_leftovers(target, &end);
                    return Ok(());
                }
                Some(now)
                    if now.status.is_stalled_rollback()
                        && request.force
                        && round < FORCED_ROUNDS =>
                {
                    deployed = now.clone();
                    round += 1;
                }
                _ => return Err(end.failure()),
            }
        }
    }
}
