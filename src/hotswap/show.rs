//! The lines that a hotswap prints.

use console::style;
use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_hotswap::{Event, Leftover, Plan, Swap};

use crate::ui::{Ui, clean};

fn name(stack: &Stack) -> String {
    style(clean(&stack.id)).bold().to_string()
}

fn describe(swap: &Swap) -> String {
    let properties = swap.properties().collect::<Vec<_>>().join(", ");
    clean(&format!("{properties} of {} ({})", swap.id, swap.resource_type))
}

pub fn event(ui: &Ui, stack: &Stack, event: Event<'_>) {
    step(ui, stack, "hotswapping", event);
}

pub fn restoring(ui: &Ui, stack: &Stack, event: Event<'_>) {
    step(ui, stack, "restoring the hotswapped", event);
}

fn step(ui: &Ui, stack: &Stack, doing: &str, event: Event<'_>) {
    let stack = name(stack);
    match event {
        Event::Started(swap) => ui.info(format!("{stack}: {doing} {}", describe(swap))),
        Event::Done(swap) => ui.debug(format!("{stack}: finished {}", describe(swap))),
        Event::Failed(swap, error) => {
            ui.error(format!("{stack}: {}: {}", describe(swap), clean(&error.to_string())));
        }
    }
}

pub fn leftovers(ui: &Ui, stack: &Stack, leftovers: &[Leftover]) {
    if !leftovers.is_empty() {
        let lines: String = leftovers.iter().map(|leftover| format!("\n  {leftover}")).collect();
        ui.warn(format!("{}: these cannot be hotswapped:{}", name(stack), clean(&lines)));
    }
}

pub fn falling_back(ui: &Ui, stack: &Stack) {
    ui.info(format!("{}: falling back to a full deployment", name(stack)));
}

pub fn restored(ui: &Ui, stack: &Stack, plan: &Plan) {
    let stack = name(stack);
    if !plan.swaps.is_empty() {
        ui.success(format!("{stack}: restored {}", resources(plan)));
    }
    for leftover in &plan.leftovers {
        let leftover = clean(&leftover.to_string());
        ui.warn(format!("{stack}: a hotswap could not be undone: {leftover}"));
    }
    if !plan.leftovers.is_empty() {
        ui.hint("deploy with --revert-drift");
    }
}

/// Says "no changes" only when that is true of the whole stack.
pub fn outcome(ui: &Ui, stack: &Stack, plan: &Plan, outputs: &IndexMap<String, String>) {
    let (name, swapped) = (name(stack), resources(plan));
    if !plan.unverified.is_empty() {
        ui.warn(format!(
            "{name}: CloudFormation returns text outside ASCII as `?`, so only a full deployment \
             is sure to catch an edit to {}",
            clean(&plan.unverified.join(", "))
        ));
    }
    match (plan.swaps.len(), plan.leftovers.len()) {
        (0, 0) if plan.unverified.is_empty() => ui.success(format!("{name}: no changes")),
        (_, 0) => ui.success(format!("{name}: hotswapped {swapped}")),
        (_, left) => ui.info(format!("{name}: hotswapped {swapped}; {left} left over")),
    }
    for (key, value) in outputs {
        ui.info(clean(&format!("{}.{key} = {value}", stack.artifact_id)));
    }
}

fn resources(plan: &Plan) -> String {
    match plan.swaps.len() {
        0 => "nothing".to_owned(),
        1 => "1 resource".to_owned(),
        count => format!("{count} resources"),
    }
}
