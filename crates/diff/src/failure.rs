//! Changes that CloudFormation or a service will refuse.

use std::collections::HashMap;
use std::fmt;

use serde_json::Value;

use crate::change::{Action, DoubtKind, Impact, ResourceChange, StackDiff};
use crate::names::Name;
use crate::resource::type_of;
use crate::value::{Likeness, Scalars, is_literal, items, likeness};
use crate::{serverless, table};

/// A reason why deploying a stack will or may fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// As in [`Risk::resource`](crate::Risk::resource).
    pub resource: String,
    pub certain: bool,
    pub reason: FailureReason,
}

/// The kinds of [`Failure`]. Each prints as a clause that says why, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FailureReason {
    /// The resource is replaced and keeps this name.
    FixedName(String),
    /// A new resource gets the name of another. Without a holder, that one is outside the plan.
    NameTaken {
        name: String,
        holder: Option<String>,
        retained: bool,
    },
    ExportInUse {
        export: String,
        importers: Vec<String>,
    },
    TypeChanged {
        from: String,
    },
    ServiceTokenChanged,
    /// More than one global secondary index is added or removed.
    SeveralIndexes,
    /// The keys or the projection of this global secondary index are edited.
    IndexEdited(String),
}

impl FailureReason {
    /// A word for scripts.
    pub fn code(&self) -> &'static str {
        match self {
            Self::FixedName(_) => "fixed-name",
            Self::NameTaken { .. } => "name-taken",
            Self::ExportInUse { .. } => "export-in-use",
            Self::TypeChanged { .. } => "type-changed",
            Self::ServiceTokenChanged => "service-token-changed",
            Self::SeveralIndexes | Self::IndexEdited(_) => "index-change",
        }
    }
}

impl fmt::Display for FailureReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FixedName(name) => write!(
                f,
                "a replacement is created before the old resource is deleted, and both would have \
                 the fixed name {name}. Give it a new name"
            ),
            Self::NameTaken { name, holder: None, .. } => write!(
                f,
                "a resource with the name {name} already exists. Import it, delete it, or use \
                 another name"
            ),
            Self::NameTaken { name, holder: Some(holder), retained: true } => write!(
                f,
                "the name {name} stays with {holder}, which is retained. Move or import that \
                 resource, or use another name"
            ),
            Self::NameTaken { name, holder: Some(holder), retained: false } => write!(
                f,
                "{holder} still has the name {name} when this is created. Move that resource, or \
                 use another name"
            ),
            Self::ExportInUse { export, importers } => write!(
                f,
                "the export {export} cannot change or go while it is in use by {}. Stop importing \
                 it there first",
                importers.join(", ")
            ),
            Self::TypeChanged { from } => write!(
                f,
                "it was {from}, and CloudFormation cannot change the type of a logical id. Give \
                 it a new id"
            ),
            Self::ServiceTokenChanged => f.write_str(
                "CloudFormation cannot change the ServiceToken of a custom resource. Give it a new id",
            ),
            Self::SeveralIndexes => f.write_str(
                "DynamoDB adds or removes one global secondary index in an update. Deploy them one \
                 at a time",
            ),
            Self::IndexEdited(index) => write!(
                f,
                "the keys and the projection of the index {index} cannot change. Add a new index, \
                 then remove this one"
            ),
        }
    }
}

/// A resource that has a name before the deploy and is to give it up.
struct Holder<'a> {
    stack: usize,
    trail: Vec<&'a str>,
    change: &'a ResourceChange,
    label: String,
}

/// A fixed name that a deploy gives to a new stateful resource, and that nothing in the plan has now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewName {
    /// As in [`Risk::resource`](crate::Risk::resource).
    pub resource: String,
    pub resource_type: String,
    pub name: String,
    /// False if an earlier stack removes a resource of this type whose name is not known.
    pub certain: bool,
}

/// The failures of each stack that its resources show, and the names that it needs free.
pub(crate) fn find(stacks: &[(&str, &StackDiff)]) -> Vec<(Vec<Failure>, Vec<NewName>)> {
    let holders = holders(stacks);
    let each = stacks.iter().enumerate().map(|(stack, (_, root))| {
        let (mut failures, mut names) = (Vec::new(), Vec::new());
        let is_known = root.is_known();
        for (trail, diff) in root.flatten() {
            for change in &diff.resources {
                let resource = [trail.as_slice(), &[&change.logical_id]].concat().join("/");
                let is_known = is_known && change.condition.is_none();
                let mut found = refused_update(change);
                if let Some(name) = claimed(change) {
                    let is_here = |it: &&Holder<'_>| it.stack == stack && it.trail == trail;
                    let mut all = holders.get(name).into_iter().flatten();
                    match all.find(|holder| name.sources.is_empty() || is_here(holder)) {
                        Some(holder) => found = conflict(name, change, stack, holder).or(found),
                        None if is_known && can_be_looked_up(name, change) => names.push(NewName {
                            resource: resource.clone(),
                            resource_type: serverless::underlying(&change.resource_type).to_owned(),
                            name: name.text.clone(),
                            certain: !may_be_freed(&stacks[..stack], &change.resource_type),
                        }),
                        None => {}
                    }
                }
                failures.extend(found.map(|(reason, certain)| Failure {
                    resource,
                    certain: certain && is_known,
                    reason,
                }));
            }
        }
        (failures, names)
    });
    each.collect()
}

impl StackDiff {
    /// Whether the two templates are what is deployed and what will be.
    pub fn is_known(&self) -> bool {
        self.doubts.iter().all(|doubt| match doubt.kind {
            DoubtKind::Transform => {
                serverless::is_serverless(&doubt.subject)
                    || doubt.subject == kumiki_template::LANGUAGE_EXTENSIONS
            }
            kind => kind != DoubtKind::Other,
        })
    }
}

fn holders<'a>(stacks: &[(&str, &'a StackDiff)]) -> HashMap<&'a Name, Vec<Holder<'a>>> {
    let mut holders: HashMap<_, Vec<_>> = HashMap::new();
    for (stack, (stack_name, root)) in stacks.iter().enumerate() {
        for (trail, diff) in root.flatten() {
            for change in diff.resources.iter().filter(|it| it.impact.is_destructive()) {
                let Some(name) = &change.names.0 else { continue };
                let label = diff.locate(stack_name, &trail, change).to_string();
                let holder = Holder { stack, trail: trail.clone(), change, label };
                holders.entry(name).or_default().push(holder);
            }
        }
    }
    holders
}

/// The name that the resource gets and does not have yet.
fn claimed(change: &ResourceChange) -> Option<&Name> {
    let is_new = match change.impact {
        Impact::Create => true,
        Impact::Replace => change.replaced_for_sure && change.names.0 != change.names.1,
        _ => false,
    };
    change.names.1.as_ref().filter(|_| is_new)
}

fn can_be_looked_up(name: &Name, change: &ResourceChange) -> bool {
    // A resource that was named by CloudFormation may be given that very name.
    (change.impact == Impact::Create || change.names.0.is_some())
        && change.stateful
        && !change.may_be_imported
        && name.scope.iter().all(String::is_empty)
        && !name.text.contains(['$', '{'])
}

fn may_be_freed(earlier: &[(&str, &StackDiff)], resource_type: &str) -> bool {
    let diffs = earlier.iter().flat_map(|(_, root)| root.flatten());
    diffs.flat_map(|(_, diff)| &diff.resources).any(|it| {
        it.impact > Impact::Orphan
            && (it.unreadable || it.resource_type == resource_type)
            && it.names.0.as_ref().is_none_or(|name| !name.sources.is_empty())
    })
}

/// A reason, and whether it is certain.
type Finding = Option<(FailureReason, bool)>;

fn conflict(name: &Name, change: &ResourceChange, stack: usize, holder: &Holder<'_>) -> Finding {
    let retained = holder.change.impact == Impact::Orphan;
    // Within a stack, CloudFormation deletes last. Another stack may be done by then.
    let is_free = holder.stack < stack && (!retained || change.may_be_imported);
    let certain = holder.stack == stack || (retained && !change.may_be_imported);
    let (name, label) = (name.text.clone(), holder.label.clone());
    let reason = FailureReason::NameTaken { name, holder: Some(label), retained };
    (!is_free).then_some((reason, certain && holder.change.condition.is_none()))
}

fn refused_update(change: &ResourceChange) -> Finding {
    if !matches!(change.impact, Impact::Update | Impact::MayReplace | Impact::Replace) {
        return None;
    }
    let (before, after) = (change.before.as_ref()?, change.after.as_ref()?);
    if serverless::underlying(type_of(before)) != serverless::underlying(type_of(after)) {
        let is_plain = |it| !serverless::is_serverless(type_of(it));
        let reason = FailureReason::TypeChanged { from: type_of(before).to_owned() };
        return Some((reason, is_plain(before) && is_plain(after)));
    }
    if change.impact == Impact::Update {
        return refused_indexes(&change.resource_type, before, after).map(|it| (it, false));
    }
    let certain = change.impact == Impact::Replace && change.replaced_for_sure;
    let has_new_token = change
        .edits
        .iter()
        .any(|it| it.replaces.is_some() && it.property() == Some("ServiceToken"));
    if table::is_custom(&change.resource_type) && has_new_token && change.impact == Impact::Replace
    {
        return Some((FailureReason::ServiceTokenChanged, certain));
    }
    let name = change.names.0.as_ref().filter(|_| change.names.0 == change.names.1)?;
    Some((FailureReason::FixedName(name.text.clone()), certain))
}

/// Never certain: DynamoDB goes by the indexes that the table has, which may have drifted.
fn refused_indexes(resource_type: &str, before: &Value, after: &Value) -> Option<FailureReason> {
    let [old, new] = [before, after].map(|it| &it["Properties"]["GlobalSecondaryIndexes"]);
    let [old, new] = [old, new].map(items);
    let is_named = |index: &Value| index["IndexName"].is_string();
    if !resource_type.starts_with("AWS::DynamoDB::") || !old.iter().chain(new).all(is_named) {
        return None;
    }
    let mut kept = 0;
    for index in old {
        let Some(now) = new.iter().find(|it| it["IndexName"] == index["IndexName"]) else {
            continue;
        };
        kept += 1;
        let differs = |(old, new): (&Value, &Value)| {
            is_literal(old)
                && is_literal(new)
                && likeness(Some(old), Some(new), Scalars::Converted) == Likeness::Different
        };
        if ["KeySchema", "Projection"].iter().any(|key| differs((&index[key], &now[key]))) {
            return Some(FailureReason::IndexEdited(index["IndexName"].as_str()?.to_owned()));
        }
    }
    ((old.len() + new.len()).saturating_sub(2 * kept) > 1).then_some(FailureReason::SeveralIndexes)
}

/// The exports that one of the stacks changes while another goes on importing them.
pub(crate) fn exports_in_use(stacks: &[(&str, &StackDiff)], producer: usize) -> Vec<Failure> {
    let diff = stacks[producer].1;
    let failures = diff.exports.changed.iter().filter_map(|export| {
        let importers = stacks.iter().enumerate().filter(|(position, (_, other))| {
            let imports = &other.exports;
            *position != producer
                && other.action != Action::Delete
                && imports.imported_before.contains(&export.name)
                && imports.imported_after.contains(&export.name)
        });
        let importers: Vec<String> = importers.map(|(_, (name, _))| (*name).to_owned()).collect();
        (!importers.is_empty()).then(|| export.in_use(importers, diff.is_known()))
    });
    failures.collect()
}
