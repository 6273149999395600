//! The part of synthesis that runs users' code: aspects, lazy values and checks.

use std::collections::HashSet;

use crate::Scope;
use crate::tree::{Lazy, NodeId, ROOT, Tree, Visitor};

/// Far more than aspects that add constructs for other aspects ever need.
const MAX_PASSES: usize = 100;

pub(super) fn run(app: &Scope) {
    run_aspects(app);
    run_lazies(app);
    loop {
        let finishers = std::mem::take(&mut app.tree.borrow_mut().finishers);
        if finishers.is_empty() {
            break;
        }
        finishers.into_iter().for_each(|finish| finish());
    }
    run_checks(app);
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

fn run_aspects(app: &Scope) {
    if app.read().nodes.iter().all(|node| node.aspects.is_empty()) {
        return;
    }
    let mut done = HashSet::new();
    for _ in 0..MAX_PASSES {
        let before = done.len();
        let nodes = app.read().walk(ROOT, |_| true);
        for node in nodes {
            let aspects = aspects_of(&app.read(), node);
            for (key, visit) in aspects {
                if app.read().is_overgrown() {
                    return;
                }
                if done.insert((node, key)) {
                    visit(&app.at(node));
                }
            }
        }
        if done.len() == before {
            return;
        }
    }
    app.error(format!("aspects were still adding constructs after {MAX_PASSES} passes"));
}

fn run_lazies(app: &Scope) {
    // One closure may register another, so the length is read each time.
    let mut index = 0;
    while index < app.read().lazies.len() {
        let blank = Lazy::Done(crate::Json::default());
        let lazy = std::mem::replace(&mut app.tree.borrow_mut().lazies[index], blank);
        let value = match lazy {
            Lazy::Waiting(produce) => produce(),
            Lazy::Done(value) => value,
        };
        app.tree.borrow_mut().lazies[index] = Lazy::Done(value);
        index += 1;
    }
}

fn run_checks(app: &Scope) {
    let nodes = app.read().walk(ROOT, |_| true);
    for owner in nodes {
        let checks = app.read()[owner].checks.clone();
        for check in checks {
            let (revision, below) = (app.read().revision, app.read().walk(owner, |_| true));
            below.into_iter().for_each(|node| check(&app.at(node)));
            if app.read().revision != revision {
                app.at(owner).error("a check changed the app; use an aspect for that");
            }
        }
    }
}
