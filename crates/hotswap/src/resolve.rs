//! Gives a template's expressions the values that they have in the deployed stack.

use std::collections::HashMap;

use kumiki_aws::{AwsError, Clients, Environment, Service};
use kumiki_template::{Evaluator, Unknown};
use serde_json::{Value, json};

use crate::attributes;
use crate::deployed::{Deployed, Resource};

/// CloudFormation shows this in place of a `NoEcho` parameter's value.
pub(crate) const HIDDEN: &str = "****";

/// Why a change cannot become a swap.
pub(crate) enum Obstacle {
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

pub(crate) struct Resolver<'a> {
    clients: &'a Clients,
    pub deployed: &'a Deployed,
    template: &'a Value,
    evaluator: Evaluator<'a>,
    exports: Option<HashMap<String, String>>,
    /// The resources whose attributes are being fetched, to catch one that needs its own.
    fetching: Vec<String>,
}

impl<'a> Resolver<'a> {
    /// Parameters have their deployed values, since a swap does not change them.
    pub fn new(clients: &'a Clients, deployed: &'a Deployed, template: &'a Value) -> Self {
        let Environment { account, region, partition } = clients.environment();
        let parameters = deployed.description.parameters();
        let given = parameters.iter().filter_map(|p| p.parameter_key().zip(p.parameter_value()));
        let mut evaluator = Evaluator::new(template)
            .with_parameters(given)
            .with_defaults()
            .with_environment(account, region, partition);
        for parameter in parameters {
            let name = parameter.parameter_key().unwrap_or_default();
            let kind = template["Parameters"][name]["Type"].as_str().unwrap_or_default();
            match parameter.resolved_value() {
                _ if parameter.parameter_value() == Some(HIDDEN) => evaluator.forget(name),
                Some(list) if kind.contains("List") => {
                    evaluator.set_ref(name, list.split(',').collect::<Value>());
                }
                Some(value) => evaluator.set_ref(name, value),
                None => {}
            }
        }
        evaluator.set_ref("AWS::StackName", deployed.name());
        evaluator.set_ref("AWS::StackId", deployed.id());
        for (id, resource) in &deployed.resources {
            evaluator.set_ref(id, resource.physical_id.as_str());
        }
        for (id, child) in &deployed.nested {
            for (name, value) in child.outputs() {
                evaluator.set_attribute(id, &format!("Outputs.{name}"), value);
            }
        }
        Self { clients, deployed, template, evaluator, exports: None, fetching: Vec::new() }
    }

    /// Gives parameters other values than those deployed.
    pub fn with_parameters<'p>(
        mut self,
        values: impl IntoIterator<Item = (&'p String, &'p String)>,
    ) -> Self {
        self.evaluator = self.evaluator.with_parameters(values);
        self
    }

    /// Whether a resource's condition rules it out.
    pub fn is_absent(&self, resource: &Value) -> bool {
        self.evaluator.exists(resource) == Ok(false)
    }

    pub fn resource(&self, id: &str) -> Result<&'a Resource, Obstacle> {
        let resource = self.deployed.resources.get(id);
        resource.ok_or_else(|| Obstacle::Refused(format!("{id} has not been created")))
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
    pub async fn identifier(&mut self, id: &str) -> Result<String, Obstacle> {
        let resource = self.resource(id)?;
        let definition = &self.template["Resources"][id];
        let row = kumiki_diff::table::lookup(&resource.kind);
        let names: Vec<_> = row.into_iter().flat_map(|row| row.primary_identifier()).collect();
        if names == ["Arn"] {
            let arn = attributes::derive(resource, definition, "Arn", self.clients.environment());
            return Ok(arn.unwrap_or_else(|| resource.physical_id.clone()));
        }
        if names.len() <= resource.physical_id.split('|').count() {
            return Ok(resource.physical_id.clone());
        }
        let mut parts = Vec::new();
        for name in names {
            parts.push(match definition["Properties"].get(name) {
                Some(expression) => self.text(expression).await?,
                None => resource.physical_id.clone(),
            });
        }
        Ok(parts.join("|"))
    }

    async fn attribute(&mut self, id: &str, attribute: &str) -> Result<Value, Obstacle> {
        let unknown = || Obstacle::Refused(format!("the value of {id}.{attribute} is not known"));
        let resource = self.resource(id)?;
        let (definition, environment) =
            (&self.template["Resources"][id], self.clients.environment());
        if let Some(value) = attributes::derive(resource, definition, attribute, environment) {
            return Ok(value.into());
        }
        if self.fetching.iter().any(|other| other == id) || !resource.kind.starts_with("AWS::") {
            return Err(unknown());
        }
        self.fetching.push(id.to_owned());
        let identifier = self.identifier(id).await;
        self.fetching.pop();
        let properties = read_resource(self.clients, &resource.kind, &identifier?).await?;
        let found = attribute.split('.').try_fold(&properties, |value, name| value.get(name));
        found.cloned().ok_or_else(unknown)
    }

    async fn export(&mut self, name: &str) -> Result<String, Obstacle> {
        if self.exports.is_none() {
            let pages = self.clients.cloudformation().list_exports().into_paginator();
            let all = pages.items().send().try_collect().await.map_err(AwsError::from)?;
            self.exports = Some(all.into_iter().filter_map(|it| it.name.zip(it.value)).collect());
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
