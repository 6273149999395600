//! `expand`: print a template as it is after its macros and transforms, and change no stack.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use kumiki_template::to_yaml_as_written;
use kumiki_toolkit::ExpandRequest;
use serde_json::{Map, Value};

use crate::deploying::{self, ParameterFlag};
use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: the stacks that use a transform]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Print JSON instead of YAML
    #[arg(long, short)]
    json: bool,
    /// Run a shell command as the named macro; it reads the event on stdin and writes the response
    /// to stdout
    #[arg(long = "macro", value_name = "NAME=COMMAND", value_parser = macro_command)]
    macros: Vec<(String, String)>,
    /// Stop a macro after this long [default: its function's timeout, or 60 for a command]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    macro_timeout: Option<u64>,
    /// A value for a template parameter
    #[arg(long, value_name = "[STACK:]KEY=VALUE")]
    parameters: Vec<ParameterFlag>,
    /// Pass the intrinsic functions in a macro's Parameters to it unevaluated
    #[arg(long)]
    raw_params: bool,
    /// The account to expand for, if the stack does not specify one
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

pub(super) fn account_id(text: &str) -> Result<String, &'static str> {
    let is_id = text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_digit());
    is_id.then(|| text.to_owned()).ok_or("expected 12 digits")
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let Args { stacks, json, macros, macro_timeout, parameters, raw_params, account } = args;
    let macro_timeout = macro_timeout.map(Duration::from_secs);
    let (parameters, _) = deploying::parameters(&parameters)?;
    let request = ExpandRequest { stacks, macros, macro_timeout, parameters, raw_params, account };
    cx.ui.out(render(cx.toolkit()?.expand(&request).await?, json))?;
    Ok(ExitCode::SUCCESS)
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
