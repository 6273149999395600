//! From the construct tree to templates: prepare, validate, link, render.

mod assembly;
mod cycles;
mod dependencies;
mod links;
mod overrides;
mod prepare;
mod resolve;
mod specification;
mod tags;
mod template;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub(crate) use assembly::{
    destinations, discard_assembly, stage_folder, write_assembly, write_lookups_only,
};
pub(crate) use overrides::apply_override;
pub(crate) use resolve::{MAX_LAZY_DEPTH, Resolver, join};

use crate::tree::{Kind, NodeId, ROOT, Tree};
use crate::{Error, Json, Scope};

pub(crate) struct Rendered {
    pub json: Json,
    /// The bytes of its file.
    pub text: String,
}

/// By stack, nested ones included.
pub(crate) type Templates = HashMap<NodeId, Rendered>;

/// The result of an app's one synthesis.
pub(crate) struct Outcome {
    revision: u64,
    result: Result<Rc<Templates>, Error>,
}

/// Synthesizes the app that `scope` is in, unless that was done before.
pub(crate) fn synthesize(scope: &Scope) -> Result<Rc<Templates>, Error> {
    if let Some(outcome) = &scope.read().outcome {
        if outcome.revision != scope.read().revision {
            return Err(Error::general("the app was changed after it was synthesized"));
        }
        return outcome.result.clone();
    }
    prepare::run(&scope.at(ROOT));

    let tree = &mut *scope.tree.borrow_mut();
    render(tree, &open_nodes(tree, ROOT));
    let templates = std::mem::take(&mut tree.templates);
    let mut seen = HashSet::new();
    let problems: Vec<_> =
        tree.problems.iter().filter(|each| seen.insert(*each)).cloned().collect();
    let result = if problems.is_empty() { Ok(Rc::new(templates)) } else { Err(Error { problems }) };
    tree.outcome = Some(Outcome { revision: tree.revision, result: result.clone() });
    result
}

/// `top` and what is below it, but for the stages that are synthesized already.
fn open_nodes(tree: &Tree, top: NodeId) -> Vec<NodeId> {
    if tree[top].is_sealed { Vec::new() } else { tree.walk(top, |node| !node.is_sealed) }
}

fn render(tree: &mut Tree, nodes: &[NodeId]) {
    let is_stack = |node: &NodeId| matches!(tree[*node].kind, Kind::Stack(_));
    let stacks: Vec<_> = nodes.iter().copied().filter(is_stack).collect();

    let depends_on = dependencies::expand(tree, nodes);
    let mut resolver = Resolver::new(tree);
    stacks.iter().for_each(|stack| resolver.keep_exports(*stack));
    nodes.iter().for_each(|node| resolver.resolve_node(*node));
    let (inline_macros, nested_parameters) = resolver.finish();
    dependencies::order_macros(tree, nodes, inline_macros);
    dependencies::check_names(tree, &stacks);
    cycles::check_stacks(tree, &stacks);

    let mut renderer = template::Renderer::new(tree, depends_on, nested_parameters);
    for stack in stacks {
        renderer.render_top(stack);
    }
    let templates = renderer.templates;
    for (stack, rendered) in &templates {
        crate::bundling::check_all_are_built(tree, *stack, &rendered.text);
    }
    tree.templates.extend(templates);
}
