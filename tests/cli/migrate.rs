//! `migrate`: the projects that it writes are built, and compared with what they came from.

mod corpus;

use std::fs;

use kumiki_testkit::{Emulator, Output, Sandbox, repository};
use serde_json::json;

fn migrate(sandbox: &Sandbox, flags: &str) -> Output {
    let line = format!("migrate --generate-only -l rust {flags}");
    sandbox.kumiki(line.split(' '))
}

/// Runs a command in the project of `stack`, whose code must compile without warnings.
fn in_project(sandbox: &Sandbox, stack: &str, line: &str) -> Output {
    // The versions that are downloaded already, and a build that outlives the sandbox.
    fs::copy(repository().join("Cargo.lock"), sandbox.path(stack).join("Cargo.lock")).unwrap();
    let main = format!("{stack}/src/main.rs");
    sandbox.write(&main, format!("#![deny(warnings)]\n{}", sandbox.read(&main)));
    let run = sandbox.kumiki_command(line.split(' ')).current_dir(sandbox.path(stack));
    run.env("CARGO_NET_OFFLINE", "true")
        .env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/init"))
        .run()
}

#[test]
fn an_awkward_template_synthesizes_to_itself() {
    let sandbox = Sandbox::new();
    let mut text = sandbox.read(repository().join("tests/fixtures/migrate/awkward.yaml"));
    text = text.replace("Rows: [", &format!("Rows: [{}", "0, ".repeat(200)));
    sandbox.write("in.yaml", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    migrate(&sandbox, "-n Awkward --from-path in.yaml").assert_success();

    let code = sandbox.read("Awkward/src/stack.rs");
    for typed in
        ["sqs::Queue::new()", ".visibility_timeout(60)", "self_2.attr_arn()", "live.choose("]
    {
        assert!(code.contains(typed), "{typed} is not in:\n{code}");
    }
    let rustfmt = sandbox.command("cargo").args(["fmt", "--check"]);
    rustfmt.current_dir(sandbox.path("Awkward")).run().assert_success();
    let mut expected = kumiki_template::parse(&text).unwrap();
    // The spellings that `diff` takes as alike.
    for (pointer, value) in [
        ("/Parameters/Delay/MinValue", json!(0)),
        ("/Resources/Default/DependsOn", json!(["Self"])),
        ("/Resources/Default/Properties/VisibilityTimeout", json!(60)),
        ("/Resources/Self/Properties/Tags/0/Value", json!("1")),
        ("/Resources/1st/Properties/Environment/Variables/B", json!("2")),
    ] {
        *expected.pointer_mut(pointer).unwrap() = value;
    }
    in_project(&sandbox, "Awkward", "diff --fail --template ../in.yaml").assert_success();
    assert_eq!(sandbox.read_json("Awkward/cdk.out/Awkward.template.json"), expected);
}

#[test]
fn a_stack_that_cdk_deployed_has_no_differences() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::new().using(emulator.url());
    sandbox.link_node_modules();
    let app = r#"
        const cdk = require("aws-cdk-lib");
        const settings = { tags: { team: "shop" }, terminationProtection: true, description: "組木" };
        const stack = new cdk.Stack(new cdk.App({ analyticsReporting: true }), "Shop", settings);
        const name = new cdk.CfnParameter(stack, "Name").valueAsString;
        const queue = new cdk.aws_sqs.Queue(stack, "Jobs", { queueName: name });
        new cdk.CfnOutput(stack, "Arn", { value: queue.queueArn, exportName: "jobs" });
    "#;
    sandbox.write("app.js", app);
    sandbox
        .kumiki(["deploy", "--app", "node app.js", "--parameters", "Name=jobs"])
        .assert_success();
    assert!(emulator.template("Shop").contains("CDKMetadata"));

    migrate(&sandbox, "-n Other --from-stack").assert_failure().assert_contains("not deployed");
    migrate(&sandbox, "-n Shop --from-stack").assert_success();
    let code = sandbox.read("Shop/src/stack.rs");
    assert!(code.contains(r#".stack_tag("team", "shop")"#), "{code}");
    assert!(!code.contains("BootstrapVersion") && !sandbox.exists("Shop/rest.json"), "{code}");
    in_project(&sandbox, "Shop", "diff --fail").assert_success();
}

#[test]
fn question_marks_in_a_deployed_template_are_named() {
    let emulator = Emulator::start();
    let sandbox = Sandbox::new().using(emulator.url());
    let topic = json!({ "Type": "AWS::SNS::Topic", "Properties": { "DisplayName": "??" } });
    emulator.create_stack("News", &json!({ "Resources": { "Topic": topic } }));
    let place = "/Resources/Topic/Properties/DisplayName";
    migrate(&sandbox, "-n News --from-stack").assert_success().assert_stderr_contains(place);
    assert!(sandbox.read("News/README.md").contains(place));
}

#[test]
fn the_project_names_its_features_and_its_environment() {
    let sandbox = Sandbox::new();
    let resources =
        json!({ "Net": { "Type": "AWS::EC2::VPC" }, "Acl": { "Type": "AWS::WAFv2::IPSet" } });
    sandbox.write_json("in.json", &json!({ "Resources": resources }));
    let flags = "--stack-name Net --from-path in.json --output-path a/b --region eu-west-1";
    migrate(&sandbox, &format!("{flags} --account 111122223333")).assert_success();
    assert!(sandbox.read("a/b/Net/Cargo.toml").contains(r#"features = ["ec2", "waf"]"#));
    assert!(sandbox.read("a/b/Net/src/main.rs").contains(r#"("111122223333", "eu-west-1")"#));
}

#[test]
fn a_secret_default_is_named_and_not_committed() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in.yaml", "Parameters: {Password: {Type: String, NoEcho: true, Default: hunter2}}");
    let run = sandbox.kumiki_command("migrate -l rust -n Db --from-path in.yaml".split(' '));
    run.env("CARGO_NET_OFFLINE", "true")
        .run()
        .assert_success()
        .assert_stderr_contains("secrets first: Password")
        .assert_lacks("hunter2");
    assert!(!sandbox.exists("Db/.git") && !sandbox.read("Db/README.md").contains("hunter2"));
}

#[test]
fn mistakes_are_named_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("Mine/notes.txt", "mine");
    sandbox.write("empty.yaml", "");
    sandbox.write("broken.yaml", "Resources:\n  A: [");
    sandbox.write(
        "local.yaml",
        "Resources: {F: {Type: AWS::Lambda::Function, Properties: {Code: src}}}",
    );
    for (flags, message) in [
        ("-n Mine --from-path local.yaml", "exists already"),
        ("--from-path local.yaml", "pass --stack-name"),
        ("-n ../up --from-path local.yaml", "cannot name a stack"),
        ("-n New --from-path local.yaml --account 1234", "12 digits"),
        ("-n New", "pass --from-path FILE or --from-stack"),
        ("-n New --from-stack --from-path local.yaml", "exclude each other"),
        ("-n New --from-path absent.yaml", "absent.yaml"),
        ("-n New --from-path empty.yaml", "no `Resources`"),
        ("-n New --from-path broken.yaml", "line "),
        ("-n New --from-path local.yaml", "/Resources/F/Properties/Code"),
    ] {
        migrate(&sandbox, flags).assert_failure().assert_stderr_contains(message);
    }
    sandbox
        .kumiki(["migrate", "-n", "New"])
        .assert_failure()
        .assert_contains("npx aws-cdk@2 migrate");
    assert_eq!(fs::read_dir(sandbox.dir()).unwrap().count(), 4);
    assert_eq!(fs::read_dir(sandbox.path("Mine")).unwrap().count(), 1);
}
