//! Text outside ASCII, for which CloudFormation returns `?`.
//!
//! The comparison takes such text for unchanged, as it nearly always is. Each place is still listed
//! as an uncertain edit, and a change set shows whether it was edited.

use kumiki_template::is_garbled;
use serde_json::Value;

use crate::change::{ResourceChange, SettingChange, StackDiff};
use crate::change_set::PlannedChange;
use crate::edit::{Certainty, Edit, Path, Step};

impl StackDiff {
    /// Whether question marks may hide an edit, and with it a risk that only a change set shows.
    pub fn may_hide_edits(&self) -> bool {
        let is_garbled = |it: &SettingChange| {
            it.old.as_ref().zip(it.new.as_ref()).is_some_and(|(old, new)| is_garbled(old, new))
        };
        let in_templates = self.flatten().iter().any(|(_, diff)| {
            let of_resources = diff.resources.iter().flat_map(|it| &it.edits);
            diff.sections.iter().chain(of_resources).any(Edit::is_garbled)
        });
        !self.refined && (in_templates || self.parameters.iter().any(is_garbled))
    }
}

pub(crate) fn is_ascii(value: &Value) -> bool {
    match value {
        Value::String(text) => text.is_ascii(),
        Value::Array(items) => items.iter().all(is_ascii),
        Value::Object(all) => all.iter().all(|(key, it)| key.is_ascii() && is_ascii(it)),
        _ => true,
    }
}

/// Adds an edit for each place that `restored` has restored, unless an edit covers it already.
pub(crate) fn add_edits(
    returned: &Value,
    restored: &Value,
    path: &mut Path,
    edits: &mut Vec<Edit>,
) {
    if returned == restored || edits.iter().any(|edit| edit.path == *path) {
        return;
    }
    let parts: Vec<(Step, &Value, &Value)> = match (returned, restored) {
        (Value::Array(old), Value::Array(new)) => {
            old.iter().zip(new).enumerate().map(|(at, (a, b))| (Step::Index(at), a, b)).collect()
        }
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            old.iter().map(|(key, it)| (Step::Key(key.clone()), it, &new[key])).collect()
        }
        _ => {
            let edit = Edit::new(path.clone(), Some(returned.clone()), Some(restored.clone()));
            return edits.push(Edit { certainty: Certainty::Possible, ..edit });
        }
    };
    for (step, returned, restored) in parts {
        path.0.push(step);
        add_edits(returned, restored, path, edits);
        path.0.pop();
    }
}

/// The properties that a change set lists although garbled text is all that differs in them.
pub(crate) fn edited_properties(resource: &ResourceChange, planned: &PlannedChange) -> Vec<String> {
    let listed = planned.details.iter().filter(|it| !it.dynamic).filter_map(|it| it.name.clone());
    let only_garbled = listed.filter(|name| {
        let mut edits = resource.edits.iter().filter(|it| it.property() == Some(name)).peekable();
        edits.peek().is_some() && edits.all(Edit::is_garbled)
    });
    only_garbled.collect()
}
