//! `kumiki outputs`.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_aws::stacks::Description;
use kumiki_deploy::Error;
use kumiki_toolkit::Selection;
use serde_json::{Map, Value, json};

use crate::invocation::Invocation;
use crate::report::inspection;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns; without an app, CloudFormation stack names [default: every
    /// stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Print JSON
    #[arg(long, short)]
    json: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let mut all = cx.toolkit()?.describe(Selection::inspect(&args.stacks)).await?;
    for (stack, found) in all.iter_mut().filter(|(_, found)| matches!(found, Ok(None))) {
        match args.stacks.is_empty() {
            true => cx.ui.alert(format!("{} is not deployed", clean(&stack.id))),
            false => *found = Err(Error::NoStack),
        }
    }
    if args.json {
        inspection::print_json(
            &cx.ui,
            &all,
            |found| json!({ "outputs": found.as_ref().map(values) }),
        )?;
    } else {
        for (stack, found) in &all {
            for (key, value) in found.iter().flatten().flat_map(values) {
                let value = value.as_str().unwrap_or_default();
                cx.ui.out(clean(&format!("{}.{key} = {value}", stack.artifact_id)))?;
            }
        }
    }
    Ok(inspection::conclude(&cx.ui, all))
}

fn values(stack: &Description) -> Map<String, Value> {
    let outputs = stack.outputs.iter().map(|it| (it.key.clone(), it.value.clone().into()));
    let mut values: Map<_, _> = outputs.collect();
    values.sort_keys();
    values
}
