//! What the commands that look at several deployed stacks share.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_assembly::Stack;
use kumiki_aws::timestamp;
use kumiki_deploy::{Error, ResourceEvent};
use kumiki_toolkit::Inspected;
use serde_json::{Value, json};

use crate::ui::Ui;

/// Of every JSON shape but that of `diff` and `tree`. Fields may be added within a version.
pub const VERSION: u32 = 1;

/// Prints the JSON for these stacks: each one's names, and its `fields` or else its error.
pub fn print_json<T>(ui: &Ui, all: &[Inspected<T>], fields: impl Fn(&T) -> Value) -> Result<()> {
    let stacks = all.iter().map(|(stack, found)| {
        of_stack(
            stack,
            found.as_ref().map_or_else(|error| json!({ "error": error.to_string() }), &fields),
        )
    });
    ui.out(format!("{:#}", json!({ "version": VERSION, "stacks": stacks.collect::<Value>() })))
}

/// `fields`, after the stack's names.
pub fn of_stack(stack: &Stack, fields: Value) -> Value {
    super::json::merged(json!({ "id": stack.id, "name": stack.name }), fields)
}

/// Reports the stacks that could not be read, any of which is a failure.
pub fn conclude<T>(ui: &Ui, all: Vec<Inspected<T>>) -> ExitCode {
    let failures =
        all.into_iter().filter_map(|(stack, found)| Some((stack.id.clone(), found.err()?)));
    let failures: Vec<_> = failures.collect();
    if failures.is_empty() {
        return ExitCode::SUCCESS;
    }
    ui.report(&Error::Stacks { failures, not_started: Vec::new() }.into());
    ExitCode::FAILURE
}

pub fn event(event: &ResourceEvent) -> Value {
    json!({
        "time": timestamp((event.time * 1000.0) as i64),
        "construct": event.name,
        "nestedStacks": event.parents,
        "logicalId": event.logical_id,
        "physicalId": event.physical_id,
        "resourceType": event.resource_type,
        "status": event.status.as_str(),
        "reason": event.reason,
    })
}
