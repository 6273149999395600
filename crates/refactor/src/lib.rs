//! Which deployed resources an app has renamed or moved, and the templates that tell
//! CloudFormation so. Nothing here reads a file or calls AWS.
//!
//! A stack refactor may change nothing but where resources are. So [`propose`] starts from the
//! deployed templates and applies only the moves; the app's other edits are left to a deploy.

mod matching;
mod obstacle;
pub mod orphan;
mod proposal;
mod templates;
mod world;

pub use obstacle::Obstacle;
pub use proposal::{Ambiguity, Blocked, Known, Move, Proposal, propose};
pub use world::{Place, Resource, Stack};

use serde_json::{Value, json};

/// Makes CloudFormation forget a resource without deleting it, once it leaves the template.
fn retain(resource: &mut Value) {
    resource["DeletionPolicy"] = json!("Retain");
    resource["UpdateReplacePolicy"] = json!("Retain");
}

/// CloudFormation takes no stack without resources. This one costs and does nothing, and has the
/// official CLI's name for it.
fn add_placeholder(template: &mut Value) {
    template["Resources"]["CDKOrphanPlaceholder"] =
        json!({ "Type": "AWS::CloudFormation::WaitConditionHandle" });
}

/// Renames the entries of a resource's `DependsOn`, and drops those for which there is no name.
fn redirect_waits(resource: &mut Value, rename: impl Fn(&str) -> Option<String>) {
    let waits = match resource.get("DependsOn") {
        Some(Value::String(id)) => rename(id).map(Value::from),
        Some(Value::Array(ids)) if !ids.is_empty() => {
            let ids: Vec<_> = ids.iter().filter_map(|id| rename(id.as_str()?)).collect();
            (!ids.is_empty()).then(|| ids.into())
        }
        _ => return,
    };
    match (waits, resource.as_object_mut()) {
        (Some(waits), Some(fields)) => drop(fields.insert("DependsOn".into(), waits)),
        (None, Some(fields)) => drop(fields.shift_remove("DependsOn")),
        (_, None) => {}
    }
}

/// An output's key, which takes only letters and digits.
fn output_key(parts: [&str; 3]) -> String {
    parts.concat().replace(|letter: char| !letter.is_ascii_alphanumeric(), "")
}
