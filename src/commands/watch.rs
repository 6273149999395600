//! `kumiki watch`, and the loop behind `deploy --watch` and `synth --watch`.

mod changes;
mod filter;
mod logs;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use console::style;
use futures_util::FutureExt;
use kumiki_assembly::Stack;

use self::changes::Changes;
use self::filter::Filter;
use self::logs::Logs;
use super::deploy;
use crate::invocation::Invocation;
use crate::ui::clean;

#[derive(clap::Args)]
#[group(id = "watching")]
#[command(mut_arg("watch", |flag| flag.hide(true)))]
pub struct Args {
    #[command(flatten)]
    deploy: deploy::Args,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    deploy::watch(cx, args.deploy).await
}

/// Runs `round` now and after each change to the project, until the user stops it.
pub async fn repeat(
    cx: &Invocation,
    mut round: impl AsyncFnMut() -> Result<()>,
) -> Result<ExitCode> {
    deploying(cx, false, None, async || round().await.map(|()| Vec::new())).await
}

/// Like [`repeat`], for a round that deploys. Between rounds it can show the logs of the stacks
/// that the round gives.
pub async fn deploying(
    cx: &Invocation,
    show_logs: bool,
    outputs_file: Option<&Path>,
    mut round: impl AsyncFnMut() -> Result<Vec<Arc<Stack>>>,
) -> Result<ExitCode> {
    // Watching starts first, so that a file saved during a round is not missed.
    let mut changes = Changes::watch(Filter::load(&cx.settings, outputs_file)?)?;
    let mut logs = Logs::from_now();
    loop {
        match round().await {
            Ok(stacks) if show_logs => logs.follow(stacks),
            Ok(_) => {}
            Err(error) => cx.ui.report(&error),
        }
        if cx.interrupt.requested().now_or_never().is_some() {
            return Ok(ExitCode::FAILURE);
        }
        cx.ui.info(style("Watching for changes. Press Ctrl-C to stop.").dim());
        let changed = tokio::select! {
            biased;
            changed = changes.next() => changed?,
            never = Box::pin(logs.show(cx)) => match never {},
        };
        cx.ui.info(format!("\n{}", style(clean(&describe(&changed))).bold()));
    }
}

fn describe(changed: &[PathBuf]) -> String {
    match changed {
        [] => "Files changed".to_owned(),
        [only] => format!("{} changed", only.display()),
        [first, rest @ ..] => format!("{} and {} more changed", first.display(), rest.len()),
    }
}
