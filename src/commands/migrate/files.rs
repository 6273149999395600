//! The files in which a migrated project differs from a new one.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;
use kumiki_migrate::Generated;
use kumiki_platform::{js_json, write_atomic};
use serde_json::json;

use super::source::Source;

/// Holds what the library's types cannot say.
pub const REST: &str = "rest.json";
const STACK: &str = "src/stack.rs";
/// Rustfmt can take very long over deeply nested calls.
const FORMAT_TIME: Duration = Duration::from_secs(20);

/// `stack` is the stack's name, and `rust_type` that of its type.
pub fn of(
    stack: &str,
    rust_type: &str,
    source: &Source,
    generated: Generated,
) -> Vec<(PathBuf, String)> {
    // Paths in the metadata would be a difference from the template.
    let settings = json!({
        "app": "cargo run --quiet",
        "pathMetadata": false,
        "watch": {
            "include": ["**"],
            "exclude": ["README.md", "cdk.context.json", "**/Cargo.lock", "target"],
        },
    });
    let mut files = vec![
        ("README.md", readme(stack, source, generated.rest.is_some())),
        ("cdk.json", js_json(&settings, 2) + "\n"),
        ("rustfmt.toml", "use_small_heuristics = \"Max\"\n".to_owned()),
        ("src/main.rs", main(stack, rust_type, source, generated.recursion_limit)),
        (STACK, generated.source),
    ];
    files.extend(generated.rest.map(|rest| (REST, format!("{rest:#}\n"))));
    files.into_iter().map(|(path, text)| (path.into(), text)).collect()
}

/// Has rustfmt finish the layout of the stack's code, which is readable without it too.
pub async fn format(folder: &Path) -> Result<()> {
    let file = folder.join(STACK);
    let mut rustfmt = tokio::process::Command::new("rustfmt");
    rustfmt.arg("--edition=2024").current_dir(folder).kill_on_drop(true);
    rustfmt.stdin(Stdio::from(fs_err::File::open(&file)?.into_parts().0));
    match tokio::time::timeout(FORMAT_TIME, rustfmt.output()).await {
        Ok(Ok(output)) if output.status.success() && !output.stdout.is_empty() => {
            write_atomic(&file, &String::from_utf8(output.stdout)?)?;
        }
        _ => {
            tracing::debug!("{STACK} is not formatted: rustfmt is missing, failed or took too long")
        }
    }
    Ok(())
}

fn main(stack: &str, rust_type: &str, source: &Source, recursion_limit: Option<usize>) -> String {
    let limit = recursion_limit.map_or_else(String::new, |limit| {
        format!("// `json!` calls itself for each item.\n#![recursion_limit = \"{limit}\"]\n\n")
    });
    let env = match (&source.account, &source.region) {
        (Some(account), Some(region)) => format!("Env::new({account:?}, {region:?})"),
        (Some(account), None) => format!("Env::default().account({account:?})"),
        (None, Some(region)) => format!("Env::default().region({region:?})"),
        (None, None) => "Env::default()".to_owned(),
    };
    format!(
        "{limit}mod stack;

use kumiki_cdk::prelude::*;

fn main() -> ExitCode {{
    App::run(|app| {{
        let env = {env};
        app.add({stack:?}, stack::{rust_type} {{ env }});
        Ok(())
    }})
}}
"
    )
}

fn readme(stack: &str, source: &Source, has_rest: bool) -> String {
    let mut text = format!(
        "# {stack}

An AWS CDK app with one stack, which `kumiki migrate` wrote in `src/stack.rs`. Run `kumiki diff` to
compare it with what is deployed, and `kumiki deploy` to deploy it.

Each construct's id gives its logical id. Changing a resource's id replaces the resource, unless
`kumiki refactor` moves it.
"
    );
    if has_rest {
        text += &format!(
            "\n`{REST}` holds the parts of the template that the library has no type for.\n"
        );
    }
    if !source.cautions.is_empty() {
        text += "\n## Before the first deploy\n";
    }
    for caution in &source.cautions {
        // An indented block, so that a template's keys stay text.
        text.push('\n');
        text.extend(caution.split(['\n', '\r']).map(|line| format!("    {line}\n")));
    }
    text
}
