//! Swaps and their undoing are entries of the plan: shown, gated, and made in the stack's turn.

use kumiki_testkit::{AssemblyBuilder, StackBuilder};
use serde_json::{Value, json};

use super::{Project, greeter, saying, stack, with};
use crate::deploy::project::{TOO_LONG, queue};

#[test]
fn a_swap_and_its_undoing_both_need_approval() {
    let project = Project::deployed(saying("one"));
    let gated = |more: &[&str]| {
        let deploy = project.sandbox.kumiki_command(["deploy", "--require-approval", "any-change"]);
        deploy.args(more).run()
    };

    project.write(saying("two"));
    gated(&["--hotswap"]).assert_failure().assert_contains("--yes");
    assert_eq!(project.greeting(), "one");
    gated(&["--hotswap", "--yes"]).assert_success();

    project.write(saying("one"));
    gated(&[]).assert_failure().assert_lacks("no changes");
    assert_eq!(project.greeting(), "two");
    gated(&["--yes"]).assert_success().assert_contains("restored").assert_lacks("no changes");
    assert_eq!(project.greeting(), "one");
}

#[test]
fn diff_shows_what_a_hotswap_would_do() {
    let project = Project::deployed(saying("one"));
    project.write(stack(json!({ "Fn": greeter("two"), "Topic": { "Type": "AWS::SNS::Topic" } })));
    let diff = || project.sandbox.kumiki(["diff", "--hotswap", "--fail"]);

    diff()
        .assert_code(1)
        .assert_contains("'two'")
        .assert_contains("Topic (AWS::SNS::Topic): added");
    assert_eq!(project.greeting(), "one");

    project.hotswap(saying("two")).assert_success();
    diff().assert_success();
}

#[test]
fn a_swap_is_undone_although_a_later_stack_fails() {
    let project = Project::deployed(saying("one"));
    project.hotswap(saying("two")).assert_success();
    let broken = StackBuilder::new("Broken", queue(TOO_LONG)).depends_on("App");
    AssemblyBuilder::new()
        .stack(saying("one"))
        .stack(broken)
        .write(project.sandbox.path("cdk.out"));

    project.deploy(&["--all"]).assert_failure().assert_contains("App: restored 1 resource");

    assert_eq!(project.greeting(), "one");
}

#[test]
fn a_setting_of_the_stack_is_left_over_and_makes_a_fallback() {
    let project = Project::deployed(saying("one"));
    let topic = project.emulator.query("sns", "CreateTopic", &[("Name", "events")]);
    project.write(saying("one").property("notificationArns", json!([topic["TopicArn"]])));

    project
        .deploy(&["--hotswap"])
        .assert_contains("1 cannot be hotswapped")
        .assert_lacks("no changes");
    project.deploy(&["--hotswap-fallback"]).assert_success().assert_contains("falling back");

    let sent = project.relay.wait_for("CreateChangeSet").param("NotificationARNs.member.1");
    assert_eq!(sent.as_deref(), topic["TopicArn"].as_str());
}

#[test]
fn a_policy_deep_inside_a_swappable_property_stops_at_the_gate() {
    let table = |statements: Value| {
        let policy = json!({ "PolicyDocument": { "Statement": statements } });
        let replica = json!({ "Region": "us-east-1", "ResourcePolicy": policy });
        let properties = json!({ "Replicas": [replica] });
        json!({ "Table": { "Type": "AWS::DynamoDB::GlobalTable", "Properties": properties } })
    };
    let open = json!({ "Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*" });
    let project = Project::new();
    project.pretend(json!({ "Resources": table(json!([])) }), |_| None);
    project.write(stack(table(json!([open]))));

    project.sandbox.kumiki(["deploy", "--hotswap"]).assert_failure().assert_contains("--yes");

    assert_eq!(project.relay.count("UpdateResource"), 0);
}

fn reading(stage: Value) -> Value {
    with(greeter("one"), "Environment", json!({ "Variables": { "STAGE": stage } }))
}

fn staged() -> Value {
    json!({
        "Parameters": { "Stage": { "Type": "String", "Default": "dev" } },
        "Resources": { "Fn": reading(json!({ "Ref": "Stage" })) },
    })
}

#[test]
fn a_new_parameter_has_the_value_that_was_given() {
    let project = Project::deployed(stack(json!({ "Fn": reading("none".into()) })));
    project.write(StackBuilder::new("App", staged()));

    for stage in ["prod", "test"] {
        project.deploy(&["--hotswap", "--parameters", &format!("Stage={stage}")]).assert_success();
        let sent = project.sent("UpdateFunctionConfiguration");
        assert_eq!(sent[0]["Environment"]["Variables"]["STAGE"], stage);
    }
}

#[test]
fn a_nested_stacks_new_parameter_has_the_value_that_its_parent_passes() {
    let project = Project::new();
    let app = "const cdk = require('aws-cdk-lib');
        const passes = process.argv[2] === 'after';
        const app = new cdk.App({ outdir: process.argv[2], analyticsReporting: false });
        const parameters = passes ? { Stage: 'prod' } : undefined;
        const inner = new cdk.NestedStack(new cdk.Stack(app, 'App'), 'Inner', { parameters });
        const stage = passes && new cdk.CfnParameter(inner, 'Stage', { default: 'dev' });
        new cdk.aws_lambda.CfnFunction(inner, 'Fn', {
            runtime: 'nodejs22.x', handler: 'index.handler', code: { zipFile: 'none' },
            role: 'arn:aws:iam::123456789012:role/greeter',
            environment: { variables: { STAGE: stage ? stage.valueAsString : 'none' } },
        });
        app.synth();";
    project.sandbox.write("app.js", app);
    for revision in ["before", "after"] {
        let node = project.sandbox.command("node").env("CDK_VALIDATION", "false");
        node.args(["app.js", revision]).run().assert_success();
    }
    project.deploy(&["--app", "before"]).assert_success();

    project.deploy(&["--app", "after", "--hotswap"]).assert_success();

    let sent = project.sent("UpdateFunctionConfiguration");
    assert_eq!(sent[0]["Environment"]["Variables"]["STAGE"], "prod");
}

#[test]
fn a_record_in_the_released_format_is_still_undone() {
    let project = Project::deployed(saying("one"));
    project.hotswap(saying("two")).assert_success();
    let folder = project.sandbox.path("cdk.out/.hotswap-cache");
    std::fs::remove_dir_all(&folder).unwrap();
    let code = |greeting| greeter(greeting)["Properties"]["Code"].take();
    let journal = json!({
        "stackId": project.emulator.stack("App").unwrap()["StackId"],
        "changedAt": 1_700_000_000_000_i64,
        "swapped": [{
            "address": { "nesting": [], "resource": "Fn", "property": "Code" },
            "original": code("one"),
            "live": code("two"),
        }],
    });
    project.sandbox.write_json(folder.join("App.123456789012_us-east-1.kumiki.json"), &journal);

    project.write(saying("one"));
    project.deploy(&[]).assert_success().assert_contains("restored 1 resource");

    assert_eq!(project.greeting(), "one");
}
