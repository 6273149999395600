//! `kumiki destroy`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use kumiki_deploy::Request;

use crate::app::{self, Bundling, Selection};
use crate::deploying::{self, Display};
use crate::hint::Hint;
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
    let display = Display { progress: cx.settings.files.get("progress")?, results: false };
    let assembly = app::synthesize(cx, Bundling::None).await?;
    let selection = Selection::destroy(&args.stacks).all(args.all).exclusively(args.exclusively);
    let stacks = app::select(cx, &assembly, selection)?;
    if stacks.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    if !args.force {
        let names: Vec<_> = stacks.iter().rev().map(|stack| stack.id.as_str()).collect();
        let question =
            format!("Delete {} and everything in them that is not retained?", names.join(", "));
        let answer = cx.ui.confirm(&question).await;
        ensure!(answer.map_err(|error| error.hint("pass --force to go ahead"))?, "not approved");
    }
    let request = Request {
        role_arn: cx.settings.role_arn.clone(),
        express: args.express,
        concurrency: args.concurrency.get(),
        ..Request::default()
    };
    let deployer = deploying::deployer(cx, kumiki_publish::Options::default(), display);
    deploying::guarded(cx, &deployer, deployer.destroy(&stacks, &request)).await?;
    Ok(ExitCode::SUCCESS)
}
