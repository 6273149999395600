//! `synth`: run the app, check it, and print a stack's template.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_assembly::{Assembly, Stack};
use kumiki_toolkit::{Project, Selection};
use serde_json::Value;

use crate::invocation::Invocation;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: the stacks that are not in a stage]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Bundle assets only for the selected stacks
    #[arg(long, short)]
    exclusively: bool,
    /// Run the app's validation, and also report the errors of unselected stacks that ask for it,
    /// such as a pipeline's
    #[arg(long, default_value_t = true)]
    validation: bool,
    /// Do not print the template
    #[arg(long, short)]
    quiet: bool,
    /// Print JSON instead of YAML
    #[arg(long, short)]
    json: bool,
    /// Synthesize again whenever a file changes, without printing a template
    #[arg(long)]
    watch: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let mut toolkit = cx.toolkit()?;
    if args.watch {
        toolkit.project_mut().standby = cx.settings.standby_for_watch();
        let round = async || {
            let selection = Selection::inspect(&args.stacks).exclusively(args.exclusively);
            announce(cx, &toolkit.synth(selection, args.validation).await?.0);
            Ok(Vec::new())
        };
        toolkit.watch(&cx.settings.watch()?, round).await?;
        return Ok(ExitCode::FAILURE);
    }

    // As in the official CLI, this is the one setting for which the file beats the flag.
    let quiet = cx.settings.files.get("quiet")?.unwrap_or(args.quiet);
    let selection = Selection::synth(&args.stacks).exclusively(args.exclusively);
    let (assembly, stacks) = toolkit.synth(selection, args.validation).await?;
    match stacks.as_slice() {
        [_] if quiet => {}
        [stack] => print_template(cx, toolkit.project(), stack, args.json)?,
        several => {
            announce(cx, &assembly);
            let choices = if several.is_empty() { assembly.stacks() } else { several };
            let ids: Vec<_> = choices.iter().map(|stack| clean(&stack.id)).collect();
            cx.ui.info(format!("Supply a stack id ({}) to display its template.", ids.join(", ")));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn announce(cx: &Invocation, assembly: &Assembly) {
    let directory = assembly.directory().display().to_string();
    cx.ui.info(format!("Successfully synthesized to {}", clean(&directory)));
}

fn print_template(cx: &Invocation, project: &Project, stack: &Stack, json: bool) -> Result<()> {
    let template = without_bootstrap_rule(stack.template()?);
    match (project.is_template(), json) {
        (false, _) => cx.ui.document(&template, json),
        (true, true) => cx.ui.out(format!("{template:#}")),
        (true, false) => cx.ui.out(kumiki_template::to_yaml_as_written(&template)),
    }
}

/// The library adds this rule to every template; it is noise to a reader.
fn without_bootstrap_rule(template: &Value) -> Value {
    let mut template = template.clone();
    if let Value::Object(sections) = &mut template
        && let Some(Value::Object(rules)) = sections.get_mut("Rules")
        && rules.shift_remove("CheckBootstrapVersion").is_some()
        && rules.is_empty()
    {
        sections.shift_remove("Rules");
    }
    template
}
