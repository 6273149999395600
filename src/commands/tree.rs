//! `tree`: the constructs of each stack, or a graph of the stacks and their assets.

mod constructs;
mod graph;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, bail};
use console::style;
use kumiki_assembly::Stack;
use kumiki_toolkit::Selection;
use serde_json::{Value, json};

use self::constructs::Node;
use self::graph::{Graph, assets_of};
use crate::invocation::Invocation;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Print the constructs, dependencies and assets as JSON
    #[arg(long, short)]
    json: bool,
    /// Print a graph of the stacks, their dependencies and their assets in this format
    #[arg(long)]
    format: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Mermaid,
    Dot,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    if args.json && args.format.is_some() {
        bail!("pass --json or --format, but not both");
    }
    let (_assembly, stacks) = cx.toolkit()?.stacks(Selection::inspect(&args.stacks)).await?;
    cx.ui.out(match args.format {
        Some(Format::Mermaid) => Graph::new(&stacks)?.mermaid(),
        Some(Format::Dot) => Graph::new(&stacks)?.dot(),
        None if args.json => kumiki_platform::js_json(&to_json(&stacks)?, 2),
        None => to_text(cx, &stacks)?,
    })?;
    Ok(ExitCode::SUCCESS)
}

fn to_json(stacks: &[Arc<Stack>]) -> Result<Value> {
    let mut entries = Vec::new();
    for stack in stacks {
        entries.push(json!({
            "id": stack.id,
            "name": stack.name,
            "environment": stack.environment_name(),
            "dependencies": stack.dependencies,
            "assets": assets_of(stack)?,
            "children": Node::of(stack)?.children_json(&stack.id),
        }));
    }
    Ok(json!({"version": 1, "stacks": entries}))
}

fn to_text(cx: &Invocation, stacks: &[Arc<Stack>]) -> Result<String> {
    let mut lines = Vec::new();
    for stack in stacks {
        let name = style(clean(&stack.display_name())).bold();
        lines.push(format!("{name}  {}", style(clean(&stack.environment_name())).dim()));
        draw(&Node::of(stack)?, "", &mut lines);
    }
    let text = lines.join("\n");
    // Styles follow the log's stream, and this is a result that may be piped.
    let is_plain = cx.ui.force_color() == Some("0");
    Ok(if is_plain { console::strip_ansi_codes(&text).into_owned() } else { text })
}

fn draw(parent: &Node, margin: &str, lines: &mut Vec<String>) {
    for (index, (id, node)) in parent.children.iter().enumerate() {
        let is_last = index + 1 == parent.children.len();
        let (branch, below) =
            if is_last { ("└── ", "    ") } else { ("├── ", "│   ") };
        let mut line = format!("{margin}{branch}{}", clean(id));
        if let Some(resource) = &node.resource {
            let kind = style(clean(&resource.kind)).cyan();
            line += &format!("  {kind}  {}", style(clean(&resource.logical_id)).dim());
        }
        lines.push(line);
        draw(node, &format!("{margin}{below}"), lines);
    }
}
