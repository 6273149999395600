//! What happens to one resource.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use crate::change::{Impact, ResourceChange};
use crate::edit::{Certainty, Edit, Path};
use crate::reference::Changing;
use crate::side::{LOOP, Side};
use crate::table::{self, Row};
use crate::value::{Scalars, all_keys, entries, inline, project};
use crate::walk::{Pair, Walk};
use crate::{fold, side};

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
        change.edits = edits(pair, old, new);
        undecided = existence_may_change(pair, old, new);
        if type_of(old) != resource_type {
            change.impact = Impact::Replace;
            change.stateful = table::lookup(type_of(old)).is_some_and(Row::is_stateful);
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
    let removed = |impact| if is_retained(&pair.old, old) { Impact::Orphan } else { impact };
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
    change.before = old.cloned();
    change.after = new.cloned();
    Some(change)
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
fn existence_may_change(pair: &Pair<'_>, old: &Value, new: &Value) -> bool {
    if pair.old.exists(Some(old)).is_some() && pair.new.exists(Some(new)).is_some() {
        return false;
    }
    let stirred = |name: &str| pair.changing.conditions.contains_key(name);
    old["Condition"] != new["Condition"]
        || new["Condition"].as_str().is_some_and(stirred)
        || pair.shift(old.get(LOOP), new.get(LOOP), Scalars::Converted).is_some()
}

/// CloudFormation obeys the policy that the deployed template gives.
fn is_retained(side: &Side<'_>, resource: Option<&Value>) -> bool {
    let policy = resource.and_then(|resource| resource.get("DeletionPolicy"));
    let policy = policy.and_then(|policy| side.settle(policy));
    matches!(policy.as_ref().and_then(Value::as_str), Some("Retain" | "RetainExceptOnCreate"))
}

fn edits(pair: &Pair<'_>, old: &Value, new: &Value) -> Vec<Edit> {
    let mut edits = Vec::new();
    if !old.is_object() || !new.is_object() {
        let scalars = Scalars::Converted;
        Walk { pair: None, scalars, path: Path::default(), edits: &mut edits }
            .values(Some(old), Some(new));
        return edits;
    }
    for key in all_keys(entries(old), entries(new)) {
        let (before, after) = (&old[key], &new[key]);
        let path = Path::of(&[key]);
        let mut walk =
            Walk { pair: Some(pair), scalars: Scalars::Converted, path, edits: &mut edits };
        let keyed = [before, after].iter().all(|value| value.is_object() || value.is_null());
        match key.as_str() {
            "Properties" if keyed => {
                for name in all_keys(entries(before), entries(after)) {
                    let property = Property { pair, resource_type: type_of(new), name };
                    edits.append(&mut property.edits(before.get(name), after.get(name)));
                }
            }
            "Metadata" => walk.entries(before, after),
            "DependsOn" if dependencies(before) == dependencies(after) => {}
            _ => walk.values(old.get(key), new.get(key)),
        }
    }
    for edit in &mut edits {
        edit.fold = fold::of_resource(edit, type_of(new));
    }
    edits
}

fn dependencies(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Null => BTreeSet::new(),
        Value::Array(names) => names.iter().map(Value::to_string).collect(),
        name => BTreeSet::from([name.to_string()]),
    }
}

/// One top-level property, the unit in which the specification gives its rules.
struct Property<'a> {
    pair: &'a Pair<'a>,
    resource_type: &'a str,
    name: &'a str,
}

impl Property<'_> {
    fn edits(&self, old: Option<&Value>, new: Option<&Value>) -> Vec<Edit> {
        let row = table::lookup(self.resource_type);
        let free_form = row.is_some_and(|row| row.is_free_form(self.name));
        let scalars = if free_form { Scalars::Typed } else { Scalars::Converted };
        let mut edits = Vec::new();
        let path = Path::of(&["Properties", self.name]);
        Walk { pair: Some(self.pair), scalars, path, edits: &mut edits }.values(old, new);
        if !edits.is_empty() {
            // The text may change while the value stays, as in a branch that is not taken.
            let (old, new) = self.pair.settle(old, new);
            let replaces = self.replaces(row, old.as_ref(), new.as_ref(), scalars);
            edits.iter_mut().for_each(|edit| edit.replaces = replaces);
        }
        edits
    }

    fn replaces(
        &self,
        row: Option<Row>,
        old: Option<&Value>,
        new: Option<&Value>,
        scalars: Scalars,
    ) -> Option<Certainty> {
        let shift = self.pair.shift(old, new, scalars)?;
        if table::is_custom(self.resource_type) {
            return (self.name == "ServiceToken").then_some(shift);
        }
        if self.resource_type == table::CDK_METADATA {
            return None;
        }
        // Nothing is known of this type, or of the properties that a function here stands for.
        let Some(row) = row.filter(|_| !self.name.starts_with("Fn::")) else {
            return Some(Certainty::Possible);
        };
        if row.create_only().any(|name| name == self.name) {
            return Some(shift);
        }
        let touched = |marked: &str| {
            let steps: Vec<&str> = marked.split('.').collect();
            let [old, new] = [old, new].map(|value| {
                let mut found = Vec::new();
                value.into_iter().for_each(|value| project(value, &steps[1..], &mut found));
                found.into_iter().cloned().collect::<Value>()
            });
            self.pair.shift(Some(&old), Some(&new), scalars).is_some()
        };
        let mut marks = row.maybe_create_only();
        marks
            .any(|marked| marked.split('.').next() == Some(self.name) && touched(marked))
            .then_some(Certainty::Possible)
    }
}

/// Records which of a resource's values change, for the resources that read them.
pub(crate) fn propagate(change: &ResourceChange, changing: &mut Changing) {
    let logical_id = &change.logical_id;
    let mut attributes = HashMap::new();
    for edit in &change.edits {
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
    changing.custom.extend(answers_anew.then(|| logical_id.clone()));
    changing.attributes.entry(logical_id.clone()).or_default().extend(attributes);
}
