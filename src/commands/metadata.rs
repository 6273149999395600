//! `metadata`: what a stack's constructs recorded about themselves.

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use kumiki_toolkit::Selection;

use crate::hint::Hint;
use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// A stack id, or a glob pattern that matches one stack [default: the app's only stack]
    #[arg(value_name = "STACK")]
    stack: Option<String>,
    /// Print JSON instead of YAML
    #[arg(long, short)]
    json: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let (_assembly, stacks) =
        cx.toolkit()?.stacks(Selection::inspect(args.stack.as_slice())).await?;
    let [stack] = stacks.as_slice() else {
        let ids: Vec<_> = stacks.iter().map(|stack| stack.id.as_str()).collect();
        let error = anyhow!("metadata is shown for one stack, and {} are selected", ids.len());
        return Err(error.hint(format!("name one of {}", ids.join(", "))));
    };
    cx.ui.document(&serde_json::to_value(stack.metadata()?)?, args.json)?;
    Ok(ExitCode::SUCCESS)
}
