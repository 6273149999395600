//! Changes that are made beside CloudFormation, one property at a time: hotswaps and their undoing.
//!
//! They come from the same comparison as any other, cut down to the properties concerned, so that
//! the report shows them and the gate judges them like the rest.

use std::collections::HashSet;

use crate::change::{Impact, StackDiff};
use crate::edit::{Cause, Edit};

/// Picks properties by the nested stacks on the way to a resource, its logical id and the name.
type Pick<'a> = &'a dyn Fn(&[String], &str, &str) -> bool;

impl StackDiff {
    /// Only the edits of the picked properties, and what those do to permissions.
    #[must_use]
    pub fn only_properties(self, pick: Pick<'_>) -> Self {
        self.pick_below(&[], pick)
    }

    fn pick_below(self, trail: &[String], pick: Pick<'_>) -> Self {
        let Self { mut resources, mut permissions, paths, holds_secrets, .. } = self;
        resources.retain_mut(|resource| {
            let id = &resource.logical_id;
            resource.edits.retain(|edit| edit.property().is_some_and(|it| pick(trail, id, it)));
            let below = [trail, std::slice::from_ref(id)].concat();
            let nested = resource.nested.take().map(|nested| nested.pick_below(&below, pick));
            resource.nested = nested.filter(Self::has_changes).map(Box::new);
            if resource.edits.iter().all(|edit| edit.replaces.is_none()) {
                resource.impact = Impact::Update;
            }
            resource.unreadable = false;
            !resource.edits.is_empty() || resource.nested.is_some()
        });
        let kept: HashSet<_> = resources.iter().map(|it| &it.logical_id).collect();
        permissions.retain(|permission| kept.contains(&permission.logical_id));
        Self { resources, permissions, paths, holds_secrets, ..Self::default() }
    }

    /// Marks every edit as one that overwrites a hotswap.
    #[must_use]
    pub fn overwriting_hotswaps(mut self) -> Self {
        self.mark_below("");
        self
    }

    fn mark_below(&mut self, trail: &str) {
        for resource in &mut self.resources {
            let name = format!("{trail}{}", resource.logical_id);
            for edit in &mut resource.edits {
                let swapped = format!("{} of {name}", edit.property().unwrap_or_default());
                (edit.causes, edit.fold) = (vec![Cause::Hotswap(swapped)], None);
            }
            resource.nested.iter_mut().for_each(|nested| nested.mark_below(&format!("{name}/")));
        }
    }

    /// Adds the resources and permissions of `other`. A property that is edited here already keeps
    /// its own edits.
    pub fn absorb(&mut self, other: &Self) {
        for theirs in &other.resources {
            let same = self.resources.iter_mut().find(|it| it.logical_id == theirs.logical_id);
            let Some(ours) = same else {
                self.resources.push(theirs.clone());
                continue;
            };
            let is_new = |edit: &&Edit| {
                !ours.edits.iter().any(|it| it.property() == edit.property() && !it.is_garbled())
            };
            let added: Vec<_> = theirs.edits.iter().filter(is_new).cloned().collect();
            ours.edits.extend(added);
            ours.impact = ours.impact.max(theirs.impact);
            if let Some(nested) = &theirs.nested {
                ours.nested.get_or_insert_default().absorb(nested);
            }
        }
        let listed: HashSet<_> =
            self.permissions.iter().map(|it| (it.identity(), it.broadens)).collect();
        let added =
            other.permissions.iter().filter(|it| !listed.contains(&(it.identity(), it.broadens)));
        self.permissions.extend(added.cloned());
        for (id, path) in &other.paths {
            self.paths.entry(id.clone()).or_insert_with(|| path.clone());
        }
    }
}
