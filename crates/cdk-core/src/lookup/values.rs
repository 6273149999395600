//! Parameters, images, keys, and any resource that Cloud Control knows.

use super::{Query, text};
use crate::{Expr, Json, json};

/// The value of an SSM parameter. It is cached as plain text in `cdk.context.json`, so do not use
/// this for secrets.
pub fn parameter(name: &str) -> Query<String> {
    let placeholder = Json::text(format!("dummy-value-for-{name}"));
    let props = json!({ "parameterName": name });
    Query { is_optional: Some(false), ..Query::new("ssm", props, placeholder, |_, v| text(v)) }
}

impl Query<String> {
    /// The value to use if there is no such parameter. It is cached like a real one.
    pub fn or(self, default: &str) -> Self {
        Self { placeholder: Json::text(default), is_optional: Some(true), ..self }
    }
}

/// A machine image.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Image {
    /// Its id.
    pub id: String,
}

/// The newest available AMI whose name matches; `*` is a wildcard. Anyone can publish an image
/// under any name, so add an [owner](Query::owner).
pub fn image(name: &str) -> Query<Image> {
    let filters = json!({ "name": [name], "state": ["available"], "image-type": ["machine"] });
    let props = json!({ "filters": filters });
    Query::new("ami", props, "ami-1234".into(), |_, id| Some(Image { id: text(id)? }))
}

impl Query<Image> {
    /// Adds an owner: an account id, `amazon` or `self`.
    pub fn owner(self, owner: &str) -> Self {
        self.appended(&["owners"], owner.into())
    }

    /// Sets a filter of EC2's `DescribeImages`.
    pub fn filter(self, name: &str, values: &[&str]) -> Self {
        self.with(&["filters", name], values.to_vec())
    }
}

/// A KMS key. To use it in a construct, give its ARN to `kms::Key::existing`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Key {
    /// Its id.
    pub id: String,
    /// Its ARN.
    pub arn: Expr<String>,
}

/// The key that has this alias, such as `alias/data`.
pub fn key(alias: &str) -> Query<Key> {
    let placeholder = json!({ "keyId": "1234abcd-12ab-34cd-56ef-1234567890ab" });
    let query =
        Query::new("key-provider", json!({ "aliasName": alias }), placeholder, |scope, key| {
            let id = text(&key["keyId"])?;
            Some(Key { arn: scope.arn_of("kms", format!("key/{id}")), id })
        });
    Query { is_optional: Some(false), ..query }
}

/// What Cloud Control found: for each resource, an object with `Identifier` and the properties
/// that were asked for.
#[derive(Clone, Debug)]
pub struct Resources(Vec<Json>);

impl std::ops::Deref for Resources {
    type Target = [Json];

    fn deref(&self) -> &[Json] {
        &self.0
    }
}

/// How many resources a lookup must find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Matches {
    /// One or more.
    AtLeastOne,
    /// One or none.
    AtMostOne,
    /// One.
    ExactlyOne,
}

fn cloud_control(resource_type: &str, properties: &[&str]) -> Query<Resources> {
    let names = properties.iter().chain(&["Identifier"]);
    let placeholder = Json::object(names.map(|name| (*name, format!("dummy-value-for-{name}"))));
    let props = json!({ "typeName": resource_type, "propertiesToReturn": properties.to_vec() });
    Query::new("cc-api-provider", props, json!([placeholder]), |_, found| {
        Some(Resources(found.as_list()?.to_vec()))
    })
}

/// These properties of the resource of any type that has this primary identifier. A property may
/// be a path with dots. The placeholder is one resource whose properties are all text.
pub fn resource(resource_type: &str, identifier: &str, properties: &[&str]) -> Query<Resources> {
    cloud_control(resource_type, properties).with(&["exactIdentifier"], identifier)
}

/// Like [`resource`], for those that have all the values of the object `wanted`.
pub fn resources_matching(
    resource_type: &str,
    wanted: Json,
    properties: &[&str],
) -> Query<Resources> {
    cloud_control(resource_type, properties).with(&["propertyMatch"], wanted)
}

impl Query<Resources> {
    /// Fails unless this many are found. Any number will do by default.
    pub fn expect(self, matches: Matches) -> Self {
        let count = match matches {
            Matches::AtLeastOne => "at-least-one",
            Matches::AtMostOne => "at-most-one",
            Matches::ExactlyOne => "exactly-one",
        };
        self.with(&["expectedMatchCount"], count)
    }

    /// The properties that some types need in order to be listed, such as the parent's id.
    pub fn resource_model(self, model: Json) -> Self {
        self.with(&["resourceModel"], model)
    }
}
