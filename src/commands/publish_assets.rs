//! `publish-assets`: everything that a deployment uploads, and no deployment.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use kumiki_publish::Options;
use kumiki_toolkit::{Published, Selection};

use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Select every stack that is not in a stage
    #[arg(long)]
    all: bool,
    /// Do not also select the stacks that the selected ones depend on
    #[arg(long, short)]
    exclusively: bool,
    /// Upload files even if they are already published
    #[arg(long, short)]
    force: bool,
    /// How many assets to build, and how many to upload, in parallel [default: 4 builds and 16
    /// uploads]
    #[arg(long, value_name = "N")]
    concurrency: Option<NonZeroUsize>,
}

const DEFAULT_BUILDS: usize = 4;

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let toolkit = cx.toolkit()?;
    let usual = toolkit.publishing();
    let options = Options {
        force: args.force,
        transfers: args.concurrency.map_or(usual.transfers, usize::from),
        builds: args.concurrency.map_or(DEFAULT_BUILDS, usize::from),
        ..usual
    };
    let selection = Selection::publish(&args.stacks).all(args.all).exclusively(args.exclusively);
    let Published { sent, already_there, failures } =
        toolkit.publish_assets(selection, options).await?;
    if !failures.is_empty() {
        failures.iter().for_each(|error| cx.ui.report(error));
        return Ok(ExitCode::FAILURE);
    }
    cx.ui.success(format!("Assets: {sent} published, {already_there} already there"));
    Ok(ExitCode::SUCCESS)
}
