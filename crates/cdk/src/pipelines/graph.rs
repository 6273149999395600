//! Jobs in nested groups, and the order in which they can run.

use std::collections::HashSet;

pub(super) type Id = usize;

pub(super) const TOP: Id = 0;

/// A job, or a group of them. Whatever waits for a group waits for all that is in it, and what a
/// group waits for holds back all that is in it.
pub(super) struct Node<J> {
    /// Unique in its group. It orders the nodes that are ready together.
    pub name: String,
    pub parent: Id,
    pub job: Option<J>,
    pub after: Vec<Id>,
}

pub(super) struct Graph<J>(pub Vec<Node<J>>);

impl<J> Graph<J> {
    pub fn new() -> Self {
        Self(vec![Node { name: String::new(), parent: TOP, job: None, after: Vec::new() }])
    }

    pub fn add(&mut self, parent: Id, name: &str, job: Option<J>) -> Id {
        self.0.push(Node { name: name.to_owned(), parent, job, after: Vec::new() });
        self.0.len() - 1
    }

    pub fn children(&self, group: Id) -> Vec<Id> {
        (1..self.0.len()).filter(|id| self.0[*id].parent == group).collect()
    }

    pub fn child(&self, group: Id, name: &str) -> Option<Id> {
        self.children(group).into_iter().find(|id| self.0[*id].name == name)
    }

    /// The groups from the top down to the node, which is last.
    pub fn path(&self, node: Id) -> Vec<Id> {
        let above = |id: &Id| Some(self.0[*id].parent).filter(|parent| *parent != TOP);
        let mut path: Vec<_> = std::iter::successors(Some(node), above).collect();
        path.reverse();
        path
    }

    pub fn jobs(&self, group: Id) -> Vec<Id> {
        let is_inside = |id: &Id| group == TOP || self.path(*id).contains(&group);
        (1..self.0.len()).filter(|id| self.0[*id].job.is_some()).filter(is_inside).collect()
    }

    /// These nodes, none inside another, in rounds: each in the first after all that it waits for.
    /// The error has the names of those that cannot start.
    pub fn rounds(&self, members: &[Id]) -> Result<Vec<Vec<Id>>, Vec<&str>> {
        let paths: Vec<_> = (0..self.0.len()).map(|id| self.path(id)).collect();
        let overlap = |a: Id, b: Id| a != TOP && (paths[a].contains(&b) || paths[b].contains(&a));
        let waits = |member: &Id| {
            let own = (1..self.0.len()).filter(|id| overlap(*id, *member));
            let awaited: HashSet<_> = own.flat_map(|id| &self.0[id].after).collect();
            let is_awaited = |other: &&Id| awaited.iter().any(|id| overlap(**id, **other));
            let others = members.iter().filter(|other| *other != member).filter(is_awaited);
            (*member, others.copied().collect::<Vec<_>>())
        };
        let mut waiting: Vec<_> = members.iter().map(waits).collect();
        let (mut rounds, mut done) = (Vec::new(), HashSet::new());
        while !waiting.is_empty() {
            let is_ready =
                |(_, others): &mut (Id, Vec<Id>)| others.iter().all(|id| done.contains(id));
            let mut ready: Vec<_> = waiting.extract_if(.., is_ready).map(|(id, _)| id).collect();
            if ready.is_empty() {
                return Err(waiting.iter().map(|(id, _)| self.0[*id].name.as_str()).collect());
            }
            ready.sort_by_key(|id| &self.0[*id].name);
            done.extend(ready.iter().copied());
            rounds.push(ready);
        }
        Ok(rounds)
    }
}
