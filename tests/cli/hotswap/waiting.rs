//! Swaps that AWS accepts, and then takes time over or fails.

use base64::prelude::{BASE64_STANDARD, Engine};
use kumiki_testkit::{Request, Response};
use serde_json::{Value, json};

use super::scripted::{TASK, description, service};
use super::{Project, greeter, stack};

/// Makes a project in which `resources` goes from `old` to `new`.
fn changing(
    resources: fn(&str) -> Value,
    script: impl Fn(&Request) -> Option<Response> + Send + Sync + 'static,
) -> Project {
    let project = Project::new();
    project.pretend(json!({ "Resources": resources("old") }), script);
    project.write(stack(resources("new")));
    project
}

fn one(kind: &str, properties: Value) -> Value {
    json!({ "Type": kind, "Properties": properties })
}

#[test]
fn each_late_failure_is_reported_and_stops_no_other_swap() {
    let resources = |word: &str| {
        json!({
            "Fn": greeter(word),
            "Queue": one("AWS::SQS::Queue", json!({ "DelaySeconds": word })),
            "Schema": one("AWS::AppSync::GraphQLSchema", json!({ "ApiId": "a", "Definition": word })),
            "Site": one("Custom::CDKBucketDeployment", json!({ "ServiceToken": "f", "Key": word })),
            "Build": one("AWS::CodeBuild::Project", json!({ "SourceVersion": word })),
        })
    };
    let project = changing(resources, |request| {
        let answer = match (request.action.as_str(), request.nth) {
            ("UpdateFunctionCode", 1) => {
                return Some(Response::error(request, 409, "ResourceConflictException", "busy"));
            }
            ("UpdateFunctionCode", _) => json!({ "LastUpdateStatus": "InProgress" }),
            ("GetFunctionConfiguration", _) => {
                json!({ "LastUpdateStatus": "Failed", "LastUpdateStatusReason": "too big" })
            }
            ("UpdateResource", _) => {
                json!({ "ProgressEvent": { "OperationStatus": "PENDING", "RequestToken": "1" } })
            }
            ("GetResourceRequestStatus", _) => {
                json!({ "ProgressEvent": { "OperationStatus": "FAILED", "StatusMessage": "too late" } })
            }
            ("POST /v1/apis/a/schemacreation", _) => json!({ "status": "PROCESSING" }),
            ("GET /v1/apis/a/schemacreation", _) => {
                json!({ "status": "FAILED", "details": "no Query" })
            }
            ("Invoke", _) => {
                let log = BASE64_STANDARD.encode("[ERROR] | cfn_error: no such bucket\nEND");
                return Some(Response::json(&Value::Null).with_header("x-amz-log-result", &log));
            }
            _ => return None,
        };
        Some(Response::json(&answer))
    });

    for builds in [1, 0] {
        let mut output = project.deploy(&["--hotswap"]).assert_failure();
        for reason in ["too big", "too late", "no Query", "no such bucket"] {
            output = output.assert_stderr_contains(reason);
        }
        assert_eq!(project.relay.count("UpdateProject"), builds);
    }
}

fn web_service(image: &str) -> Value {
    let breaker = json!({ "DeploymentCircuitBreaker": { "Enable": true, "Rollback": true } });
    json!({
        "Task": one("AWS::ECS::TaskDefinition", json!({ "ContainerDefinitions": [{ "Image": image }] })),
        "Web": one(
            "AWS::ECS::Service",
            json!({ "TaskDefinition": { "Ref": "Task" }, "DeploymentConfiguration": breaker }),
        ),
    })
}

fn running(revisions: &[u32]) -> Response {
    service(revisions.iter().map(|n| json!({ "taskDefinition": format!("{TASK}:{n}") })).collect())
}

#[test]
fn a_service_takes_the_given_percentages_until_a_full_deploy() {
    let project = changing(web_service, |_| None);
    let settings = json!({ "ecs": { "minimumHealthyPercent": 10, "maximumHealthyPercent": 150 } });
    project.sandbox.write_json("cdk.json", &json!({ "app": "cdk.out", "hotswap": settings }));
    let assert_moved = |revision, minimum: u32, maximum: u32| {
        let update = &project.sent("UpdateService")[0];
        assert_eq!(update["taskDefinition"], format!("{TASK}:{revision}"));
        let expected = json!({
            "deploymentCircuitBreaker": { "enable": true, "rollback": true },
            "minimumHealthyPercent": minimum,
            "maximumPercent": maximum,
        });
        assert_eq!(update["deploymentConfiguration"], expected);
    };

    project.deploy(&["--hotswap", "--hotswap-ecs-minimum-healthy-percent", "50"]).assert_success();
    assert_moved(2, 50, 150);

    project.pretend(json!({ "Resources": web_service("old") }), |request| {
        (request.action == "DescribeServices").then(|| running(&[1]))
    });
    project.write(stack(web_service("old")));
    project.deploy(&[]).assert_success();
    assert_moved(1, 100, 200);
}

#[test]
fn a_service_that_rolls_back_or_never_settles_is_a_failure() {
    let project = changing(web_service, |request| {
        let revisions: &[u32] = if request.nth == 1 { &[2, 1] } else { &[1] };
        (request.action == "DescribeServices").then(|| running(revisions))
    });
    project.deploy(&["--hotswap"]).assert_failure().assert_contains("web was rolled back");
    project
        .deploy(&["--hotswap", "--hotswap-ecs-stabilization-timeout-seconds", "0"])
        .assert_failure()
        .assert_contains("gave up waiting for the service web");
}

#[test]
fn nothing_is_swapped_while_cloudformation_works_on_the_stack() {
    let project = changing(web_service, |request| {
        (request.action == "DescribeStacks").then(|| description("UPDATE_IN_PROGRESS"))
    });
    project.deploy(&["--hotswap"]).assert_contains("CloudFormation is working on it");
    assert_eq!(project.relay.count("RegisterTaskDefinition"), 0);
}
