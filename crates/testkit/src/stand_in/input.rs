//! A request's parameters as one JSON value, whichever protocol carried them.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::model::{Model, Operation, Protocol, fields};
use crate::Request;

pub(super) fn read(model: &Model, operation: &Operation, request: &Request) -> Value {
    match model.protocol {
        Protocol::Json if request.body.is_empty() => Map::new().into(),
        Protocol::Json => request.json(),
        Protocol::Query | Protocol::Ec2 => {
            let form = Form { model, fields: request.params().into_iter().collect() };
            form.structure(model.shape(&operation.input), "")
        }
        Protocol::RestJson | Protocol::RestXml => rest(model, operation, request),
    }
}

/// Bodies in XML, and uploads, are not read.
fn rest(model: &Model, operation: &Operation, request: &Request) -> Value {
    let shape = model.shape(&operation.input);
    let is_json = model.protocol == Protocol::RestJson && shape["payload"].is_null();
    let body = if is_json { request.json() } else { Value::Null };
    let (labels, params) = (operation.labels(request).unwrap_or_default(), request.params());
    let members = fields(&shape["members"]).filter_map(|(name, member)| {
        let wire_name = member["locationName"].as_str().unwrap_or(name);
        let text = match member["location"].as_str() {
            Some("uri") => labels.get(wire_name)?.as_str()?,
            Some("querystring") => &params.iter().find(|(key, _)| key == wire_name)?.1,
            Some("header") => request.header(wire_name)?,
            _ if is_json => return Some((name.clone(), body.get(wire_name)?.clone())),
            _ => return None,
        };
        Some((name.clone(), typed(model.shape(member), text)))
    });
    Value::Object(members.collect())
}

/// Text as the type that its shape has. What cannot be read so stays text, and is refused later.
fn typed(shape: &Value, text: &str) -> Value {
    match shape["type"].as_str() {
        Some("boolean" | "integer" | "long" | "float" | "double") => {
            text.parse().unwrap_or_else(|_| text.into())
        }
        Some("list") => text.split(',').collect(),
        _ => text.into(),
    }
}

/// The flat fields of a query service's request, such as `Tags.member.1.Key`.
struct Form<'a> {
    model: &'a Model,
    fields: BTreeMap<String, String>,
}

impl Form<'_> {
    fn value(&self, reference: &Value, path: &str) -> Option<Value> {
        let prefix = format!("{path}.");
        let next = self.fields.range(prefix.clone()..).next();
        let text = self.fields.get(path);
        if text.is_none() && !next.is_some_and(|(key, _)| key.starts_with(&prefix)) {
            return None;
        }
        let shape = self.model.shape(reference);
        Some(match shape["type"].as_str()? {
            "structure" => self.structure(shape, &prefix),
            "list" => {
                let is_flat = self.model.protocol == Protocol::Ec2 || shape["flattened"] == true;
                let prefix = if is_flat { prefix } else { format!("{prefix}member.") };
                (1..).map_while(|n| self.value(&shape["member"], &format!("{prefix}{n}"))).collect()
            }
            "map" => Value::Object((1..).map_while(|n| self.entry(shape, &prefix, n)).collect()),
            _ => typed(shape, text?),
        })
    }

    fn entry(&self, map: &Value, prefix: &str, number: usize) -> Option<(String, Value)> {
        let key = self.fields.get(&format!("{prefix}entry.{number}.key"))?;
        Some((key.clone(), self.value(&map["value"], &format!("{prefix}entry.{number}.value"))?))
    }

    fn structure(&self, shape: &Value, prefix: &str) -> Value {
        let members = fields(&shape["members"]).filter_map(|(name, member)| {
            let wire_name = member["queryName"].as_str().or(member["locationName"].as_str());
            let mut wire_name = wire_name.unwrap_or(name).to_owned();
            if self.model.protocol == Protocol::Ec2 {
                wire_name[..1].make_ascii_uppercase();
            }
            Some((name.clone(), self.value(member, &format!("{prefix}{wire_name}"))?))
        });
        Value::Object(members.collect())
    }
}
