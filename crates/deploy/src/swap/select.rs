//! Sorts a comparison into swaps and leftovers, and finds the swaps that a deploy has to undo.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
use kumiki_diff::{
    Action, Certainty, DoubtKind, Edit, Fold, Impact, ResourceChange, SettingChange, StackDiff,
    StackState,
};
use kumiki_hotswap::{ALIAS, SERVICE, Users, VERSION, can_swap, serves_only_deployments};
use kumiki_template::{Reference, entries, references};
use serde_json::Value;

use super::address::nested;
use super::{Hotswap, Leftover, Record, Swap, qualified};

/// The parameters of a legacy asset are named after its hash. Unlike the others, a swap can do
/// without CloudFormation learning their new values.
const ASSET_PARAMETERS: &str = "AssetParameters";

/// Sorts `diff`, which leads from `live` to `wanted`. Whatever is in it and cannot be swapped is
/// left over.
pub(crate) fn select(
    diff: &StackDiff,
    (live, record): (&StackState, &Record),
    wanted: &StackState,
) -> Hotswap {
    if diff.action == Action::Delete {
        return Hotswap::refused("its template has no resources");
    }
    let mut hotswap = Hotswap::default();
    for setting in &diff.settings {
        let subject = match setting.name.as_str() {
            SettingChange::TERMINATION_PROTECTION => "termination protection".to_owned(),
            tag if tag.starts_with(SettingChange::TAG_PREFIX) => "the stack's tags".to_owned(),
            other => format!("the stack's {other}"),
        };
        hotswap.leave(subject, "changed");
    }
    for parameter in diff.parameters.iter().filter(|it| !it.name.starts_with(ASSET_PARAMETERS)) {
        hotswap.leave(format!("the value of parameter {}", parameter.name), "changed");
    }
    for doubt in &diff.doubts {
        match doubt.kind {
            DoubtKind::Other => hotswap.leave("the stack".to_owned(), &doubt.to_string()),
            _ => hotswap.doubts.push(doubt.to_string()),
        }
    }
    let undeployed = diff.parameters.iter().map(|it| it.name.as_str()).collect();
    Sorter::new(Vec::new(), diff, (live, record), wanted, undeployed).sort(&mut hotswap);
    hotswap
}

/// The swaps on record that would outlast a deployment of `wanted`: CloudFormation rewrites only
/// the properties that differ between its two templates.
pub(crate) fn to_undo(record: &Record, deployed: &StackState, wanted: &StackState) -> Vec<Swap> {
    let mut swaps = IndexMap::new();
    for (address, live) in record.iter() {
        let (Some(old), Some(new)) = (address.resource_in(deployed), address.resource_in(wanted))
        else {
            continue;
        };
        let [original, value] = [old, new].map(|it| &it["Properties"][&address.property]);
        let is_rewritten =
            old["Type"] != new["Type"] || kumiki_template::restore_text(original, value) != *value;
        if live != value && !is_rewritten {
            let swap = swaps.entry((&address.nesting, &address.resource)).or_insert_with(|| Swap {
                nesting: address.nesting.clone(),
                logical_id: address.resource.clone(),
                resource_type: new["Type"].as_str().unwrap_or_default().to_owned(),
                properties: Vec::new(),
                reads_undeployed: false,
            });
            swap.properties.push(address.property.clone());
        }
    }
    swaps.into_values().collect()
}

impl Hotswap {
    fn leave(&mut self, subject: String, reason: &str) {
        let leftover = Leftover { subject, reason: reason.to_owned() };
        if self.leftovers.last() != Some(&leftover) {
            self.leftovers.push(leftover);
        }
    }
}

/// The part of the comparison that is about one stack, root or nested.
struct Sorter<'a> {
    nesting: Vec<String>,
    diff: &'a StackDiff,
    live: &'a StackState,
    wanted: &'a StackState,
    record: &'a Record,
    /// The resources that are swapped now, or were earlier.
    swapped: HashSet<&'a str>,
    users: Users<'a>,
    /// The parameters whose values CloudFormation does not have.
    undeployed: HashSet<&'a str>,
}

impl<'a> Sorter<'a> {
    fn new(
        nesting: Vec<String>,
        diff: &'a StackDiff,
        (live, record): (&'a StackState, &'a Record),
        wanted: &'a StackState,
        mut undeployed: HashSet<&'a str>,
    ) -> Self {
        let declared = diff.sections.iter().filter(|it| it.path.key(0) == Some("Parameters"));
        undeployed.extend(declared.filter_map(|edit| edit.path.key(1)));
        undeployed.retain(|name| !name.starts_with(ASSET_PARAMETERS));
        let now = diff.resources.iter().filter(|resource| {
            let mut edited =
                resource.edits.iter().filter(|it| !it.indirect).flat_map(Edit::property);
            edited.any(|name| can_swap(&resource.resource_type, name))
        });
        let earlier = record.iter().map(|it| it.0).filter(|address| address.nesting == nesting);
        let swapped =
            now.map(|it| it.logical_id.as_str()).chain(earlier.map(|it| &*it.resource)).collect();
        let users = Users::index(&wanted.template);
        Self { nesting, diff, live, wanted, record, swapped, users, undeployed }
    }

    fn sort(&self, hotswap: &mut Hotswap) {
        self.diff.sections.iter().for_each(|edit| self.section(edit, hotswap));
        let renamed = renamed_versions(&self.diff.resources, |it| self.is_published_by_swap(it));
        for resource in &self.diff.resources {
            let id = resource.logical_id.as_str();
            if resource.is_cdk_metadata()
                || resource.impact == Impact::Dormant
                || renamed.contains(id)
            {
                continue;
            }
            let subject = format!("{} ({})", qualified(&self.nesting, id), resource.resource_type);
            match (resource.impact, &resource.before, &resource.after) {
                (Impact::Create | Impact::Import, ..) | (_, None, _) => {
                    hotswap.leave(subject, "added")
                }
                (Impact::Destroy | Impact::Orphan, ..) | (_, _, None) => {
                    hotswap.leave(subject, "removed")
                }
                (_, Some(old), Some(new)) if old["Type"] != new["Type"] => {
                    hotswap.leave(subject, "changed");
                }
                _ => self.update(resource, subject, hotswap),
            }
        }
    }

    fn section(&self, edit: &Edit, hotswap: &mut Hotswap) {
        let section = edit.path.key(0).unwrap_or_default();
        let name = edit.path.key(1);
        if section == "Metadata"
            || edit.fold == Some(Fold::CdkMetadata)
            || is_guess(edit)
            || name.is_some_and(|name| name.starts_with(ASSET_PARAMETERS))
        {
            return;
        }
        let subject = match (section, name) {
            ("Outputs" | "Parameters" | "Conditions" | "Mappings" | "Rules", Some(name)) => {
                let noun = section.trim_end_matches('s').to_lowercase();
                format!("{noun} {}", qualified(&self.nesting, name))
            }
            _ => qualified(&self.nesting, section),
        };
        match (edit.path.0.len() <= 2, &edit.old, &edit.new) {
            _ if edit.is_garbled() => hotswap.unverified.push(subject),
            (true, None, _) => hotswap.leave(subject, "added"),
            (true, _, None) => hotswap.leave(subject, "removed"),
            _ => hotswap.leave(subject, "changed"),
        }
    }

    /// Sorts the edits of a resource that stays.
    fn update(&self, resource: &'a ResourceChange, subject: String, hotswap: &mut Hotswap) {
        let id = resource.logical_id.as_str();
        // A resource that a loop writes out has no place in the record.
        let is_written =
            [self.live, self.wanted].iter().all(|it| it.template["Resources"].get(id).is_some());
        let (mut swapped, mut fixed, mut garbled) =
            (IndexSet::new(), IndexSet::new(), IndexSet::new());
        for edit in resource.edits.iter().filter(|edit| !self.is_incidental(resource, edit)) {
            let name = edit.property().or(edit.path.key(0)).unwrap_or("its definition");
            let is_swappable = edit.property().is_some() && can_swap(&resource.resource_type, name);
            match is_swappable && is_written && !edit.indirect {
                true => swapped.insert(name),
                false if edit.is_garbled() => garbled.insert(name),
                false => fixed.insert(name),
            };
        }
        fixed.retain(|name| !swapped.contains(name));
        let unverified = garbled.difference(&fixed);
        hotswap
            .unverified
            .extend(unverified.map(|it| format!("{it} of {}", qualified(&self.nesting, id))));
        if !fixed.is_empty() {
            hotswap.leave(subject, &format!("{} changed", Vec::from_iter(fixed).join(", ")));
        }
        if !swapped.is_empty() {
            let properties = &self.wanted.template["Resources"][id]["Properties"];
            hotswap.swaps.push(Swap {
                nesting: self.nesting.clone(),
                logical_id: id.to_owned(),
                resource_type: resource.resource_type.clone(),
                reads_undeployed: swapped
                    .iter()
                    .any(|name| self.reads_undeployed(&properties[name])),
                properties: swapped.into_iter().map(str::to_owned).collect(),
            });
        }
        if let Some(child) = self.child(resource) {
            child.sort(hotswap);
        }
    }

    fn child(&self, resource: &'a ResourceChange) -> Option<Self> {
        let below = std::slice::from_ref(&resource.logical_id);
        let (live, wanted) = (nested(self.live, below)?, nested(self.wanted, below)?);
        let declared = entries(&wanted.template["Parameters"]).keys();
        let undeployed = declared.map(String::as_str).filter(|name| passes_anew(resource, name));
        let nesting = [&self.nesting, below].concat();
        let (diff, live) = (resource.nested.as_deref()?, (live, self.record));
        Some(Self::new(nesting, diff, live, wanted, undeployed.collect()))
    }

    /// Whether an edit has no effect, or is there only because of another that is sorted elsewhere.
    fn is_incidental(&self, resource: &ResourceChange, edit: &Edit) -> bool {
        let id = resource.logical_id.as_str();
        let resources = &self.wanted.template["Resources"];
        match (resource.resource_type.as_str(), edit.property()) {
            _ if is_guess(edit) => true,
            (_, None) if edit.path.key(0) == Some("Metadata") => is_cdks_own(edit),
            (_, None) => edit.path.key(0) == Some("DependsOn"),
            (_, Some("TemplateURL")) => {
                self.live.nested.contains_key(id) && self.wanted.nested.contains_key(id)
            }
            (SERVICE, Some("TaskDefinition")) => edit.indirect,
            (ALIAS, Some(name @ "FunctionVersion")) => {
                let mut follows_version = false;
                references(&resources[id]["Properties"][name], &mut |reference| {
                    let target = reference.logical_id();
                    follows_version |=
                        target.is_some_and(|it| self.is_published_by_swap(&resources[it]));
                });
                follows_version
            }
            (_, Some("PolicyDocument")) => serves_only_deployments(id, &resources[id], &self.users),
            _ => false,
        }
    }

    /// Whether this is a version of a function that is swapped.
    fn is_published_by_swap(&self, version: &Value) -> bool {
        let mut found = false;
        references(&version["Properties"]["FunctionName"], &mut |reference| {
            found |= reference.logical_id().is_some_and(|it| self.swapped.contains(it));
        });
        found && version["Type"] == VERSION
    }

    fn reads_undeployed(&self, value: &Value) -> bool {
        let is_edited =
            |section| self.diff.sections.iter().any(|it| it.path.key(0) == Some(section));
        let mut found = false;
        references(value, &mut |reference| {
            found |= match reference {
                Reference::Name(name) => self.undeployed.contains(name),
                Reference::Attribute(..) => false,
                Reference::Condition(_) => is_edited("Conditions") || !self.undeployed.is_empty(),
                Reference::Mapping(_) => is_edited("Mappings"),
            };
        });
        found
    }
}

/// Whether a nested stack's parameter gets another value from its parent than it has.
pub(super) fn passes_anew(stack: &ResourceChange, parameter: &str) -> bool {
    let mut edits = stack.edits.iter().filter(|edit| !is_guess(edit));
    edits.any(|edit| {
        edit.property() == Some("Parameters") && edit.path.key(2).is_none_or(|it| it == parameter)
    })
}

/// Whether an edit of a resource's `Metadata` touches only what the library writes there.
fn is_cdks_own(edit: &Edit) -> bool {
    let is_own = |key: &str| key.starts_with("aws:cdk:") || key.starts_with("aws:asset:");
    let mut keys = edit.old.iter().chain(&edit.new).flat_map(|it| entries(it).keys());
    edit.path.key(1).map_or_else(|| keys.all(|key| is_own(key)), is_own)
}

/// A value that reads something which only may change. What it reads is swapped or left over.
fn is_guess(edit: &Edit) -> bool {
    edit.indirect && edit.certainty == Certainty::Possible
}

/// The library gives a function's version a new logical id whenever the function changes. Both
/// ids of such a pair are returned; swapping the function publishes the version.
fn renamed_versions(
    resources: &[ResourceChange],
    is_published: impl Fn(&Value) -> bool,
) -> HashSet<&str> {
    let is_published = &is_published;
    let only = |side: fn(&ResourceChange) -> (&Option<Value>, &Option<Value>)| {
        let versions = resources.iter().filter(|it| it.resource_type == VERSION);
        versions.filter_map(move |version| match side(version) {
            (Some(it), None) if is_published(it) => {
                Some((it["Properties"].to_string(), version.logical_id.as_str()))
            }
            _ => None,
        })
    };
    let mut removed: IndexMap<_, _> = only(|it| (&it.before, &it.after)).collect();
    let added = only(|it| (&it.after, &it.before));
    added.filter_map(|(key, id)| Some([id, removed.swap_remove(&key)?])).flatten().collect()
}
