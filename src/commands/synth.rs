//! `synth`: run the app, check it, and print a stack's template.

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use kumiki_assembly::Stack;
use serde_json::Value;

use crate::app::{self, Bundling, Selection, Synthesized};
use crate::invocation::Invocation;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or globs [default: the stacks outside stages]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Bundle assets only for the named stacks
    #[arg(long, short)]
    exclusively: bool,
    /// Run the app's validation, and check the stacks that ask for it even if not selected
    #[arg(long, default_value_t = true)]
    validation: bool,
    /// Do not print the template
    #[arg(long, short)]
    quiet: bool,
    /// Print JSON in place of YAML
    #[arg(long, short)]
    json: bool,
    /// Synthesize and check again whenever a file changes, printing no template
    #[arg(long)]
    watch: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    if args.watch {
        let round = async || {
            let (assembly, _) = checked(cx, &args, Selection::inspect(&args.stacks)).await?;
            announce(cx, &assembly);
            Ok(())
        };
        return super::watch::repeat(cx, round).await;
    }

    // As in the official CLI, this is the one setting for which the file beats the flag.
    let quiet = cx.settings.files.get("quiet")?.unwrap_or(args.quiet);
    let (assembly, stacks) = checked(cx, &args, Selection::synth(&args.stacks)).await?;
    match stacks.as_slice() {
        [_] if quiet => {}
        [stack] => print_template(cx, stack, args.json)?,
        several => {
            announce(cx, &assembly);
            let choices = if several.is_empty() { assembly.stacks() } else { several };
            let ids: Vec<_> = choices.iter().map(|stack| clean(&stack.id)).collect();
            cx.ui.info(format!("Supply a stack id ({}) to display its template.", ids.join(", ")));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The assembly and the selected stacks, once they have passed their checks.
async fn checked(
    cx: &Invocation,
    args: &Args,
    selection: Selection<'_>,
) -> Result<(Synthesized, Vec<Arc<Stack>>)> {
    let bundling = Bundling::for_selection(&args.stacks, args.exclusively);
    let variables = (!args.validation).then(|| ("CDK_VALIDATION", "false".to_owned()));
    let assembly = app::synthesize_with(cx, bundling, variables.as_slice()).await?;
    let stacks = app::select(cx, &assembly, selection)?;

    let volunteers = assembly.stacks().iter().filter(|s| args.validation && s.validate_on_synth);
    let to_check: Vec<_> = stacks.iter().chain(volunteers).cloned().collect();
    app::report_findings(cx, &assembly, &to_check)?;
    Ok((assembly, stacks))
}

fn announce(cx: &Invocation, assembly: &Synthesized) {
    let directory = assembly.directory().display().to_string();
    cx.ui.info(format!("Successfully synthesized to {}", clean(&directory)));
}

fn print_template(cx: &Invocation, stack: &Stack, json: bool) -> Result<()> {
    let template = without_bootstrap_rule(stack.template()?);
    match (app::is_template(&cx.settings), json) {
        (false, _) => print(cx, &template, json),
        (true, true) => cx.ui.out(format!("{template:#}")),
        (true, false) => cx.ui.out(kumiki_template::to_yaml_as_written(&template)),
    }
}

/// Prints a result as the official CLI does: YAML with a blank line after it, or JSON.
pub(super) fn print(cx: &Invocation, value: &Value, json: bool) -> Result<()> {
    match json {
        true => cx.ui.out(kumiki_platform::js_json(value, 2)),
        false => cx.ui.out(kumiki_template::to_yaml(value)),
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
