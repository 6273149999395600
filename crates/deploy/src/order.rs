//! Which stacks must be deployed before which.

use std::collections::HashMap;
use std::sync::Arc;

use kumiki_assembly::Stack;
use kumiki_diff::StackState;
use kumiki_template::{macro_resources, transforms};

use crate::read::local_templates;
use crate::schedule::Schedule;
use crate::{Error, Plan};

/// The dependencies that the app declares among `stacks`, as (dependent, needed).
pub(crate) fn declared(stacks: &[Arc<Stack>]) -> Vec<(usize, usize)> {
    let index: HashMap<_, _> = stacks.iter().enumerate().map(|(at, it)| (&it.id, at)).collect();
    let mut edges = Vec::new();
    for (dependent, stack) in stacks.iter().enumerate() {
        let needed = stack.dependencies.iter().filter_map(|id| index.get(id));
        edges.extend(needed.map(|needed| (dependent, *needed)));
    }
    edges
}

/// The declared order, with each stack that uses a macro after the one that defines it.
pub(crate) fn schedule(plans: &[Plan]) -> Schedule {
    let stacks: Vec<_> = plans.iter().map(|plan| plan.stack.clone()).collect();
    let mut schedule = Schedule::new(plans.len());
    for (dependent, needed) in declared(&stacks) {
        schedule.require(dependent, needed);
    }
    let mut definers = HashMap::new();
    for (at, plan) in plans.iter().enumerate() {
        for (name, _) in macro_resources(&plan.evaluator()) {
            definers.insert((&plan.environment, name), at);
        }
    }
    for (user, plan) in plans.iter().enumerate().filter(|_| !definers.is_empty()) {
        for name in macros_used(&plan.wanted) {
            if let Some(definer) = definers.get(&(&plan.environment, name)) {
                schedule.require(user, *definer);
            }
        }
    }
    schedule
}

/// Those of `all` that define a macro which one of `chosen` uses.
pub fn macro_definers(all: &[Arc<Stack>], chosen: &[Arc<Stack>]) -> Result<Vec<Arc<Stack>>, Error> {
    let mut uses = Vec::new();
    for stack in chosen.iter().filter(|_| chosen.len() < all.len()) {
        uses.extend(macros_used(&local_templates(stack)?).into_iter().map(|name| (stack, name)));
    }
    let may_match = |a: &Option<String>, b: &Option<String>| a.is_none() || b.is_none() || a == b;
    let mut definers = Vec::new();
    for stack in all.iter().filter(|_| !uses.is_empty()) {
        let defined = kumiki_template::defined_macros(stack.template()?);
        if uses.iter().any(|(user, name)| {
            defined.contains(name)
                && may_match(&user.account, &stack.account)
                && may_match(&user.region, &stack.region)
        }) {
            definers.push(stack.clone());
        }
    }
    Ok(definers)
}

/// The transforms of a stack and its nested stacks that are not AWS's own.
fn macros_used(state: &StackState) -> Vec<String> {
    let own = transforms(&state.template).into_iter().filter(|name| !name.starts_with("AWS::"));
    own.chain(state.nested.values().flat_map(macros_used)).collect()
}
