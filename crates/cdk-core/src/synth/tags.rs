//! Puts the tags of each scope on the resources and stacks below it.

use std::collections::HashMap;
use std::sync::LazyLock;

use indexmap::IndexMap;

use crate::tree::{Kind, NodeId, Tree};
use crate::{Expr, Json, Scope, flags, json, names};

/// By resource type: the property that holds its tags, and their form (`list`, `map` or `asg`).
static TAGGABLE: LazyLock<HashMap<&str, (&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("tags.txt").lines();
    let entry = |line: &'static str| {
        let (resource_type, rest) = line.split_once(' ')?;
        Some((resource_type, rest.split_once(' ')?))
    };
    lines.filter(|line| !line.starts_with('#')).filter_map(entry).collect()
});

/// `None` takes the key away.
type Changes = IndexMap<String, Option<Json>>;

pub(super) fn apply(app: &Scope, nodes: &[NodeId]) {
    for &node in nodes {
        settle_own(&app.at(node));
        let tree = &mut *app.tree.borrow_mut();
        match &tree[node].kind {
            Kind::Resource(data) if data.takes_tags => tag_resource(tree, node),
            Kind::Stack(_) => tag_stack(tree, node),
            _ => {}
        }
    }
}

/// Puts in the lazy values among a resource's own tags, so that others can be added to them.
fn settle_own(scope: &Scope) {
    let own = match &scope.read()[scope.node].kind {
        Kind::Resource(data) => data.properties.iter().find(|(key, _)| key.contains("Tags")),
        _ => None,
    }
    .map(|(key, tags)| (key.to_owned(), tags.clone()));
    let Some((key, mut tags)) = own else { return };
    scope.settle(&mut tags);
    if let Kind::Resource(data) = &mut scope.tree.borrow_mut()[scope.node].kind {
        *data.properties.slot(&key) = tags;
    }
}

fn inherited(tree: &Tree, node: NodeId) -> Changes {
    let mut changes = Changes::new();
    let stage = tree[node].stage;
    for scope in tree.ancestors(node).take_while(|scope| tree[*scope].stage == stage) {
        for (key, value) in tree[scope].tags.iter().rev() {
            if value.is_none() || !changes.contains_key(key) {
                changes.insert(key.clone(), value.clone());
            }
        }
    }
    changes
}

impl Scope {
    /// For construct authors: the tags that a resource in this scope inherits, sorted by key. Read
    /// them in a [computed](Self::computed) value, for a resource type that keeps its tags in an
    /// unusual property.
    pub fn tags(&self) -> Vec<(String, Expr<String>)> {
        let mut tags = inherited(&self.read(), self.node);
        tags.sort_by(|a, _, b, _| names::collate(a, b));
        tags.into_iter().filter_map(|(key, value)| Some((key, value?.cast()))).collect()
    }
}

fn tag_stack(tree: &mut Tree, stack: NodeId) {
    let is_explicit = tree.flag(stack, flags::EXPLICIT_STACK_TAGS);
    let changes = if is_explicit { Changes::new() } else { inherited(tree, stack) };
    let mut tags: IndexMap<_, _> =
        std::mem::take(&mut tree.stack_mut(stack).tags).into_iter().collect();
    for (key, value) in changes {
        // A value that is known only at deployment can be on resources alone.
        match value.as_ref().and_then(Json::as_str) {
            Some(text) => tags.insert(key, text.to_owned()),
            None => tags.swap_remove(&key),
        };
    }
    tags.sort_by(|a, _, b, _| names::collate(a, b));
    tree.stack_mut(stack).tags = tags.into_iter().collect();
}

fn tag_resource(tree: &mut Tree, node: NodeId) {
    let mut changes = inherited(tree, node);
    // The tags of a nested stack reach CloudFormation on the resource that stands for it.
    if let Kind::Resource(data) = &tree[node].kind
        && let Some(nested) = data.nested_stack
        && !tree.flag(nested, flags::EXPLICIT_STACK_TAGS)
    {
        for (key, value) in inherited(tree, nested).into_iter().filter(|(_, to)| to.is_some()) {
            changes.entry(key).or_insert(value);
        }
    }
    let Kind::Resource(data) = &mut tree[node].kind else { return };
    // A resource's own tags are sorted, as in aws-cdk-lib, unless a template wrote them.
    let has_own = || data.properties.iter().any(|(key, _)| key.contains("Tags"));
    if changes.is_empty() && (data.included_from.is_some() || !has_own()) {
        return;
    }
    let Some(&(property, form)) = TAGGABLE.get(data.resource_type.as_str()) else { return };
    let Some(mut tags) = by_key(data.properties.get(property)) else {
        if !changes.is_empty() {
            let warning = format!("`{property}` is not a plain list or map, so no tags were added");
            tree[node].metadata.push(("aws:cdk:warning".into(), warning.into()));
        }
        return;
    };
    for (key, value) in changes {
        let Some(value) = value else {
            tags.swap_remove(&key);
            continue;
        };
        let tag = match form {
            "map" => value,
            "asg" => json!({ "Key": &key, "PropagateAtLaunch": true, "Value": value }),
            _ => json!({ "Key": &key, "Value": value }),
        };
        tags.insert(key, tag);
    }
    tags.sort_by(|a, _, b, _| names::collate(a, b));
    let is_list = data.properties.get(property).and_then(Json::as_list).is_some();
    *data.properties.sorted_slot(property) = match form {
        _ if tags.is_empty() => Json::ABSENT,
        "map" if is_list => Json::list(tags.into_iter().map(|(key, tag)| {
            if tag.get("Key").is_some() { tag } else { json!({ "Key": key, "Value": tag }) }
        })),
        "map" => Json::object(tags),
        _ => Json::list(tags.into_values()),
    };
}

/// A resource's own tags, if all their keys are known now.
fn by_key(own: Option<&Json>) -> Option<IndexMap<String, Json>> {
    let Some(own) = own.filter(|own| !own.is_absent()) else { return Some(IndexMap::new()) };
    if let Some(items) = own.as_list() {
        return items
            .iter()
            .map(|tag| Some((tag["Key"].as_str()?.to_owned(), tag.clone())))
            .collect();
    }
    let map = own.as_map().filter(|_| !own.is_intrinsic())?;
    Some(map.as_slice().iter().cloned().collect())
}
