//! Text outside ASCII, for which CloudFormation returns `?`.
//!
//! The comparison takes such text for unchanged, as it nearly always is. Each place is still listed
//! as an uncertain edit, and counts as a value that is known only during the deploy.

use serde_json::Value;

use crate::edit::{Certainty, Edit, Path, Step};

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
