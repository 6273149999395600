//! Deleting stacks.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_aws::stacks::Description;

use crate::deployer::READS_AT_ONCE;
use crate::schedule::{Schedule, drive};
use crate::start::once;
use crate::submission::express_config;
use crate::token::Intent;
use crate::{Access, Deployer, Ending, Error, Outcome, Request, Step, Target};

impl Deployer {
    /// Deletes the stacks, each after those that depend on it. What would stop this halfway, a
    /// protected stack or an export in use elsewhere, is found before anything is deleted.
    pub async fn destroy(
        &self,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<Vec<Outcome>, Error> {
        // Without dependencies between them, stacks go in the reverse of the order they came in.
        let stacks: Vec<_> = stacks.iter().rev().cloned().collect();
        let reads = stacks.iter().map(async |stack| {
            let target = self.target(stack, Access::Write).await.map_err(|it| it.of(stack))?;
            match target.describe().await {
                Ok(Some(deployed)) if deployed.termination_protection => {
                    Err(Error::Protected.of(stack))
                }
                Ok(deployed) => Ok((target, deployed)),
                Err(error) => Err(Error::from(error).of(stack)),
            }
        });
        let found: Vec<_> = stream::iter(reads).buffered(READS_AT_ONCE).try_collect().await?;

        let mut schedule = Schedule::new(stacks.len());
        for (dependent, needed) in crate::order::declared(&stacks) {
            schedule.require(needed, dependent);
        }
        self.order_by_imports(&found, &mut schedule).await?;
        schedule.check(&stacks)?;

        let work = async |index: usize| {
            let target = &found[index].0;
            let result = self.destroy_one(target, request).await;
            self.conclude(&target.stack, &result);
            result
        };
        drive(schedule, &stacks, request.concurrency, work).await
    }

    async fn destroy_one(&self, target: &Target, request: &Request) -> Result<Outcome, Error> {
        let Some(deployed) = self.wait_until_idle(target, target.describe().await?).await? else {
            return Ok(Outcome::new(&target.stack, Ending::Absent, None));
        };
        self.step(target, Step::Deleting);
        self.delete(target, &deployed, request).await?;
        Ok(Outcome::new(&target.stack, Ending::Deleted, None))
    }

    /// Deletes by ARN, so that a new stack of the same name is never the one to go.
    pub(crate) async fn delete(
        &self,
        target: &Target,
        deployed: &Description,
        request: &Request,
    ) -> Result<(), Error> {
        let call = target
            .cloudformation()
            .delete_stack()
            .stack_name(&deployed.id)
            .set_role_arn(target.execution_role(request.role_arn.as_deref()))
            .set_deployment_config(express_config(request.express));
        let end =
            self.start(target, Intent::Delete, Some(deployed), once!(call)).await?.follow().await?;
        match end.stack {
            None => Ok(()),
            Some(_) => Err(end.failure()),
        }
    }
}
