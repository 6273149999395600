//! The types that are patched through Cloud Control.

use indexmap::IndexMap;
use kumiki_aws::{Clients, Service};
use serde_json::{Value, json};

use super::Change;
use crate::Error;
use crate::items;
use crate::resolve::{Obstacle, Resolver, read_resource};
use crate::retry::{USUAL_LIMIT, pause, wait_up_to, when_free};
use kumiki_template::entries;

pub(super) const TYPES: [&str; 20] = [
    "AWS::ApiGateway::Deployment",
    "AWS::ApiGateway::Method",
    "AWS::ApiGateway::RestApi",
    "AWS::ApiGatewayV2::Api",
    "AWS::ApiGatewayV2::Integration",
    "AWS::Bedrock::Agent",
    "AWS::BedrockAgentCore::Runtime",
    "AWS::CloudWatch::Alarm",
    "AWS::CloudWatch::CompositeAlarm",
    "AWS::CloudWatch::Dashboard",
    "AWS::DynamoDB::GlobalTable",
    "AWS::DynamoDB::Table",
    "AWS::Events::Rule",
    "AWS::QuickSight::Analysis",
    "AWS::QuickSight::Dashboard",
    "AWS::QuickSight::DataSet",
    "AWS::QuickSight::DataSource",
    "AWS::QuickSight::Template",
    "AWS::SQS::Queue",
    "AWS::StepFunctions::StateMachine",
];

/// Who may use a resource is left to CloudFormation, where the change is on record.
const POLICIES: [&str; 2] = ["Policy", "ResourcePolicy"];

/// Anything else whose change cannot replace the resource.
pub(super) fn can_swap(resource_type: &str, property: &str) -> bool {
    !POLICIES.contains(&property)
        && kumiki_template::table::lookup(resource_type).is_some_and(|row| {
            let mut fixed = row.create_only().chain(row.maybe_create_only());
            !fixed.any(|path| path.split('.').next() == Some(property))
        })
}

pub(crate) struct Patch {
    resource_type: String,
    identifier: String,
    /// Null for a property to remove.
    properties: Value,
}

pub(super) async fn prepare(
    change: &Change<'_>,
    resolver: &mut Resolver<'_>,
) -> Result<Patch, Obstacle> {
    Ok(Patch {
        resource_type: change.resource_type.to_owned(),
        identifier: resolver.identifier(change.id).await?,
        properties: change.swapped(resolver).await?,
    })
}

impl Patch {
    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        let Self { resource_type, identifier, properties } = self;
        let live =
            match entries(properties).iter().any(|(name, value)| name == "Tags" || value.is_null())
            {
                true => read_resource(clients, resource_type, identifier).await?,
                false => Value::Null,
            };
        let operations = operations(&live, properties);
        if operations.is_empty() {
            return Ok(());
        }
        let request = json!({
            "TypeName": resource_type,
            "Identifier": identifier,
            "PatchDocument": Value::Array(operations).to_string(),
            // Positions in a list shift, so a retry must not patch twice.
            "ClientToken": uuid::Uuid::new_v4().to_string(),
        });
        let update = || clients.json(Service::CloudControl, "UpdateResource", request.clone());
        let mut answer = when_free("ConcurrentOperationException", update).await?;

        let wait = wait_up_to(USUAL_LIMIT * 3);
        loop {
            let progress = &answer["ProgressEvent"];
            match progress["OperationStatus"].as_str().unwrap_or_default() {
                "SUCCESS" => return Ok(()),
                "PENDING" | "IN_PROGRESS" => pause(&wait, "Cloud Control").await?,
                status => {
                    let reason = progress["StatusMessage"].as_str().unwrap_or(status);
                    return Err(Error::Failed(reason.to_owned()));
                }
            }
            let poll = json!({ "RequestToken": progress["RequestToken"] });
            answer = clients.json(Service::CloudControl, "GetResourceRequestStatus", poll).await?;
        }
    }
}

/// A JSON patch. `add` also replaces, and unlike `replace` it works on a write-only property.
fn operations(live: &Value, properties: &Value) -> Vec<Value> {
    let mut operations = Vec::new();
    for (name, value) in entries(properties) {
        match (live.get(name), value) {
            (Some(tags), wanted) if name == "Tags" => operations.extend(retag(tags, wanted)),
            (Some(_), Value::Null) => operations.push(remove(format!("/{name}"))),
            (None, Value::Null) => {}
            (_, value) => operations.push(add(format!("/{name}"), value)),
        }
    }
    operations
}

/// Changes tags one by one, since those that start `aws:` may be neither sent nor removed.
fn retag(live: &Value, wanted: &Value) -> Vec<Value> {
    let (present, wanted) = (tags(live), tags(wanted));
    let mut operations = Vec::new();
    for (key, (_, tag)) in &wanted {
        match present.get(key) {
            Some((_, same)) if same == tag => {}
            Some((path, _)) => {
                operations.push(json!({ "op": "replace", "path": path, "value": tag }))
            }
            None if live.is_array() => operations.push(add("/Tags/-".to_owned(), tag)),
            None => operations.push(add(member_path(key), tag)),
        }
    }
    // From the end, so that the positions of the others hold.
    for (key, (path, _)) in present.into_iter().rev() {
        if !wanted.contains_key(key) && !key.to_lowercase().starts_with("aws:") {
            operations.push(remove(path));
        }
    }
    operations
}

/// Each tag's JSON pointer and entry, by key, whether the type keeps a list or a map.
fn tags(tags: &Value) -> IndexMap<&str, (String, &Value)> {
    let listed = items(tags).iter().enumerate();
    let listed =
        listed.filter_map(|(n, tag)| Some((tag["Key"].as_str()?, (format!("/Tags/{n}"), tag))));
    let mapped = entries(tags).iter().map(|(key, value)| (key.as_str(), (member_path(key), value)));
    listed.chain(mapped).collect()
}

fn member_path(key: &str) -> String {
    format!("/Tags/{}", key.replace('~', "~0").replace('/', "~1"))
}

fn add(path: String, value: &Value) -> Value {
    json!({ "op": "add", "path": path, "value": value })
}

fn remove(path: String) -> Value {
    json!({ "op": "remove", "path": path })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_has_facts_and_keeps_its_create_only_properties() {
        assert!(TYPES.iter().all(|kind| can_swap(kind, "NotCreateOnly")));
        assert!(can_swap("AWS::SQS::Queue", "VisibilityTimeout"));
        assert!(!can_swap("AWS::SQS::Queue", "QueueName"));
        assert!(!can_swap("AWS::DynamoDB::Table", "KeySchema"));
    }

    #[test]
    fn listed_tags_are_patched_around_the_reserved_ones() {
        let tag = |key, value| json!({ "Key": key, "Value": value });
        let live = json!([tag("a", "1"), tag("aws:x", "1"), tag("b", "1"), tag("c", "1")]);
        let expected = json!([
            { "op": "replace", "path": "/Tags/2", "value": tag("b", "2") },
            { "op": "add", "path": "/Tags/-", "value": tag("d", "1") },
            { "op": "remove", "path": "/Tags/3" },
            { "op": "remove", "path": "/Tags/0" },
        ]);
        assert_eq!(Value::Array(retag(&live, &json!([tag("b", "2"), tag("d", "1")]))), expected);
    }

    #[test]
    fn removing_all_mapped_tags_leaves_the_reserved_ones() {
        let live = json!({ "Tags": { "a/b": "1", "aws:x": "1" } });
        let patch = operations(&live, &json!({ "Tags": null, "Absent": null }));
        assert_eq!(patch, [json!({ "op": "remove", "path": "/Tags/a~1b" })]);
    }
}
