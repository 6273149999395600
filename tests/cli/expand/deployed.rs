//! Transforms on the emulator: `expand`, and what `deploy` and `diff` do with them.

use kumiki_testkit::{AssemblyBuilder, Emulator, Output, Sandbox, StackBuilder};
use serde_json::{Value, json};

use super::expand_json;

/// A stack that registers `Add`, a macro that adds `resources` to a template.
fn definer(resources: &Value) -> Value {
    let source = format!(
        "import json\ndef handler(event, context):\n    print('adding')\n    \
         event['fragment']['Resources'].update(json.loads('{resources}'))\n    \
         return dict(requestId=event['requestId'], status='success', fragment=event['fragment'])"
    );
    let function = json!({
        "Runtime": "python3.13",
        "Handler": "index.handler",
        "Timeout": 120,
        "Role": "arn:aws:iam::123456789012:role/macro",
        "Code": { "ZipFile": source },
    });
    let registration =
        json!({ "Name": "Add", "FunctionName": { "Fn::GetAtt": ["Function", "Arn"] } });
    json!({ "Resources": {
        "Function": { "Type": "AWS::Lambda::Function", "Properties": function },
        "Macro": { "Type": "AWS::CloudFormation::Macro", "Properties": registration },
    } })
}

fn user() -> Value {
    json!({ "Transform": "Add", "Resources": { "Topic": { "Type": "AWS::SNS::Topic" } } })
}

fn parameter(value: &str) -> Value {
    let properties = json!({ "Type": "String", "Name": "/added", "Value": value });
    json!({ "Added": { "Type": "AWS::SSM::Parameter", "Properties": properties } })
}

/// The stack `user` stays the same while what its macro adds is changed.
struct Account {
    emulator: Emulator,
    sandbox: Sandbox,
}

impl Account {
    fn new() -> Self {
        let emulator = Emulator::start();
        let sandbox = Sandbox::new().using(emulator.url());
        sandbox.write_json("user.json", &user());
        Self { emulator, sandbox }
    }

    fn macro_adds(&self, resources: &Value) {
        self.sandbox.write_json("tools.json", &definer(resources));
        self.sandbox.kumiki(["deploy", "--app", "tools.json"]).assert_success();
    }

    fn run(&self, command: &[&str]) -> Output {
        self.sandbox.kumiki([command, &["--app", "user.json"]].concat())
    }
}

#[test]
fn the_deployed_function_is_found_through_its_stack() {
    let account = Account::new();
    account.emulator.create_stack("Another", &json!({ "Resources": parameter("unrelated") }));
    account.run(&["expand"]).assert_code(1).assert_stderr_contains("no stack of the account");

    account.macro_adds(&parameter("one"));
    let output = account.run(&["expand", "-j"]).assert_stderr_contains("which tools registers");
    assert_eq!(output.json()["Resources"]["Added"], parameter("one")["Added"]);
    assert_eq!(account.emulator.stack_status("user"), None);

    account.macro_adds(&json!(5));
    account
        .run(&["expand"])
        .assert_code(1)
        .assert_stderr_contains("the macro Add crashed")
        .assert_stderr_contains("not iterable")
        .assert_stderr_contains("    adding");
}

#[test]
fn a_changed_macro_shows_in_the_processed_diff_and_is_deployed() {
    let account = Account::new();
    account.macro_adds(&parameter("one"));
    account.run(&["deploy"]).assert_success();
    account.run(&["diff", "--processed", "--fail"]).assert_success();

    account.macro_adds(&parameter("two"));
    account
        .run(&["diff", "--processed", "--fail"])
        .assert_code(1)
        .assert_contains("one")
        .assert_contains("two");
    account.run(&["diff", "--fail"]).assert_code(1);
    account.run(&["deploy"]).assert_success();
    assert_eq!(account.emulator.parameter("/added").as_deref(), Some("two"));
}

#[test]
fn the_approval_gate_judges_the_processed_template() {
    let table = json!({ "Table": { "Type": "AWS::DynamoDB::Table", "Properties": {
        "BillingMode": "PAY_PER_REQUEST",
        "AttributeDefinitions": [{ "AttributeName": "id", "AttributeType": "S" }],
        "KeySchema": [{ "AttributeName": "id", "KeyType": "HASH" }],
    } } });
    let statement = json!({ "Effect": "Allow", "Action": "s3:*", "Resource": "*" });
    let policy = json!({ "Policy": { "Type": "AWS::IAM::ManagedPolicy", "Properties": {
        "PolicyDocument": { "Version": "2012-10-17", "Statement": [statement] },
    } } });
    let account = Account::new();

    account.macro_adds(&policy);
    account.run(&["deploy"]).assert_failure().assert_contains("s3:*");
    assert_eq!(account.emulator.stack_status("user"), None);

    account.macro_adds(&table);
    account.run(&["deploy"]).assert_success();
    account.macro_adds(&json!({}));
    for method in ["change-set", "direct"] {
        account.run(&["deploy", "--method", method]).assert_failure().assert_contains("Table");
    }
    assert!(account.emulator.resources("user").contains_key("Table"));
}

#[test]
fn a_stack_deploys_after_the_one_that_defines_its_macro() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::new().using(emulator.url());
    for value in ["one", "two"] {
        AssemblyBuilder::new()
            .stack(StackBuilder::new("App", user()))
            .stack(StackBuilder::new("Tools", definer(&parameter(value))))
            .write(sandbox.path("out"));
        sandbox.kumiki(["deploy", "--all", "--concurrency", "2", "--app", "out"]).assert_success();
        assert_eq!(emulator.parameter("/added").as_deref(), Some(value));
    }
}

#[test]
fn a_changed_snippet_in_s3_is_expanded_and_deployed() {
    let emulator = Emulator::start();
    let sandbox = Sandbox::new().using(emulator.url());
    let include = "{ Name: AWS::Include, Parameters: { Location: 's3://snippets/part.json' } }";
    sandbox.write("app.yaml", format!("Resources: !Transform {include}"));
    emulator.create_bucket("snippets");
    sandbox
        .kumiki(["expand", "--app", "app.yaml"])
        .assert_code(1)
        .assert_stderr_contains("cannot read the snippet s3://snippets/part.json");
    for value in ["one", "two"] {
        emulator.put_object("snippets", "part.json", parameter(value).to_string());
        assert_eq!(expand_json(&sandbox, &["--app", "app.yaml"])["Resources"], parameter(value));
        sandbox.kumiki(["deploy", "--app", "app.yaml"]).assert_success();
        assert_eq!(emulator.parameter("/added").as_deref(), Some(value));
    }
}

#[test]
fn the_serverless_transform_goes_through_a_change_set_that_leaves_nothing() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::new().using(emulator.url());
    sandbox.write("src/main.py", "def handler(event, context):\n    return 'served'\n");
    sandbox.write(
        "api.yaml",
        "\
Transform: [AWS::LanguageExtensions, AWS::Serverless-2016-10-31]
Parameters:
  Name: { Type: String }
Resources:
  Worker:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Ref Name
      Runtime: python3.13
      Handler: main.handler
      CodeUri: src
",
    );
    let app = ["--app", "api.yaml", "--parameters", "Name=worker"];
    let expanded = expand_json(&sandbox, &app);
    assert_eq!(expanded["Resources"]["Worker"]["Type"], "AWS::Lambda::Function");
    assert_eq!(expanded["Resources"]["WorkerRole"]["Type"], "AWS::IAM::Role");
    assert_eq!(emulator.stack_status("api"), None);

    sandbox
        .kumiki([&["deploy", "--require-approval", "never"][..], &app].concat())
        .assert_success();
    assert_eq!(emulator.invoke("worker", &json!({})), "served");
    let (stack, change_sets) = (emulator.stack("api"), emulator.change_sets("api"));
    assert_eq!(
        expand_json(&sandbox, &app)["Resources"]["WorkerRole"],
        expanded["Resources"]["WorkerRole"]
    );
    assert_eq!((emulator.stack("api"), emulator.change_sets("api")), (stack, change_sets));
}
