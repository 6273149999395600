//! Comparing with stacks on the emulator.

use std::sync::{Arc, Barrier};

use kumiki_testkit::{
    ASSET_BUCKET, Emulator, FileAsset, Relay, Response, Sandbox, Signal, StackBuilder, Verdict,
};
use serde_json::json;

use super::{TABLE, TOPIC, items, set_app, stack, yaml};

pub fn deploy(sandbox: &Sandbox, flags: &[&str]) {
    sandbox
        .kumiki([&["deploy", "--all", "--require-approval", "never"], flags].concat())
        .assert_success();
}

/// An emulator behind a relay, and a project in which `stacks` are deployed.
pub fn deployed(stacks: impl IntoIterator<Item = StackBuilder>) -> (Emulator, Relay, Sandbox) {
    let emulator = Emulator::bootstrapped();
    let relay = Relay::start(emulator.url());
    let sandbox = Sandbox::new().using(relay.url());
    set_app(&sandbox, stacks);
    deploy(&sandbox, &[]);
    relay.clear();
    (emulator, relay, sandbox)
}

/// A stack that holds `child` as a nested stack.
pub fn parent_of(child: &str) -> StackBuilder {
    let template = FileAsset::file("nested.template.json", yaml(child).to_string());
    let url = format!("https://s3.us-east-1.amazonaws.com/{ASSET_BUCKET}/{}", template.key());
    let resource =
        json!({ "Type": "AWS::CloudFormation::Stack", "Properties": { "TemplateURL": url } });
    StackBuilder::new("Api", json!({ "Resources": { "Child": resource } })).asset(&template)
}

#[test]
fn stack_settings_are_differences() {
    let (_emulator, _relay, sandbox) =
        deployed([stack("Api", TOPIC).property("tags", json!({ "team": "a" }))]);
    sandbox.kumiki(["diff", "--fail"]).assert_success();

    let topic = "arn:aws:sns:us-east-1:123456789012:events";
    let changed = stack("Api", TOPIC)
        .property("tags", json!({ "team": "b" }))
        .property("terminationProtection", json!(true))
        .property("notificationArns", json!([topic]));
    set_app(&sandbox, [changed]);
    sandbox
        .kumiki(["diff", "--fail"])
        .assert_failure()
        .assert_contains("[~] Tags.team: a → b")
        .assert_contains("[~] TerminationProtection: false → true")
        .assert_contains(&format!("[+] NotificationARNs: {topic}"));
}

#[test]
fn each_method_makes_the_calls_it_should_and_leaves_nothing() {
    let (emulator, relay, sandbox) = deployed([stack("Api", TOPIC)]);
    sandbox.kumiki(["diff"]).assert_success();
    assert_eq!(relay.count("CreateChangeSet"), 0, "equal templates need no change set");

    set_app(&sandbox, [stack("Api", &TOPIC.replace("first", "second")), stack("New", TOPIC)]);
    let methods = |flags: &[&str]| {
        let report = sandbox.kumiki([&["diff", "--json"], flags].concat()).assert_success().json();
        items(&report["stacks"])
            .iter()
            .map(|it| format!("{} {}", it["action"], it["method"]).replace('"', ""))
            .collect::<Vec<_>>()
    };
    for flags in [&["--method", "template"][..], &["--no-change-set"]] {
        assert_eq!(methods(flags), ["update template", "create template"]);
    }
    assert_eq!(relay.count("CreateChangeSet") + relay.count("PutObject"), 0);

    let flags = ["--change-set-name", "mine", "--import-existing-resources", "--ci"];
    assert_eq!(methods(&flags), ["update change-set", "create change-set"]);
    let request = relay.wait_for("CreateChangeSet");
    assert_eq!(request.param("ChangeSetName").as_deref(), Some("mine"));
    assert_eq!(request.param("ImportExistingResources").as_deref(), Some("true"));
    assert_eq!(relay.count("ExecuteChangeSet"), 0);
    assert!(emulator.change_sets("Api").is_empty() && emulator.stack("New").is_none());
}

#[test]
fn only_auto_falls_back_when_no_change_set_can_be_made() {
    let (_emulator, relay, sandbox) = deployed([stack("Api", TOPIC)]);
    set_app(&sandbox, [stack("Api", &TOPIC.replace("first", "second"))]);
    let deny = |action: &'static str| {
        relay.set_hook(move |request| match request.action == action {
            true => Verdict::Reply(Response::error(request, 403, "AccessDenied", "not for you")),
            false => Verdict::Pass,
        });
    };
    deny("CreateChangeSet");
    sandbox
        .kumiki(["diff"])
        .assert_success()
        .assert_contains("comparing templates only")
        .assert_contains("second");
    sandbox.kumiki(["diff", "--method=change-set"]).assert_failure().assert_contains("not for you");

    deny("GetTemplate");
    sandbox
        .kumiki(["diff", "--json"])
        .assert_failure()
        .assert_stdout("")
        .assert_contains("cannot compare Api");
}

#[test]
fn an_interrupt_leaves_no_change_set() {
    let (emulator, relay, sandbox) = deployed([stack("Api", TOPIC)]);
    set_app(&sandbox, [stack("Api", &TOPIC.replace("first", "second"))]);
    relay.set_hook(|request| match (request.action.as_str(), request.nth) {
        ("DescribeChangeSet", 1) => Verdict::Stall,
        _ => Verdict::Pass,
    });
    let running = sandbox.kumiki_command(["diff"]).spawn();
    relay.wait_for("DescribeChangeSet");
    running.signal(Signal::INT);
    assert!(!running.wait().success());
    assert!(emulator.change_sets("Api").is_empty());
}

#[test]
fn stacks_are_read_together_and_printed_in_order() {
    let (_emulator, relay, sandbox) = deployed(["A", "B", "C"].map(|name| stack(name, TOPIC)));
    let all_asked = Arc::new(Barrier::new(3));
    relay.set_hook(move |request| {
        if request.action == "GetTemplate" && request.nth <= 3 {
            all_asked.wait();
        }
        Verdict::Pass
    });
    let output = sandbox.kumiki(["diff"]).assert_success();
    let names: Vec<_> = output
        .stderr
        .lines()
        .filter_map(|line| line.strip_prefix("Stack "))
        .map(|it| &it[..1])
        .collect();
    assert_eq!(names, ["A", "B", "C"]);
}

#[test]
fn a_nested_stack_is_part_of_its_parent_and_its_url_is_folded() {
    let (_emulator, _relay, sandbox) = deployed([parent_of(&format!("{TOPIC}{TABLE}"))]);
    set_app(&sandbox, [parent_of(TOPIC)]);
    for method in ["template", "change-set"] {
        sandbox
            .kumiki(["diff", "--method", method, "--fail-on", "destructive"])
            .assert_failure()
            .assert_contains("[~] AWS::CloudFormation::Stack Child [new template]\n")
            .assert_contains("    [-] AWS::DynamoDB::Table Jobs (Table): will be destroyed")
            .assert_contains("Number of stacks with differences: 1")
            .assert_lacks("TemplateURL");
    }
}

#[test]
fn parameter_values_change_resources_and_secrets_stay_hidden() {
    let template = "
Parameters:
  Name: { Type: String, Default: one }
  Secret: { Type: String, NoEcho: true, Default: hunter1 }
Resources:
  Queue: { Type: AWS::SQS::Queue, Properties: { QueueName: !Ref Name } }
  Topic: { Type: AWS::SNS::Topic, Properties: { DisplayName: !Ref Secret } }
";
    let (_emulator, _relay, sandbox) = deployed([stack("Api", template)]);
    sandbox.kumiki(["diff", "--fail", "--parameters", "Name=one"]).assert_success();
    for method in ["template", "change-set"] {
        let diff = [
            "diff",
            "-m",
            method,
            "--parameters",
            "Api:Name=two",
            "--parameters",
            "Secret=hunter2",
        ];
        sandbox
            .kumiki(diff)
            .assert_contains("[~] Name: one → two")
            .assert_contains("AWS::SQS::Queue Queue: will be replaced")
            .assert_contains("DisplayName (may change with parameter Secret)")
            .assert_lacks("hunter");
        sandbox.kumiki_command(diff).arg("--json").run().assert_success().assert_lacks("hunter");
    }
}

#[test]
fn a_new_value_in_parameter_store_is_never_no_difference() {
    let template = "
Parameters:
  Stored: { Type: 'AWS::SSM::Parameter::Value<String>', Default: /name }
Resources:
  Topic: { Type: AWS::SNS::Topic, Properties: { DisplayName: !Ref Stored } }
";
    let (emulator, _relay, sandbox) = deployed([stack("Other", TOPIC)]);
    emulator.put_parameter("/name", "one");
    set_app(&sandbox, [stack("Api", template)]);
    deploy(&sandbox, &[]);
    sandbox.kumiki(["diff", "--fail"]).assert_success();
    emulator.put_parameter("/name", "two");
    sandbox.kumiki(["diff", "--fail"]).assert_failure();
    sandbox
        .kumiki(["diff", "--fail", "-m", "template"])
        .assert_failure()
        .assert_contains("Parameter Store");
}

#[test]
fn processed_compares_what_the_transforms_make() {
    let template = |value: &str| {
        format!(
            "Transform: AWS::LanguageExtensions{}",
            TOPIC.replace("first", &format!("{{ Fn::ToJsonString: [{value}] }}"))
        )
    };
    let (_emulator, relay, sandbox) = deployed([stack("Api", &template("1"))]);
    sandbox.kumiki(["diff", "--processed", "--fail"]).assert_success();
    set_app(&sandbox, [stack("Api", &template("2"))]);
    sandbox.kumiki(["diff", "--processed"]).assert_contains(r#"DisplayName: "[1]" → "[2]""#);

    relay.set_hook(|request| match request.action.as_str() {
        "CreateChangeSet" => Verdict::Reply(Response::error(request, 403, "AccessDenied", "no")),
        _ => Verdict::Pass,
    });
    sandbox.kumiki(["diff", "--processed"]).assert_failure().assert_contains("needs a change set");
    sandbox
        .kumiki(["diff"])
        .assert_success()
        .assert_contains("the transform AWS::LanguageExtensions");
}
