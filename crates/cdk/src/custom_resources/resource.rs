//! The custom resource itself.

use std::time::Duration;

use crate::author::{Validate, handles, setters};
use crate::{Construct, Expr, Json, RemovalPolicy, Resource, ResourceRef, Scope};

const MAX_TYPE: usize = 60;

/// A CloudFormation custom resource, whose events are sent to a function or a topic.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct CustomResource {
    service_token: Expr<String>,
    properties: Vec<(String, Json)>,
    resource_type: Option<String>,
    service_timeout: Option<Duration>,
    removal_policy: Option<RemovalPolicy>,
}

impl CustomResource {
    /// A resource that this provider serves: its `service_token()`, or the ARN of a function or a
    /// topic that answers CloudFormation by itself. Once deployed, the token cannot change.
    pub fn new(service_token: impl Into<Expr<String>>) -> Self {
        let (properties, resource_type, service_timeout, removal_policy) = Default::default();
        let service_token = service_token.into();
        Self { service_token, properties, resource_type, service_timeout, removal_policy }
    }

    setters! {
        /// A type such as `Custom::Seed`. Once deployed, it cannot change.
        resource_type: Into<String>;
        /// How long CloudFormation waits for the provider; an hour by default, and at most.
        service_timeout: Duration;
        /// With [`RemovalPolicy::Retain`], the provider gets no Delete.
        removal_policy: RemovalPolicy;
    }

    /// Sets a property. The provider receives numbers and booleans as strings, and receives an
    /// Update event whenever a property changes.
    pub fn property(mut self, name: impl Into<String>, value: impl Into<Json>) -> Self {
        self.properties.push((name.into(), value.into()));
        self
    }
}

impl Construct for CustomResource {
    type Ref = CustomResourceRef;

    fn build(self, scope: &Scope) -> CustomResourceRef {
        if let Some(full) = &self.resource_type {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_@-".contains(c);
            let name = full.strip_prefix("Custom::").unwrap_or_default();
            if name.is_empty() || !name.chars().all(is_allowed) || full.len() > MAX_TYPE {
                scope.error(format!(
                    "the type {full:?} must be `Custom::` and then letters, digits or any of \
                     `_@-`, {MAX_TYPE} characters in all at most"
                ));
            }
        }
        let timeout = |time| scope.seconds("the service timeout", time, 1..=3_600).to_string();
        let resource_type = self.resource_type.as_deref();
        let mut resource =
            Resource::new(resource_type.unwrap_or("AWS::CloudFormation::CustomResource"))
                .property("ServiceToken", self.service_token)
                .property("ServiceTimeout", self.service_timeout.map(timeout));
        for (name, value) in self.properties {
            if name == "ServiceToken" || name == "ServiceTimeout" {
                scope.warn(format!("the property {name} replaces the resource's own setting"));
            }
            resource = resource.property(&name, value);
        }
        let resource = scope.part("Default", resource);
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Destroy));
        CustomResourceRef { scope: scope.clone(), resource }
    }
}

/// A handle to a custom resource.
#[derive(Clone, Debug)]
pub struct CustomResourceRef {
    scope: Scope,
    resource: ResourceRef,
}

handles!(CustomResourceRef);

impl CustomResourceRef {
    /// The physical id that its provider gave it.
    pub fn reference(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// An entry of the `Data` that its provider returned.
    pub fn attr(&self, name: &str) -> Expr<String> {
        self.resource.attr(name)
    }

    /// An entry of that `Data` which is a list.
    pub fn attr_list(&self, name: &str) -> Expr<Vec<String>> {
        self.resource.attr_list(name)
    }
}
