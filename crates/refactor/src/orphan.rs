//! The templates that take resources out of a stack and leave them in the account.

use std::collections::BTreeMap;

use kumiki_template::{Reference, entries, references, replace_references, table};
use serde_json::{Value, json};

use crate::{add_placeholder, output_key, redirect_waits, retain};

/// A deployed template, and the resources that are to leave it.
pub struct Orphaning<'a> {
    pub template: &'a Value,
    /// The physical id of each, by logical id.
    pub orphans: &'a BTreeMap<String, String>,
}

impl Orphaning<'_> {
    /// The template of the first update. The orphans are retained, and each of their attributes
    /// that is still needed is an output, as CloudFormation shows attributes in no other way.
    pub fn retaining(&self) -> Value {
        let mut template = self.template.clone();
        self.orphans.keys().for_each(|id| retain(&mut template["Resources"][id]));
        for (key, (id, name)) in self.attributes() {
            template["Outputs"][key] = json!({ "Value": { "Fn::GetAtt": [id, name] } });
        }
        template
    }

    /// The template of the second: the orphans are gone, and their values stand where they were
    /// read. `output` gives the outputs of the first; the error is the key of one that it lacks.
    pub fn removing(&self, output: impl Fn(&str) -> Option<String>) -> Result<Value, String> {
        if let Some(key) = self.attributes().into_keys().find(|key| output(key).is_none()) {
            return Err(key);
        }
        let mut template = replace_references(&self.rest(), &mut |reference| {
            let physical_id = self.orphans.get(reference.logical_id()?)?;
            match reference {
                Reference::Attribute(id, name) => output(&attribute_key(id, name)).map(Value::from),
                _ => Some(physical_id.as_str().into()),
            }
        });
        let resources = template["Resources"].as_object_mut().into_iter();
        for resource in resources.flat_map(|all| all.values_mut()) {
            redirect_waits(resource, |id| (!self.orphans.contains_key(id)).then(|| id.to_owned()));
        }
        if entries(&template["Resources"]).is_empty() {
            add_placeholder(&mut template);
        }
        Ok(template)
    }

    /// What an import needs to take each orphan in again, where that is known.
    pub fn identifiers(&self) -> BTreeMap<String, BTreeMap<String, String>> {
        let identify = |(id, physical_id): (&String, &String)| {
            let definition = &self.template["Resources"][id];
            let row = table::lookup(definition["Type"].as_str()?)?;
            let is_single = row.primary_identifier().count() == 1;
            let values = row.primary_identifier().map(|name| {
                let written = definition["Properties"][name].as_str();
                let value = written.or(is_single.then_some(physical_id.as_str()))?;
                Some((name.to_owned(), value.to_owned()))
            });
            let values: BTreeMap<_, _> = values.collect::<Option<_>>()?;
            (!values.is_empty()).then(|| (id.clone(), values))
        };
        self.orphans.iter().filter_map(identify).collect()
    }

    fn rest(&self) -> Value {
        let mut template = self.template.clone();
        if let Some(resources) = template["Resources"].as_object_mut() {
            resources.retain(|id, _| !self.orphans.contains_key(id));
        }
        template
    }

    /// The orphans' attributes that the rest reads, by the key of the output for each.
    fn attributes(&self) -> BTreeMap<String, (String, String)> {
        let (rest, mut read) = (self.rest(), BTreeMap::new());
        references(&rest, &mut |reference| {
            if let Reference::Attribute(id, name) = reference
                && self.orphans.contains_key(id)
            {
                read.insert(attribute_key(id, name), (id.to_owned(), name.to_owned()));
            }
        });
        read
    }
}

fn attribute_key(logical_id: &str, attribute: &str) -> String {
    output_key(["CdkOrphan", logical_id, attribute])
}
