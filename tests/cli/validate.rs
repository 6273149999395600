//! `validate`.

use kumiki_testkit::*;
use serde_json::json;

use crate::deploy::project::*;

#[test]
fn a_plain_template_is_checked_offline_and_then_by_cloudformation() {
    let project = Project::new();
    let validate = |flags: &str| project.run(&format!("validate --app shop.json {flags}"));
    let mut template = queue(30);
    template["Resources"]["Queue"]["Properties"]["QueueName"] =
        json!({ "Fn::Sub": "${Stage}-${AWS::Region}" });
    project.sandbox.write_json("shop.json", &template);
    validate("--no-online")
        .assert_code(1)
        .assert_contains("no resource or parameter Stage")
        .assert_contains("shop.json:3");

    template["Conditions"] = json!({ "Live": { "Fn::Not": [{ "Condition": "Trial" }] } });
    template["Resources"]["Queue"]["Properties"] = json!({
        "QueueName": { "Fn::If": ["Large", "a", "b"] },
        "RedrivePolicy": { "Condition": "Text" },
    });
    project.sandbox.write_json("shop.json", &template);
    validate("--no-online")
        .assert_code(1)
        .assert_contains("no condition Trial")
        .assert_contains("no condition Large")
        .assert_lacks("no condition Text");

    project.sandbox.write_json("shop.json", &queue(30));
    validate("--online").assert_success().assert_contains("did not find any problems");
    assert_eq!(
        (project.relay.count("CreateChangeSet"), project.aws.settled_status("shop")),
        (1, None)
    );

    for (code, message, exit) in [
        ("ValidationError", "Template format error: bad statement", 1),
        ("ValidationError", "Stack:shop is in UPDATE_IN_PROGRESS state and can not be updated.", 0),
        ("AccessDenied", "not you", 0),
    ] {
        project.relay.set_hook(move |request| match request.action.as_str() {
            "CreateChangeSet" => Verdict::Reply(Response::error(request, 400, code, message)),
            _ => Verdict::Pass,
        });
        validate("--online")
            .assert_code(exit)
            .assert_contains(message)
            .assert_lacks("any problems");
        validate("--strict").assert_code(1);
    }
    assert_eq!(project.relay.count("ExecuteChangeSet"), 0);
}

#[test]
fn an_apps_errors_and_a_name_that_is_taken_fail_it() {
    let project = Project::new();
    let error = json!({ "type": "aws:cdk:error", "data": "no encryption" });
    project.app([StackBuilder::new("Shop", queue(30)).metadata("/Shop/Queue", error)]);
    project.run("validate --no-online").assert_code(1).assert_contains("no encryption");
    assert_eq!(project.relay.actions(), [""; 0]);

    project.aws.create_bucket("taken");
    let bucket = json!({ "Type": "AWS::S3::Bucket", "Properties": { "BucketName": "taken" } });
    project
        .shop(json!({ "Resources": { "Bucket": bucket } }))
        .run("validate")
        .assert_code(1)
        .assert_contains("taken");
    assert_eq!(project.aws.refusals(), [""; 0]);
}
