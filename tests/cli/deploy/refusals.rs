//! A change set that CloudFormation refuses is explained before it is deleted.

use kumiki_testkit::*;
use serde_json::{Value, json};

use super::project::*;

const CHILD: &str = "arn:aws:cloudformation:us-east-1:123456789012:changeSet/Shop-Inner/1";

/// Fails every change set of the stack itself with `reason`, and answers other reads from `script`.
fn refusing(reason: String, script: fn(&Request) -> Option<Value>) -> Project {
    let project = Project::new();
    project.relay.set_hook(move |request| match (script(request), request.action.as_str()) {
        (Some(result), action) => Verdict::Reply(Response::query(action, &result)),
        (None, "DescribeChangeSet") => {
            let reason = reason.clone();
            Verdict::rewrite(move |reply| {
                let mut failed = reply.value();
                failed["Status"] = "FAILED".into();
                failed["ExecutionStatus"] = "UNAVAILABLE".into();
                failed["StatusReason"] = reason.into();
                failed["Changes"] = json!([]);
                Response::query("DescribeChangeSet", &failed)
            })
        }
        _ => Verdict::Pass,
    });
    project
}

#[test]
fn the_reason_is_found_in_the_nested_change_set() {
    let reason =
        format!("Nested change set {CHILD} was not successfully created: Currently in FAILED.");
    let project = refusing(reason, |request| {
        request.param("ChangeSetName").filter(|name| name == CHILD)?;
        Some(match request.action.as_str() {
            "DescribeChangeSet" => json!({
                "ChangeSetId": CHILD, "StackName": "Shop-Inner", "Status": "FAILED",
                "StatusReason": "The following hook(s)/validation failed",
            }),
            _ => json!({ "OperationEvents": [{
                "EventType": "VALIDATION_ERROR", "LogicalResourceId": "Jobs",
                "ResourceType": "AWS::SQS::Queue", "ValidationFailureMode": "FAIL",
                "ValidationStatusReason": "Unsupported property [Colour]",
            }] }),
        })
    });

    let refused = project.shop(queue(30)).run("deploy").assert_failure();

    refused.assert_contains("Shop-Inner/Jobs").assert_contains("Unsupported property [Colour]");
    let actions = project.relay.actions();
    let last = |action| actions.iter().rposition(|it| it == action).unwrap();
    assert!(last("DescribeEvents") < last("DeleteChangeSet"), "{actions:?}");
}

#[test]
fn a_hook_that_blocks_is_named_and_one_that_only_warns_is_not() {
    let project = refusing("Change set creation failed.".to_owned(), |request| {
        let hook = |name, mode, reason| {
            json!({
                "TypeName": name, "FailureMode": mode, "Status": "HOOK_COMPLETE_FAILED",
                "HookStatusReason": reason,
            })
        };
        (request.action == "ListHookResults").then(|| match request.param("NextToken") {
            None => json!({ "HookResults": [hook("Org::Cost::Hint", "WARN", "dear")], "NextToken": "2" }),
            Some(_) => json!({ "HookResults": [hook("Org::Guard::Keys", "FAIL", "no key")] }),
        })
    });

    let refused = project.shop(queue(30)).run("deploy").assert_failure();

    refused.assert_contains("Org::Guard::Keys (hook) failed: no key").assert_lacks("dear");
}
