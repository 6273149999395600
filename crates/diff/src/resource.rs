//! What happens to one resource.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use crate::change::{Impact, ResourceChange};
use crate::edit::{Certainty, Edit, Path};
use crate::reference::Changing;
use crate::replacement::Property;
use crate::side::{LOOP, Side};
use crate::table;
use crate::value::{Scalars, all_keys, entries, inline};
use crate::walk::{Pair, Walk};
use crate::{fold, garbled, names, serverless, side, stateful};

pub(crate) fn type_of(resource: &Value) -> &str {
    resource["Type"].as_str().unwrap_or_default()
}

/// Compares the two definitions of a resource. `None` means that nothing happens to it.
pub(crate) fn compare(pair: &Pair<'_>, logical_id: &str) -> Option<ResourceChange> {
    let (old, new) = (pair.old.resource(logical_id), pair.new.resource(logical_id));
    let resource_type = type_of(new.or(old)?);
    let mut change = ResourceChange::new(logical_id, resource_type, Impact::Update);
    let (existed, exists) = (pair.old.exists(old), pair.new.exists(new));

    let mut undecided = false;
    if let (Some(old), Some(new)) = (old, new) {
        find_edits(pair, old, new, &mut change);
        if let Some(returned) = pair.garbled.and_then(|it| it["Resources"].get(logical_id)) {
            garbled::add_edits(returned, old, &mut Path::default(), &mut change.edits);
        }
        undecided = may_come_or_go(pair, logical_id);
        if serverless::underlying(type_of(old)) != serverless::underlying(resource_type) {
            change.impact = Impact::Replace;
        }
        if existed == exists && !undecided {
            // Nothing reads the values of a resource that does not exist.
            change.edits.retain(|edit| exists != Some(false) || !edit.indirect);
            if change.edits.is_empty() {
                return None;
            }
        }
    }

    let replaced = change.edits.iter().filter_map(|edit| edit.replaces).max();
    let updated = change.impact.max(match replaced {
        Some(Certainty::Certain) => Impact::Replace,
        Some(Certainty::Possible) => Impact::MayReplace,
        None => Impact::Update,
    });
    // CloudFormation obeys the policy that the deployed template gives.
    let removed = |impact| {
        if is_retained(&pair.old, old, "DeletionPolicy") { Impact::Orphan } else { impact }
    };
    change.impact = match (existed, exists) {
        (Some(false), Some(false)) => Impact::Dormant,
        (Some(false), _) => Impact::Create,
        (Some(true), Some(false)) => removed(Impact::Destroy),
        (None, Some(false)) => removed(Impact::MayDestroy),
        (_, None) if undecided => removed(Impact::MayDestroy).max(updated),
        _ => updated,
    };
    if existed.is_none() || exists.is_none() {
        change.condition = new.and_then(guard).or_else(|| old.and_then(guard));
    }
    change.unreadable = resource_type == side::UNREADABLE || changes_other_stacks(&change);
    change.names =
        (old.and_then(|it| names::of(&pair.old, it)), new.and_then(|it| new_name(pair, it)));
    change.stateful = match (old, new) {
        (Some(old), _) if existed != Some(false) => holds_needed_data(pair, old, &change),
        (_, Some(new)) => {
            stateful::holds_data(resource_type, &stateful::properties(&pair.new, new))
        }
        _ => false,
    };
    change.before = old.cloned();
    change.after = new.cloned();
    Some(change)
}

/// `None` too for a name that is made from something which changes.
fn new_name(pair: &Pair<'_>, resource: &Value) -> Option<names::Name> {
    let changing = &pair.changing;
    let changes = |source: &String| {
        changing.parameters.contains_key(source)
            || changing.resources.contains_key(source)
            || changing.attributes.get(source).is_some_and(|it| !it.is_empty())
                && pair.new.resource(source).is_some_and(|it| type_of(it) == table::NESTED_STACK)
    };
    names::of(&pair.new, resource).filter(|name| !name.sources.iter().any(changes))
}

/// The log group of a function is named after it, and goes where the function goes. If it is
/// retained its logs stay, and the app never needed them back.
fn holds_needed_data(pair: &Pair<'_>, old: &Value, change: &ResourceChange) -> bool {
    let mut sources = change.names.0.iter().flat_map(|name| &name.sources);
    let policy =
        if change.impact == Impact::Orphan { "DeletionPolicy" } else { "UpdateReplacePolicy" };
    let is_kept_log = type_of(old) == "AWS::Logs::LogGroup"
        && sources.any(|source| pair.old.resource(source).is_some())
        && change.impact < Impact::MayDestroy
        && is_retained(&pair.old, Some(old), policy);
    !is_kept_log && stateful::holds_data(type_of(old), &stateful::properties(&pair.old, old))
}

/// Whether this is a stack set whose stacks, which are out of sight, change.
fn changes_other_stacks(change: &ResourceChange) -> bool {
    let reaches_them = |edit: &Edit| {
        let own = ["Description", "OperationPreferences", "Tags"];
        edit.property().is_some_and(|property| !own.contains(&property))
    };
    change.resource_type == "AWS::CloudFormation::StackSet"
        && change.impact != Impact::Dormant
        && (change.impact != Impact::Update || change.edits.iter().any(reaches_them))
}

/// What decides whether a resource exists, in words.
fn guard(resource: &Value) -> Option<String> {
    let looped = || resource.get(LOOP).map(|lists| format!("{LOOP} over {}", inline(lists)));
    resource["Condition"].as_str().map(str::to_owned).or_else(looped)
}

/// Whether a resource whose existence is unknown on some side may come or go.
pub(crate) fn may_come_or_go(pair: &Pair<'_>, logical_id: &str) -> bool {
    let (old, new) =
        (&pair.old.template["Resources"][logical_id], &pair.new.template["Resources"][logical_id]);
    if pair.old.exists(Some(old)).is_some() && pair.new.exists(Some(new)).is_some() {
        return false;
    }
    let stirred = |name: &str| pair.changing.conditions.contains_key(name);
    old["Condition"] != new["Condition"]
        || new["Condition"].as_str().is_some_and(stirred)
        || pair.shift(old.get(LOOP), new.get(LOOP), Scalars::Converted).is_some()
}

pub(crate) fn is_retained(side: &Side<'_>, resource: Option<&Value>, policy: &str) -> bool {
    let policy = resource.and_then(|resource| resource.get(policy));
    let policy = policy.and_then(|policy| side.settle(policy));
    matches!(policy.as_ref().and_then(Value::as_str), Some("Retain" | "RetainExceptOnCreate"))
}

fn find_edits(pair: &Pair<'_>, old: &Value, new: &Value, change: &mut ResourceChange) {
    if !old.is_object() || !new.is_object() {
        let scalars = Scalars::Converted;
        Walk { pair: None, scalars, path: Path::default(), edits: &mut change.edits }
            .values(Some(old), Some(new));
        return;
    }
    for key in all_keys(entries(old), entries(new)) {
        let (before, after) = (&old[key], &new[key]);
        let path = Path::of(&[key]);
        let mut walk =
            Walk { pair: Some(pair), scalars: Scalars::Converted, path, edits: &mut change.edits };
        let keyed = [before, after].iter().all(|value| value.is_object() || value.is_null());
        match key.as_str() {
            "Properties" if keyed => {
                for name in all_keys(entries(before), entries(after)) {
                    find_property_edits(pair, (old, new), name, change);
                }
            }
            "Metadata" => walk.entries(before, after),
            "DependsOn" if dependencies(before) == dependencies(after) => {}
            _ => walk.values(old.get(key), new.get(key)),
        }
    }
    for edit in &mut change.edits {
        edit.fold = fold::of_resource(edit, type_of(new));
    }
}

fn find_property_edits(
    pair: &Pair<'_>,
    (old, new): (&Value, &Value),
    name: &str,
    change: &mut ResourceChange,
) {
    let (before, after) = (old["Properties"].get(name), new["Properties"].get(name));
    let free_form = table::lookup(type_of(new)).is_some_and(|row| row.is_free_form(name));
    let scalars = if free_form { Scalars::Typed } else { Scalars::Converted };
    let first = change.edits.len();
    let path = Path::of(&["Properties", name]);
    Walk { pair: Some(pair), scalars, path, edits: &mut change.edits }.values(before, after);
    if change.edits.len() == first {
        return;
    }
    let mut verdict = Property { pair, resource: new, name, scalars }.judge(before, after);
    if type_of(old) != type_of(new) {
        // SAM and the type that it becomes have other names for some properties.
        verdict.replaces = verdict.replaces.min(Some(Certainty::Possible));
        verdict.proven = false;
    }
    change.edits[first..].iter_mut().for_each(|edit| edit.replaces = verdict.replaces);
    change.documented.extend(verdict.documented.then(|| name.to_owned()));
    change.replaced_for_sure |= verdict.proven;
}

fn dependencies(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Null => BTreeSet::new(),
        Value::Array(names) => names.iter().map(Value::to_string).collect(),
        name => BTreeSet::from([name.to_string()]),
    }
}

/// Records which of a resource's values change, for the resources that read them.
pub(crate) fn propagate(change: &ResourceChange, changing: &mut Changing) {
    let logical_id = &change.logical_id;
    let mut attributes = HashMap::new();
    for edit in change.edits.iter().filter(|edit| !edit.is_garbled()) {
        // An attribute named after a property reports that property.
        let name = match edit.property() {
            Some("LaunchTemplateData") => "LatestVersionNumber",
            Some(same) => same,
            None => continue,
        };
        let known = attributes.entry(name.to_owned()).or_insert(edit.certainty);
        *known = edit.certainty.max(*known);
    }
    // A custom resource's handler may answer an update with a new id and new attributes.
    let answers_anew = table::is_custom(&change.resource_type) && !attributes.is_empty();
    let renewed = match change.impact {
        Impact::Replace => Some(Certainty::Certain),
        Impact::MayReplace => Some(Certainty::Possible),
        Impact::Update => answers_anew.then_some(Certainty::Possible),
        _ => return,
    };
    changing.resources.extend(renewed.map(|certainty| (logical_id.clone(), certainty)));
    let for_sure = change.impact == Impact::Replace && change.replaced_for_sure;
    changing.replaced_for_sure.extend(for_sure.then(|| logical_id.clone()));
    changing.custom.extend(answers_anew.then(|| logical_id.clone()));
    changing.attributes.entry(logical_id.clone()).or_default().extend(attributes);
}
