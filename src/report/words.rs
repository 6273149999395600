//! Names and phrases that the text and Markdown reports share.

use std::collections::{BTreeSet, HashMap};

use kumiki_diff::{Action, Cause, Impact, ResourceChange, StackDiff};

use crate::ui::clean;

const LAYER: &str = "AWS::Lambda::LayerVersion";

/// Data on one line, unable to steer a terminal or to pass for a line of the report.
pub fn one_line(text: &str) -> String {
    clean(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// A resource's construct path without the stack in front and the library's default child at the
/// end, or else its logical id.
pub fn name<'a>(diff: &'a StackDiff, logical_id: &'a str) -> &'a str {
    let Some(path) = diff.paths.get(logical_id) else { return logical_id };
    let path = path.split_once('/').map_or(path.as_str(), |(_, below)| below);
    without_default_child(path)
}

pub fn without_default_child(path: &str) -> &str {
    let shorter = ["/Resource", "/Default"].iter().find_map(|child| path.strip_suffix(child));
    shorter.unwrap_or(path)
}

/// What happens to the stack as a whole, unless it is an ordinary update.
pub fn action(diff: &StackDiff) -> Option<&'static str> {
    match diff.action {
        Action::Create => Some("The stack will be created"),
        Action::Update if diff.is_takeover => Some(
            "The stack seems to be another project's, as it has few or none of this template's resources",
        ),
        Action::Update => None,
        Action::Delete => Some("The stack will be deleted, because its template has no resources"),
        Action::Skip => Some("The stack has no resources, so it will not be created"),
    }
}

pub fn impact(impact: Impact) -> &'static str {
    match impact {
        Impact::Dormant => "is not in the stack",
        Impact::Import => "will be imported",
        Impact::Create => "will be created",
        Impact::Update => "will be updated",
        Impact::Orphan => "will be orphaned",
        Impact::MayReplace => "may be replaced",
        Impact::Replace => "will be replaced",
        Impact::MayDestroy => "may be destroyed",
        Impact::Destroy => "will be destroyed",
    }
}

pub fn cause(diff: &StackDiff, cause: &Cause) -> String {
    match cause {
        Cause::Parameter(name) => format!("parameter {name}"),
        Cause::Condition(name) => format!("condition {name}"),
        Cause::Mapping(name) => format!("mapping {name}"),
        Cause::Resource(logical_id) => name(diff, logical_id).to_owned(),
        Cause::Hotswap(swapped) => format!("the hotswapped {swapped}"),
        Cause::ChangeSet => "a value read during the deploy".to_owned(),
    }
}

/// The resources that change because they read another, by the logical id of that other.
pub struct Followers<'a>(HashMap<&'a str, BTreeSet<&'a str>>);

impl<'a> Followers<'a> {
    pub fn new(diff: &'a StackDiff) -> Self {
        let mut followers: HashMap<&str, BTreeSet<&str>> = HashMap::new();
        for resource in &diff.resources {
            for cause in resource.edits.iter().flat_map(|edit| &edit.causes) {
                if let Cause::Resource(leader) = cause {
                    followers.entry(leader).or_default().insert(&resource.logical_id);
                }
            }
        }
        Self(followers)
    }

    pub fn of(&self, logical_id: &str) -> impl Iterator<Item = &'a str> {
        self.0.get(logical_id).into_iter().flatten().copied()
    }
}

/// Why a deploy will or may fail. `resource` is as in a [`Risk`](kumiki_diff::Risk).
pub fn failure(diff: &StackDiff, resource: &str, reason: &str, certain: bool) -> String {
    let verb = if certain { "will" } else { "may" };
    let place = diff.find(resource).map(|(diff, it)| format!(" at {}", name(diff, &it.logical_id)));
    one_line(&format!("The deploy {verb} fail{}: {reason}", place.unwrap_or_default()))
}

/// What happens to a resource, with everything that qualifies it.
pub fn fate(diff: &StackDiff, resource: &ResourceChange, followers: &Followers<'_>) -> String {
    let mut fate = impact(resource.impact).to_owned();
    if resource.resource_type == LAYER && resource.impact == Impact::Replace {
        fate = "a new version will be created".to_owned();
        let users: Vec<&str> =
            followers.of(&resource.logical_id).map(|it| name(diff, it)).collect();
        if !users.is_empty() {
            fate += &format!("; updated with it: {}", users.join(", "));
        }
    }
    match &resource.loss {
        _ if !resource.loses_state() => {}
        Some(loss) => fate += &format!(", which {loss}"),
        None => fate += ", and holds data",
    }
    if let Some(successor) = resource.successor.as_ref().filter(|_| resource.loses_state()) {
        fate += &format!(" (a new, empty one is created); {successor} takes its place");
    }
    if let Some(condition) = &resource.condition {
        fate += &format!(" (depends on {condition})");
    }
    if resource.unreadable {
        fate += " (its contents cannot be read)";
    }
    if let Some(other) = &resource.moved {
        let direction = if resource.after.is_some() { "from" } else { "to" };
        fate += &format!(" (moved {direction} {}.{})", other.stack, other.logical_id);
    }
    fate
}
