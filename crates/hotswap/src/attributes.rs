//! The attributes that follow from a resource's physical id, and so need no call.

use kumiki_aws::Environment;
use serde_json::Value;

/// `id` is the resource's physical id, and `definition` its entry in the template.
pub(crate) fn derive(
    id: &str,
    definition: &Value,
    attribute: &str,
    environment: &Environment,
) -> Option<String> {
    let Environment { account, region, partition } = environment;
    let arn = |service, rest| format!("arn:{partition}:{service}:{region}:{account}:{rest}");
    let last = |separator| id.rsplit(separator).next().unwrap_or(id).to_owned();
    Some(match (definition["Type"].as_str()?.strip_prefix("AWS::")?, attribute) {
        (_, "Arn" | "TopicArn" | "FunctionArn") if id.starts_with("arn:") => id.to_owned(),
        ("AppSync::DataSource", "Name")
        | ("AppSync::FunctionConfiguration", "FunctionId")
        | ("AppSync::GraphQLApi", "ApiId")
        | ("SQS::Queue", "QueueName") => last('/'),
        ("Lambda::Version", "Version")
        | ("SNS::Topic", "TopicName")
        | ("StepFunctions::StateMachine", "Name") => last(':'),
        ("Events::EventBus", "Name") | ("KMS::Key", "KeyId") | ("SQS::Queue", "QueueUrl") => {
            id.to_owned()
        }
        ("DynamoDB::Table" | "DynamoDB::GlobalTable", "Arn") => {
            arn("dynamodb", format!("table/{id}"))
        }
        ("Events::EventBus", "Arn") => arn("events", format!("event-bus/{id}")),
        // A rule on a bus of its own has the id `bus|rule`.
        ("Events::Rule", "Arn") => arn("events", format!("rule/{}", id.replace('|', "/"))),
        ("KMS::Key", "Arn") => arn("kms", format!("key/{id}")),
        ("Lambda::Function", "Arn") => arn("lambda", format!("function:{id}")),
        ("Logs::LogGroup", "Arn") => arn("logs", format!("log-group:{id}:*")),
        ("SQS::Queue", "Arn") => arn("sqs", last('/')),
        ("S3::Bucket", "Arn") => format!("arn:{partition}:s3:::{id}"),
        (kind @ ("IAM::Group" | "IAM::Role" | "IAM::User"), "Arn") => {
            let path = definition["Properties"].get("Path").map_or(Some("/"), Value::as_str)?;
            let kind = kind.trim_start_matches("IAM::").to_lowercase();
            format!("arn:{partition}:iam::{account}:{kind}{path}{id}")
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn arns_carry_the_partition_the_path_and_the_bus() {
        let environment = Environment::new("1", "cn-north-1");
        let arn = |kind: &str, id: &str, properties: Value| {
            let definition = json!({ "Type": format!("AWS::{kind}"), "Properties": properties });
            derive(id, &definition, "Arn", &environment)
        };
        let role = arn("IAM::Role", "r", json!({ "Path": "/team/" }));
        assert_eq!(role.unwrap(), "arn:aws-cn:iam::1:role/team/r");
        assert_eq!(arn("IAM::Role", "r", json!({ "Path": { "Ref": "P" } })), None);
        let rule = arn("Events::Rule", "bus|r", json!({}));
        assert_eq!(rule.unwrap(), "arn:aws-cn:events:cn-north-1:1:rule/bus/r");
    }
}
