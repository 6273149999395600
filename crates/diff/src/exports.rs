//! What a stack exports and imports. CloudFormation refuses to change an export that is in use.

use std::collections::{BTreeSet, HashMap};

use kumiki_template::conditional;
use serde_json::Value;

use crate::change::{Impact, ResourceChange};
use crate::failure::{Failure, FailureReason};
use crate::reference::references;
use crate::replacement::surely_differ;
use crate::side::Side;
use crate::value::{Likeness, Scalars, entries, inline, likeness};
use crate::walk::Pair;

/// The exports and imports of a stack and of those nested in it, by export name.
#[derive(Clone, Debug, Default)]
pub struct Exports {
    /// The deployed exports that are removed, or get or may get another value.
    pub changed: Vec<ChangedExport>,
    pub imported_before: BTreeSet<String>,
    pub imported_after: BTreeSet<String>,
}

/// One of [`Exports::changed`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangedExport {
    /// Parts that cannot be known read `${Name}`.
    pub name: String,
    /// False when the value is only written differently, or its source may be replaced.
    pub certain: bool,
}

impl ChangedExport {
    pub(crate) fn in_use(&self, importers: Vec<String>, is_known: bool) -> Failure {
        let reason = FailureReason::ExportInUse { export: self.name.clone(), importers };
        Failure { resource: String::new(), certain: self.certain && is_known, reason }
    }
}

impl Exports {
    pub(crate) fn absorb(&mut self, mut other: Self) {
        self.changed.append(&mut other.changed);
        self.imported_before.append(&mut other.imported_before);
        self.imported_after.append(&mut other.imported_after);
    }
}

/// Those of one template.
pub(crate) fn compare(pair: &Pair<'_>, resources: &[ResourceChange]) -> Exports {
    let replaced =
        resources.iter().filter(|it| matches!(it.impact, Impact::Replace | Impact::MayReplace));
    let replaced: BTreeSet<&str> = replaced.map(|it| it.logical_id.as_str()).collect();
    let new: HashMap<String, Export> = exported(&pair.new).collect();
    // A name that cannot be worked out may be that of any export which seems to go.
    let all_named = new.keys().all(|name| !name.contains('{'));
    let changed = exported(&pair.old).filter_map(|(name, old)| {
        let Some(new) = new.get(&name) else {
            return Some(ChangedExport { certain: all_named && old.exists, name });
        };
        let mut may_change =
            likeness(Some(&old.value), Some(&new.value), Scalars::Converted) == Likeness::Different;
        references(&new.value, &mut |reference| {
            may_change |= reference.logical_id().is_some_and(|id| replaced.contains(id));
        });
        let certain = old.exists && surely_differ(pair, &old.value, &new.value);
        may_change.then_some(ChangedExport { name, certain })
    });
    Exports {
        changed: changed.collect(),
        imported_before: imported(&pair.old),
        imported_after: imported(&pair.new),
    }
}

struct Export {
    value: Value,
    /// False when its condition is unknown.
    exists: bool,
}

fn exported<'a>(side: &'a Side<'_>) -> impl Iterator<Item = (String, Export)> + 'a {
    entries(&side.template["Outputs"]).values().filter_map(|output| {
        let name = side.settle(output["Export"].get("Name")?)?;
        let value = side.settle(&output["Value"]).unwrap_or_default();
        let exists = side.exists(Some(output));
        (exists != Some(false)).then(|| (inline(&name), Export { value, exists: exists.is_some() }))
    })
}

/// Only the imports that are surely made: none under a condition that is false or unknown.
fn imported(side: &Side<'_>) -> BTreeSet<String> {
    fn collect(side: &Side<'_>, value: &Value, names: &mut BTreeSet<String>) {
        match value {
            _ if let Some((condition, then, otherwise)) = conditional(value) => {
                if let Some(holds) = side.condition(condition) {
                    collect(side, if holds { then } else { otherwise }, names);
                }
            }
            Value::Array(items) => items.iter().for_each(|item| collect(side, item, names)),
            Value::Object(all) => {
                let name = all.get("Fn::ImportValue").and_then(|it| side.settle(it));
                names.extend(name.as_ref().map(inline));
                all.values().for_each(|item| collect(side, item, names));
            }
            _ => {}
        }
    }
    let mut names = BTreeSet::new();
    for entry in side.resources().values().chain(entries(&side.template["Outputs"]).values()) {
        if side.exists(Some(entry)) == Some(true) {
            collect(side, entry, &mut names);
        }
    }
    names
}
