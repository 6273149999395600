//! The calls that swap each type.

use std::collections::BTreeMap;

use kumiki_testkit::Response;
use serde_json::{Value, json};

use super::{Project, stack};

/// The body of each call that changes something, by action and Cloud Control identifier.
fn changes(project: &Project) -> BTreeMap<String, Value> {
    let mut changes = BTreeMap::new();
    for request in project.relay.requests() {
        let services = ["appsync", "cloudcontrolapi", "codebuild", "ecs", "lambda"];
        let is_read = ["GET", "Get", "Describe"].iter().any(|it| request.action.starts_with(it));
        if services.contains(&request.service()) && !is_read {
            let body = request.json();
            let key = format!("{} {}", request.action, body["Identifier"].as_str().unwrap_or(""));
            changes.insert(key.trim_end().to_owned(), body);
        }
    }
    changes
}

/// Drops what differs without meaning anything else.
fn essence(mut body: Value) -> Value {
    let members = body.as_object_mut().unwrap();
    members.retain(|name, _| name != "ClientToken" && name != "OldResourceProperties");
    if let Some(Value::String(patch)) = members.get_mut("PatchDocument") {
        *patch = patch.replace(r#""op":"replace""#, r#""op":"add""#);
    }
    if let Some(Value::Object(properties)) = members.get_mut("ResourceProperties") {
        properties.remove("ServiceToken");
    }
    body
}

#[test]
fn the_librarys_constructs_are_swapped_with_the_official_clis_calls() {
    let project = Project::new();
    let sandbox = &project.sandbox;
    sandbox.write("app.js", include_str!("every_type.js"));
    sandbox.command("node").env("CDK_VALIDATION", "false").arg("app.js").run().assert_success();
    project.pretend(sandbox.read_json("before/App.template.json"), |request| {
        let schema = json!({ "primaryIdentifier": ["/properties/Id"], "properties": {} });
        let result = json!({ "Schema": schema.to_string() });
        (request.action == "DescribeType").then(|| Response::query("DescribeType", &result))
    });

    let flags = ["--hotswap", "--app", "after"];
    project.deploy(&flags).assert_success().assert_stderr_contains("hotswapped 9 resources\n");
    let ours = changes(&project);
    std::fs::remove_dir_all(sandbox.path("after/.hotswap-cache")).unwrap();
    project.relay.clear();
    sandbox.official_command(["deploy"]).args(flags).run().assert_success();
    let official = changes(&project);

    assert_eq!(ours.keys().collect::<Vec<_>>(), official.keys().collect::<Vec<_>>());
    for (action, body) in ours {
        assert_eq!(essence(body), essence(official[&action].clone()), "{action}");
    }
}

/// Each type, a property that can change in place, and its identifier as Cloud Control documents
/// it, where `@` is the physical id.
const PATCHED: [(&str, &str, &str); 20] = [
    ("ApiGateway::Deployment", "Description", "@|rest"),
    ("ApiGateway::Method", "OperationName", "rest|resource|GET"),
    ("ApiGateway::RestApi", "Description", "@"),
    ("ApiGatewayV2::Api", "Description", "@"),
    ("ApiGatewayV2::Integration", "Description", "api|@"),
    ("Bedrock::Agent", "Instruction", "@"),
    ("BedrockAgentCore::Runtime", "Description", "@"),
    ("CloudWatch::Alarm", "AlarmDescription", "@"),
    ("CloudWatch::CompositeAlarm", "AlarmRule", "@"),
    ("CloudWatch::Dashboard", "DashboardBody", "@"),
    ("DynamoDB::GlobalTable", "BillingMode", "@"),
    ("DynamoDB::Table", "BillingMode", "@"),
    ("Events::Rule", "ScheduleExpression", "arn:aws:events:us-east-1:123456789012:rule/@"),
    ("QuickSight::Analysis", "Name", "own|account"),
    ("QuickSight::Dashboard", "Name", "account|own"),
    ("QuickSight::DataSet", "Name", "account|own"),
    ("QuickSight::DataSource", "Name", "account|own"),
    ("QuickSight::Template", "Name", "account|own"),
    ("SQS::Queue", "DelaySeconds", "https://sqs.us-east-1.amazonaws.com/123456789012/@"),
    (
        "StepFunctions::StateMachine",
        "RoleArn",
        "arn:aws:states:us-east-1:123456789012:stateMachine:@",
    ),
];

#[test]
fn every_cloud_control_type_is_patched_under_its_primary_identifier() {
    let resources = |value: &str| -> Value {
        let resource = |(n, (kind, property, _)): (usize, (&str, &str, &str))| {
            let mut properties = json!({
                "RestApiId": "rest", "ResourceId": "resource", "HttpMethod": "GET", "ApiId": "api",
                "AwsAccountId": "account", property: value,
            });
            if let Some(name) = kind.strip_prefix("QuickSight::") {
                properties[format!("{name}Id")] = "own".into();
            }
            (format!("r{n}"), json!({ "Type": format!("AWS::{kind}"), "Properties": properties }))
        };
        PATCHED.into_iter().enumerate().map(resource).collect()
    };
    let project = Project::new();
    project.pretend(json!({ "Resources": resources("old") }), |_| None);

    project.hotswap(stack(resources("new"))).assert_stderr_contains("hotswapped 20 resources\n");

    let sent = project.sent("UpdateResource");
    for (n, (kind, property, identifier)) in PATCHED.into_iter().enumerate() {
        let request = sent.iter().find(|it| it["TypeName"] == format!("AWS::{kind}")).unwrap();
        assert_eq!(request["Identifier"], identifier.replace('@', &format!("r{n}")), "{kind}");
        let patch = json!([{ "op": "add", "path": format!("/{property}"), "value": "new" }]);
        assert_eq!(request["PatchDocument"], patch.to_string());
    }
}

#[test]
fn neither_a_replacement_nor_a_policy_is_swapped() {
    let resources = |word: &str| {
        json!({
            "Queue": { "Type": "AWS::SQS::Queue", "Properties": { "QueueName": word } },
            "Api": { "Type": "AWS::ApiGateway::RestApi", "Properties": { "Policy": word } },
        })
    };
    let project = Project::new();
    project.pretend(json!({ "Resources": resources("old") }), |_| None);

    project
        .hotswap(stack(resources("new")))
        .assert_contains("hotswapped nothing; 2 cannot be hotswapped");

    assert_eq!(project.relay.count("UpdateResource"), 0);
}

#[test]
fn question_marks_from_cloudformation_are_neither_sent_back_nor_taken_for_changes() {
    let key = |expires: u32| {
        let properties = json!({ "ApiId": "api1", "Description": "鍵", "Expires": expires });
        let resources =
            json!({ "Key": { "Type": "AWS::AppSync::ApiKey", "Properties": properties } });
        json!({ "Description": "café", "Resources": resources })
    };
    let project = Project::new();
    project.pretend(key(1), |_| None);
    project.write(kumiki_testkit::StackBuilder::new("App", key(2)));

    project
        .deploy(&["--hotswap-fallback"])
        .assert_success()
        .assert_stderr_contains("an edit to Description, Description of Key")
        .assert_lacks("falling back");

    let sent = project.sent("POST /v1/apis/api1/apikeys/da2-key");
    assert_eq!(sent, [json!({ "description": "鍵", "expires": 2 })]);
}
