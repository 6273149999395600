//! `destroy`.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_aws::Environment;
use kumiki_deploy::{Deployer, Outcome, Request};
use kumiki_diff::StackDiff;
use serde_json::json;

use crate::{Error, Question, Selection, Toolkit};

/// How many stacks are read at once.
const AT_ONCE: usize = 24;

/// A stack that is about to be deleted.
pub struct Doomed {
    pub stack: Arc<Stack>,
    /// Where it was read, which for a stack with no `env` depends on the credentials.
    pub environment: Option<Environment>,
    /// What becomes of each deployed resource. A stack that cannot be read can still be deleted.
    pub fate: Result<StackDiff, kumiki_deploy::Error>,
}

impl Toolkit {
    /// Deletes the selected stacks, after asking unless the request forces it.
    pub async fn destroy(
        &self,
        selection: Selection<'_>,
        request: &Request,
    ) -> Result<Vec<Outcome>> {
        self.prepare_aws();
        let (_assembly, stacks) = self.stacks(selection).await?;
        let deployer = self.deployer(self.publishing());
        if self.project.is_template() && self.project.stack_name.is_none() {
            for stack in &stacks {
                let plan = deployer.plan(stack, request).boxed_local().await?;
                if plan.diff.is_takeover {
                    bail!(Error::OtherProject(stack.name.clone()));
                }
            }
        }
        self.delete(&deployer, &stacks, request).await
    }

    /// Likewise for deployed stacks that have left the app, by name.
    pub async fn destroy_removed(
        &self,
        names: &[String],
        request: &Request,
    ) -> Result<Vec<Outcome>> {
        self.prepare_aws();
        let assembly = self.outline().await?;
        let deployer = self.deployer(self.publishing());
        let stacks = self.removed_stacks(&assembly, &deployer, names).await?;
        self.delete(&deployer, &stacks, request).await
    }

    async fn delete(
        &self,
        deployer: &Deployer,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<Vec<Outcome>> {
        if stacks.is_empty() {
            return Ok(Vec::new());
        }
        if !request.force {
            let reads = stacks.iter().map(async |stack| {
                let emptied = Arc::new(Stack::clone(stack).with_template(json!({})));
                let plan = deployer.plan(&emptied, request).boxed_local().await;
                let environment = plan.as_ref().ok().map(|plan| plan.environment.clone());
                Doomed { stack: stack.clone(), environment, fate: plan.map(|plan| plan.diff) }
            });
            let doomed: Vec<_> = stream::iter(reads).buffered(AT_ONCE).collect().await;
            ensure!(self.confirm(Question::Destroy(&doomed)).await?, "not approved");
        }
        Ok(self.guarded(deployer, deployer.destroy(stacks, request).boxed_local()).await?)
    }
}
