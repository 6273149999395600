//! The deployed templates with the moves applied, and nothing else changed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kumiki_template::entries;
use serde_json::{Map, Value, json};

use crate::world::{Place, Read, World, export_name, imports};
use crate::{output_key, redirect_waits};

/// Every stack's template after the moves, which map old places to new ones.
pub(crate) fn apply(
    deployed: &World<'_>,
    wanted: &World<'_>,
    moves: &HashMap<Place, Place>,
) -> BTreeMap<String, Value> {
    let mut rewriter = Rewriter { deployed, wanted, moves, exports: BTreeMap::new() };
    let mut templates = BTreeMap::new();
    for (stack, template) in &deployed.templates {
        let mut template = Value::clone(template);
        if !template.is_null() {
            template["Resources"] = json!({});
        }
        templates.insert((*stack).to_owned(), template);
    }
    for place in deployed.places() {
        let home = rewriter.home(&place);
        let mut definition =
            rewriter.rewrite(deployed.definition(&place), &place.stack, &home.stack);
        redirect_waits(&mut definition, |id| {
            let awaited = rewriter.home(&Place::new(&place.stack, id));
            (awaited.stack == home.stack).then_some(awaited.logical_id)
        });
        templates.entry(home.stack).or_default()["Resources"][home.logical_id] = definition;
    }

    let imported: BTreeSet<_> = deployed.templates.values().flat_map(|it| imports(it)).collect();
    for (stack, template) in &mut templates {
        if template.get("Outputs").is_some() {
            template["Outputs"] = rewriter.outputs(stack, &imported).into();
        }
    }
    for ((stack, key), output) in rewriter.exports {
        templates.entry(stack).or_default()["Outputs"][key] = output;
    }
    for (stack, template) in &mut templates {
        let is_emptied = entries(&template["Outputs"]).is_empty()
            && !entries(&deployed.template(stack)["Outputs"]).is_empty();
        if let Some(sections) = template.as_object_mut().filter(|_| is_emptied) {
            sections.shift_remove("Outputs");
        }
    }
    templates
}

/// Whether some of the stacks import from each other, directly or not.
pub(crate) fn have_cycle(templates: &BTreeMap<String, Value>) -> bool {
    let mut left: Vec<_> = templates.values().map(|it| (it, imports(it))).collect();
    loop {
        let outputs = left.iter().flat_map(|&(template, _)| entries(&template["Outputs"]).values());
        let exported: BTreeSet<_> = outputs.filter_map(export_name).collect();
        let count = left.len();
        left.retain(|(_, imports)| imports.iter().any(|name| exported.contains(name.as_str())));
        if left.len() == count {
            return count > 0;
        }
    }
}

struct Rewriter<'a> {
    deployed: &'a World<'a>,
    wanted: &'a World<'a>,
    moves: &'a HashMap<Place, Place>,
    /// The outputs to add, by stack and key.
    exports: BTreeMap<(String, String), Value>,
}

impl Rewriter<'_> {
    fn home(&self, place: &Place) -> Place {
        self.moves.get(place).unwrap_or(place).clone()
    }

    /// `value`, which stood in the stack `from`, as the stack `to` must write it.
    fn rewrite(&mut self, value: &Value, from: &str, to: &str) -> Value {
        let deployed = self.deployed;
        deployed.replace(from, value, &mut |read, is_import| {
            let home = self.home(&read.0);
            if home.stack == to {
                (is_import || home != read.0).then(|| expression(&home, read))
            } else if is_import && home.stack == read.0.stack {
                None
            } else {
                Some(json!({ "Fn::ImportValue": self.export(read) }))
            }
        })
    }

    /// An output goes when its resource leaves the stack, unless the app or an importer needs it.
    fn outputs(&mut self, stack: &str, imported: &BTreeSet<String>) -> Map<String, Value> {
        let (deployed, wanted) = (self.deployed, self.wanted);
        let mut kept = Map::new();
        for (key, output) in entries(&deployed.template(stack)["Outputs"]) {
            let has_left = |it: &Place| it.stack == stack && self.home(it).stack != stack;
            let is_stranded = deployed.uses(stack, output).iter().any(has_left);
            let name = export_name(output).unwrap_or_default();
            // The importers of a plain export are pointed at the resource's new stack.
            let plain = deployed.export(name);
            let is_needed = !wanted.template(stack)["Outputs"][key].is_null()
                || (plain.is_none() && imported.contains(name));
            if !is_stranded || is_needed {
                kept.insert(key.clone(), self.rewrite(output, stack, stack));
            } else if let Some(read) = plain.filter(|_| wanted.export(name).is_some()) {
                // The app has moved the export along, and other apps may import it.
                self.export(read);
            }
        }
        kept
    }

    /// The name of an export of `read` from the stack where it ends up. It is one that is deployed
    /// or else one that the app has, so that the deploy afterwards need not change it.
    fn export(&mut self, read: &Read) -> String {
        let home = self.home(&read.0);
        let exporting = |world: &World<'_>, read: &Read| {
            let mut outputs = entries(&world.template(&home.stack)["Outputs"]).iter();
            outputs.find_map(|(key, output)| {
                let name = export_name(output).filter(|name| world.export(name) == Some(read))?;
                output.get("Condition").is_none().then(|| (key.clone(), name.to_owned()))
            })
        };
        if let Some((_, name)) = exporting(self.deployed, read) {
            return name;
        }
        let taken = &self.deployed.template(&home.stack)["Outputs"];
        let apps = exporting(self.wanted, &(home.clone(), read.1.clone()));
        let (key, name) = apps.filter(|(key, _)| taken[key].is_null()).unwrap_or_else(|| {
            let key = output_key(["Moved", &home.logical_id, read.1.as_deref().unwrap_or("Ref")]);
            (key.clone(), format!("{}:{key}", home.stack))
        });
        let output = json!({ "Value": expression(&home, read), "Export": { "Name": name } });
        self.exports.insert((home.stack, key), output);
        name
    }
}

fn expression(home: &Place, (_, attribute): &Read) -> Value {
    match attribute {
        Some(name) => json!({ "Fn::GetAtt": [home.logical_id, name] }),
        None => json!({ "Ref": home.logical_id }),
    }
}
