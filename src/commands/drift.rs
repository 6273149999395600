//! `kumiki drift`.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_toolkit::{Drift, Selection};

use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// The stacks to check [default: all]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Exit with 1 if anything has drifted
    #[arg(long)]
    fail: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let found = cx.toolkit()?.drift(Selection::inspect(&args.stacks)).await?;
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
