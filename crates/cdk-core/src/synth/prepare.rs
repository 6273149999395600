//! The part of synthesis that runs users' code: aspects, late work, lazy values and checks.

use std::collections::HashSet;

use super::open_nodes;
use crate::tree::{Kind, NodeId, ROOT, Tree, Visitor};
use crate::{Json, Scope};

/// Far more than work that adds constructs for other work ever needs.
const MAX_PASSES: usize = 100;

/// By node, the aspects that have visited it: each one's owner and its place there.
type Visits = HashSet<(NodeId, (NodeId, usize))>;

pub(super) fn run(app: &Scope) {
    let mut visits = Visits::new();
    // Each kind waits until those before it have nothing left to do.
    let has_ended = (0..MAX_PASSES).any(|_| {
        app.read().is_overgrown()
            || !(run_aspects(app, &mut visits)
                || run_late_work(app)
                || run_lazies(app)
                || read_stages(app))
    });
    if !has_ended || (app.read().is_overgrown() && app.read().problems.is_empty()) {
        app.error(format!(
            "aspects, late work or lazy values were still adding more after {MAX_PASSES} passes"
        ));
    }
    app.tree.borrow_mut().is_final = true;
    compute(app);
    let nodes = open_nodes(&app.read(), ROOT);
    finish(app, &nodes);
}

/// The steps that change nothing but what they work out, for these nodes.
fn finish(app: &Scope, nodes: &[NodeId]) {
    super::tags::apply(app, nodes);
    let nodes = HashSet::from_iter(nodes.iter().copied());
    derive_ids(app, &nodes);
    run_checks(app, &nodes);
}

/// The aspects that apply to `node`, outermost first, each with its owner and its place there.
fn aspects_of(tree: &Tree, node: NodeId) -> Vec<((NodeId, usize), Visitor)> {
    let stage = tree[node].stage;
    let owners = tree.ancestors(node).take_while(|owner| tree[*owner].stage == stage);
    let owners: Vec<_> = owners.filter(|owner| !tree[*owner].aspects.is_empty()).collect();
    let own = |owner: NodeId| {
        let aspects = tree[owner].aspects.iter().cloned().enumerate();
        aspects.map(move |(index, aspect)| ((owner, index), aspect))
    };
    owners.into_iter().rev().flat_map(own).collect()
}

/// Like the three below, tells whether anything ran.
fn run_aspects(app: &Scope, visits: &mut Visits) -> bool {
    if app.read().nodes.iter().all(|node| node.aspects.is_empty()) {
        return false;
    }
    let before = visits.len();
    let nodes = app.read().walk(ROOT, |_| true);
    for node in nodes {
        let aspects = aspects_of(&app.read(), node);
        for (key, visit) in aspects {
            if !app.read().is_overgrown() && visits.insert((node, key)) {
                visit(&app.at(node));
            }
        }
    }
    visits.len() > before
}

fn run_late_work(app: &Scope) -> bool {
    let all = std::mem::take(&mut app.tree.borrow_mut().late_work);
    let has_run = !all.is_empty();
    all.into_iter().for_each(|work| work());
    has_run
}

fn run_lazies(app: &Scope) -> bool {
    let count = app.read().lazies.len();
    (0..count).filter(|index| app.force(*index)).count() > 0
}

fn read_stages(app: &Scope) -> bool {
    let readers = std::mem::take(&mut app.tree.borrow_mut().stage_readers);
    // All are sealed first, so that no reader leaves work undone in a stage that another reads.
    readers.iter().for_each(|(stage, _)| seal(app, *stage));
    let has_run = !readers.is_empty();
    for (stage, read) in readers {
        let stacks = app.read().deployments(stage);
        read(stacks);
    }
    has_run
}

/// Synthesizes one stage. Nothing crosses a stage's edge, so the rest of the app can wait.
fn seal(app: &Scope, stage: NodeId) {
    let nodes = open_nodes(&app.read(), stage);
    app.tree.borrow_mut().is_final = true;
    for &node in &nodes {
        // Reading a computed value now fixes it.
        let mut values = values_of(&app.read(), node);
        app.at(node).settle(&mut values);
    }
    finish(app, &nodes);
    let tree = &mut *app.tree.borrow_mut();
    super::render(tree, &nodes);
    tree.is_final = false;
    tree.walk(stage, |_| true).into_iter().for_each(|node| tree[node].is_sealed = true);
}

/// Everything of a node that may hold a computed value.
fn values_of(tree: &Tree, node: NodeId) -> Json {
    let node = &tree[node];
    let own = match &node.kind {
        Kind::Resource(data) => {
            Json::list([&data.properties, &data.attributes, &data.overrides].map(Clone::clone))
        }
        Kind::Entry { body, .. } | Kind::Fragment(body) => body.clone(),
        _ => Json::ABSENT,
    };
    let tags = node.tags.iter().filter_map(|(_, value)| value.as_ref());
    Json::list(tags.chain(node.metadata.iter().map(|(_, data)| data)).chain([&own]))
}

fn compute(app: &Scope) {
    let revision = app.read().revision;
    // One closure may make another value, so the length is read each time.
    let mut index = 0;
    while index < app.read().lazies.len() && !app.read().is_overgrown() {
        app.force(index);
        app.lazy_value(index);
        index += 1;
    }
    if app.read().revision != revision {
        app.error("the closure of a computed value changed the app; use `when_finished` for that");
    }
}

/// One id may be made from a value that holds another, so this goes round until none changes.
fn derive_ids(app: &Scope, nodes: &HashSet<NodeId>) {
    let is_due = |(node, _): &mut (NodeId, _)| nodes.contains(node);
    let mut all: Vec<_> = app.tree.borrow_mut().derived_ids.extract_if(.., is_due).collect();
    all.retain(|(node, _)| {
        let tree = &mut *app.tree.borrow_mut();
        tree.logical_id(*node) == tree.usual_logical_id(*node)
    });
    // Ids that never settle belong to a cycle of resources, which is reported later.
    for _ in 0..MAX_PASSES {
        let mut has_changed = false;
        for (node, derive) in &all {
            let usual = app.read().usual_logical_id(*node);
            let id = Some(derive(&usual));
            let slot = &mut app.tree.borrow_mut()[*node].logical_id;
            has_changed |= std::mem::replace(slot, id.clone()) != id;
        }
        if !has_changed {
            return;
        }
    }
}

fn run_checks(app: &Scope, nodes: &HashSet<NodeId>) {
    let owners = app.read().walk(ROOT, |_| true);
    for owner in owners {
        let checks = app.read()[owner].checks.clone();
        for check in checks {
            let (revision, below) = (app.read().revision, app.read().walk(owner, |_| true));
            below
                .into_iter()
                .filter(|node| nodes.contains(node))
                .for_each(|node| check(&app.at(node)));
            if app.read().revision != revision {
                app.at(owner).error("a check changed the app; use an aspect for that");
            }
        }
    }
}
