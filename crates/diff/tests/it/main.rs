//! The crate's behaviour, on small templates written as YAML.

mod archive;
mod change_sets;
mod deploy_time;
mod nested;
mod permissions;
mod placeholders;
mod resources;
mod stacks;

use kumiki_diff::{Impact, Level, Options, StackDiff, StackState, compare};

fn state(yaml: &str) -> StackState {
    StackState::new(kumiki_template::parse(yaml).unwrap())
}

fn with_parameter(mut state: StackState, name: &str, value: &str) -> StackState {
    state.parameters.insert(name.to_owned(), value.to_owned());
    state
}

fn between(deployed: &StackState, wanted: &StackState) -> StackDiff {
    compare(Some(deployed), wanted, &Options::default())
}

/// The diff of a template against itself with `from` replaced by `to`.
fn edited(yaml: &str, from: &str, to: &str) -> StackDiff {
    assert!(yaml.contains(from), "the template has no {from}");
    between(&state(yaml), &state(&yaml.replace(from, to)))
}

/// The diff of a template against itself when the parameter `name` gets another value.
fn given(yaml: &str, name: &str, old: &str, new: &str) -> StackDiff {
    between(&with_parameter(state(yaml), name, old), &with_parameter(state(yaml), name, new))
}

fn impacts(diff: &StackDiff) -> Vec<(&str, Impact)> {
    diff.resources.iter().map(|resource| (resource.logical_id.as_str(), resource.impact)).collect()
}

fn stops(diff: &StackDiff, level: impl Into<Option<Level>>) -> bool {
    !diff.risks().stopped_by(level.into()).is_empty()
}
