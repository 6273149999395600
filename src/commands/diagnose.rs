//! `kumiki diagnose`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use kumiki_toolkit::{AT_ONCE, Selection};

use crate::invocation::Invocation;
use crate::report::inspection;
use crate::terminal::Display;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns; without an app, CloudFormation stack names [default: every
    /// stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// How many stacks to examine in parallel [default: 10]
    #[arg(long, value_name = "N")]
    concurrency: Option<NonZeroUsize>,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    toolkit_stack_name: Option<String>,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let mut toolkit = cx.toolkit_with(args.toolkit_stack_name, Display::default())?;
    toolkit.project_mut().record_source_lines();
    let at_once = args.concurrency.map_or(AT_ONCE, NonZeroUsize::get);
    let all = toolkit.diagnose(Selection::inspect(&args.stacks), at_once).await?;
    for (stack, _) in all.iter().filter(|(_, found)| found.is_ok()) {
        cx.ui.success(format!("{}: nothing has failed", clean(&stack.id)));
    }
    Ok(inspection::conclude(&cx.ui, all))
}
