//! The statements that add a template's entries to a stack, each after what it refers to.

use std::collections::{BTreeSet, HashSet};

use kumiki_template::{Reference, dependencies, entries, references, transforms};
use serde_json::{Map, Value, json};

use crate::catalog::ResourceType;
use crate::code::Code;
use crate::handles::{Handles, Named};
use crate::names::Names;
use crate::sections::{self, Call};

pub const SECTIONS: [&str; 5] = ["Parameters", "Mappings", "Conditions", "Resources", "Outputs"];

/// Where one entry is added.
pub struct Statement {
    pub section: &'static str,
    pub variable: String,
    pub add: Code,
    pub afterwards: Vec<Code>,
}

#[derive(Default)]
pub struct Body {
    pub statements: Vec<Statement>,
    /// The entries that the library's types cannot say, by section.
    pub rest: Map<String, Value>,
    pub features: BTreeSet<&'static str>,
    pub services: BTreeSet<&'static str>,
    pub names: Names,
    handles: Handles,
}

impl Body {
    pub fn of(template: &Value) -> Self {
        let mut body = Self::default();
        body.handles.has_macros = !transforms(template).is_empty();
        // Where ids clash, a resource keeps its own.
        let resources = entries(&template["Resources"]).keys();
        let resource_ids: Map<_, _> =
            resources.map(|id| (id.clone(), json!(body.names.id(id)))).collect();
        for section in SECTIONS {
            for logical_id in in_order(section, entries(&template[section])) {
                let id = match resource_ids.get(logical_id).and_then(Value::as_str) {
                    Some(id) if section == "Resources" => id.to_owned(),
                    _ => body.names.id(logical_id),
                };
                let definition = &template[section][logical_id];
                if !Names::allows(logical_id)
                    || body.add(section, logical_id, &id, definition).is_none()
                {
                    body.rest.entry(section).or_insert(json!({}))[logical_id] = definition.clone();
                }
            }
        }
        body
    }

    fn add(
        &mut self,
        section: &'static str,
        logical_id: &str,
        id: &str,
        definition: &Value,
    ) -> Option<()> {
        let handles = &mut self.handles;
        let (mut named, mut calls) = (None, Vec::<Call>::new());
        let description = match section {
            "Parameters" => {
                let (code, gives) = sections::parameter(handles, definition)?;
                named = Some(Named::Parameter(gives));
                code
            }
            "Mappings" => sections::mapping(handles, definition)?,
            "Conditions" => sections::condition(handles, definition)?,
            "Outputs" => sections::output(handles, definition)?,
            _ => {
                // The first takes any property.
                let name = definition["Type"]
                    .as_str()
                    .filter(|it| *it != "AWS::CloudFormation::CustomResource");
                let known = name.and_then(ResourceType::named);
                let code;
                (code, calls) = sections::resource(handles, known.as_ref(), definition)?;
                self.features.extend(known.as_ref().map(|known| known.feature));
                self.services.extend(known.as_ref().map(|known| known.service));
                named =
                    Some(Named::Resource(known.map(|known| known.attributes).unwrap_or_default()));
                code
            }
        };
        let variable = self.names.variable(logical_id);
        let key = logical_id.to_owned();
        match (section, named) {
            (_, Some(named)) => drop(handles.named.insert(key, (variable.clone(), named))),
            ("Mappings", _) => drop(handles.mappings.insert(key, variable.clone())),
            ("Conditions", _) => drop(handles.conditions.insert(key, variable.clone())),
            _ => {}
        }
        let call = |(method, arguments): Call| Code::word(&variable).method(method, arguments);
        let afterwards = calls.into_iter().map(call).collect();
        let add = Code::word("stack").method("add", [Code::text(id), description]);
        self.statements.push(Statement { section, variable, add, afterwards });
        Some(())
    }
}

/// The template's order, except that an entry follows those of its section that it refers to.
fn in_order<'a>(section: &str, all: &'a Map<String, Value>) -> Vec<&'a str> {
    let (mut ordered, mut seen) = (Vec::new(), HashSet::new());
    // An entry comes up twice: to queue what it needs, and then to take its place.
    let mut waiting: Vec<_> = all.keys().rev().map(|id| (id.as_str(), false)).collect();
    while let Some((id, is_ready)) = waiting.pop() {
        if is_ready {
            ordered.push(id);
        } else if let Some(definition) = all.get(id).filter(|_| seen.insert(id)) {
            let mut needed = Vec::new();
            match section {
                "Resources" => dependencies(definition, &mut |it| needed.extend(it.logical_id())),
                "Conditions" => references(definition, &mut |it| {
                    if let Reference::Condition(name) = it {
                        needed.push(name);
                    }
                }),
                _ => {}
            }
            waiting.push((id, true));
            waiting.extend(needed.into_iter().rev().map(|id| (id, false)));
        }
    }
    ordered
}
