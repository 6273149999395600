//! `--hotswap` and `--hotswap-fallback`, and undoing their work after a full deployment.

mod args;
mod show;

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use futures_util::{StreamExt, TryStreamExt, stream};
use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_hotswap::{EcsOptions, Plan, Request, Target};
use kumiki_publish::Publisher;

pub use self::args::{Args, Mode};
use crate::invocation::Invocation;
use crate::publishing;
use crate::ui::clean;

/// How many stacks are read, and have their assets published, at once.
const PARALLEL_STACKS: usize = 8;

/// What a full deployment of a stack would be given beside its template.
pub struct Given {
    pub parameters: IndexMap<String, String>,
    pub tags: IndexMap<String, String>,
}

#[derive(Default)]
pub struct Swapped {
    /// The stacks that fall back to a full deployment, in their original order.
    pub remaining: Vec<Arc<Stack>>,
    /// The outputs of the other stacks, by stack name.
    pub outputs: IndexMap<String, IndexMap<String, String>>,
}

/// Swaps what it can in each stack, in order.
pub async fn run(
    cx: &Invocation,
    args: &Args,
    mode: Mode,
    publisher: &Publisher,
    stacks: &[Arc<Stack>],
    given: impl Fn(&Stack) -> Given,
) -> Result<Swapped> {
    let ecs = args.ecs(&cx.settings)?;
    let preparing = stream::iter(stacks)
        .map(|stack| Box::pin(prepare(cx, publisher, stack, given(stack), &ecs)))
        .buffered(PARALLEL_STACKS)
        .try_collect::<Vec<_>>();
    let prepared = ending_uploads_on_failure(cx, publisher, preparing).await?;

    let mut swapped = Swapped::default();
    let mut falling_back = HashSet::new();
    let mut is_incomplete = false;
    for (stack, (target, plan)) in stacks.iter().zip(prepared) {
        show::leftovers(&cx.ui, stack, &plan.leftovers);
        // A full deployment may change the exports that the swaps were worked out from.
        let follows = stack.dependencies.iter().any(|id| falling_back.contains(id));
        if mode == Mode::Fallback && (follows || !plan.leftovers.is_empty()) {
            show::falling_back(&cx.ui, stack);
            falling_back.insert(&stack.id);
            swapped.remaining.push(stack.clone());
            continue;
        }
        is_incomplete |= !plan.leftovers.is_empty();
        let Some(mut target) = target else { continue };
        let applied = target.apply(&plan.swaps, |event| show::event(&cx.ui, stack, event)).await;
        applied.with_context(|| stack.id.clone())?;
        let outputs = target.outputs();
        show::outcome(&cx.ui, stack, &plan, &outputs);
        cx.ui.out(clean(target.arn()))?;
        swapped.outputs.insert(stack.name.clone(), outputs);
    }
    if is_incomplete {
        cx.ui.hint("use --hotswap-fallback to deploy in full whenever something is left over");
    }
    Ok(swapped)
}

/// Undoes the swaps that a successful full deployment of `stacks` has left in place.
pub async fn restore(cx: &Invocation, stacks: &[Arc<Stack>]) -> Result<()> {
    for stack in stacks {
        let restoring = async {
            let Some(target) = Target::recorded(cx.aws(), stack).await? else {
                return Ok(Plan::default());
            };
            target.restore(|event| show::restoring(&cx.ui, stack, event)).await
        };
        let plan = Box::pin(restoring).await.with_context(|| {
            format!("{} is deployed, but may still hold hotswapped changes", stack.id)
        })?;
        show::restored(&cx.ui, stack, &plan);
    }
    Ok(())
}

/// Why a deploy of `stack` does more than any comparison of templates can show, if it does.
pub async fn doubt(cx: &Invocation, stack: &Stack) -> Option<String> {
    match Box::pin(Target::recorded(cx.aws(), stack)).await {
        Ok(target) => {
            let swapped = target?.swapped();
            (!swapped.is_empty())
                .then(|| format!("it overwrites the hotswapped {}", swapped.join(", ")))
        }
        Err(error) => Some(format!("the stack may hold hotswapped changes ({error})")),
    }
}

/// Reads the stack while its assets are uploaded, since both wait on the network.
async fn prepare<'a>(
    cx: &Invocation,
    publisher: &Publisher,
    stack: &'a Stack,
    given: Given,
    ecs: &EcsOptions,
) -> Result<(Option<Target<'a>>, Plan)> {
    let environment =
        cx.aws().environment(stack.account.as_deref(), stack.region.as_deref()).await?;
    let publish =
        async { publisher.publish(stack, &environment).await.map_err(publishing::explain) };
    let plan = async {
        let target = Target::read(cx.aws(), stack).await;
        let Some(target) = target.with_context(|| format!("cannot hotswap {}", stack.id))? else {
            return Ok((None, Plan::refused("it is not deployed")));
        };
        let asset_parameters = publisher.legacy_parameters(stack, &environment).await;
        let request = Request {
            parameters: given.parameters,
            asset_parameters: asset_parameters.map_err(publishing::explain)?,
            tags: given.tags,
            ecs: ecs.clone(),
        };
        let plan = target.plan(&request).await?;
        Ok((Some(target), plan))
    };
    let ((), prepared) = tokio::try_join!(Box::pin(publish), Box::pin(plan))?;
    Ok(prepared)
}

/// Leaves no multipart upload open when `work` fails or is interrupted.
async fn ending_uploads_on_failure<T>(
    cx: &Invocation,
    publisher: &Publisher,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let _hold = cx.interrupt.hold();
    let outcome = tokio::select! {
        outcome = work => outcome,
        () = cx.interrupt.requested() => Err(anyhow!("interrupted; nothing was hotswapped")),
    };
    if outcome.is_err() {
        publisher.abort().await;
    }
    outcome
}
