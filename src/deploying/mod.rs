//! What `deploy`, `watch` and the deploy after an `import` share: the flags, and running with them.

mod flags;
mod hotswap;
mod inputs;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use kumiki_assembly::Stack;
use kumiki_diff::Level;
use kumiki_toolkit::{DeployRequest, Toolkit, WatchRequest};

pub use self::flags::Args;
pub use self::inputs::{Inputs, ParameterFlag, check_topics, parameters};
use crate::invocation::Invocation;
use crate::terminal::{self, Display};

/// Deploys once, or with `--watch` now and after each change.
pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let display = Display {
        progress: args.progress,
        results: true,
        is_watch: args.watch,
        ..Display::default()
    };
    let mut toolkit = cx.toolkit_with(args.toolkit_stack_name.clone(), display)?;
    let deploy = args.request(&cx.settings, toolkit.publishing())?;
    if let Some(cache) = &mut toolkit.project_mut().cache {
        cache.written.clone_from(&deploy.outputs_file);
    }
    if !args.watch {
        if args.logs == Some(true) {
            cx.ui.warn("--logs shows logs only together with --watch");
        }
        let succeeded = deploy_once(cx, &toolkit, &deploy, display).await.is_some();
        return Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }

    toolkit.project_mut().standby = cx.settings.standby_for_watch();
    let (written, logs) = (deploy.outputs_file, args.logs.unwrap_or(true));
    let round = async || {
        // Files of parameters and tags are read again.
        let mut deploy = args.request(&cx.settings, toolkit.publishing())?;
        // Nobody sits at the terminal of a watch, so only the flag, not the files, can make it ask.
        deploy.request.gate.levels = args.require_approval.or(Some(Level::Never.into()));
        Ok(deploy_once(cx, &toolkit, &deploy, display).await.unwrap_or_default())
    };
    toolkit.watch(&WatchRequest { written, logs, ..cx.settings.watch()? }, round).await?;
    Ok(ExitCode::FAILURE)
}

/// Reports how the deploy ended, and gives its stacks if it succeeded.
async fn deploy_once(
    cx: &Invocation,
    toolkit: &Toolkit,
    deploy: &DeployRequest,
    display: Display,
) -> Option<Vec<Arc<Stack>>> {
    let outcomes = toolkit.deploy(deploy).await.inspect_err(|error| cx.ui.report(error));
    terminal::conclude(cx, display, outcomes.as_ref().err());
    Some(outcomes.ok()?.into_iter().map(|outcome| outcome.stack).collect())
}
