//! A plain template as part of a stack.

mod parameters;
mod uploads;

use std::path::PathBuf;

use indexmap::IndexMap;

use crate::author::handles;
use crate::json::{Form, Map};
use crate::resource::ResourceData;
use crate::tree::Kind;
use crate::{ConditionRef, Construct, Expr, Json, Resource, ResourceRef, Scope};

/// The sections whose entries become constructs, with the group that aws-cdk-lib puts each in.
const SECTIONS: [(&str, Option<&str>); 6] = [
    ("Mappings", Some("$Mappings")),
    ("Parameters", None),
    ("Conditions", Some("$Conditions")),
    ("Rules", Some("$Rules")),
    ("Resources", None),
    ("Outputs", Some("$Outputs")),
];

/// A CloudFormation template in YAML or JSON, merged into the enclosing stack, like `CfnInclude`.
/// Everything keeps its logical id, so the app can manage a stack that was deployed from the file
/// without changing it. Local paths in the template, such as a function's `Code`, become assets.
///
/// ```
/// use kumiki_cdk::{assertions::Template, prelude::*, Include};
///
/// let folder = tempfile::tempdir()?;
/// let file = folder.path().join("legacy.yaml");
/// std::fs::write(&file, "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue")?;
///
/// let app = App::new();
/// let stack = app.add("Main", Stack::new());
/// let legacy = stack.add("Legacy", Include::new(file));
/// stack.output("Url", legacy.resource("Jobs").reference());
///
/// Template::of(&stack).has_output("Url", json!({ "Value": { "Ref": "Jobs" } }));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Include {
    file: PathBuf,
    values: IndexMap<String, Json>,
}

impl Include {
    /// The template in this file. A relative path starts at the folder of `cdk.json`.
    pub fn new(file: impl Into<PathBuf>) -> Self {
        Self { file: file.into(), values: IndexMap::new() }
    }

    /// Removes one of the template's parameters, and substitutes this value wherever it was used.
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Json>) -> Self {
        self.values.insert(name.into(), value.into());
        self
    }

    fn add_to(&self, scope: &Scope) -> Result<(), String> {
        let file = self.file.display();
        let mut document = uploads::read(&self.file)?;
        if !document.value["Resources"].is_object() {
            return Err(format!("{file} is not a template: it has no `Resources`"));
        }
        for note in &document.notes {
            scope.warn(format!("{file}:{}: {}", note.line, note.message));
        }
        uploads::replace_local_paths(scope, &self.file, &mut document.value);

        let mut template = Json::from_serde(document.value);
        for name in self.values.keys() {
            if template.make_map().slot("Parameters").make_map().remove(name).is_none() {
                scope.error(format!("{file} has no parameter `{name}`"));
            }
        }
        parameters::substitute(&mut template, &self.values);

        let mut rest = template.into_map();
        let sections = SECTIONS.map(|(section, _)| rest.remove(section).unwrap_or_default());
        scope.turn_into(Kind::Fragment(rest.into()));
        for ((section, group), entries) in SECTIONS.into_iter().zip(sections) {
            let entries = entries.into_map();
            let group = group.filter(|_| !entries.is_empty());
            let holder = group.map_or(scope.clone(), |id| scope.part_group(id));
            for (id, body) in entries {
                let entry = holder.part_group(&id);
                if section == "Resources" && body["Type"].as_str().is_some() {
                    let line = document.resource_lines.get(&id).unwrap_or(&1);
                    resource(body.into_map(), format!("{file}:{line}")).build(&entry);
                } else {
                    entry.turn_into(Kind::Entry { section, body });
                }
                entry.edit()[entry.node].logical_id = Some(id);
            }
        }
        Ok(())
    }
}

fn resource(mut attributes: Map, place: String) -> Resource {
    let resource_type = attributes.remove("Type").unwrap_or_default();
    Resource(ResourceData {
        resource_type: resource_type.as_str().unwrap_or_default().to_owned(),
        properties: attributes.remove("Properties").unwrap_or_default().into_map(),
        attributes,
        takes_tags: true,
        included_from: Some(place),
        ..ResourceData::default()
    })
}

impl Construct for Include {
    type Ref = IncludeRef;

    fn build(self, scope: &Scope) -> IncludeRef {
        let is_read = self.add_to(scope).map_err(|why| scope.error(why)).is_ok();
        IncludeRef { scope: scope.clone(), is_read }
    }
}

/// A template that was included. Asking for something that it lacks is an error at synthesis.
#[derive(Clone, Debug)]
pub struct IncludeRef {
    scope: Scope,
    is_read: bool,
}

handles!(IncludeRef);

impl IncludeRef {
    /// One of its resources, to refer to or to change.
    pub fn resource(&self, logical_id: &str) -> ResourceRef {
        let found = self.child(logical_id).and_then(|child| child.as_resource());
        found.unwrap_or_else(|| ResourceRef::stand_in(self.lacks("resource", logical_id)))
    }

    /// The value of one of its parameters.
    pub fn parameter(&self, name: &str) -> Expr<String> {
        let found = self.child(name).filter(|child| {
            matches!(self.read()[child.node].kind, Kind::Entry { section: "Parameters", .. })
        });
        found.as_ref().unwrap_or_else(|| self.lacks("parameter", name)).token(None, Form::Text)
    }

    /// One of its conditions.
    pub fn condition(&self, name: &str) -> ConditionRef {
        let found = self.child("$Conditions").and_then(|all| all.child(name));
        ConditionRef { scope: found.unwrap_or_else(|| self.lacks("condition", name).clone()) }
    }

    fn lacks(&self, kind: &str, name: &str) -> &Scope {
        // A file that could not be read has been reported.
        if self.is_read {
            self.error(format!("the template has no {kind} `{name}`"));
        }
        self
    }
}
