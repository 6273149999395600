//! Loops whose items each have a local path of their own, such as `functions/${Name}`.

use kumiki_template::{Document, Evaluator, ForEachError, entries, loops_over_paths};
use serde_json::{Map, json};

/// Replaces each such loop by its resources, since every one of them needs another object's key.
/// A parameter's default is not used, as the stack may have another value.
pub(crate) fn write_out(document: &mut Document) -> Result<(), ForEachError> {
    for name in loops_over_paths(&document.value) {
        let resources = &document.value["Resources"];
        let alone = json!({
            "Parameters": document.value["Parameters"],
            "Mappings": document.value["Mappings"],
            "Resources": { &name: resources[&name] },
        });
        let written = Evaluator::new(&alone).expand_for_each()?;
        let written = entries(&written["Resources"]);
        if let Some(taken) = written.keys().find(|id| resources.get(id).is_some()) {
            return Err(ForEachError::Clash(taken.clone()));
        }
        if let Some(&line) = document.resource_lines.get(&name) {
            document.resource_lines.extend(written.keys().map(|id| (id.clone(), line)));
        }
        let mut all = Map::new();
        for (id, resource) in entries(resources) {
            match *id == name {
                true => all.extend(written.clone()),
                false => drop(all.insert(id.clone(), resource.clone())),
            }
        }
        document.value["Resources"] = all.into();
    }
    Ok(())
}
