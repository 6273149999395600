//! `expand`: print a template as it is after its macros and transforms, and change no stack.

mod deployed;
mod hosted;
mod resolver;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use kumiki_assembly::{Assembly, Stack};
use kumiki_aws::Environment;
use kumiki_deploy::Parameter;
use kumiki_template::{to_yaml_as_written, transforms};
use kumiki_transform::{ExpandError, Expansion, Target};
use serde_json::{Map, Value};

use self::resolver::Sources;
use crate::app::{self, Bundling, Selection};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or globs [default: the stacks that use a transform]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Print JSON in place of YAML
    #[arg(long, short)]
    json: bool,
    /// Run this shell command as the macro: the event on stdin, the response on stdout
    #[arg(long = "macro", value_name = "NAME=COMMAND", value_parser = macro_command)]
    macros: Vec<(String, String)>,
    /// Stop a macro after this long [default: its function's time-out; 60 for a command]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    macro_timeout: Option<u64>,
    /// A value for a template parameter
    #[arg(long, value_name = "[STACK:]KEY=VALUE")]
    parameters: Vec<Parameter>,
    /// Give a macro the functions in its Parameters as they are written, not their values
    #[arg(long)]
    raw_params: bool,
    /// The account to expand for, when the stack names none
    #[arg(long, value_name = "ID", value_parser = account_id)]
    account: Option<String>,
}

fn macro_command(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        Some((name, _)) if name.starts_with("AWS::") => Err("only your own macros can be replaced"),
        Some((name, line)) if !name.is_empty() && !line.trim().is_empty() => {
            Ok((name.to_owned(), line.to_owned()))
        }
        _ => Err("expected a macro's name, `=` and a command"),
    }
}

fn account_id(text: &str) -> Result<String, &'static str> {
    let is_id = text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_digit());
    is_id.then(|| text.to_owned()).ok_or("expected 12 digits")
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    // A macro's handler may be in any stack, so all are bundled.
    let assembly = app::synthesize(cx, Bundling::All).await?;
    let stacks = select(cx, &assembly, &args.stacks)?;
    app::report_findings(cx, &assembly, &stacks)?;
    refuse_unused_commands(&stacks, &args)?;
    warn_of_unused_parameters(cx, &stacks, &args.parameters);

    let mut templates = Map::new();
    for stack in &stacks {
        let template = Box::pin(expand(cx, &assembly, stack, &args)).await;
        let template = template.with_context(|| format!("cannot expand {}", stack.id))?;
        templates.insert(stack.id.clone(), template);
    }
    cx.ui.out(render(templates, args.json))?;
    Ok(ExitCode::SUCCESS)
}

fn select(cx: &Invocation, assembly: &Assembly, patterns: &[String]) -> Result<Vec<Arc<Stack>>> {
    let stacks = app::select(cx, assembly, Selection::inspect(patterns))?;
    let mut transformed = Vec::new();
    for stack in &stacks {
        if !transforms(stack.template()?).is_empty() {
            transformed.push(Arc::clone(stack));
        }
    }
    if transformed.is_empty() {
        cx.ui.alert("No selected stack uses a transform, so there is nothing to expand.");
    }
    Ok(if patterns.is_empty() && !transformed.is_empty() { transformed } else { stacks })
}

/// With a misspelt name the deployed function would run, and look like the user's local code.
fn refuse_unused_commands(stacks: &[Arc<Stack>], args: &Args) -> Result<()> {
    let mut used = Vec::new();
    for stack in stacks {
        used.extend(transforms(stack.template()?));
    }
    let Some((name, _)) = args.macros.iter().find(|(name, _)| !used.contains(name)) else {
        return Ok(());
    };
    let error = anyhow::anyhow!("--macro names {name}, which no selected stack uses");
    Err(match kumiki_platform::closest(name, used.iter().map(String::as_str)) {
        Some(meant) => error.hint(format!("did you mean {meant}?")),
        None => error,
    })
}

fn warn_of_unused_parameters(cx: &Invocation, stacks: &[Arc<Stack>], given: &[Parameter]) {
    for parameter in given {
        let declares = |stack: &Arc<Stack>| {
            let declared =
                stack.template().map(|template| template["Parameters"].get(&parameter.key));
            parameter.applies_to(stack) && matches!(declared, Ok(Some(_)))
        };
        if !stacks.iter().any(declares) {
            cx.ui.warn(clean(&format!("no selected stack takes the parameter {}", parameter.key)));
        }
    }
}

async fn expand(
    cx: &Invocation,
    assembly: &Assembly,
    stack: &Arc<Stack>,
    args: &Args,
) -> Result<Value> {
    let template = stack.template()?;
    let region = match &stack.region {
        Some(region) => region.clone(),
        None => cx.aws().default_region().await,
    };
    let target = Target {
        stack_name: stack.name.clone(),
        account: stack.account.clone().or_else(|| args.account.clone()),
        partition: Environment::new("", &region).partition,
        region,
    };
    let parameters = parameters(stack, &args.parameters);
    let expansion = Expansion {
        template,
        target: &target,
        parameters: &parameters,
        raw_params: args.raw_params,
    };

    // The library declares this parameter in every stack, for a rule of its own.
    let mut unknown = expansion.unknown_parameters();
    unknown.retain(|name| *name != "BootstrapVersion");
    if !unknown.is_empty() && !transforms(template).is_empty() {
        let message =
            format!("{}: transforms are given no value for {}", stack.id, unknown.join(", "));
        cx.ui.warn(clean(&message));
    }

    let sources = Sources::new(cx, args, assembly, stack, &target, &parameters);
    expansion.run(&sources).await.map_err(|error| {
        match error.downcast_ref().and_then(ExpandError::missing_ref) {
            Some("AWS::AccountId") => error.hint("name the account with --account"),
            Some(name) if template["Parameters"].get(name).is_some() => {
                let hint = format!("give it a value with --parameters {name}=VALUE");
                error.hint(hint)
            }
            _ => error,
        }
    })
}

/// The app's own values, then those given for every stack, then those given for this one.
fn parameters(stack: &Stack, given: &[Parameter]) -> IndexMap<String, String> {
    let mut given: Vec<_> = given.iter().filter(|parameter| parameter.applies_to(stack)).collect();
    given.sort_by_key(|parameter| parameter.stack.is_some());
    let given = given.into_iter().map(|parameter| (parameter.key.clone(), parameter.value.clone()));
    stack.parameters.clone().into_iter().chain(given).collect()
}

/// One stack is its template. Several are a JSON object by stack id, or a stream of YAML documents.
fn render(templates: Map<String, Value>, json: bool) -> String {
    let mut text = match (templates.values().collect::<Vec<_>>().as_slice(), json) {
        ([template], true) => format!("{template:#}"),
        ([template], false) => to_yaml_as_written(template),
        (_, true) => format!("{:#}", Value::Object(templates)),
        (_, false) => {
            let document = |(id, template): (&String, _)| {
                format!("--- # {}\n{}", id.escape_debug(), to_yaml_as_written(template))
            };
            templates.iter().map(document).collect()
        }
    };
    // Printing adds the last line break.
    if text.ends_with('\n') {
        text.pop();
    }
    text
}
