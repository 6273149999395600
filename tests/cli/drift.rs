//! `kumiki drift`.

use kumiki_testkit::*;
use serde_json::{Value, json};

fn queue() -> Value {
    json!({ "Resources": { "Jobs1234": {
        "Type": "AWS::SQS::Queue",
        "Properties": { "VisibilityTimeout": 30 },
        "Metadata": { "aws:cdk:path": "Shop/Jobs/Resource" },
    } } })
}

fn project(endpoint: &str, stacks: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new().using(endpoint);
    let add = |app: AssemblyBuilder, id: &&str| app.stack(StackBuilder::new(id, queue()));
    stacks.iter().fold(AssemblyBuilder::new(), add).write(sandbox.path("out"));
    sandbox.write_json("cdk.json", &json!({ "app": "out" }));
    sandbox
}

#[test]
fn a_change_made_by_hand_is_found_as_the_official_cli_finds_it() {
    let emulator = Emulator::start();
    emulator.create_stack("Shop", &queue());
    let sandbox = project(emulator.url(), &["Shop"]);
    sandbox.kumiki(["drift", "--fail"]).assert_success().assert_contains("No drift");

    let url = &emulator.resources("Shop")["Jobs1234"];
    let change = json!({ "QueueUrl": url, "Attributes": { "VisibilityTimeout": "99" } });
    emulator.json("sqs", "SetQueueAttributes", &change);

    sandbox
        .kumiki(["drift"])
        .assert_success()
        .assert_stdout("")
        .assert_contains("[~] AWS::SQS::Queue Shop/Jobs (Jobs1234)")
        .assert_contains("/VisibilityTimeout: expected 30, found 99");
    sandbox.kumiki(["drift", "--fail"]).assert_failure();
    sandbox.official(["drift", "--fail"]).assert_failure().assert_contains("/VisibilityTimeout");
}

#[test]
fn a_stack_that_cannot_be_checked_fails_without_hiding_the_others() {
    let emulator = Emulator::start();
    emulator.create_stack("Shop", &queue());
    let sandbox = project(emulator.url(), &["Absent", "Shop"]);

    sandbox
        .kumiki(["drift"])
        .assert_failure()
        .assert_contains("Absent")
        .assert_contains("Stack Shop");
    sandbox.kumiki(["drift", "Shop"]).assert_success();
    sandbox.kumiki(["drift", "Shpo"]).assert_failure();
}

/// CloudFormation with a slow detection, paged answers and a nested stack, as AWS documents them.
fn scripted(final_status: &'static str) -> Server {
    Server::start(move |request| {
        let listed = |id, kind| json!({ "LogicalResourceId": id, "ResourceType": kind, "PhysicalResourceId": id });
        let drift =
            |id, status| json!({ "LogicalResourceId": id, "StackResourceDriftStatus": status });
        let in_child = request.param("StackName").is_some_and(|name| name == "Child");
        let second_page = request.param("NextToken").is_some();
        let result = match request.action.as_str() {
            "GetCallerIdentity" => {
                json!({ "Account": ACCOUNT, "Arn": format!("arn:aws:iam::{ACCOUNT}:root") })
            }
            "DetectStackDrift" => json!({ "StackDriftDetectionId": "detection" }),
            "DescribeStackDriftDetectionStatus" => json!({
                "DetectionStatus": if request.nth == 1 { "DETECTION_IN_PROGRESS" } else { final_status },
                "DetectionStatusReason": "no access to Secret",
            }),
            "ListStackResources" if in_child => {
                json!({ "StackResourceSummaries": [listed("Table", "AWS::DynamoDB::Table")] })
            }
            "ListStackResources" if second_page => json!({ "StackResourceSummaries": [
                listed("Child", "AWS::CloudFormation::Stack"),
                listed("Knob", "Custom::Knob"),
                listed("Secret", "AWS::SecretsManager::Secret"),
            ] }),
            "ListStackResources" => json!({
                "StackResourceSummaries": [listed("Jobs1234", "AWS::SQS::Queue")],
                "NextToken": "more",
            }),
            "DescribeStackResourceDrifts" if in_child => {
                json!({ "StackResourceDrifts": [drift("Table", "DELETED")] })
            }
            "DescribeStackResourceDrifts" if second_page => {
                let mut queue = drift("Jobs1234", "MODIFIED");
                queue["PropertyDifferences"] = json!([{
                    "PropertyPath": "/Tags/0",
                    "DifferenceType": "ADD",
                    "ExpectedValue": "null",
                    "ActualValue": "\u{202e}red",
                }]);
                json!({ "StackResourceDrifts": [queue] })
            }
            "DescribeStackResourceDrifts" => {
                json!({ "StackResourceDrifts": [drift("Secret", "UNKNOWN")], "NextToken": "more" })
            }
            _ => return Response::error(request, 400, "InvalidAction", "not scripted"),
        };
        Response::query(&request.action, &result)
    })
}

#[test]
fn every_page_and_nested_stack_is_read() {
    let server = scripted("DETECTION_COMPLETE");
    project(server.url(), &["Shop"])
        .kumiki(["drift", "-v"])
        .assert_success()
        .assert_contains("/Tags/0: expected nothing, found")
        .assert_lacks("\u{202e}")
        .assert_contains("[-] AWS::DynamoDB::Table Table was deleted")
        .assert_contains("Secret could not be checked")
        .assert_contains("Knob was not checked")
        .assert_contains("Resources with drift: 2 (2 not checked)");
}

#[test]
fn a_failed_detection_shows_what_it_found_and_fails() {
    let server = scripted("DETECTION_FAILED");
    project(server.url(), &["Shop"])
        .kumiki(["drift"])
        .assert_failure()
        .assert_contains("no access to Secret")
        .assert_contains("Table was deleted");
}
