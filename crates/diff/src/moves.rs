//! Recognises a resource that is removed in one place and added, unchanged, in another.

use std::collections::HashMap;

use serde_json::{Map, Value};

use crate::change::{Move, ResourceChange, StackDiff};
use crate::value::{attribute, intrinsic};

/// Pairs removed with added resources of the same type and properties across the named stacks of
/// one environment, and sets [`ResourceChange::moved`] on both. Ambiguous pairs are left alone.
///
/// A deploy still deletes the one and creates the other; this only explains why.
pub fn find_moves(stacks: &mut [(&str, &mut StackDiff)]) {
    type Place = (usize, usize);
    let mut candidates: HashMap<String, (Vec<Place>, Vec<Place>)> = HashMap::new();
    for (stack, (_, diff)) in stacks.iter().enumerate() {
        for (position, resource) in diff.resources.iter().enumerate() {
            let Some(fingerprint) = fingerprint(resource) else { continue };
            let (removed, added) = candidates.entry(fingerprint).or_default();
            if resource.after.is_none() { removed } else { added }.push((stack, position));
        }
    }
    for (removed, added) in candidates.into_values() {
        let (&[from], &[to]) = (removed.as_slice(), added.as_slice()) else { continue };
        for (here, there) in [(from, to), (to, from)] {
            let (stack, diff) = &stacks[there.0];
            let logical_id = diff.resources[there.1].logical_id.clone();
            let other = Move { stack: (*stack).to_owned(), logical_id };
            stacks[here.0].1.resources[here.1].moved = Some(other);
        }
    }
}

/// Identifies the content of a resource that only one template has.
fn fingerprint(resource: &ResourceChange) -> Option<String> {
    let definition = resource.before.as_ref().xor(resource.after.as_ref())?;
    let content = anonymous(&definition["Properties"]);
    (!resource.is_cdk_metadata()).then(|| format!("{} {content}", resource.resource_type))
}

/// The value with sorted keys and without the names in its references, which move along with it.
pub(crate) fn anonymous(value: &Value) -> Value {
    match (value, intrinsic(value)) {
        (_, Some(("Ref", Value::String(name)))) if !name.starts_with("AWS::") => "Ref".into(),
        (_, Some(("Fn::GetAtt", argument))) => attribute(argument).map(|(_, name)| name).into(),
        (Value::Array(items), _) => items.iter().map(anonymous).collect(),
        (Value::Object(object), _) => {
            let mut object: Map<_, _> =
                object.iter().map(|(key, it)| (key.clone(), anonymous(it))).collect();
            object.sort_keys();
            Value::Object(object)
        }
        _ => value.clone(),
    }
}
