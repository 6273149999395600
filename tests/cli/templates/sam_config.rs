//! `samconfig.toml`, with the SAM CLI as the oracle.

use kumiki_testkit::{Emulator, Sandbox};
use serde_json::{Value, json};

use super::stacks::{parameter, project};

const ACCOUNT: &str = "123456789012";

const CONFIG: &str = r#"
version = 0.1

[default.global.parameters]
stack_name = "shop"

[default.deploy.parameters]
region = "eu-west-1"
parameter_overrides = "Stage=\"dev one\" Size='a=b' Zones=a,b Note=x\\ y\\\"z Secret=hunter2"
tags = "team=\"web shop\" \"cost centre\"=\"42\""

[prod.deploy.parameters]
stack_name = "shop-prod"
parameter_overrides = ["ParameterKey=Stage,ParameterValue=prod", "file://more.yaml"]
tags = ["owner=Web Team", "a=1 b=2"]
"#;

fn template() -> Value {
    let mut template = parameter("Shop");
    template["Resources"]["Shop"]["Properties"]["Name"] =
        json!({ "Fn::Sub": "/${AWS::StackName}" });
    template["Resources"]["Shop"]["Properties"]["Value"] = json!({ "Ref": "Stage" });
    for name in ["Stage", "Size", "Zones", "Note", "Secret"] {
        template["Parameters"][name] = json!({ "Type": "String", "Default": "unset" });
    }
    template
}

fn configured(emulator: &Emulator, template: &Value) -> Sandbox {
    let sandbox = project(emulator, template);
    sandbox.write("samconfig.toml", CONFIG.replace('\n', "\r\n"));
    sandbox.write("more.yaml", "Size: 3\nZones: [a, b]\n");
    sandbox
}

#[test]
fn a_stack_of_sam_deploy_has_no_other_settings_here() {
    let emulator = Emulator::start();
    let sandbox = configured(&emulator, &template());
    for environment in [&[][..], &["--config-env", "prod"]] {
        sandbox.sam([&["deploy"], environment].concat()).assert_success();
        // Without this, a value that was not read would be kept, and show no difference.
        let diff = ["diff", "--json", "--method", "template", "--no-previous-parameters"];
        let report = sandbox.kumiki([&diff, environment].concat()).assert_success().json();
        let stack = &report["stacks"][0];
        assert_ne!(stack["action"], "create");
        assert_eq!([&stack["settings"], &stack["parameters"]], [&json!([]); 2]);
    }
    assert_eq!(emulator.stack_parameters("shop-prod")["Zones"], "a,b");
}

#[test]
fn flags_win_and_a_secret_stays_out_of_the_output_folder() {
    let emulator = Emulator::start();
    let mut template = template();
    template["Parameters"]["Secret"]["NoEcho"] = true.into();
    template["Resources"]["Shop"]["Properties"]["Value"] =
        json!({ "Fn::Sub": "${Stage} ${Secret}" });
    let sandbox = configured(&emulator, &template);
    sandbox.kumiki(["deploy", "-vv"]).assert_success().assert_lacks("hunter2");
    let ireland = emulator.environment(ACCOUNT, "eu-west-1");
    assert_eq!(ireland.parameter("/shop").unwrap(), "dev one hunter2");
    assert!(!sandbox.read("cdk.out/manifest.json").contains("hunter2"));

    let flags = "deploy --stack-name mine --region us-east-1 --parameters Stage=flag --tags a=b";
    sandbox.kumiki(flags.split(' ')).assert_success();
    assert_eq!(emulator.parameter("/mine").unwrap(), "flag hunter2");
    assert_eq!(Vec::from_iter(emulator.stack_tags("mine").keys()), ["a"]);
}

#[test]
fn a_stack_that_was_deployed_under_the_files_name_is_still_found() {
    let emulator = Emulator::start();
    emulator.create_stack("template", &template());
    let sandbox = configured(&emulator, &template());
    sandbox.kumiki(["diff", "--fail"]).assert_success().assert_contains("template in us-east-1");
    sandbox.kumiki(["diff", "--fail", "--stack-name", "template"]).assert_success();
    let same_region = ["deploy", "--stack-name", "template", "--region", "us-east-1"];
    sandbox.kumiki(same_region).assert_code(1).assert_contains("describes another stack");

    // That stack is not this project's, although it has the same resource.
    let mut other = template();
    other["Description"] = "Another shop".into();
    configured(&emulator, &other).kumiki(["ls"]).assert_stdout("shop\n");

    // Nor can anybody tell with this one, which has the resource's id and nothing else of it.
    let unsure = configured(&emulator, &parameter("Shop"));
    unsure.kumiki(["destroy", "--force"]).assert_code(1).assert_contains("--no-sam-config");

    sandbox.kumiki(["deploy", "--config-env", "default"]).assert_success();
    sandbox.kumiki(["deploy"]).assert_code(1).assert_contains("could be the deployed stack");
    sandbox.kumiki(["destroy", "--force", "--no-sam-config"]).assert_success();
    assert_eq!(emulator.parameter("/template"), None);
    sandbox.kumiki(["diff", "--fail"]).assert_success();
}

#[test]
fn the_file_serves_only_its_own_template_and_its_mistakes_are_named() {
    let sandbox = Sandbox::new();
    let list = |app: &str, more: &[&str]| sandbox.kumiki([&["ls", "--app", app], more].concat());
    let files =
        ["template.json", "network.json", "sub/template.json", ".aws-sam/build/template.json"];
    for file in files {
        sandbox.write_json(file, &template());
    }
    list("template.json", &["--config-env", "prod"]).assert_code(1).assert_contains("no samconfig");
    sandbox.write("samconfig.yaml", "default: { deploy: { parameters: { stack_name: shop } } }");
    for (file, name) in files.into_iter().zip(["shop", "network", "template", "shop"]) {
        list(file, &[]).assert_stdout(&format!("{name}\n"));
    }
    list("network.json", &["--config-file", "samconfig.yaml"]).assert_stdout("shop\n");
    list("template.json", &["--config-env", "prod"])
        .assert_code(1)
        .assert_contains("it has: default");

    sandbox
        .write("samconfig.toml", "version = 0.1\n[default.deploy.parameters]\ntags = \"hunter2\n");
    list("template.json", &[])
        .assert_code(1)
        .assert_contains("toml: line 3")
        .assert_lacks("hunter2");
}

#[test]
fn the_files_profile_is_used_unless_the_environment_has_credentials() {
    let sandbox = Sandbox::new();
    sandbox.write_json("template.json", &template());
    sandbox.write("samconfig.toml", "[default.deploy.parameters]\nprofile = 'team'\n");
    let deploy = ["deploy", "--app", "template.json"];
    sandbox
        .kumiki(deploy)
        .assert_contains("AWS_ACCESS_KEY_ID is used in place of the profile team");
    sandbox
        .kumiki([&deploy[..], &["--config-env", "default"]].concat())
        .assert_contains("no profile team");
    sandbox.without_credentials().kumiki(deploy).assert_code(1).assert_contains("no profile team");
}
