//! `kumiki status`.

use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use indicatif::HumanDuration;
use kumiki_aws::stacks::Description;
use kumiki_aws::timestamp;
use kumiki_deploy::Plan;
use kumiki_toolkit::Selection;
use serde_json::{Value, json};

use crate::deploying::Inputs;
use crate::invocation::Invocation;
use crate::report::{columns, inspection};
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Print JSON
    #[arg(long, short)]
    json: bool,
    #[command(flatten)]
    inputs: Inputs,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let request = args.inputs.request(&cx.settings)?;
    let all = cx.toolkit()?.status(Selection::inspect(&args.stacks), &request).await?;
    if args.json {
        inspection::print_json(&cx.ui, &all, fields)?;
    } else {
        let rows = all.iter().filter_map(|(_, plan)| plan.as_ref().ok()).map(row);
        cx.ui.out(columns(["Stack", "State", "Changed", "Drift", "App"], rows))?;
    }
    Ok(inspection::conclude(&cx.ui, all))
}

fn deployed(plan: &Plan) -> Option<&Description> {
    plan.deployed.as_ref().filter(|it| !it.status.is_in_review())
}

/// `None` when templates alone cannot tell.
fn differs(plan: &Plan) -> Option<bool> {
    let changes = plan.changes();
    (changes.has_changes() || changes.is_empty()).then(|| changes.has_changes())
}

fn fields(plan: &Plan) -> Value {
    let drift = deployed(plan).and_then(|it| it.drift.as_ref());
    json!({
        "environment": plan.environment.to_string(),
        "status": deployed(plan).map(|it| it.status.as_str()),
        "changedAt": deployed(plan).map(|it| timestamp(it.changed_at())),
        "drift": drift.map(|(status, _)| status),
        "driftCheckedAt": drift.map(|(_, time)| timestamp(*time)),
        "differs": differs(plan),
    })
}

fn row(plan: &Plan) -> [String; 5] {
    let name = clean(&plan.stack.id).replace('\n', " ");
    let Some(stack) = deployed(plan) else {
        return [name, "not deployed".into(), String::new(), String::new(), String::new()];
    };
    let drift = match &stack.drift {
        Some((status, time)) => {
            format!("{}, {}", status.to_lowercase().replace('_', " "), ago(*time))
        }
        None => "not checked".to_owned(),
    };
    let app = match differs(plan) {
        Some(true) => "differs",
        Some(false) => "same",
        None => "may differ",
    };
    [name, clean(stack.status.as_str()), ago(stack.changed_at()), clean(&drift), app.into()]
}

fn ago(milliseconds: i64) -> String {
    let then = SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds.unsigned_abs());
    format!("{} ago", HumanDuration(then.elapsed().unwrap_or_default()))
}
