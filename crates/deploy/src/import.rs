//! The plan of an import: the deployed template with the new resources, and no other change,
//! since CloudFormation refuses an import that does anything else.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use kumiki_assembly::{ConstructPaths, Stack};
use kumiki_template::table::CDK_METADATA;
use kumiki_template::{doubtful_text, entries, restore_text};
use serde_json::{Value, json};

use crate::interim::add_missing;
use crate::{Error, Plan, Request};

/// The properties that identify an existing resource, such as `BucketName`, with their values.
pub type Identifier = IndexMap<String, String>;

/// Identifiers by logical id.
pub type Mapping = IndexMap<String, Identifier>;

/// An existing resource to bring into the stack.
#[derive(Clone, Debug)]
pub struct Import {
    pub logical_id: String,
    pub resource_type: String,
    pub identifier: BTreeMap<String, String>,
}

/// A resource that the app declares and the stack lacks.
pub struct Candidate<'a> {
    pub logical_id: &'a str,
    /// The construct path, or else the logical id.
    pub name: &'a str,
    pub definition: &'a Value,
}

impl Candidate<'_> {
    pub fn resource_type(&self) -> &str {
        self.definition["Type"].as_str().unwrap_or_default()
    }
}

impl fmt::Display for Candidate<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({})", self.name, self.resource_type())
    }
}

/// What an import can do to a stack, and what it has to leave for a deploy.
pub struct Importable<'a> {
    plan: &'a Plan,
    paths: &'a ConstructPaths,
    /// The deployed template as it was submitted, not as CloudFormation returns it.
    deployed: Value,
}

impl<'a> Importable<'a> {
    pub fn new(plan: &'a Plan) -> Result<Self, Error> {
        let (nothing, wanted) = (json!({}), &plan.wanted.template);
        let returned = plan.before.as_ref().map_or(&nothing, |before| &before.template);
        let doubtful = doubtful_text(returned, wanted);
        if !doubtful.is_empty() {
            return Err(Error::TextLost(doubtful));
        }
        Ok(Self {
            plan,
            paths: plan.stack.construct_paths()?,
            deployed: restore_text(returned, wanted),
        })
    }

    fn wanted(&self) -> &'a Value {
        &self.plan.wanted.template
    }

    fn name<'b>(&self, logical_id: &'b str) -> &'b str
    where
        'a: 'b,
    {
        let construct = self.paths.get(logical_id);
        construct.map_or(logical_id, |construct| construct.path.trim_end_matches("/Resource"))
    }

    pub fn candidates(&self) -> Vec<Candidate<'a>> {
        let new =
            resources(self.wanted()).filter(|(id, _)| self.deployed["Resources"][id].is_null());
        let candidate = |(logical_id, definition)| Candidate {
            logical_id,
            name: self.name(logical_id),
            definition,
        };
        new.map(candidate).collect()
    }

    /// The names of the deployed resources that the app has changed or removed.
    pub fn pending_changes(&self) -> Vec<&str> {
        let wanted = &self.wanted()["Resources"];
        let changed = resources(&self.deployed).filter(|(id, deployed)| {
            let mut wanted = wanted[id].clone();
            // An earlier import added this policy, and that is no change of the app's.
            if wanted.get("DeletionPolicy").is_none() && deployed["DeletionPolicy"] == "Retain" {
                wanted["DeletionPolicy"] = json!("Retain");
            }
            wanted != **deployed
        });
        changed.map(|(id, _)| self.name(id)).collect()
    }

    /// The stack and the request to deploy, so that the chosen resources are imported and nothing
    /// else changes.
    pub fn importing(&self, chosen: &Mapping, request: &Request) -> (Arc<Stack>, Request) {
        let imports = self.candidates().into_iter().filter_map(|candidate| {
            Some(Import {
                logical_id: candidate.logical_id.to_owned(),
                resource_type: candidate.resource_type().to_owned(),
                identifier: chosen.get(candidate.logical_id)?.clone().into_iter().collect(),
            })
        });
        let imports: Vec<_> = imports.collect();
        let ids = imports.iter().map(|import| import.logical_id.as_str());
        let template = with_resources(self.deployed.clone(), self.wanted(), ids);
        let mut stack = Stack::clone(&self.plan.stack).with_template(template);
        // CloudFormation takes no tags when an import creates the stack.
        stack.tags.clear();
        stack.parameters = request.parameters_of(&stack);
        if let Some(deployed) = self.plan.deployed.as_ref().filter(|_| self.plan.before.is_some()) {
            stack.tags.extend(deployed.tags.clone());
            stack.termination_protection = deployed.termination_protection;
            stack.parameters.retain(|name, _| !deployed.parameters.given.contains_key(name));
        }
        let request = Request {
            imports,
            tags: None,
            parameters: Vec::new(),
            previous_parameters: true,
            hotswap: None,
            ..request.clone()
        };
        (Arc::new(stack), request)
    }
}

fn resources(template: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = entries(&template["Resources"]).iter();
    all.map(|(id, resource)| (id.as_str(), resource)).filter(|(_, it)| it["Type"] != CDK_METADATA)
}

/// Adds the chosen resources of `wanted`, with any parameter, condition or mapping that they
/// need and `deployed` lacks.
fn with_resources<'a>(
    mut deployed: Value,
    wanted: &Value,
    logical_ids: impl IntoIterator<Item = &'a str>,
) -> Value {
    let mut added = Vec::new();
    for id in logical_ids {
        let mut resource = wanted["Resources"][id].clone();
        // CloudFormation requires one, and a failed import must not delete anything.
        if let Some(resource) = resource.as_object_mut() {
            resource.entry("DeletionPolicy").or_insert(json!("Retain"));
        }
        deployed["Resources"][id] = resource;
        added.push(&wanted["Resources"][id]);
    }
    add_missing(&mut deployed, wanted, added);
    deployed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resource_brings_what_it_needs_and_nothing_else() {
        let wanted = json!({
            "Parameters": { "Stage": { "Type": "String" }, "Other": { "Type": "String" } },
            "Conditions": { "Live": { "Fn::Equals": [{ "Fn::Sub": "${Stage}" }, "live"] } },
            "Resources": { "New": { "Condition": "Live" }, "Skipped": {} },
            "Outputs": { "Name": { "Value": { "Ref": "New" } } },
        });
        let expected = json!({
            "Parameters": { "Stage": { "Type": "String" } },
            "Conditions": wanted["Conditions"],
            "Resources": { "New": { "Condition": "Live", "DeletionPolicy": "Retain" } },
        });
        assert_eq!(with_resources(json!({}), &wanted, ["New"]), expected);
    }
}
