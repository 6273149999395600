//! Which resources of a template use which.

use std::collections::HashMap;

use indexmap::IndexSet;
use kumiki_template::{entries, references};
use serde_json::Value;

/// For each logical id, the resources whose properties refer to it. `DependsOn` is not a use.
pub struct Users<'t> {
    template: &'t Value,
    by_target: HashMap<&'t str, IndexSet<&'t str>>,
}

impl<'t> Users<'t> {
    pub fn index(template: &'t Value) -> Self {
        let mut by_target: HashMap<_, IndexSet<_>> = HashMap::new();
        for (id, resource) in entries(&template["Resources"]) {
            references(&resource["Properties"], &mut |reference| {
                if let Some(target) = reference.logical_id() {
                    by_target.entry(target).or_default().insert(id.as_str());
                }
            });
        }
        Self { template, by_target }
    }

    /// The logical id and the definition of each user of `target`.
    pub fn of(&self, target: &str) -> Vec<(&'t str, &'t Value)> {
        let ids = self.by_target.get(target).into_iter().flatten();
        ids.map(|&id| (id, &self.template["Resources"][id])).collect()
    }
}
