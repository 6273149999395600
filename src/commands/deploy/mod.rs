//! `kumiki deploy`.

mod args;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use kumiki_assembly::{Assembly, Expansion, Stack};
use kumiki_deploy::{Method, Request};
use kumiki_diff::Level;

pub use self::args::Args;
use crate::app::{self, Bundling, Selection};
use crate::deploying::{self, Display};
use crate::hotswap::{self, Given, Swapped};
use crate::invocation::Invocation;

/// Output values by key, by stack name.
type Outputs = IndexMap<String, IndexMap<String, String>>;

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    if args.watch {
        return watch(cx, args).await;
    }
    if args.logs == Some(true) {
        cx.ui.warn("--logs shows logs only together with --watch");
    }
    deploy_once(cx, &args, &args.request(&cx.settings)?).await?;
    Ok(ExitCode::SUCCESS)
}

/// Deploys now and after each change.
pub async fn watch(cx: &Invocation, mut args: Args) -> Result<ExitCode> {
    args.watch = true;
    let mut request = args.request(&cx.settings)?;
    // Nobody sits at the terminal of a watch, so only the flag, not the files, can make it ask.
    request.approval = args.require_approval.or(Some(Level::Never));
    let outputs_file = args.outputs_file(&cx.settings)?;
    let round = async || deploy_once(cx, &args, &request).await;
    super::watch::deploying(cx, args.logs.unwrap_or(true), outputs_file.as_deref(), round).await
}

/// Synthesizes and deploys, and gives the stacks that were selected.
async fn deploy_once(cx: &Invocation, args: &Args, request: &Request) -> Result<Vec<Arc<Stack>>> {
    let files = &cx.settings.files;
    let display = Display { progress: files.or(args.progress, "progress")?, results: true };
    let outputs_file = args.outputs_file(&cx.settings)?;
    let swapping = args.hotswap.mode(args.watch);
    let executes = request.method != Method::Prepare;
    ensure!(
        swapping.is_none() || matches!(request.method, Method::ChangeSet | Method::Direct),
        "a hotswap cannot be combined with preparing or executing a change set"
    );
    let deployer = deploying::deployer(cx, args.publishing(&cx.settings)?, display);

    let assembly =
        app::synthesize(cx, Bundling::for_selection(&args.stacks, args.exclusively)).await?;
    if args.ignore_no_stacks && assembly.stacks().is_empty() {
        cx.ui.info("The app has no stacks.");
        return Ok(Vec::new());
    }
    let stacks = select(cx, &assembly, args, request)?;
    app::validate(cx, &assembly, &stacks)?;

    let Swapped { remaining, mut outputs } = match swapping {
        Some(mode) => {
            let given = |stack: &Stack| Given {
                parameters: request.parameters_of(stack),
                tags: request.tags_of(stack).clone(),
            };
            hotswap::run(cx, &args.hotswap, mode, deployer.publisher(), &stacks, given).await?
        }
        None => Swapped { remaining: stacks.clone(), ..Swapped::default() },
    };
    let outcomes = deploying::guarded(cx, &deployer, deployer.deploy(&remaining, request)).await?;
    if executes {
        hotswap::restore(cx, &remaining).await?;
    }
    outputs.extend(outcomes.into_iter().map(|it| (it.stack.name.clone(), it.outputs)));
    if let Some(path) = outputs_file {
        write_outputs(&path, outputs)?;
    }
    Ok(stacks)
}

fn select(
    cx: &Invocation,
    assembly: &Assembly,
    args: &Args,
    request: &Request,
) -> Result<Vec<Arc<Stack>>> {
    let exclusively = args.exclusively || request.method == Method::Execute;
    let selection = Selection::deploy(&args.stacks).all(args.all).exclusively(exclusively);
    let mut stacks = app::select(cx, assembly, selection)?;
    if request.method == Method::Execute {
        ensure!(stacks.len() == 1, "--method execute-change-set takes exactly one stack");
    }
    if exclusively {
        return Ok(stacks);
    }
    // A macro's stack is a dependency that apps do not declare.
    loop {
        let definers = kumiki_deploy::macro_definers(assembly.stacks(), &stacks)?;
        let wider = assembly.expand(&[&stacks[..], &definers].concat(), Expansion::Upstream);
        if wider.len() == stacks.len() {
            return Ok(stacks);
        }
        stacks = wider;
    }
}

fn write_outputs(path: &Path, mut outputs: Outputs) -> Result<()> {
    outputs.retain(|_, values| !values.is_empty());
    if let Some(folder) = path.parent() {
        fs_err::create_dir_all(folder)?;
    }
    let text = kumiki_platform::js_json(&serde_json::to_value(outputs)?, 2) + "\n";
    Ok(kumiki_platform::write_atomic(path, text)?)
}
