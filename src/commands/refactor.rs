//! `kumiki refactor`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use kumiki_toolkit::RefactorRequest;

use crate::invocation::Invocation;
use crate::terminal::Display;
use crate::{cli, deploying};

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Also move resources out of this deployed stack, which is no longer in the app
    #[arg(long, value_name = "NAME")]
    additional_stack_name: Vec<String>,
    /// Say that the deployed resource OLD is the app's NEW; each is a construct path or
    /// STACK.LOGICAL_ID
    #[arg(long = "move", value_name = "OLD=NEW", value_parser = pair)]
    moves: Vec<(String, String)>,
    /// Read OLD=NEW pairs, as for --move, from a JSON file
    #[arg(long, value_name = "FILE")]
    override_file: Option<PathBuf>,
    /// Swap OLD and NEW in the pairs of --override-file
    #[arg(long, requires = "override_file")]
    revert: bool,
    /// Show the moves and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Do not ask before moving; the deploy that follows may still ask for approval
    #[arg(long)]
    force: bool,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    toolkit_stack_name: Option<String>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (old, new) = text.split_once('=').ok_or("expected OLD=NEW")?;
    Ok((old.to_owned(), new.to_owned()))
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let display = Display { moves_are_results: true, ..Display::default() };
    let toolkit = cx.toolkit_with(args.toolkit_stack_name, display)?;
    // The variables, keys and approval of `deploy` all apply to the deploy after the moves.
    let deploy: deploying::Args = cli::untyped("deploy")?;
    let request = RefactorRequest {
        stacks: args.stacks,
        additional_stacks: args.additional_stack_name,
        moves: args.moves,
        override_file: args.override_file,
        revert: args.revert,
        dry_run: args.dry_run,
        force: args.force,
        deploy: deploy.request(&cx.settings, toolkit.publishing())?,
    };
    if Box::pin(toolkit.refactor(&request)).await? == 0 {
        cx.ui.info("Nothing to refactor.");
    }
    Ok(ExitCode::SUCCESS)
}
