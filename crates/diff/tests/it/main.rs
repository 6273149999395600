//! The crate's behaviour, on small templates written as YAML.

mod archive;
mod change_sets;
mod deploy_time;
mod failures;
mod gate;
mod hidden;
mod losses;
mod nested;
mod permissions;
mod placeholders;
mod resources;
mod stacks;

use kumiki_diff::{
    Findings, Impact, Level, Options, StackDiff, StackState, compare, judge_together,
};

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

/// Stacks named A, B and so on, each with its resources before and after, judged as one plan.
fn plan(stacks: &[(&str, &str)]) -> (Vec<StackDiff>, Findings) {
    let stack = |resources: &str| {
        state(&format!("Resources: {{ Topic: {{ Type: AWS::SNS::Topic }}, {resources} }}"))
    };
    together(stacks.iter().map(|(old, new)| between(&stack(old), &stack(new))).collect())
}

fn together(mut diffs: Vec<StackDiff>) -> (Vec<StackDiff>, Findings) {
    let findings =
        judge_together(&mut ["A", "B", "C"].into_iter().zip(&mut diffs).collect::<Vec<_>>());
    (diffs, findings)
}

/// The diff of one resource whose properties are edited.
fn update(kind: &str, old: &str, new: &str) -> StackDiff {
    let [old, new] =
        [old, new].map(|it| format!("It: {{ Type: '{kind}', Properties: {{ {it} }} }}"));
    plan(&[(&old, &new)]).0.remove(0)
}
