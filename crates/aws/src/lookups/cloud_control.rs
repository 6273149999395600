//! The `cc-api-provider` provider: any resource that Cloud Control can read.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Answer, LookupError, not_found};
use crate::{AwsError, Clients, Service};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Query {
    type_name: String,
    properties_to_return: Vec<String>,
    exact_identifier: Option<String>,
    property_match: Option<Map<String, Value>>,
    expected_match_count: Option<Count>,
    resource_model: Option<Value>,
    /// Only read here to check its shape.
    dummy_value: Option<Vec<Map<String, Value>>>,
    ignore_error_on_missing_context: Option<bool>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Count {
    Any,
    AtLeastOne,
    AtMostOne,
    ExactlyOne,
}

pub(super) async fn resources(clients: Clients, query: Query) -> Answer {
    let invalid = |problem: &str| Err(LookupError::Invalid(problem.to_owned()));
    if query.ignore_error_on_missing_context == Some(true) && query.dummy_value.is_none() {
        return invalid("ignoreErrorOnMissingContext needs a dummyValue");
    }
    let found = match (&query.exact_identifier, &query.property_match) {
        (Some(identifier), None) => vec![get(&clients, &query.type_name, identifier).await?],
        (None, Some(wanted)) => search(&clients, &query, wanted).await?,
        _ => return invalid("give either exactIdentifier or propertyMatch"),
    };
    found.iter().map(|resource| resource.select(&query.properties_to_return)).collect()
}

async fn get(clients: &Clients, kind: &str, identifier: &str) -> Result<Resource, LookupError> {
    let request = json!({ "TypeName": kind, "Identifier": identifier });
    match clients.json(Service::CloudControl, "GetResource", request).await {
        Err(error) if error.code() == "ResourceNotFoundException" => {
            Err(not_found(&format!("{kind} {identifier}"), clients))
        }
        answer => Ok(Resource::read(&answer?["ResourceDescription"])?),
    }
}

async fn search(
    clients: &Clients,
    query: &Query,
    wanted: &Map<String, Value>,
) -> Result<Vec<Resource>, LookupError> {
    let count = query.expected_match_count.unwrap_or(Count::Any);
    let described = format!("{} matching {}", query.type_name, Value::Object(wanted.clone()));
    let mut request = json!({ "TypeName": query.type_name, "MaxResults": 100 });
    if let Some(model) = &query.resource_model {
        request["ResourceModel"] = model.to_string().into();
    }
    let mut found = Vec::new();
    loop {
        let page = clients.json(Service::CloudControl, "ListResources", request.clone()).await?;
        for description in page["ResourceDescriptions"].as_array().into_iter().flatten() {
            let resource = Resource::read(description)?;
            if resource.matches(wanted)? {
                found.push(resource);
            }
        }
        if found.len() > 1 && matches!(count, Count::AtMostOne | Count::ExactlyOne) {
            let environment = clients.environment();
            return Err(LookupError::Unusable(format!(
                "{environment} has more than one {described}; narrow the search"
            )));
        }
        match page["NextToken"].as_str().filter(|token| !token.is_empty()) {
            Some(token) => request["NextToken"] = token.into(),
            None => break,
        }
    }
    if found.is_empty() && matches!(count, Count::AtLeastOne | Count::ExactlyOne) {
        return Err(not_found(&described, clients));
    }
    Ok(found)
}

struct Resource {
    identifier: String,
    properties: Value,
}

impl Resource {
    fn read(description: &Value) -> Result<Self, AwsError> {
        let identifier = description["Identifier"].as_str();
        let identifier = identifier.ok_or_else(|| AwsError::malformed("no resource identifier"))?;
        let properties = serde_json::from_str(description["Properties"].as_str().unwrap_or("{}"));
        Ok(Self {
            identifier: identifier.into(),
            properties: properties.map_err(AwsError::malformed)?,
        })
    }

    /// The value at a dotted path. Its absence is an error, since a listing holds only some of a
    /// resource's properties, and "no match" would hide that.
    fn at(&self, path: &str) -> Result<&Value, LookupError> {
        let found = path.split('.').try_fold(&self.properties, |value, name| match value {
            Value::Array(items) => items.get(name.parse::<usize>().ok()?),
            _ => value.get(name),
        });
        found.ok_or_else(|| {
            let identifier = &self.identifier;
            LookupError::Unusable(format!("Cloud Control gives no {path} for {identifier}"))
        })
    }

    fn matches(&self, wanted: &Map<String, Value>) -> Result<bool, LookupError> {
        for (path, expected) in wanted {
            let equal = match (self.at(path)?, expected) {
                (Value::Number(actual), Value::Number(other)) => actual.as_f64() == other.as_f64(),
                (Value::Array(_) | Value::Object(_), _) => false,
                (actual, _) => actual == expected,
            };
            if !equal {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn select(&self, paths: &[String]) -> Answer {
        let mut selected = Map::new();
        for path in paths {
            selected.insert(path.clone(), self.at(path)?.clone());
        }
        selected.insert("Identifier".to_owned(), self.identifier.clone().into());
        Ok(selected.into())
    }
}
