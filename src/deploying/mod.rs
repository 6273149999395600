//! What `deploy`, `watch` and the deploy after an `import` share: the flags, and running with them.

mod flags;
mod hotswap;
mod inputs;

use std::process::ExitCode;

use anyhow::Result;
use kumiki_diff::Level;
use kumiki_toolkit::WatchRequest;

pub use self::flags::Args;
pub use self::inputs::{Inputs, ParameterFlag, check_topics, parameters};
use crate::invocation::Invocation;
use crate::terminal::Display;

/// Deploys once, or with `--watch` now and after each change.
pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let display = Display { progress: args.progress, results: true, ..Display::default() };
    let mut toolkit = cx.toolkit_with(args.toolkit_stack_name.clone(), display)?;
    let mut deploy = args.request(&cx.settings, toolkit.publishing())?;
    if let Some(cache) = &mut toolkit.project_mut().cache {
        cache.written.clone_from(&deploy.outputs_file);
    }
    if !args.watch {
        if args.logs == Some(true) {
            cx.ui.warn("--logs shows logs only together with --watch");
        }
        toolkit.deploy(&deploy).await?;
        return Ok(ExitCode::SUCCESS);
    }

    toolkit.project_mut().standby = cx.settings.standby_for_watch();
    // Nobody sits at the terminal of a watch, so only the flag, not the files, can make it ask.
    deploy.request.gate.levels = args.require_approval.or(Some(Level::Never.into()));
    let (written, logs) = (deploy.outputs_file.clone(), args.logs.unwrap_or(true));
    let round =
        async || Ok(toolkit.deploy(&deploy).await?.into_iter().map(|it| it.stack).collect());
    toolkit.watch(&WatchRequest { written, logs, ..cx.settings.watch()? }, round).await?;
    Ok(ExitCode::FAILURE)
}
