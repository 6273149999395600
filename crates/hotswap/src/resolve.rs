//! Gives a template's expressions the values that they have in the deployed stack.

use std::collections::HashMap;

use indexmap::IndexMap;
use kumiki_aws::stacks::{self, Description, Parameters, Resource};
use kumiki_aws::{AwsError, Clients, Environment, Service};
use kumiki_template::table::{self, NESTED_STACK};
use kumiki_template::{Evaluator, Unknown};
use serde_json::{Value, json};

use crate::attributes;

/// Why a change cannot become a swap.
pub enum Obstacle {
    /// A full deployment could make the change.
    Refused(String),
    /// AWS is out of reach, which says nothing about the change.
    Aws(AwsError),
}

impl From<AwsError> for Obstacle {
    fn from(error: AwsError) -> Self {
        match error.is_transient() || error.is_credentials() {
            true => Self::Aws(error),
            false => Self::Refused(error.to_string()),
        }
    }
}

/// Evaluates the expressions of one stack, root or nested.
pub struct Resolver<'a> {
    clients: &'a Clients,
    resources: &'a IndexMap<String, Resource>,
    template: &'a Value,
    evaluator: Evaluator<'a>,
    exports: Option<HashMap<String, String>>,
    /// The resources whose attributes are being fetched, to catch one that needs its own.
    fetching: Vec<String>,
}

impl<'a> Resolver<'a> {
    /// A parameter that is not in `parameters` has its default, and one that is hidden there has
    /// no value.
    pub fn new(
        clients: &'a Clients,
        stack: &Description,
        resources: &'a IndexMap<String, Resource>,
        template: &'a Value,
        parameters: &Parameters,
    ) -> Self {
        let Environment { account, region, partition } = clients.environment();
        let mut evaluator = Evaluator::new(template)
            .with_parameters(&parameters.given)
            .with_defaults()
            .with_environment(account, region, partition);
        for (name, value) in &parameters.given {
            let kind = template["Parameters"][name]["Type"].as_str().unwrap_or_default();
            match parameters.resolved.get(name) {
                _ if value == Parameters::HIDDEN => evaluator.forget(name),
                Some(list) if kind.contains("List") => {
                    evaluator.set_ref(name, list.split(',').collect::<Value>());
                }
                Some(value) => evaluator.set_ref(name, value.as_str()),
                None => {}
            }
        }
        evaluator.set_ref("AWS::StackName", stack.name.as_str());
        evaluator.set_ref("AWS::StackId", stack.id.as_str());
        for (id, resource) in resources {
            resource.physical_id.iter().for_each(|it| evaluator.set_ref(id, it.as_str()));
        }
        Self { clients, resources, template, evaluator, exports: None, fetching: Vec::new() }
    }

    pub fn physical_id(&self, id: &str) -> Result<&'a str, Obstacle> {
        let found = self.resources.get(id).and_then(|resource| resource.physical_id.as_deref());
        found.ok_or_else(|| Obstacle::Refused(format!("{id} has not been created")))
    }

    /// The expression's value, with whatever it refers to fetched as needed.
    pub async fn value(&mut self, expression: &Value) -> Result<Value, Obstacle> {
        loop {
            match self.evaluator.evaluate(expression) {
                // Sent as it stands, the reference would replace the secret that it names.
                Ok(value) if value.to_string().contains("{{resolve:") => {
                    let why = "only CloudFormation can resolve a dynamic reference";
                    return Err(Obstacle::Refused(why.to_owned()));
                }
                Ok(value) => return Ok(value),
                Err(Unknown::Attribute { resource, attribute }) => {
                    let value = Box::pin(self.attribute(&resource, &attribute)).await?;
                    self.evaluator.set_attribute(&resource, &attribute, value);
                }
                Err(Unknown::Export(name)) => {
                    let value = Box::pin(self.export(&name)).await?;
                    self.evaluator.set_export(&name, value);
                }
                Err(unknown) => return Err(Obstacle::Refused(unknown.to_string())),
            }
        }
    }

    pub async fn text(&mut self, expression: &Value) -> Result<String, Obstacle> {
        match self.value(expression).await? {
            Value::String(text) => Ok(text),
            Value::Null => Err(Obstacle::Refused("a required property is missing".to_owned())),
            other => Ok(other.to_string()),
        }
    }

    /// How Cloud Control names a resource: the parts of its primary identifier, joined by `|`.
    pub(crate) async fn identifier(&mut self, id: &str) -> Result<String, Obstacle> {
        let physical_id = self.physical_id(id)?;
        let definition = &self.template["Resources"][id];
        let row = table::lookup(&self.resources[id].resource_type);
        let names: Vec<_> = row.into_iter().flat_map(|row| row.primary_identifier()).collect();
        if names == ["Arn"] {
            let arn =
                attributes::derive(physical_id, definition, "Arn", self.clients.environment());
            return Ok(arn.unwrap_or_else(|| physical_id.to_owned()));
        }
        if names.len() <= physical_id.split('|').count() {
            return Ok(physical_id.to_owned());
        }
        let mut parts = Vec::new();
        for name in names {
            parts.push(match definition["Properties"].get(name) {
                Some(expression) => self.text(expression).await?,
                None => physical_id.to_owned(),
            });
        }
        Ok(parts.join("|"))
    }

    async fn attribute(&mut self, id: &str, attribute: &str) -> Result<Value, Obstacle> {
        let unknown = || Obstacle::Refused(format!("the value of {id}.{attribute} is not known"));
        let physical_id = self.physical_id(id)?;
        let kind = &self.resources[id].resource_type;
        if let Some(key) = attribute.strip_prefix("Outputs.").filter(|_| kind == NESTED_STACK) {
            let nested = stacks::describe(self.clients, physical_id).await?;
            return nested.and_then(|it| it.output(key).map(Value::from)).ok_or_else(unknown);
        }
        let (definition, environment) =
            (&self.template["Resources"][id], self.clients.environment());
        if let Some(value) = attributes::derive(physical_id, definition, attribute, environment) {
            return Ok(value.into());
        }
        if self.fetching.iter().any(|other| other == id) || !kind.starts_with("AWS::") {
            return Err(unknown());
        }
        self.fetching.push(id.to_owned());
        let identifier = self.identifier(id).await;
        self.fetching.pop();
        let properties = read_resource(self.clients, kind, &identifier?).await?;
        let found = attribute.split('.').try_fold(&properties, |value, name| value.get(name));
        found.cloned().ok_or_else(unknown)
    }

    async fn export(&mut self, name: &str) -> Result<String, Obstacle> {
        if self.exports.is_none() {
            self.exports = Some(stacks::exports(self.clients).await?);
        }
        let value = self.exports.as_ref().and_then(|exports| exports.get(name));
        value.cloned().ok_or_else(|| Obstacle::Refused(format!("nothing exports {name}")))
    }
}

/// A resource's live properties, as Cloud Control reports them.
pub(crate) async fn read_resource(
    clients: &Clients,
    kind: &str,
    identifier: &str,
) -> Result<Value, AwsError> {
    let request = json!({ "TypeName": kind, "Identifier": identifier });
    let answer = clients.json(Service::CloudControl, "GetResource", request).await?;
    let properties = answer["ResourceDescription"]["Properties"].as_str().unwrap_or_default();
    Ok(serde_json::from_str(properties).unwrap_or_default())
}
