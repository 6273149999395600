//! The rules about a whole pipeline, which hold once all its actions were added.

use std::collections::HashMap;
use std::rc::Rc;

use super::Category;
use super::handle::{ActionState, StageState};
use crate::Scope;
use crate::author::Validate;

const MAX_STAGES: usize = 50;

pub(super) fn run(pipeline: &Scope, stages: &[Rc<StageState>]) {
    if !(2..=MAX_STAGES).contains(&stages.len()) {
        let count = stages.len();
        pipeline.error(format!("a pipeline needs from 2 to {MAX_STAGES} stages, not {count}"));
    }
    let mut actions = Vec::new();
    for (index, stage) in stages.iter().enumerate() {
        if stage.actions.borrow().is_empty() {
            stage.scope.error("a stage needs at least one action");
        }
        for action in stage.actions.borrow().iter() {
            check_action(action, index == 0);
            actions.push(((index, action.settings.run_order), action.clone()));
        }
    }
    let mut producers = HashMap::new();
    for (time, action) in &actions {
        for name in action.settings.outputs.iter().filter_map(|output| output.name()) {
            action.scope.check_name(Some(&name.into()), 1..=100, "_-");
            if let Some((_, other)) = producers.insert(name, (time, action)) {
                let other = other.scope.path();
                action.scope.error(format!("the artifact {name} is produced by {other} too"));
            }
        }
    }
    for (time, action) in &actions {
        for input in &action.settings.inputs {
            match input.name().and_then(|name| producers.get(name)) {
                None => action.scope.error("no action of this pipeline produces one of its inputs"),
                Some((produced, producer)) if *produced >= time => action.scope.error(format!(
                    "it must run after {}, which produces one of its inputs; \
                     give it a later stage or `run_order`",
                    producer.scope.path()
                )),
                Some(_) => {}
            }
        }
    }
}

fn check_action(action: &ActionState, is_in_first_stage: bool) {
    let settings = &action.settings;
    if (settings.category == Category::Source) != is_in_first_stage {
        action.scope.error("the first stage must have all the sources, and nothing else");
    }
    let counts = [("inputs", settings.inputs.len()), ("outputs", settings.outputs.len())];
    for ((what, count), limit) in counts.into_iter().zip(settings.limits) {
        if count > limit {
            action.scope.error(format!("it can have at most {limit} {what}, not {count}"));
        }
    }
}
