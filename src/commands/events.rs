//! `kumiki events`.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::Error;
use kumiki_toolkit::Selection;
use serde_json::{Value, json};

use crate::invocation::Invocation;
use crate::report::inspection;
use crate::terminal::event_line;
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
    let mut all = cx.toolkit()?.events(Selection::inspect(&args.stacks)).await?;
    for (stack, found) in all.iter_mut().filter(|_| args.stacks.is_empty()) {
        if matches!(found, Err(Error::NoStack)) {
            cx.ui.alert(format!("{} is not deployed", clean(&stack.id)));
            *found = Ok(Vec::new());
        }
    }
    if args.json {
        let fields = |events: &Vec<_>| json!({ "events": events.iter().map(inspection::event).collect::<Value>() });
        inspection::print_json(&cx.ui, &all, fields)?;
    } else {
        for (stack, found) in &all {
            for event in found.iter().flatten() {
                let time = kumiki_aws::timestamp(event.time as i64 * 1000);
                cx.ui.out_styled(event_line(stack, &time, event))?;
            }
        }
    }
    Ok(inspection::conclude(&cx.ui, all))
}
