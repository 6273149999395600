//! Failed operations, the states that they leave, and `kumiki rollback`.

use kumiki_testkit::*;
use serde_json::json;

use super::project::*;

#[test]
fn a_failed_first_creation_is_explained_and_then_replaced() {
    let project = Project::new();
    let failed = project.shop(queue(TOO_LONG)).run("deploy").assert_failure().assert_stdout("");
    failed
        .assert_stderr_contains("error: Shop: Shop/Queue (AWS::SQS::Queue) failed: ")
        .assert_stderr_contains("ROLLBACK_COMPLETE");

    project.shop(queue(30)).run("deploy").assert_success();
    project.assert_status("Shop", "CREATE_COMPLETE");
}

#[test]
fn a_rolled_back_update_is_a_failure_each_time() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    for method in ["change-set", "change-set", "direct"] {
        let failed = project.shop(queue(TOO_LONG)).run(&format!("deploy -m {method}"));
        failed.assert_failure().assert_contains("UPDATE_ROLLBACK_COMPLETE");
    }
    project.shop(queue(30)).run("deploy").assert_success().assert_contains("no changes");
}

#[test]
fn a_failed_validation_names_the_property_and_not_those_of_earlier_attempts() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let with_profile = |platform: &str| {
        let mut template = queue(30);
        template["Resources"]["Signer"] =
            json!({"Type": "AWS::Signer::SigningProfile", "Properties": {"PlatformId": platform}});
        project.shop(template).run("deploy -m direct").assert_failure()
    };
    let failed = with_profile("first").assert_contains("first is not a valid enum value");
    failed.assert_contains("(at /Resources/Signer/Properties/PlatformId)");
    with_profile("second").assert_contains("second is not a valid").assert_lacks("first is not");
}

#[test]
fn a_table_that_exists_already_is_imported_when_asked() {
    let project = Project::new();
    let table = json!({"Resources": {"Orders": {
        "Type": "AWS::DynamoDB::Table",
        "DeletionPolicy": "Retain",
        "Properties": {
            "TableName": "orders",
            "BillingMode": "PAY_PER_REQUEST",
            "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
            "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
        },
    }}});
    project.shop(table).run("deploy").assert_success();
    project.run("destroy --force").assert_success();
    project.run("deploy").assert_failure().assert_contains("already exists");
    project.run("deploy --import-existing-resources").assert_success();
    project.assert_status("Shop", "CREATE_COMPLETE");
}

/// The emulator neither names a failed nested stack nor keeps its events.
fn with_nested_events(request: &Request) -> Verdict {
    const INNER: &str = "arn:aws:cloudformation:us-east-1:123456789012:stack/Shop-Inner/1";
    let events = |events| Response::query("DescribeStackEvents", &json!({ "StackEvents": events }));
    if request.action != "DescribeStackEvents" {
        return Verdict::Pass;
    }
    if request.param("StackName").as_deref() == Some(INNER) {
        return Verdict::Reply(events(json!([{
            "StackId": INNER, "StackName": "Shop-Inner", "EventId": "1",
            "Timestamp": "2099-01-01T00:00:00Z", "LogicalResourceId": "JobsDF1CC2D4",
            "ResourceType": "AWS::SQS::Queue", "ResourceStatus": "CREATE_FAILED",
            "ResourceStatusReason": "too long",
        }])));
    }
    Verdict::rewrite(move |reply| {
        let mut all = reply.value()["StackEvents"].take();
        for event in all.as_array_mut().into_iter().flatten() {
            if event["LogicalResourceId"] != "Shop" {
                event["PhysicalResourceId"] = INNER.into();
            }
        }
        events(all)
    })
}

#[test]
fn the_cause_is_found_inside_a_nested_stack() {
    let project = Project::new();
    let app = "const cdk = require('aws-cdk-lib');
        const inner = new cdk.NestedStack(new cdk.Stack(new cdk.App(), 'Shop'), 'Inner');
        new cdk.aws_sqs.Queue(inner, 'Jobs').node.defaultChild
            .addPropertyOverride('VisibilityTimeout', 999999);";
    project.sandbox.write("app.js", app);
    project.relay.set_hook(with_nested_events);

    let deploy = project.sandbox.kumiki_command(["deploy", "--app", "node app.js"]);
    let failed = deploy.env("CDK_VALIDATION", "false").run().assert_failure();

    failed.assert_stderr_contains("error: Shop: Shop/Inner/Jobs/Resource (AWS::SQS::Queue) failed");
}

#[test]
fn a_paused_stack_takes_a_fix_or_a_rollback() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    project.run("rollback").assert_failure().assert_contains("no stack has failed");
    let pause = || {
        let failed = project.shop(queue(TOO_LONG)).run("deploy --no-rollback").assert_failure();
        failed.assert_contains("kumiki rollback Shop");
        project.assert_status("Shop", "UPDATE_FAILED");
    };

    pause();
    project.run("rollback").assert_success();
    project.assert_status("Shop", "UPDATE_ROLLBACK_COMPLETE");

    pause();
    project.shop(queue(40)).run("deploy -R").assert_success();
    assert_eq!(project.relay.count("RollbackStack"), 0);

    pause();
    project.shop(queue(50)).run("deploy").assert_failure().assert_contains("Roll it back");
    project.run("deploy --yes").assert_success();
    assert_eq!(project.relay.count("RollbackStack"), 1);
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "50");
}

#[test]
fn a_replacement_without_rollback_asks_to_turn_it_on() {
    let project = Project::new();
    let named = |name: &str| {
        let mut template = queue(30);
        template["Resources"]["Queue"]["Properties"]["QueueName"] = json!(name);
        template
    };
    project.shop(named("old")).run("deploy").assert_success();

    let line = "deploy --no-rollback --require-approval never";
    project.shop(named("new")).run(line).assert_failure().assert_contains("with rollback on?");
    project.run(&format!("{line} --yes")).assert_success();
    assert_eq!(project.relay.wait_for("ExecuteChangeSet").param("DisableRollback"), None);
}

/// Shows the stack in `status` until `until` is called, and in `then` from there on.
fn pretend(project: &Project, status: &'static str, until: &'static str, then: &'static str) {
    let called = std::sync::atomic::AtomicBool::new(false);
    project.relay.set_hook(move |request| {
        let is_it = request.action == until;
        let was_called = called.fetch_or(is_it, std::sync::atomic::Ordering::SeqCst);
        let shown = if was_called { then } else { status };
        match request.action.as_str() {
            _ if is_it => Verdict::Reply(Response::query(until, &json!({}))),
            "DescribeStacks" => Verdict::rewrite(move |it| it.replace("CREATE_COMPLETE", shown)),
            _ => Verdict::Pass,
        }
    });
}

#[test]
fn a_stalled_rollback_is_continued_past_orphans() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let stall = || {
        project.relay.clear();
        let action = "ContinueUpdateRollback";
        pretend(&project, "UPDATE_ROLLBACK_FAILED", action, "UPDATE_ROLLBACK_COMPLETE");
    };
    let sent = |field| project.relay.wait_for("ContinueUpdateRollback").param(field);

    stall();
    project.run("rollback --orphan Queue").assert_success().assert_contains("rolled back");
    assert_eq!(sent("ResourcesToSkip.member.1").as_deref(), Some("Queue"));

    stall();
    project.run("rollback --force").assert_success();
    assert_eq!(sent("ForceRollback").as_deref(), Some("true"));
}

#[test]
fn a_stack_in_a_bad_state_is_never_reported_as_unchanged() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let states = [
        ("DELETE_FAILED", "takes no update"),
        ("IMPORT_ROLLBACK_FAILED", "takes no update"),
        ("CREATE_FAILED", "Roll it back"),
        ("UPDATE_FAILED", "Roll it back"),
        ("UPDATE_ROLLBACK_FAILED", "Roll it back"),
    ];
    for (status, words) in states {
        pretend(&project, status, "Never", status);
        project.shop(queue(30)).run("deploy").assert_failure().assert_contains(words);
        project.assert_nothing_was_started();
    }
    for status in ["UPDATE_ROLLBACK_COMPLETE", "IMPORT_COMPLETE", "IMPORT_ROLLBACK_COMPLETE"] {
        pretend(&project, status, "Never", status);
        project.run("deploy").assert_success().assert_contains("no changes");
    }
}

#[test]
fn early_validation_errors_are_named_and_leave_no_stack() {
    let project = Project::new();
    project.relay.set_hook(|request| match request.action.as_str() {
        "DescribeChangeSet" => Verdict::rewrite(|reply| {
            if !reply.is_success() {
                return reply;
            }
            let mut answer = reply.value();
            answer["Status"] = json!("FAILED");
            answer["StatusReason"] = json!(
                "The following hook(s)/validation failed: [AWS::EarlyValidation::PropertyValidation]."
            );
            Response::query("DescribeChangeSet", &answer)
        }),
        "DescribeEvents" => {
            let event = json!({
                "EventType": "VALIDATION_ERROR",
                "LogicalResourceId": "Queue",
                "ResourceType": "AWS::SQS::Queue",
                "ValidationStatusReason": "Unsupported property [Colour]\u{7f}",
                "ValidationPath": "/Resources/Queue/Properties",
            });
            let answer = json!({ "OperationEvents": [event] });
            Verdict::Reply(Response::query("DescribeEvents", &answer))
        }
        _ => Verdict::Pass,
    });

    let failed = project.shop(queue(30)).run("deploy").assert_failure();

    failed
        .assert_contains("Shop/Queue (AWS::SQS::Queue) failed: Unsupported property [Colour]")
        .assert_lacks("\u{7f}");
    assert_eq!(project.aws.stack_status("Shop"), None);
}
