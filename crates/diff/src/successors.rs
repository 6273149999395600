//! Finds where a stateful resource went that leaves one place while a new one appears in another.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use crate::change::{Impact, Location, ResourceChange, StackDiff};
use crate::moves::anonymous;
use crate::reference::references;
use crate::serverless;
use crate::table::{self, NESTED_STACK};
use crate::value::{inline, intrinsic};

/// A stateful resource that the app has renamed or moved. A deploy creates an empty one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relocation {
    pub from: Location,
    pub to: Location,
    /// Both have the same properties, apart from the logical ids that they refer to.
    pub same_properties: bool,
    /// They share a name, a path or all properties, and no other pair competes. Otherwise
    /// the new resource is only the most similar one.
    pub certain: bool,
}

/// A resource that leaves or arrives.
struct End<'a> {
    location: Location,
    stack: usize,
    change: &'a ResourceChange,
    family: &'a str,
    /// The construct path from its end, without the ids that every construct has.
    ids: Vec<&'a str>,
    /// Each scalar of its properties, with its path.
    content: BTreeSet<String>,
    /// Something that read it now reads something else.
    is_superseded: bool,
}

/// Reasons to take two resources for the same, best first. The last is the only guess.
const EVIDENCE: [fn(&End<'_>, &End<'_>) -> bool; 5] = [
    |old, new| {
        let name = old.change.names.0.as_ref().filter(|name| name.sources.is_empty());
        name.is_some() && name == new.change.names.1.as_ref()
    },
    |old, new| old.shared_ids(new) > 0 && old.content == new.content,
    |old, new| old.shared_ids(new) > 0,
    |old, new| old.content == new.content,
    |old, new| {
        old.is_superseded
            || ((old.stack == new.stack || old.similarity(new) >= 50) && !old.contradicts(new))
    },
];

/// The place in [`EVIDENCE`] of a shared construct id with other properties.
const BY_ID_ALONE: usize = 2;

/// Pairs what leaves the stacks with what arrives in them, one to one.
pub(crate) fn find(stacks: &[(&str, &StackDiff)]) -> Vec<(usize, Relocation)> {
    let (mut leaving, mut arriving) = ends(stacks);
    let mut found = Vec::new();
    for (round, matches) in EVIDENCE.iter().enumerate() {
        let is_guess = round + 1 == EVIDENCE.len();
        let fits = |old: &End<'_>, new: &End<'_>| {
            old.family == new.family
                && !(is_guess && new.change.impact == Impact::Import)
                && matches(old, new)
        };
        let mut position = 0;
        let mut contested = HashSet::new();
        while let Some(old) = leaving.get(position) {
            let candidates = arriving.iter().enumerate().filter(|(_, new)| fits(old, new));
            let mut ranked: Vec<_> = candidates.map(|(at, new)| (old.rank(new), at)).collect();
            ranked.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
            let Some(&(best, at)) = ranked.first() else {
                position += 1;
                continue;
            };
            let rivals = leaving[position + 1..].iter().filter(|it| fits(it, &arriving[at]));
            let rival = rivals.map(|it| it.rank(&arriving[at])).max();
            if rival > Some(best) {
                // It suits a later one better; this one chooses again after that.
                leaving[position..].rotate_left(1);
                continue;
            }
            if rival == Some(best) || ranked.get(1).is_some_and(|next| next.0 == best) {
                contested.insert(old.family);
            }
            let (old, new) = (leaving.remove(position), arriving.remove(at));
            let keeps_data = new.change.impact == Impact::Import
                || (round == 0 && new.change.may_be_imported && old.stack != new.stack);
            if !keeps_data || old.change.impact != Impact::Orphan {
                // Many constructs end in an id such as `Bucket`, so that alone proves little.
                let shares_only_an_id = round == BY_ID_ALONE
                    && old.shared_ids(&new) + 1 < old.ids.len().min(new.ids.len());
                let relocation = Relocation {
                    same_properties: old.content == new.content,
                    certain: !is_guess && !shares_only_an_id && !contested.contains(old.family),
                    from: old.location,
                    to: new.location,
                };
                found.push((old.stack, relocation));
            }
        }
    }
    found
}

fn ends<'a>(stacks: &[(&str, &'a StackDiff)]) -> (Vec<End<'a>>, Vec<End<'a>>) {
    let (mut leaving, mut arriving) = (Vec::new(), Vec::new());
    for (stack, (name, root)) in stacks.iter().enumerate() {
        for (trail, diff) in root.flatten() {
            let superseded = superseded(diff);
            for change in diff.resources.iter().filter(|it| has_own_data(it)) {
                let (list, definition) = match change.impact {
                    Impact::Create | Impact::Import => (&mut arriving, &change.after),
                    Impact::Orphan | Impact::MayDestroy | Impact::Destroy => {
                        (&mut leaving, &change.before)
                    }
                    _ => continue,
                };
                let location = diff.locate(name, &trail, change);
                let path = diff.paths.get(&change.logical_id);
                let ids = path.unwrap_or(&change.logical_id).rsplit('/');
                let mut content = BTreeSet::new();
                if let Some(definition) = definition {
                    scalars(&anonymous(&definition["Properties"]), "", &mut content);
                }
                list.push(End {
                    location,
                    stack,
                    change,
                    family: family(&change.resource_type),
                    ids: ids.filter(|id| !["Resource", "Default"].contains(id)).collect(),
                    content,
                    is_superseded: superseded.contains(change.logical_id.as_str()),
                });
            }
        }
    }
    (leaving, arriving)
}

fn has_own_data(change: &ResourceChange) -> bool {
    change.stateful && change.loss.is_none() && change.resource_type != NESTED_STACK
}

/// The resources that an edited value read before, where it still has a value.
fn superseded(diff: &StackDiff) -> HashSet<&str> {
    let mut read = HashSet::new();
    for edit in diff.resources.iter().flat_map(|it| &it.edits) {
        if let (Some(old), Some(new)) = (&edit.old, &edit.new)
            && intrinsic(old).and(intrinsic(new)).is_some()
        {
            references(old, &mut |reference| read.extend(reference.logical_id()));
        }
    }
    read
}

/// The same word for types of which one can take the other's place in an app.
fn family(resource_type: &str) -> &str {
    match serverless::underlying(resource_type) {
        "AWS::DynamoDB::GlobalTable" => "AWS::DynamoDB::Table",
        "AWS::Elasticsearch::Domain" | "AWS::OpenSearchServerless::Collection" => {
            "AWS::OpenSearchService::Domain"
        }
        "AWS::RDS::DBCluster" => "AWS::RDS::DBInstance",
        "AWS::ElastiCache::CacheCluster" | "AWS::ElastiCache::ServerlessCache" => {
            "AWS::ElastiCache::ReplicationGroup"
        }
        "AWS::MSK::ServerlessCluster" => "AWS::MSK::Cluster",
        "AWS::RedshiftServerless::Namespace" => "AWS::Redshift::Cluster",
        "AWS::DocDBElastic::Cluster" => "AWS::DocDB::DBCluster",
        "AWS::S3Express::DirectoryBucket" => "AWS::S3::Bucket",
        "Custom::AWSCDK-EKS-Cluster" => "AWS::EKS::Cluster",
        other => other,
    }
}

/// Text outside ASCII reads `?` here, as it does in the deployed template.
fn scalars(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Null => {}
        Value::Array(items) => items.iter().for_each(|item| scalars(item, path, found)),
        Value::Object(all) => {
            all.iter().for_each(|(key, item)| scalars(item, &format!("{path}{key}."), found));
        }
        _ => drop(found.insert(format!("{path}{}", inline(value)).replace(|c| c > '\x7f', "?"))),
    }
}

impl End<'_> {
    fn rank(&self, other: &Self) -> (usize, bool, usize) {
        (self.shared_ids(other), self.stack == other.stack, self.similarity(other))
    }

    fn shared_ids(&self, other: &Self) -> usize {
        let same_id = self.location.logical_id == other.location.logical_id;
        self.ids.iter().zip(&other.ids).take_while(|(a, b)| a == b).count().max(same_id.into())
    }

    /// The share of their properties that both have, in percent.
    fn similarity(&self, other: &Self) -> usize {
        let shared = self.content.intersection(&other.content).count();
        (200 * shared).checked_div(self.content.len() + other.content.len()).unwrap_or(100)
    }

    /// Whether they differ in something that a resource has for life, such as its name or its key.
    fn contradicts(&self, other: &Self) -> bool {
        let row = table::lookup(&self.change.resource_type);
        row.into_iter().flat_map(|row| row.create_only()).chain(["KeySchema"]).any(|property| {
            let prefix = format!("{property}.");
            let [here, there] = [self, other].map(|end| {
                end.content.iter().filter(|it| it.starts_with(&prefix)).collect::<Vec<_>>()
            });
            !here.is_empty() && !there.is_empty() && here != there
        })
    }
}
