//! `kumiki drift`.

mod detect;
mod show;

use std::process::ExitCode;

use anyhow::Result;
use console::style;
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::Stack;

use self::detect::{Findings, detect};
use self::show::{Tally, show};
use crate::app::{self, Bundling, Selection};
use crate::invocation::Invocation;
use crate::ui::clean;

/// Detection reads every resource through its own service, whose rate limits it shares.
const STACKS_AT_ONCE: usize = 4;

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
    let assembly = app::synthesize(cx, Bundling::None).await?;
    let stacks = app::select(cx, &assembly, Selection::inspect(&args.stacks))?;
    let checks = stacks.iter().map(|stack| check(cx, stack).map(move |found| (stack, found)));
    let mut checks = stream::iter(checks).buffered(STACKS_AT_ONCE);

    let mut tally = Tally::default();
    while let Some((stack, findings)) = checks.next().await {
        let before = tally;
        match findings {
            Ok(findings) => {
                cx.ui.info(format!("Stack {}", style(clean(&stack.display_name())).bold()));
                show(&cx.ui, &findings, Some(stack.construct_paths()?), &mut tally);
            }
            Err(error) => {
                tally.failures += 1;
                cx.ui.report(&error.context(format!("cannot check {} for drift", stack.id)));
            }
        }
        if (tally.drifted, tally.failures) == (before.drifted, before.failures) {
            let gap = match tally.unchecked - before.unchecked {
                0 => String::new(),
                count => format!(" ({count} not checked)"),
            };
            cx.ui.info(format!("{}{gap}", style("No drift detected").green()));
        }
        cx.ui.info("");
    }
    cx.ui.info(tally);

    let fails = tally.failures > 0 || (args.fail && tally.drifted > 0);
    Ok(if fails { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

async fn check(cx: &Invocation, stack: &Stack) -> Result<Findings> {
    let aws = cx.aws();
    let environment = aws.environment(stack.account.as_deref(), stack.region.as_deref()).await?;
    // Detection reads with the caller's permissions, which the deploy role lacks.
    let is_elsewhere = aws.account().await? != environment.account;
    let role = stack.lookup_role.as_ref().filter(|_| is_elsewhere);
    detect(&aws.clients(&environment, role).await?, &stack.name).await
}
