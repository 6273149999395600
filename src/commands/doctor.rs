//! `kumiki doctor`: checks what a deploy needs, and changes nothing.

mod account;
mod container;
mod finding;
mod project;

use std::process::ExitCode;

use anyhow::Result;

use self::finding::{Finding, Verdict};
use crate::invocation::Invocation;
use crate::origin::Origin;
use crate::terminal::Display;

#[derive(clap::Args)]
pub struct Args {
    /// Exit with 1 if there is a problem
    #[arg(long)]
    fail: bool,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    toolkit_stack_name: Option<String>,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let toolkit = cx.toolkit_with(args.toolkit_stack_name, Display::default())?;
    // The last assembly tells which environments and tools this app needs.
    let assembly = toolkit.project().last_assembly();
    let assembly = assembly.as_ref();

    let mut problems = 0;
    let mut show = |findings: Vec<Finding>| {
        problems += findings.iter().filter(|found| found.verdict == Verdict::Problem).count();
        findings.iter().try_for_each(|finding| cx.ui.out(finding))
    };
    let version = format!("{}, built from {}", env!("CARGO_PKG_VERSION"), Origin::of_this_build());
    show(vec![Finding::fine("Kumiki", version)])?;
    show(project::check(&cx.settings))?;
    let (account, container) =
        tokio::join!(account::check(&toolkit, assembly), container::check(assembly));
    show(account)?;
    show(vec![container])?;

    cx.ui.out(match problems {
        0 => "\nNo problems.".to_owned(),
        1 => "\n1 problem.".to_owned(),
        count => format!("\n{count} problems."),
    })?;
    // The official command exits 0 whatever it finds, and scripts run it before they sign in.
    Ok(if args.fail && problems > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
