//! `kumiki attach`.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::Token;
use kumiki_toolkit::Selection;

use crate::invocation::Invocation;
use crate::terminal::{Display, Progress};

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns; without an app, CloudFormation stack names [default: the app's
    /// only stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// The token that an "outcome unknown" error printed [default: this machine's last operation if
    /// its outcome is still unknown, otherwise the stack's latest]
    #[arg(long, value_name = "ID")]
    operation: Option<Token>,
    /// How to show progress
    #[arg(long)]
    progress: Option<Progress>,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let display = Display { progress: args.progress, results: true, ..Display::default() };
    let selection = Selection::deploy(&args.stacks).exclusively(true);
    cx.toolkit_with(None, display)?.attach(selection, args.operation.as_ref()).await?;
    Ok(ExitCode::SUCCESS)
}
