//! What `diff` and `deploy` see across all stacks: data that moves, and deploys that will fail.

use kumiki_testkit::{Response, Verdict};
use serde_json::json;

use super::against::retained_table;
use super::approval::assert_nothing_changed;
use super::deployed::deployed;
use super::{TOPIC, set_app, stack};

#[test]
fn a_retained_table_that_moves_to_another_stack_stops_the_deploy() {
    let (emulator, relay, sandbox) =
        deployed([stack("Api", &retained_table()), stack("Data", TOPIC)]);
    let moved = retained_table().replace("Api/", "Data/");
    set_app(&sandbox, [stack("Api", TOPIC), stack("Data", &moved)]);
    sandbox.kumiki(["deploy", "--all"]).assert_failure().assert_contains("Api/Jobs → Data/Jobs");
    assert_nothing_changed(&relay);
    sandbox.kumiki(["diff", "--fail-on=data-loss"]).assert_failure();

    let own = json!({ "requireApproval": "data-loss,broadening", "acceptRisks": ["Api/Other"] });
    sandbox.write_json(
        "cdk.json",
        &json!({ "app": "out", "requireApproval": "never", "kumiki": own }),
    );
    sandbox.kumiki(["deploy", "--all"]).assert_failure().assert_contains("approval");
    let output = sandbox.kumiki(["deploy", "--all", "--accept-risk=data-loss:Api/Jobs"]);
    output.assert_success().assert_stderr_contains("takes its place");
    assert!(emulator.resources("Data").contains_key("Table"));
}

#[test]
fn a_certain_failure_is_refused_before_any_stack_changes() {
    let named = retained_table().replace("BillingMode", "TableName: jobs\n      BillingMode");
    let (_emulator, relay, sandbox) = deployed([stack("First", TOPIC), stack("Api", &named)]);
    let first = || stack("First", &TOPIC.replace("first", "second"));
    for (edited, reason) in [
        (named.replace("AttributeName: id", "AttributeName: key"), "the fixed name jobs"),
        (named.replace("  Table:", "  Renamed:"), "the name jobs stays with Api/Jobs"),
    ] {
        set_app(&sandbox, [first(), stack("Api", &edited)]);
        relay.clear();
        let output = sandbox.kumiki(["deploy", "--all", "--require-approval=never", "--yes"]);
        output.assert_failure().assert_contains(reason);
        assert_nothing_changed(&relay);
        let output = sandbox.kumiki(["diff", "--fail-on=will-fail"]).assert_failure();
        output.assert_contains("will fail").assert_contains(reason);
    }
}

#[test]
fn a_name_that_an_earlier_deploy_left_behind_is_found() {
    let resources = "
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    Properties:
      TableName: kept-table
      BillingMode: PAY_PER_REQUEST
      KeySchema: [{ AttributeName: id, KeyType: HASH }]
      AttributeDefinitions: [{ AttributeName: id, AttributeType: S }]
  Bucket: { Type: AWS::S3::Bucket, DeletionPolicy: Retain, Properties: { BucketName: kept-bucket } }
  Queue: { Type: AWS::SQS::Queue, DeletionPolicy: Retain, Properties: { QueueName: kept-queue } }
  Logs: { Type: AWS::Logs::LogGroup, DeletionPolicy: Retain, Properties: { LogGroupName: kept-logs } }
  Secret: { Type: AWS::SecretsManager::Secret, DeletionPolicy: Retain, Properties: { Name: kept-secret } }
  Images: { Type: AWS::ECR::Repository, DeletionPolicy: Retain, Properties: { RepositoryName: kept-images } }";
    let full = format!("{TOPIC}{resources}");
    let (_emulator, relay, sandbox) = deployed([stack("Api", &full)]);
    set_app(&sandbox, [stack("Api", TOPIC)]);
    sandbox.kumiki(["deploy"]).assert_success();
    set_app(&sandbox, [stack("Api", &full)]);
    relay.clear();
    let mut output = sandbox.kumiki(["deploy"]).assert_failure();
    for kind in ["table", "bucket", "queue", "logs", "secret", "images"] {
        output = output.assert_contains(&format!("the name kept-{kind} already exists"));
    }
    assert_nothing_changed(&relay);

    let diff = || sandbox.kumiki(["diff", "--method=template", "--fail-on=will-fail"]);
    diff().assert_failure();
    relay.set_hook(|request| match request.service() {
        "cloudformation" | "sts" | "ssm" => Verdict::Pass,
        _ => Verdict::Reply(Response::error(request, 403, "AccessDenied", "not authorized")),
    });
    diff().assert_success();
}

#[test]
fn an_export_whose_source_is_replaced_is_in_use() {
    let producer = |name: &str| {
        let template = format!(
            "Resources: {{ Topic: {{ Type: AWS::SNS::Topic, Properties: {{ TopicName: {name} }} }} }}
Outputs: {{ Arn: {{ Value: !Ref Topic, Export: {{ Name: arn }} }} }}"
        );
        stack("Events", &template)
    };
    let consumer = || stack("Api", &TOPIC.replace("first", "!ImportValue arn"));
    let (_emulator, relay, sandbox) = deployed([producer("a"), consumer()]);
    set_app(&sandbox, [producer("b"), consumer()]);
    sandbox.kumiki(["deploy", "Events"]).assert_failure().assert_contains("in use by Api");
    assert_nothing_changed(&relay);
    let diff =
        |stacks| sandbox.kumiki(["diff", stacks, "--method=template", "--fail-on=will-fail"]);
    diff("Events").assert_failure().assert_contains("in use by Api");
    set_app(&sandbox, [producer("b"), stack("Api", TOPIC)]);
    diff("*").assert_success();
}

#[test]
fn hidden_values_that_have_not_changed_stop_no_deploy() {
    let template = "
Parameters:
  Token: { Type: String, NoEcho: true, Default: '' }
Conditions:
  HasToken: !Not [!Equals [!Ref Token, '']]
Resources:
  Secret: { Type: AWS::SecretsManager::Secret, Condition: HasToken }
  Table:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      KeySchema: [{ AttributeName: 番号, KeyType: HASH }]
      AttributeDefinitions: [{ AttributeName: 番号, AttributeType: S }]";
    let (_emulator, _relay, sandbox) = deployed([stack("Api", template)]);
    for method in ["change-set", "change-set", "direct"] {
        let flags = ["--parameters=Token=hunter2", "--require-approval=destructive,broadening"];
        sandbox.kumiki([&["deploy", "--method", method], &flags[..]].concat()).assert_success();
    }
}
