//! Asks the IAM evaluator whether one template allows anything that another did not.

#[path = "../../../crates/diff/tests/it/permissions/evaluator.rs"]
mod evaluator;

use std::collections::{BTreeMap, BTreeSet};

use kumiki_diff::inline;
use kumiki_template::{entries, intrinsic};
use serde_json::{Value, json};

use self::evaluator::{Caller, Context, all, strings};

/// The properties by which a policy names what it is attached to.
const TARGETS: [&str; 7] = ["Roles", "Users", "Groups", "Bucket", "Queues", "Topics", "SecretId"];
/// Grants that the evaluator does not read. Each must be in the old template word for word.
const OTHER_GRANTS: [&str; 3] =
    ["ManagedPolicyArns", "SecurityGroupIngress", "SecurityGroupEgress"];
const GRANTING_TYPES: [&str; 3] = ["Permission", "SecurityGroupIngress", "SecurityGroupEgress"];

#[derive(Default)]
struct Access {
    /// By what they are attached to.
    statements: BTreeMap<String, Vec<Value>>,
    others: BTreeSet<String>,
}

/// The value with each function as a string.
fn plain(value: &Value) -> Value {
    match value {
        _ if intrinsic(value).is_some() => inline(value).into(),
        Value::Array(items) => items.iter().map(plain).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), plain(it))).collect(),
        _ => value.clone(),
    }
}

fn statements(value: &Value) -> Vec<Value> {
    let inside = value.as_array().into_iter().flatten().chain(entries(value).values());
    match value.get("Effect") {
        Some(_) => vec![value.clone()],
        None => inside.flat_map(statements).collect(),
    }
}

fn read(template: &Value) -> Access {
    let mut access = Access::default();
    for (id, resource) in entries(&template["Resources"]) {
        let properties = plain(&resource["Properties"]);
        let mut holders: Vec<_> = TARGETS.iter().flat_map(|it| strings(&properties[it])).collect();
        holders.extend(holders.is_empty().then(|| format!("${{{id}}}")));
        for holder in holders {
            access.statements.entry(holder).or_default().extend(statements(&properties));
        }
        let items = OTHER_GRANTS.iter().flat_map(|name| strings(&properties[name]));
        // The CDK's rule for "no traffic" has an ICMP type that does not exist.
        let items = items.filter(|it| !it.contains("255.255.255.255/32") || !it.contains(":252,"));
        access.others.extend(items.map(|item| format!("{id} {item}")));
        let is_grant = GRANTING_TYPES.iter().any(|it| inline(&resource["Type"]).ends_with(it));
        access.others.extend(is_grant.then(|| properties.to_string()));
    }
    access
}

/// An example of something that `new` allows and `old` did not. Each statement's own values are
/// tried, with its wildcards filled in, under each statement's condition.
pub fn find(old: &Value, new: &Value) -> Option<String> {
    let (before, after) = (read(old), read(new));
    let remains = |holder: &String| {
        let id = holder.trim_start_matches("${").trim_end_matches('}');
        old["Resources"].get(id).is_none()
            || new["Resources"].get(id).is_some()
            || old["Resources"][id]["DeletionPolicy"] == "Retain"
    };
    let holders = before.statements.keys().chain(after.statements.keys()).filter(|it| remains(it));
    let mut found = holders.filter_map(|holder| {
        let [old, new] =
            [&before, &after].map(|it| it.statements.get(holder).cloned().unwrap_or_default());
        (old != new).then(|| newly_allowed(&old, &new))?.map(|it| format!("{holder}: {it}"))
    });
    found.next().or(after.others.difference(&before.others).next().cloned())
}

fn newly_allowed(old: &[Value], new: &[Value]) -> Option<String> {
    let examples = |values: Vec<String>| -> Vec<String> {
        values.iter().map(|it| it.replace(['*', '?'], "x")).chain(["other".to_owned()]).collect()
    };
    let context = |statement: &Value| -> Context {
        let keys = entries(&statement["Condition"]).values().flat_map(entries);
        keys.map(|(key, values)| (key.to_lowercase(), examples(strings(values))[..1].to_vec()))
            .collect()
    };
    let contexts: BTreeSet<Context> =
        old.iter().chain(new).chain([&json!({})]).map(context).collect();
    for statement in old.iter().chain(new) {
        let principals =
            entries(&statement["Principal"]).values().flat_map(all).map(inline).collect();
        for name in examples(principals) {
            let caller = Caller { name, has_own_policy: true };
            for action in examples(strings(&statement["Action"])) {
                for resource in examples(strings(&statement["Resource"])) {
                    for context in &contexts {
                        let has = |policy: &[Value], effect: &str| {
                            policy.iter().filter(|it| it["Effect"] == effect).any(|it| {
                                evaluator::has_action(it, &action)
                                    && evaluator::has_resource(it, &resource)
                                    && evaluator::has_caller(it, &caller, "")
                                    && evaluator::has_context(it, context)
                            })
                        };
                        let gained = has(new, "Allow") && !has(old, "Allow");
                        if !has(new, "Deny") && (gained || has(old, "Deny")) {
                            return Some(format!("{} may {action} {resource}", caller.name));
                        }
                    }
                }
            }
        }
    }
    None
}
