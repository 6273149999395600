//! `kumiki rollback`.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::RollbackRequest;
use kumiki_toolkit::Selection;

use crate::invocation::Invocation;
use crate::terminal::Display;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: the app's only stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Roll back every stack that is not in a stage
    #[arg(long)]
    all: bool,
    /// Skip every resource that fails to roll back
    #[arg(long, short, conflicts_with = "orphan")]
    force: bool,
    /// Skip this resource in the rollback, and leave it as it is
    #[arg(long, value_name = "LOGICAL_ID")]
    orphan: Vec<String>,
    /// Check first that the bootstrap stack allows rollbacks
    #[arg(long, default_value_t = true)]
    validate_bootstrap_version: bool,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    toolkit_stack_name: Option<String>,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let request = RollbackRequest {
        role_arn: cx.settings.role_arn.clone(),
        orphans: args.orphan,
        force: args.force,
        skip_bootstrap_check: !args.validate_bootstrap_version,
    };
    let selection = Selection::deploy(&args.stacks).all(args.all).exclusively(true);
    let toolkit = cx.toolkit_with(args.toolkit_stack_name, Display::default())?;
    toolkit.rollback(selection, &request).await?;
    Ok(ExitCode::SUCCESS)
}
