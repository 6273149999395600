//! Stacks, and resources, that wait for each other.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use crate::Json;
use crate::json::{Map, Value};
use crate::tree::{NodeId, Tree};

pub(super) fn check_stacks(tree: &mut Tree, stacks: &[NodeId]) {
    let after = |stack, index| tree.stack(stack).after.get_index(index).map(|(next, _)| *next);
    let Some(cycle) = find(stacks, after) else { return };
    let next = cycle.iter().cycle().skip(1);
    let steps = cycle.iter().zip(next).map(|(stack, next)| &tree.stack(*stack).after[next]);
    let steps: String = steps.flat_map(|reason| ["\n    ", reason]).collect();
    let message = format!("stacks wait for each other ({}):{steps}", describe(tree, &cycle));
    tree.report(cycle[0], message);
}

/// Reports what CloudFormation would refuse as a circular dependency. `nodes` holds the construct
/// of each finished resource. What rests on a condition is left to CloudFormation.
pub(super) fn check_resources(tree: &mut Tree, resources: &Map, nodes: &[NodeId]) {
    let by_id: HashMap<_, _> = resources.iter().map(|(id, _)| id).zip(nodes).collect();
    let mut edges = HashMap::new();
    for ((_, resource), node) in resources.iter().zip(nodes) {
        if resource.get("Condition").is_none() {
            let mut ids = Vec::new();
            references(&resource["Properties"], &mut ids);
            ids.extend(resource["DependsOn"].items().iter().filter_map(Json::as_str));
            edges.insert(*node, Vec::from_iter(ids.iter().filter_map(|id| by_id.get(id).copied())));
        }
    }
    if let Some(cycle) = find(nodes, |node, index| edges.get(&node)?.get(index).map(|next| **next))
    {
        let message = format!(
            "resources wait for each other ({}); remove one reference or dependency, \
             for example by giving a resource a name and using that",
            describe(tree, &cycle)
        );
        tree.report(cycle[0], message);
    }
}

fn references<'a>(value: &'a Json, ids: &mut Vec<&'a str>) {
    match &value.0 {
        Value::List(items) => items.iter().for_each(|item| references(item, ids)),
        Value::Map(map) => match map.as_slice() {
            [(name, id)] if name == "Ref" => ids.extend(id.as_str()),
            [(name, arguments)] if name == "Fn::GetAtt" => ids.extend(arguments[0].as_str()),
            [(name, _)] if name == "Fn::If" || name == "Fn::Transform" => {}
            entries => entries.iter().for_each(|(_, item)| references(item, ids)),
        },
        _ => {}
    }
}

fn describe(tree: &Tree, cycle: &[NodeId]) -> String {
    let paths: Vec<_> = cycle.iter().chain(&cycle[..1]).map(|node| &*tree[*node].path).collect();
    paths.join(" -> ")
}

/// The first cycle. `edge` gives a node's successor with this index.
fn find(nodes: &[NodeId], edge: impl Fn(NodeId, usize) -> Option<NodeId>) -> Option<Vec<NodeId>> {
    let mut cleared = HashSet::new();
    // The way down from a start, with the number of edges tried at each node.
    let mut way = IndexMap::new();
    for &start in nodes {
        way.insert(start, 0);
        while let Some((&node, tried)) = way.last_mut() {
            let next = edge(node, *tried);
            *tried += 1;
            match next {
                None => cleared.extend(way.pop().map(|(node, _)| node)),
                Some(next) if cleared.contains(&next) => {}
                Some(next) => match way.get_index_of(&next) {
                    Some(first) => return Some(way.keys().skip(first).copied().collect()),
                    None => way.extend([(next, 0)]),
                },
            }
        }
    }
    None
}
