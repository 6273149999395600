//! `kumiki drift`.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_assembly::ConstructPaths;
use kumiki_toolkit::{Drift, DriftState, Selection};
use serde_json::{Value, json};

use crate::invocation::Invocation;
use crate::report::inspection;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Exit with 1 if anything has drifted
    #[arg(long)]
    fail: bool,
    /// Print JSON
    #[arg(long, short)]
    json: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let all = cx.toolkit()?.drift(Selection::inspect(&args.stacks)).await?;
    if args.json {
        let stacks = all.iter().map(|(stack, found)| {
            let fields = match found {
                Ok(drift) => fields(drift, stack.construct_paths().ok()),
                Err(error) => json!({ "error": format!("{error:#}") }),
            };
            inspection::of_stack(stack, fields)
        });
        let report = json!({ "version": inspection::VERSION, "stacks": stacks.collect::<Value>() });
        cx.ui.out(format!("{report:#}"))?;
    }
    let found: Vec<_> = all.into_iter().map(|(_, found)| found).collect();
    let total = |count: fn(&Drift) -> usize| found.iter().flatten().map(count).sum::<usize>();
    let (drifted, unchecked) = (total(Drift::drifted), total(Drift::unchecked));
    let failures = total(Drift::failures) + found.iter().filter(|it| it.is_err()).count();

    let mut summary = format!("Resources with drift: {drifted}");
    if unchecked > 0 {
        summary += &format!(" ({unchecked} not checked)");
    }
    if failures > 0 {
        summary += &format!("; stacks whose check failed: {failures}");
    }
    cx.ui.info(summary);
    Ok(if failures > 0 || (args.fail && drifted > 0) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn fields(drift: &Drift, paths: Option<&ConstructPaths>) -> Value {
    let resources = drift.resources.iter().map(|resource| {
        let id = &resource.logical_id;
        let (state, differences, reason) = match &resource.state {
            DriftState::InSync => ("in-sync", &[][..], None),
            DriftState::Modified(differences) => ("modified", &differences[..], None),
            DriftState::Deleted => ("deleted", &[][..], None),
            DriftState::Unsupported => ("not-checked", &[][..], None),
            DriftState::Unknown(reason) => ("unknown", &[][..], Some(reason)),
        };
        let differences = differences.iter().map(|it| json!({ "path": it.path, "expected": it.expected, "actual": it.actual }));
        json!({
            "logicalId": id,
            "construct": paths.and_then(|paths| paths.get(id)).map(|it| &it.path),
            "resourceType": resource.resource_type,
            "state": state,
            "reason": reason,
            "differences": differences.collect::<Value>(),
            "nested": resource.nested.as_ref().map(|it| fields(it, paths.and_then(|paths| paths.nested(id)))),
        })
    });
    json!({ "drifted": drift.drifted(), "failure": drift.failure, "resources": resources.collect::<Value>() })
}
