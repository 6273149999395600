//! A template file harms neither another project's stack nor the settings of its own.

use kumiki_testkit::{Emulator, Sandbox};
use serde_json::{Value, json};

const NARROW_ROLE: &str = "arn:aws:iam::123456789012:role/narrow";

pub fn parameter(id: &str) -> Value {
    let properties = json!({ "Name": format!("/{id}"), "Type": "String", "Value": "1" });
    json!({ "Resources": { id: { "Type": "AWS::SSM::Parameter", "Properties": properties } } })
}

pub fn project(emulator: &Emulator, template: &Value) -> Sandbox {
    let sandbox = Sandbox::new().using(emulator.url());
    sandbox.write_json("cdk.json", &json!({ "app": "template.json" }));
    sandbox.write_json("template.json", template);
    sandbox
}

#[test]
fn another_projects_stack_is_neither_taken_over_nor_destroyed_unasked() {
    let emulator = Emulator::start();
    project(&emulator, &parameter("First")).kumiki(["deploy"]).assert_success();
    let second = project(&emulator, &parameter("Second"));

    second.kumiki(["diff"]).assert_success().assert_contains("another project's");
    second.kumiki(["deploy"]).assert_code(1).assert_contains("another project's");
    second
        .kumiki(["deploy", "--method", "direct", "--require-approval", "broadening"])
        .assert_code(1);
    second.kumiki(["destroy", "--force"]).assert_code(1).assert_contains("--stack-name template");
    assert_eq!(
        (emulator.parameter("/First").is_some(), emulator.parameter("/Second")),
        (true, None)
    );

    let forced = second.kumiki(["deploy", "--require-approval", "never"]);
    forced.assert_success().assert_contains("another project's");
    assert_eq!(emulator.parameter("/First"), None);

    let mut grown = parameter("Second");
    grown["Resources"]["Third"] = parameter("Third")["Resources"]["Third"].clone();
    project(&emulator, &grown).kumiki(["deploy"]).assert_success().assert_lacks("another project");
}

#[test]
fn the_role_tags_and_protection_of_a_stack_stay_until_a_flag_states_them() {
    let emulator = Emulator::bootstrapped();
    for (name, role) in [("Narrow", Some(NARROW_ROLE)), ("Roleless", None)] {
        let mut template = parameter(name);
        let body = template.to_string();
        let mut creation = vec![
            ("StackName", name),
            ("TemplateBody", &body),
            ("Tags.member.1.Key", "team"),
            ("Tags.member.1.Value", "web"),
            ("EnableTerminationProtection", "true"),
        ];
        creation.extend(role.map(|role| ("RoleARN", role)));
        emulator.query("cloudformation", "CreateStack", &creation);
        emulator.settled_status(name);
        let sandbox = project(&emulator, &template);
        let run = |args: &[&str]| sandbox.kumiki([args, &["--stack-name", name]].concat());
        run(&["diff", "--fail"]).assert_success();

        template["Resources"]["Layer"] =
            json!({ "Type": "AWS::Lambda::LayerVersion", "Properties": { "Content": "layer" } });
        sandbox.write_json("template.json", &template);
        sandbox.write("layer/file", name);
        run(&["deploy"]).assert_success();
        let stack = emulator.stack(name).unwrap();
        assert_eq!(stack["RoleARN"].as_str(), role);
        assert_eq!(stack["EnableTerminationProtection"], "true");
        assert_eq!(emulator.stack_tags(name)["team"], "web");
        assert!(emulator.resources(name).contains_key("Layer"));

        run(&["deploy", "--tags", "none"]).assert_success();
        assert!(emulator.stack_tags(name).is_empty());
    }

    // A stack that begins with a local path has the bootstrap's role, and goes on with it.
    let layer =
        json!({ "Type": "AWS::Lambda::LayerVersion", "Properties": { "Content": "layer" } });
    let sandbox = project(&emulator, &json!({ "Resources": { "Layer": layer } }));
    for text in ["one", "two"] {
        sandbox.write("layer/file", text);
        sandbox
            .kumiki(["deploy", "-v"])
            .assert_success()
            .assert_contains("deploy-role")
            .assert_lacks("keeps its own");
    }
    assert!(emulator.stack("template").unwrap()["RoleARN"].to_string().contains("cfn-exec"));
    assert_eq!(emulator.refusals(), [""; 0]);
}

#[test]
fn parameters_and_tags_come_from_files_in_the_forms_of_the_aws_cli() {
    let emulator = Emulator::start();
    let mut template = parameter("Size");
    template["Parameters"] = json!({ "Size": { "Type": "String" }, "Kept": { "Type": "String" } });
    template["Resources"]["Size"]["Properties"]["Value"] = json!({ "Fn::Sub": "${Size} ${Kept}" });
    let sandbox = project(&emulator, &template);
    sandbox
        .kumiki(["deploy", "--parameters", "*:Size=0", "--parameters", "Kept=k"])
        .assert_success();

    let from_file = ["--parameters", "file://my values.json"];
    for (values, expected) in [
        (json!(["Size=a b=c"]), "a b=c k"),
        (json!({ "Parameters": { "Size": "2" }, "Tags": { "team": "web" } }), "2 k"),
        (json!({ "Size": [1, 2] }), "1,2 k"),
        (
            json!([
                { "ParameterKey": "Size", "ParameterValue": "大" },
                { "ParameterKey": "Kept", "UsePreviousValue": true },
            ]),
            "大 k",
        ),
    ] {
        sandbox.write("my values.json", format!("\u{feff}{values:#}").replace('\n', "\r\n"));
        sandbox.kumiki([&["diff", "--fail"], &from_file[..]].concat()).assert_code(1);
        sandbox.kumiki([&["deploy"], &from_file[..]].concat()).assert_success();
        assert_eq!(emulator.parameter("/Size").unwrap(), expected);
    }
    sandbox.write_json("tags.json", &json!([{ "Key": "team", "Value": "web" }]));
    sandbox.kumiki(["deploy", "--tags", "file://tags.json"]).assert_success();
    assert_eq!(emulator.stack_tags("template")["team"], "web");

    sandbox.write("my values.json", r#"{"Size": 1.10}"#);
    sandbox
        .kumiki([&["deploy"], &from_file[..]].concat())
        .assert_code(1)
        .assert_contains("Size in quotes");
    sandbox.write("my values.json", r#"[{"ParameterKey": "Size", "Value": "hunter2"}]"#);
    let refused = sandbox.kumiki([&["deploy"], &from_file[..]].concat()).assert_code(1);
    refused.assert_contains("my values.json: item 1").assert_lacks("hunter2");
}

#[test]
fn a_template_with_local_paths_equals_its_own_copy() {
    let sandbox = Sandbox::new();
    let layer =
        json!({ "Type": "AWS::Lambda::LayerVersion", "Properties": { "Content": "layer" } });
    for folder in ["new", "old"] {
        sandbox.write_json(
            format!("{folder}/template.json"),
            &json!({ "Resources": { "Layer": layer } }),
        );
        sandbox.write(format!("{folder}/layer/file"), "same");
    }
    let diff = ["diff", "--fail", "--app", "new/template.json", "--template", "old/template.json"];
    sandbox.kumiki(diff).assert_success();
    sandbox.write("saved/copy.json", sandbox.read("new/template.json"));
    sandbox.kumiki([&diff[..5], &["saved/copy.json"]].concat()).assert_success();
    sandbox.write("old/layer/file", "other");
    sandbox.kumiki(diff).assert_code(1).assert_contains("new asset");
}
