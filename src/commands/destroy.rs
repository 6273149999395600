//! `kumiki destroy`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::Request;
use kumiki_toolkit::Selection;

use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: the app's only stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Destroy every stack that is not in a stage
    #[arg(long)]
    all: bool,
    /// Do not also destroy the stacks that depend on the selected ones
    #[arg(long, short)]
    exclusively: bool,
    /// Destroy this deployed stack, which is no longer in the app
    #[arg(long, value_name = "NAME", conflicts_with_all = ["stacks", "all"])]
    removed: Vec<String>,
    /// Do not ask for confirmation
    #[arg(long, short)]
    force: bool,
    /// How many stacks to work on in parallel
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroUsize,
    /// Do not wait for each resource's deletion to finish
    #[arg(long)]
    express: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let request = Request {
        role_arn: cx.settings.role_arn.clone(),
        force: args.force,
        express: args.express,
        concurrency: args.concurrency.get(),
        ..Request::default()
    };
    let selection = Selection::destroy(&args.stacks).all(args.all).exclusively(args.exclusively);
    let toolkit = cx.toolkit()?;
    match args.removed.is_empty() {
        true => Box::pin(toolkit.destroy(selection, &request)).await?,
        false => Box::pin(toolkit.destroy_removed(&args.removed, &request)).await?,
    };
    Ok(ExitCode::SUCCESS)
}
