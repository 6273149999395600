//! `kumiki attach`.

use std::process::ExitCode;

use anyhow::Result;

use crate::app::{self, Bundling, Selection};
use crate::deploying::{self, Display, Progress};
use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// Stack names or patterns; the app's only stack if there is none
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// How to show progress
    #[arg(long)]
    progress: Option<Progress>,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let progress = cx.settings.files.or(args.progress, "progress")?;
    let assembly = app::synthesize(cx, Bundling::None).await?;
    let stacks = app::select(cx, &assembly, Selection::deploy(&args.stacks).exclusively(true))?;

    let display = Display { progress, results: true };
    let deployer = deploying::deployer(cx, kumiki_publish::Options::default(), display);
    deploying::guarded(cx, &deployer, deployer.attach(&stacks)).await?;
    Ok(ExitCode::SUCCESS)
}
