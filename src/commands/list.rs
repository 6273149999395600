//! `list`: the app's stacks.

use std::collections::HashMap;
use std::process::ExitCode;

use anyhow::{Result, bail};
use kumiki_assembly::{Assembly, Stack};
use kumiki_toolkit::Selection;
use serde_json::{Value, json};

use crate::invocation::Invocation;
use crate::ui::clean;

/// A stack is repeated under each stack that needs it, so the listing can grow exponentially.
const MAX_DEPENDENCY_ENTRIES: usize = 200_000;
const MAX_DEPENDENCY_DEPTH: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Show each stack's name and environment
    #[arg(long, short)]
    long: bool,
    /// Show what each stack depends on
    #[arg(long, short = 'd')]
    show_dependencies: bool,
    /// With --long or --show-dependencies, print JSON instead of YAML
    #[arg(long, short)]
    json: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let (assembly, stacks) = cx.toolkit()?.stacks(Selection::list(&args.stacks)).await?;
    if !args.long && !args.show_dependencies {
        let lines: Vec<_> = stacks.iter().map(|stack| clean(&stack.display_name())).collect();
        cx.ui.out(lines.join("\n"))?;
        return Ok(ExitCode::SUCCESS);
    }

    let mut dependencies = Dependencies::new(&assembly);
    let mut entries = Vec::new();
    for stack in &stacks {
        let mut entry = json!({"id": stack.display_name()});
        if args.long {
            entry["name"] = json!(stack.name);
            entry["environment"] = json!({
                "account": stack.account.as_deref().unwrap_or(Stack::UNKNOWN_ACCOUNT),
                "region": stack.region.as_deref().unwrap_or(Stack::UNKNOWN_REGION),
                "name": stack.environment_name(),
            });
        }
        if args.show_dependencies {
            entry["dependencies"] = dependencies.of(stack, 0)?;
        }
        entries.push(entry);
    }
    cx.ui.document(&entries.into(), args.json)?;
    Ok(ExitCode::SUCCESS)
}

/// Unfolds the graph of dependencies into trees.
struct Dependencies<'a> {
    by_id: HashMap<&'a str, &'a Stack>,
    entries: usize,
}

impl<'a> Dependencies<'a> {
    fn new(assembly: &'a Assembly) -> Self {
        let by_id = assembly.stacks().iter().map(|stack| (stack.id.as_str(), &**stack));
        Self { by_id: by_id.collect(), entries: 0 }
    }

    fn of(&mut self, stack: &Stack, depth: usize) -> Result<Value> {
        self.entries += stack.dependencies.len();
        if depth > MAX_DEPENDENCY_DEPTH {
            let id = &stack.id;
            bail!("the dependencies of {id} form a cycle, or run over {MAX_DEPENDENCY_DEPTH} deep");
        }
        if self.entries > MAX_DEPENDENCY_ENTRIES {
            bail!(
                "the listing has over {MAX_DEPENDENCY_ENTRIES} entries; use `kumiki tree --json`"
            );
        }
        let mut entries = Vec::new();
        for id in &stack.dependencies {
            let needed = self.by_id[id.as_str()];
            let mut entry = json!({"id": needed.display_name()});
            entry["dependencies"] = self.of(needed, depth + 1)?;
            entries.push(entry);
        }
        Ok(entries.into())
    }
}
