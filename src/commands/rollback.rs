//! `kumiki rollback`.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use kumiki_deploy::{Ending, RollbackRequest};

use crate::app::{self, Bundling, Selection};
use crate::deploying::{self, Display};
use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// Stack names or patterns; the app's only stack if there is none
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Roll back every stack outside stages
    #[arg(long)]
    all: bool,
    /// Pass over every resource that fails to roll back
    #[arg(long, short, conflicts_with = "orphan")]
    force: bool,
    /// Pass over this resource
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
    let display = Display { progress: cx.settings.files.get("progress")?, results: false };
    let toolkit_stack = cx.settings.toolkit_stack_name(args.toolkit_stack_name)?;
    let assembly = app::synthesize(cx, Bundling::None).await?;
    let selection = Selection::deploy(&args.stacks).all(args.all).exclusively(true);
    let stacks = app::select(cx, &assembly, selection)?;
    app::report_findings(cx, &assembly, &stacks)?;

    let request = RollbackRequest {
        role_arn: cx.settings.role_arn.clone(),
        orphans: args.orphan,
        force: args.force,
        skip_bootstrap_check: !args.validate_bootstrap_version,
    };
    let publishing = kumiki_publish::Options { toolkit_stack, ..Default::default() };
    let deployer = deploying::deployer(cx, publishing, display);
    let roll_back = async {
        let mut any = false;
        for stack in &stacks {
            any |= deployer.rollback(stack, &request).await?.ending == Ending::RolledBack;
        }
        Ok(any)
    };
    ensure!(
        deploying::guarded(cx, &deployer, roll_back).await?,
        "no stack was paused after a failure"
    );
    Ok(ExitCode::SUCCESS)
}
