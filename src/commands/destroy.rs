//! `kumiki destroy`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::Request;
use kumiki_toolkit::Selection;

use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// Stack names or patterns; the app's only stack if there is none
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Destroy every stack outside stages
    #[arg(long)]
    all: bool,
    /// Leave out the stacks that depend on these
    #[arg(long, short)]
    exclusively: bool,
    /// Destroy this deployed stack, which is no longer in the app
    #[arg(long, value_name = "NAME", conflicts_with_all = ["stacks", "all"])]
    removed: Vec<String>,
    /// Do not ask first
    #[arg(long, short)]
    force: bool,
    /// How many stacks may be in progress at once
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroUsize,
    /// Do not wait for each resource to be gone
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
