//! Comparing with the stacks in AWS.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_deploy::{Access, Deployer, Plan, Request};
use kumiki_diff::{Doubt, DoubtKind};

use super::{Compared, DiffMethod, DiffRequest, assets};
use crate::import::Migration;
use crate::{Error, Notice, Toolkit};

/// How many stacks are compared at once.
const AT_ONCE: usize = 24;

impl Toolkit {
    /// Compares the stacks concurrently, and then judges them together.
    pub(super) async fn compare_with_deployed(
        &self,
        deployer: &Deployer,
        stacks: &[Arc<Stack>],
        diff: &DiffRequest,
    ) -> Result<Vec<Compared>> {
        let request = Request {
            access: Access::Read,
            // A change set brings both sides processed by itself.
            processed: diff.processed && diff.method == DiffMethod::Template,
            ..diff.request.clone()
        };
        let migration = Migration::read(&self.project)?;
        let job = Job { toolkit: self, diff, deployer, request, migration };
        let in_order = async {
            let planning = stacks.iter().map(async |stack| {
                let plan = job.plan(stack).boxed_local().await;
                plan.with_context(|| format!("cannot compare {}", stack.id))
            });
            let mut plans: Vec<Plan> =
                stream::iter(planning).buffered(AT_ONCE).try_collect().await?;
            job.deployer.foresee(&mut plans, &job.request).boxed_local().await?;
            let results = stream::iter(&plans).map(|plan| job.result(plan).boxed_local());
            Ok(results.buffered(AT_ONCE).collect().await)
        };
        // Whatever ends the comparison early, its change sets must not stay.
        self.guarded(deployer, in_order).await
    }
}

struct Job<'a> {
    toolkit: &'a Toolkit,
    diff: &'a DiffRequest,
    deployer: &'a Deployer,
    request: Request,
    migration: Option<Migration>,
}

impl Job<'_> {
    async fn result(&self, plan: &Plan) -> Compared {
        let stack = &plan.stack;
        let mut diff = plan.changes().into_owned();
        if let Some(hotswap) = &plan.hotswap {
            let left = hotswap.leftovers.iter().map(|it| format!("a hotswap leaves over {it}"));
            let unverified =
                hotswap.unverified.iter().map(|it| format!("{it} may have been edited"));
            let reasons = left.chain(unverified).chain(hotswap.doubts.iter().cloned());
            diff.doubts.extend(reasons.map(|subject| Doubt { kind: DoubtKind::Other, subject }));
        }
        let assets = match self.diff.assets {
            true => assets::compare(&self.toolkit.aws, stack, &plan.environment, &diff).await,
            false => BTreeMap::new(),
        };
        Compared {
            stack: stack.clone(),
            environment: Some(plan.environment.to_string()),
            diff,
            assets,
        }
    }

    async fn plan(&self, stack: &Arc<Stack>) -> Result<Plan> {
        let mut plan = self.deployer.plan(stack, &self.request).boxed_local().await?;
        // CloudFormation would refuse a change set that creates what is to be imported.
        let imports = self.migration.as_ref().is_some_and(|it| it.mark_imports(&mut plan));
        let method = self.diff.method;
        if imports
            || plan.hotswap.is_some()
            || method == DiffMethod::Template
            || (method == DiffMethod::Auto && plan.needs_no_update())
        {
            return Ok(plan);
        }

        // A preview that fails halfway may leave one side processed and the other not.
        let mut previewed = plan.clone();
        let Err(cause) = self.deployer.preview(&mut previewed, &self.request).boxed().await else {
            return Ok(previewed);
        };
        let transformed = plan.diff.doubts.iter().any(|doubt| doubt.kind == DoubtKind::Transform);
        if method == DiffMethod::ChangeSet {
            bail!(Error::NoChangeSet(cause));
        } else if self.diff.processed && transformed {
            bail!(Error::NotProcessed(cause));
        }
        self.toolkit.notice(Notice::NoChangeSet { stack, cause: &cause });
        Ok(plan)
    }
}
