//! The report for programs. Its shape is documented in `docs/diff.md`; within one version, keys and
//! enumerated values may be added, but none is removed or changes its meaning.

use kumiki_diff::{
    Action, Cause, Certainty, Direction, Edit, Failure, Fold, Grant, Impact, Level,
    PermissionChange, ResourceChange, SettingChange, Sign, StackDiff, Step,
};
use serde_json::{Value, json};

use super::{AssetChange, Stack};

const VERSION: u32 = 1;

/// Everything about the stacks, with nothing folded or left out.
pub fn json(stacks: &[Stack<'_>]) -> Value {
    json!({ "version": VERSION, "stacks": stacks.iter().map(stack).collect::<Value>() })
}

pub(super) fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

fn stack(stack: &Stack<'_>) -> Value {
    let diff = stack.diff;
    let risks = diff.risks();
    let stops = |level| !risks.stopped_by(Some(level)).is_empty();
    let summary = json!({
        "name": stack.name,
        "environment": stack.environment,
        "action": match diff.action {
            Action::Create => "create",
            Action::Delete => "delete",
            Action::Update if !diff.is_empty() => "update",
            Action::Update | Action::Skip => "none",
        },
        "method": if diff.refined { "change-set" } else { "template" },
        "empty": diff.is_empty(),
        "broadening": stops(Level::Broadening),
        "destructive": stops(Level::Destructive),
        "losesData": risks.iter().any(|risk| risk.is_loss()),
        "failures": diff.failures.iter().map(failure).collect::<Value>(),
        "doubts": diff.doubts.iter().map(ToString::to_string).collect::<Value>(),
        "settings": diff.settings.iter().map(setting).collect::<Value>(),
        "parameters": diff.parameters.iter().map(setting).collect::<Value>(),
    });
    merged(summary, contents(stack, diff, &[]))
}

/// What an outermost stack and a nested one have in common.
fn contents(stack: &Stack<'_>, diff: &StackDiff, trail: &[&str]) -> Value {
    let resources = diff.resources.iter().map(|it| resource(stack, diff, it, trail));
    json!({
        "template": diff.sections.iter().map(edit).collect::<Value>(),
        "resources": resources.collect::<Value>(),
        "permissions": diff.permissions.iter().map(permission).collect::<Value>(),
    })
}

fn failure(failure: &Failure) -> Value {
    json!({
        "kind": failure.reason.code(),
        "logicalId": (!failure.resource.is_empty()).then_some(&failure.resource),
        "certain": failure.certain,
        "reason": failure.reason.to_string(),
    })
}

fn setting(setting: &SettingChange) -> Value {
    json!({ "name": setting.name, "old": setting.old, "new": setting.new, "certain": setting.certain })
}

fn resource(
    stack: &Stack<'_>,
    diff: &StackDiff,
    resource: &ResourceChange,
    trail: &[&str],
) -> Value {
    let logical_id = resource.logical_id.as_str();
    let below = [trail, &[logical_id]].concat();
    json!({
        "logicalId": logical_id,
        "type": resource.resource_type,
        "path": diff.paths.get(logical_id),
        "impact": match resource.impact {
            Impact::Dormant => "none",
            Impact::Import => "import",
            Impact::Create => "create",
            Impact::Update => "update",
            Impact::Orphan => "orphan",
            Impact::MayReplace => "may-replace",
            Impact::Replace => "replace",
            Impact::MayDestroy => "may-destroy",
            Impact::Destroy => "destroy",
        },
        "losesData": resource.loses_state(),
        "successor": resource.successor.as_ref().map(|it| json!({
            "stack": if it.stack.is_empty() { stack.name } else { &it.stack },
            "logicalId": ([it.nesting.as_slice(), std::slice::from_ref(&it.logical_id)].concat().join("/")),
            "path": it.path,
        })),
        "cdkMetadata": resource.is_cdk_metadata(),
        "unreadable": resource.unreadable,
        "condition": resource.condition,
        "moved": resource.moved.as_ref().map(|it| json!({ "stack": it.stack, "logicalId": it.logical_id })),
        "changes": resource.edits.iter().map(edit).collect::<Value>(),
        "files": stack.asset(trail, logical_id).map(files),
        "nested": resource.nested.as_ref().map(|nested| contents(stack, nested, &below)),
    })
}

fn files(asset: &AssetChange) -> Value {
    match asset {
        AssetChange::Files { added, removed, changed } => {
            json!({ "added": added, "removed": removed, "changed": changed })
        }
        AssetChange::Unknown(reason) => json!({ "error": reason }),
    }
}

fn edit(edit: &Edit) -> Value {
    let path = edit.path.0.iter().map(|step| match step {
        Step::Key(key) => json!(key),
        Step::Index(index) => json!(index),
    });
    let causes = edit.causes.iter().map(|cause| match cause {
        Cause::Parameter(name) => json!({ "kind": "parameter", "name": name }),
        Cause::Condition(name) => json!({ "kind": "condition", "name": name }),
        Cause::Mapping(name) => json!({ "kind": "mapping", "name": name }),
        Cause::Resource(name) => json!({ "kind": "resource", "name": name }),
        Cause::Hotswap(name) => json!({ "kind": "hotswap", "name": name }),
        Cause::ChangeSet => json!({ "kind": "change-set", "name": null }),
    });
    json!({
        "path": path.collect::<Value>(),
        "old": edit.old,
        "new": edit.new,
        "certain": edit.certainty == Certainty::Certain,
        "replaces": match edit.replaces {
            None => "no",
            Some(Certainty::Possible) => "maybe",
            Some(Certainty::Certain) => "yes",
        },
        "causes": causes.collect::<Value>(),
        "fold": edit.fold.map(|fold| match fold {
            Fold::AssetHash => "asset-hash",
            Fold::NestedTemplate => "nested-template",
            Fold::CdkMetadata => "cdk-metadata",
        }),
    })
}

fn permission(permission: &PermissionChange) -> Value {
    let grant = match &permission.grant {
        Grant::Statement { sid, effect, actions, resources, principals, condition } => json!({
            "kind": "statement",
            "sid": sid,
            "effect": effect,
            "actions": actions,
            "resources": resources,
            "principals": principals,
            "condition": condition.as_ref().and_then(|text| serde_json::from_str::<Value>(text).ok()),
        }),
        Grant::ManagedPolicy { identity, policy } => {
            json!({ "kind": "managed-policy", "identity": identity, "policy": policy })
        }
        Grant::Boundary { identity, policy } => {
            json!({ "kind": "boundary", "identity": identity, "policy": policy })
        }
        Grant::Rule { group, direction, protocol, peer } => json!({
            "kind": "security-group-rule",
            "group": group,
            "direction": if *direction == Direction::In { "in" } else { "out" },
            "protocol": protocol,
            "peer": peer,
        }),
        Grant::Other { description } => json!({ "kind": "other", "description": description }),
        Grant::Unreadable { description } => {
            json!({ "kind": "unreadable", "description": description })
        }
    };
    let change = json!({
        "change": if permission.sign == Sign::Added { "added" } else { "removed" },
        "logicalId": permission.logical_id,
        "broadens": permission.broadens,
        "when": permission.when,
        "reason": permission.reason,
    });
    merged(change, grant)
}
