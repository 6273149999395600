//! The order of resources and of stacks.

use std::collections::HashMap;

use indexmap::IndexSet;

use crate::tree::{Kind, NodeId, Tree};

const MACRO_TYPE: &str = "AWS::CloudFormation::Macro";

/// By resource, those of the same template that it comes after.
pub(super) type DependsOn = HashMap<NodeId, IndexSet<NodeId>>;

/// Turns each dependency between constructs into ones between resources or between stacks.
pub(super) fn expand(tree: &mut Tree, nodes: &[NodeId]) -> DependsOn {
    let mut depends_on = DependsOn::new();
    for &node in nodes {
        let mut others = tree[node].dependencies.clone();
        others.extend(tree[node].grants.iter().flat_map(|holders| holders.borrow().clone()));
        for other in others {
            let reason = format!("{} depends on {}", tree[node].path, tree[other].path);
            let (laters, mut earliers) = (units(tree, node), units(tree, other));
            // An existing resource has no units, and orders the stacks all the same in aws-cdk-lib.
            if earliers.is_empty() {
                tree.deploy_after(node, other, node, &reason);
                earliers.extend(tree[other].stack.and_then(|stack| tree.stack(stack).resource));
            }
            for &later in &laters {
                for &earlier in &earliers {
                    match side_by_side(tree, later, earlier) {
                        Some((later, earlier)) if later == earlier => {}
                        Some((later, earlier)) => {
                            depends_on.entry(later).or_default().insert(earlier);
                        }
                        None => tree.deploy_after(later, earlier, node, &reason),
                    }
                }
            }
        }
    }
    depends_on
}

/// The resources and top-level stacks that make up a construct.
fn units(tree: &Tree, top: NodeId) -> Vec<NodeId> {
    let mut found = Vec::new();
    let mut waiting = vec![top];
    while let Some(node) = waiting.pop() {
        match &tree[node].kind {
            Kind::Stack(stack) => found.push(stack.resource.unwrap_or(node)),
            Kind::Resource(_) => {
                found.push(node);
                waiting.extend(&tree[node].children);
            }
            _ => waiting.extend(&tree[node].children),
        }
    }
    found
}

/// The resources that stand for these two in the innermost template that holds both.
fn side_by_side(tree: &Tree, a: NodeId, b: NodeId) -> Option<(NodeId, NodeId)> {
    let outward = |node: NodeId| {
        let resource = matches!(tree[node].kind, Kind::Resource(_)).then_some(node);
        std::iter::successors(resource, |node| tree.stack(tree[*node].stack?).resource)
    };
    outward(a).find_map(|a| Some((a, outward(b).find(|b| tree[*b].stack == tree[a].stack)?)))
}

impl Tree {
    /// Orders the top-level stacks of two constructs. A problem is laid at `blamed`.
    pub(super) fn deploy_after(
        &mut self,
        later: NodeId,
        earlier: NodeId,
        blamed: NodeId,
        why: &str,
    ) {
        let (Some(later), Some(earlier)) = (self[later].stack, self[earlier].stack) else { return };
        let (later, earlier) = (self.top_stack(later), self.top_stack(earlier));
        if self[later].stage != self[earlier].stage {
            self.report(blamed, format!("{why}, which is in another stage; stages deploy apart"));
        } else if later != earlier {
            self.stack_mut(later).after.entry(earlier).or_insert_with(|| why.to_owned());
        }
    }
}

/// Has a stack that uses a macro deploy after the one that registers it there.
/// `uses` starts with the calls of `Fn::Transform`.
pub(super) fn order_macros(tree: &mut Tree, nodes: &[NodeId], mut uses: Vec<(NodeId, String)>) {
    let mut definitions = HashMap::new();
    let key = |node: NodeId, name: &str| (tree[node].stage, tree.env(node).url(), name.to_owned());
    for &node in nodes {
        match &tree[node].kind {
            Kind::Stack(stack) => {
                uses.extend(stack.transforms.iter().map(|name| (node, name.clone())))
            }
            Kind::Resource(data) if data.resource_type == MACRO_TYPE => {
                let name = data.properties.get("Name").and_then(|name| name.as_str());
                definitions.extend(name.map(|name| (key(node, name), node)));
            }
            _ => {}
        }
    }
    let defined =
        |(user, name): (NodeId, String)| Some((user, *definitions.get(&key(user, &name))?, name));
    for (user, definition, name) in uses.into_iter().filter_map(defined).collect::<Vec<_>>() {
        let reason =
            format!("{} uses the macro {name} of {}", tree[user].path, tree[definition].path);
        tree.deploy_after(user, definition, user, &reason);
    }
}

/// Reports stacks that would overwrite each other.
pub(super) fn check_names(tree: &mut Tree, stacks: &[NodeId]) {
    let (mut names, mut files) = (HashMap::new(), HashMap::new());
    for &stack in stacks {
        let data = tree.stack(stack);
        // Some file systems ignore case.
        let same_file =
            files.insert((tree[stack].stage, data.template_file().to_lowercase()), stack);
        let place = (tree[stack].stage, data.bootstrap.env.url(), data.name.clone());
        let same_name = if data.resource.is_none() { names.insert(place, stack) } else { None };
        let (other, what) = match (same_name, same_file) {
            (Some(other), _) => (other, format!("the stack name {}", data.name)),
            (_, Some(other)) => (other, format!("the file name {}", data.template_file())),
            _ => continue,
        };
        let (path, source) = (&tree[other].path, tree[other].source);
        tree.report(stack, format!("{what} is already taken by {path}, added at {source}"));
    }
}
