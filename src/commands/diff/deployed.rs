//! Comparing with the stacks in AWS.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use futures_util::future::{BoxFuture, ready};
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_deploy::{
    Access, Deployer, Error, Event, Host, Plan, Question, Request, Unanswered, Warning,
};
use kumiki_diff::{Doubt, DoubtKind};
use kumiki_publish::Publisher;

use super::args::Method;
use super::{Args, Compared, assets};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::{Ui, clean};

/// How many stacks are compared at once.
const AT_ONCE: usize = 24;

/// Compares the stacks concurrently, and hands each to `on_ready` in order.
pub async fn compare(
    cx: &Invocation,
    args: &Args,
    stacks: &[Arc<Stack>],
    on_ready: impl Fn(&Compared),
) -> Result<Vec<Compared>> {
    let toolkit_stack = cx.settings.toolkit_stack_name(None)?;
    let options = kumiki_publish::Options { toolkit_stack, ..Default::default() };
    // Only templates are published, which is no news to the reader of a diff.
    let publisher = Publisher::new(cx.aws().clone(), options, Arc::new(drop));
    let deployer = Deployer::new(cx.aws().clone(), publisher, Arc::new(Onlooker(cx.ui.clone())));
    let request = Request {
        access: Access::Read,
        change_set_name: args.change_set_name.clone(),
        parameters: args.parameters.clone(),
        tags: cx.settings.tags(&[])?,
        role_arn: cx.settings.role_arn.clone(),
        import_existing_resources: args.import_existing_resources,
        // A change set brings both sides processed by itself.
        processed: args.processed && args.method() == Method::Template,
        ..Request::default()
    };
    let job = Job { cx, args, deployer, request };

    let in_order = async {
        let mut results =
            stream::iter(stacks).map(|it| job.compare(it).boxed_local()).buffered(AT_ONCE);
        let mut all = Vec::new();
        while let Some(compared) = results.next().await {
            let compared = compared?;
            on_ready(&compared);
            all.push(compared);
        }
        Ok(all)
    };
    // Whatever ends the comparison early, its change sets must not stay.
    let _hold = cx.interrupt.hold();
    let outcome = tokio::select! {
        outcome = in_order => outcome,
        () = cx.interrupt.requested() => Err(Error::Interrupted.into()),
    };
    job.deployer.clean_up().await;
    outcome
}

struct Job<'a> {
    cx: &'a Invocation,
    args: &'a Args,
    deployer: Deployer,
    request: Request,
}

impl Job<'_> {
    async fn compare(&self, stack: &Arc<Stack>) -> Result<Compared> {
        let mut plan =
            self.plan(stack).await.with_context(|| format!("cannot compare {}", stack.id))?;
        let swapped = crate::hotswap::doubt(self.cx, stack).await;
        plan.diff.doubts.extend(swapped.map(|subject| Doubt { kind: DoubtKind::Other, subject }));
        let environment = &plan.target.environment;
        let assets = match self.args.assets {
            true => assets::compare(self.cx.aws(), stack, environment, &plan.diff).await,
            false => BTreeMap::new(),
        };
        let environment = Some(format!("aws://{}/{}", environment.account, environment.region));
        Ok(Compared { stack: stack.clone(), environment, diff: plan.diff, assets })
    }

    async fn plan(&self, stack: &Arc<Stack>) -> Result<Plan> {
        let plan = self.deployer.plan(stack, &self.request).boxed().await?;
        let method = self.args.method();
        let nothing_to_ask = plan.diff.is_empty() || plan.diff.only_protection_changes();
        if method == Method::Template || (method == Method::Auto && nothing_to_ask) {
            return Ok(plan);
        }

        // A preview that fails halfway may leave one side processed and the other not.
        let mut previewed = plan.clone();
        let Err(error) = self.deployer.preview(&mut previewed, &self.request).boxed().await else {
            return Ok(previewed);
        };
        let transformed = plan.diff.doubts.iter().any(|doubt| doubt.kind == DoubtKind::Transform);
        if method == Method::ChangeSet {
            return Err(error.hint("--method template compares without a change set"));
        } else if self.args.processed && transformed {
            return Err(error.hint("--processed needs a change set to run the transforms"));
        }
        let reason = clean(&error.to_string());
        let stack = clean(&stack.id);
        self.cx.ui.warn(format!(
            "{stack}: comparing templates only, as no change set could be made: {reason}"
        ));
        Ok(plan)
    }
}

/// A host for work that changes nothing, and so has no progress to show and nothing to ask.
struct Onlooker(Ui);

impl Host for Onlooker {
    fn emit(&self, stack: &Stack, event: Event<'_>) {
        if let Event::Warning(Warning::NotCleanedUp { change_set, error }) = event {
            let id = &stack.id;
            self.0.warn(clean(&format!(
                "{id}: the change set {change_set} was not deleted: {error}"
            )));
        }
    }

    fn ask<'a>(&'a self, _: Question<'a>) -> BoxFuture<'a, Result<bool, Unanswered>> {
        ready(Err(Unanswered("a diff approves nothing".to_owned()))).boxed()
    }
}
