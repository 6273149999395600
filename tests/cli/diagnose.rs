//! The evidence for a failure, in a deploy and in `diagnose`, beside what the official CLI says.

use kumiki_testkit::*;
use serde_json::{Value, json};

use crate::deploy::project::*;

#[test]
fn a_custom_resources_log_is_shown_with_the_users_line() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::with_app("custom").without_validation().using(emulator.url());
    sandbox.kumiki(["synth", "--quiet", "FailsOnCreate"]).assert_success();
    let words = ["--app", "cdk.out", "FailsOnCreate"];
    let deploy = [&["deploy", "--require-approval", "never"], &words[..]].concat();

    let ours = sandbox.kumiki(&deploy).assert_code(1).assert_lacks("s3cret");
    let again = sandbox.kumiki([&["diagnose"], &words[..]].concat()).assert_code(1);
    for fact in
        ["told to fail on Create", "knob Create", "app.js:20", "console.aws.amazon.com/cloudwatch"]
    {
        assert!(
            ours.stderr.contains(fact) && again.stderr.contains(fact),
            "{fact}\n{ours}\n{again}"
        );
    }
    ours.assert_contains("console.aws.amazon.com/cloudformation");
    assert_eq!(emulator.refusals(), [""; 0]);
    sandbox.official(&deploy).assert_code(1).assert_contains("told to fail on Create");
}

const STACK: &str = "arn:aws:cloudformation:us-east-1:123456789012:stack/Shop/1";
const TASK: &str = "arn:aws:ecs:us-east-1:123456789012:task/main/f00d";

/// The answers of an account in which an ECS service did not start and a hook failed a bucket.
fn failed_account(request: &Request) -> Option<Response> {
    let event = |second: u32, id: &str, kind: &str, physical: &str, status: &str, reason: &str| {
        json!({
            "StackId": STACK, "StackName": "Shop", "EventId": second.to_string(),
            "Timestamp": format!("2024-01-01T00:00:{second:02}Z"), "LogicalResourceId": id,
            "ResourceType": kind, "PhysicalResourceId": physical, "ResourceStatus": status,
            "ResourceStatusReason": reason,
        })
    };
    let own = |second, status, reason| {
        event(second, "Shop", "AWS::CloudFormation::Stack", STACK, status, reason)
    };
    let xml = |result: Value| Response::query(&request.action, &result);
    let service = "arn:aws:ecs:us-east-1:123456789012:service/main/web";
    Some(match request.action.as_str() {
        "DescribeStacks" if request.param("StackName")?.contains("Shop") => {
            xml(json!({ "Stacks": [{
            "StackId": STACK, "StackName": "Shop", "StackStatus": "UPDATE_ROLLBACK_COMPLETE",
            "CreationTime": "2023-01-01T00:00:00Z", "LastUpdatedTime": "2024-01-01T00:00:01Z",
        }] }))
        }
        "DescribeStackEvents" => {
            let mut hook = event(4, "Bucket", "AWS::S3::Bucket", "", "CREATE_IN_PROGRESS", "");
            hook["HookType"] = "Org::Guard::Buckets".into();
            hook["HookStatus"] = "HOOK_COMPLETE_FAILED".into();
            hook["HookStatusReason"] = "Template failed validation".into();
            hook["HookInvocationId"] = "0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f".into();
            xml(json!({ "StackEvents": [
                own(7, "UPDATE_ROLLBACK_COMPLETE", ""),
                own(6, "UPDATE_ROLLBACK_IN_PROGRESS", "The following resource(s) failed"),
                event(5, "Bucket", "AWS::S3::Bucket", "", "CREATE_FAILED", "The following hook(s) failed"),
                hook,
                event(3, "Web", "AWS::ECS::Service", service, "UPDATE_FAILED", "Circuit breaker was triggered"),
                event(2, "TaskRole", "AWS::IAM::Role", "Shop-TaskRole-1", "CREATE_COMPLETE", ""),
                own(1, "UPDATE_IN_PROGRESS", "User Initiated"),
            ] }))
        }
        "ListStackResources" => xml(json!({ "StackResourceSummaries": [] })),
        "GetHookResult" => xml(json!({ "TypeName": "Org::Guard::Buckets", "Annotations": [
            { "AnnotationName": "encrypted", "Status": "FAILED", "StatusMessage": "No encryption is set", "RemediationMessage": "Use a KMS key" },
            { "AnnotationName": "private", "Status": "PASSED", "StatusMessage": "all is well" },
        ] })),
        "DescribeServices" => {
            Response::json(&json!({ "services": [{ "taskDefinition": "web:2", "events": [] }] }))
        }
        "ListTasks" => Response::json(&json!({ "taskArns": [TASK] })),
        "DescribeTasks" => Response::json(&json!({ "tasks": [{
            "taskArn": TASK, "group": "service:web", "taskDefinitionArn": "web:2",
            "stoppedReason": "Essential container in task exited",
            "containers": [{ "name": "app", "exitCode": 137, "reason": "OutOfMemoryError" }],
        }] })),
        "DescribeTaskDefinition" => {
            Response::json(&json!({ "taskDefinition": { "containerDefinitions": [{
            "name": "app",
            "logConfiguration": { "logDriver": "awslogs", "options": { "awslogs-group": "shop-logs", "awslogs-stream-prefix": "p" } },
        }] } }))
        }
        "FilterLogEvents" if request.json()["logStreamNames"] == json!(["p/app/f00d"]) => {
            Response::json(
                &json!({ "events": [{ "message": "cannot reach the database\u{1b}[2J" }] }),
            )
        }
        "LookupEvents" => {
            let call = |role: &str, name: &str| {
                let arn = format!("arn:aws:sts::123456789012:assumed-role/{role}/f00d");
                let call = json!({
                    "eventSource": "ssm.amazonaws.com", "eventName": name, "errorCode": "AccessDenied",
                    "errorMessage": "no policy allows it", "userIdentity": { "arn": arn },
                });
                json!({ "CloudTrailEvent": call.to_string() })
            };
            Response::json(&match request.json()["NextToken"].is_null() {
                true => {
                    json!({ "Events": [call("Stranger", "PutParameter")], "NextToken": "more" })
                }
                false => json!({ "Events": [call("Shop-TaskRole-1", "GetParameter")] }),
            })
        }
        _ => return None,
    })
}

#[test]
fn stopped_tasks_broken_rules_and_denied_calls_say_no_less_than_the_official_cli() {
    let project = Project::new();
    project.shop(queue(30));
    // The stand-in sees each call first, and so checks its parameters and its role.
    project.relay.set_hook(|request| match failed_account(request) {
        Some(answer) => Verdict::rewrite(move |_| answer),
        None => Verdict::Pass,
    });
    let ours = project.run("diagnose").assert_code(1);
    assert_eq!(project.aws.refusals(), [""; 0]);
    let theirs = project.sandbox.official(["diagnose", "--unstable=diagnose"]).assert_code(1);
    for fact in [
        "Circuit breaker was triggered",
        "Essential container in task exited",
        "OutOfMemoryError",
        "code 137",
        "cannot reach the database",
        "log-groups/log-group/shop-logs",
        ":GetParameter",
        "no policy allows it",
    ] {
        assert!(
            ours.stderr.contains(fact) && theirs.all().contains(fact),
            "{fact}\n{ours}\n{theirs}"
        );
    }
    let ours =
        ours.assert_contains("encrypted: No encryption is set").assert_contains("Use a KMS key");
    ours.assert_lacks("PutParameter").assert_lacks("all is well").assert_lacks("\u{1b}[2J");

    project.relay.set_hook(|request| match (request.service(), failed_account(request)) {
        ("ecs" | "cloudtrail", _) => {
            Verdict::Reply(Response::error(request, 400, "AccessDenied", "no"))
        }
        (_, answer) => answer.map_or(Verdict::Pass, Verdict::Reply),
    });
    project
        .run("diagnose")
        .assert_code(1)
        .assert_contains("Circuit breaker")
        .assert_lacks("AccessDenied");
}

#[test]
fn only_a_stack_that_is_deployed_and_sound_passes() {
    let project = Project::new();
    project.shop(queue(30)).run("diagnose").assert_code(1).assert_contains("does not exist");
    project.run("deploy").assert_success();
    project.run("diagnose").assert_success().assert_contains("Shop: nothing has failed");
    project.shop(queue(TOO_LONG)).run("deploy").assert_code(1);
    project.run("diagnose").assert_code(1).assert_contains("Queue (AWS::SQS::Queue) failed");
}

#[test]
fn an_aspects_finding_in_a_stage_cites_the_construct() {
    let sandbox = Sandbox::new();
    let app = "const cdk = require('aws-cdk-lib');
const stage = new cdk.Stage(new cdk.App(), 'Prod');
new cdk.aws_sqs.Queue(new cdk.Stack(stage, 'Data'), 'Jobs');
cdk.Aspects.of(stage).add({ visit: (it) => it.node.id === 'Jobs' && cdk.Annotations.of(it).addWarning('no TLS') });
stage.synth();";
    sandbox.write("app.js", app);
    let output = sandbox.kumiki(["synth", "--no-validation", "--app", "node app.js", "Prod/Data"]);
    output.assert_contains("no TLS\n  in Prod/Data/Jobs\n  at app.js:3:");
}
