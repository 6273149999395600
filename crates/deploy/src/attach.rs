//! Waiting for an operation that was started elsewhere.

use std::sync::Arc;

use kumiki_assembly::Stack;

use crate::operation::End;
use crate::schedule::{Schedule, drive};
use crate::{Access, Deployed, Deployer, Ending, Error, Outcome, Step, Target};

impl Deployer {
    /// Follows each stack's running operation and reports its end. With none running, reports how
    /// the last one ended.
    pub async fn attach(&self, stacks: &[Arc<Stack>]) -> Result<Vec<Outcome>, Error> {
        let work = async |index: usize| {
            let result = self.attach_one(&stacks[index]).await;
            self.conclude(&stacks[index], &result);
            result
        };
        drive(Schedule::new(stacks.len()), stacks, stacks.len(), work).await
    }

    async fn attach_one(&self, stack: &Arc<Stack>) -> Result<Outcome, Error> {
        let target = self.target(stack, Access::Read).await?;
        let found = target.describe().await?.filter(|found| !found.status.is_in_review());
        let found = found.ok_or(Error::NoStack)?;
        let end = self.observe(&target, &found).await?;
        if end.stack.is_none() && found.status.as_str() == "DELETE_IN_PROGRESS" {
            return Ok(target.outcome(Ending::Deleted, None));
        }
        let ending = if found.status.is_busy() { Ending::Deployed } else { Ending::AtRest };
        Ok(target.outcome(ending, Some(end.deployed()?)))
    }

    /// The stack once nothing is running on it, starting from how it was last seen.
    pub(crate) async fn wait_until_idle(
        &self,
        target: &Target,
        mut seen: Option<Deployed>,
    ) -> Result<Option<Deployed>, Error> {
        while let Some(busy) = seen.as_ref().filter(|seen| seen.status.is_busy()) {
            seen = self.observe(target, busy).await?.stack;
            self.step(target, Step::Idle);
        }
        Ok(seen)
    }

    async fn observe(&self, target: &Target, seen: &Deployed) -> Result<End, Error> {
        if seen.status.is_busy() {
            self.step(target, Step::Waiting(seen.status.clone()));
        }
        self.track(target, Some(seen), None).follow().await
    }
}
