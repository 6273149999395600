//! `kumiki validate`.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use kumiki_toolkit::{Selection, Validated};

use crate::deploying::Inputs;
use crate::invocation::Invocation;
use crate::terminal::Display;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Also have CloudFormation check each template, with a temporary change set
    #[arg(long, default_value_t = true)]
    online: bool,
    /// Validate again whenever a file changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    inputs: Inputs,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let mut toolkit =
        cx.toolkit_with(None, Display { hides_assets: true, ..Display::default() })?;
    toolkit.project_mut().record_source_lines();
    let request = args.inputs.request(&cx.settings)?;
    let round = async || {
        let checking =
            toolkit.check(Selection::inspect(&args.stacks), args.online.then_some(&request));
        let Validated { has_failed, findings, unchecked } = checking.await?;
        ensure!(!has_failed, "validation failed");
        cx.ui.success(match (findings, unchecked) {
            (0, 0) => "Validation did not find any problems.",
            (_, 0) => "Validation found no errors.",
            _ => "Validation found no errors, but CloudFormation did not check every stack.",
        });
        Ok(Vec::new())
    };
    if args.watch {
        toolkit.watch(&cx.settings.watch()?, round).await?;
        return Ok(ExitCode::FAILURE);
    }
    round().await.map(|_| ExitCode::SUCCESS)
}
