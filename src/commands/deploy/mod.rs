//! `kumiki deploy`.

mod args;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use kumiki_assembly::{Assembly, Expansion, Stack};
use kumiki_deploy::{Method, Request};

pub use self::args::Args;
use crate::app::{self, Bundling, Selection};
use crate::deploying::{self, Display};
use crate::invocation::Invocation;

/// Output values by key, by stack name.
type Outputs = IndexMap<String, IndexMap<String, String>>;

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let request = args.request(&cx.settings)?;
    deploy_once(cx, &args, &request).await?;
    Ok(ExitCode::SUCCESS)
}

/// Synthesizes and deploys, and gives the stacks that were selected.
async fn deploy_once(cx: &Invocation, args: &Args, request: &Request) -> Result<Vec<Arc<Stack>>> {
    let files = &cx.settings.files;
    let display = Display { progress: files.or(args.progress, "progress")?, results: true };
    let outputs_file = files.or(args.outputs_file.clone(), "outputsFile")?;
    let deployer = deploying::deployer(cx, args.publishing(&cx.settings)?, display);

    let assembly = app::synthesize(cx, Bundling::for_selection(&args.stacks, args.exclusively)).await?;
    if args.ignore_no_stacks && assembly.stacks().is_empty() {
        cx.ui.info("The app has no stacks.");
        return Ok(Vec::new());
    }
    let stacks = select(cx, &assembly, args, request)?;
    app::validate(cx, &assembly, &stacks)?;

    let outcomes = deploying::guarded(cx, &deployer, deployer.deploy(&stacks, request)).await?;
    let outputs = outcomes.into_iter().map(|it| (it.stack.name.clone(), it.outputs)).collect();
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
    // A macro's stack is a dependency that apps do not declare.
    while !exclusively {
        let definers = kumiki_deploy::macro_definers(assembly.stacks(), &stacks)?;
        let wider = assembly.expand(&[&stacks[..], &definers].concat(), Expansion::Upstream);
        if wider.len() == stacks.len() {
            break;
        }
        stacks = wider;
    }
    Ok(stacks)
}

fn write_outputs(path: &Path, mut outputs: Outputs) -> Result<()> {
    outputs.retain(|_, values| !values.is_empty());
    if let Some(folder) = path.parent() {
        fs_err::create_dir_all(folder)?;
    }
    let text = kumiki_platform::js_json(&serde_json::to_value(outputs)?, 2) + "\n";
    Ok(kumiki_platform::write_atomic(path, text)?)
}
