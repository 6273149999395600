//! Choosing stacks by pattern, and following their dependencies.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::{Assembly, Pattern, Stack};

/// Which stacks come along with the chosen ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expansion {
    None,
    /// Those that they depend on.
    Upstream,
    /// Those that depend on them.
    Downstream,
}

/// The outcome of [`Assembly::select`].
#[derive(Clone, Debug)]
pub struct Matches {
    /// In assembly order.
    pub stacks: Vec<Arc<Stack>>,
    /// The patterns that refer to no stack at all, which are likely mistakes.
    pub unmatched: Vec<String>,
}

impl Assembly {
    /// The stacks whose [`id`](Stack::id) matches a pattern. A pattern that begins with `!`
    /// subtracts from the others, or from all stacks when there are no others.
    pub fn select(&self, patterns: &[String]) -> Matches {
        let mut included = HashSet::new();
        let mut excluded = HashSet::new();
        let mut unmatched = Vec::new();
        let mut only_subtracts = !patterns.is_empty();
        for text in patterns {
            let pattern = Pattern::new(text);
            let ids = self.stacks().iter().map(|stack| stack.id.as_str());
            let ids: Vec<_> = ids.filter(|id| pattern.refers_to(id)).collect();
            if ids.is_empty() {
                unmatched.push(text.clone());
            }
            if pattern.is_negated() {
                excluded.extend(ids);
            } else {
                included.extend(ids);
                only_subtracts = false;
            }
        }
        let stacks = self
            .stacks_where(|id| (only_subtracts || included.contains(id)) && !excluded.contains(id));
        Matches { stacks, unmatched }
    }

    /// `stacks` and all that `expansion` reaches from them, in assembly order.
    pub fn expand(&self, stacks: &[Arc<Stack>], expansion: Expansion) -> Vec<Arc<Stack>> {
        let mut edges: HashMap<&str, Vec<&str>> = HashMap::new();
        for stack in self.stacks() {
            for needed in &stack.dependencies {
                match expansion {
                    Expansion::None => {}
                    Expansion::Upstream => edges.entry(&stack.id).or_default().push(needed),
                    Expansion::Downstream => edges.entry(needed).or_default().push(&stack.id),
                }
            }
        }
        let mut reached = HashSet::new();
        let mut pending: Vec<&str> = stacks.iter().map(|stack| stack.id.as_str()).collect();
        while let Some(id) = pending.pop() {
            if reached.insert(id) {
                pending.extend(edges.get(id).into_iter().flatten());
            }
        }
        self.stacks_where(|id| reached.contains(id))
    }

    fn stacks_where(&self, keep: impl Fn(&str) -> bool) -> Vec<Arc<Stack>> {
        self.stacks().iter().filter(|stack| keep(&stack.id)).cloned().collect()
    }
}
