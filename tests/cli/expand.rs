//! `expand` with no AWS: commands, local handlers, and the transforms that are built in.

mod count;
mod deployed;
mod handlers;

use kumiki_testkit::{AssemblyBuilder, Output, Sandbox, StackBuilder};
use serde_json::{Value, json};

const USES_ECHO: &str = "\
Transform: Echo
Parameters:
  Stage: { Type: String, Default: dev }
  Zones: { Type: CommaDelimitedList }
Resources:
  Topic: { Type: AWS::SNS::Topic }
";

/// A macro whose reply is `reply`, a Python expression over `event` and the usual reply `ok`.
fn expand_with(reply: &str, flags: &[&str]) -> Output {
    let sandbox = Sandbox::new();
    sandbox.write("app.yaml", USES_ECHO);
    let script = format!(
        "import json, sys, time\nevent = json.load(sys.stdin)\nprint('my log', file=sys.stderr, flush=True)\n\
         ok = dict(requestId=event['requestId'], status='SUCCESS', fragment=event['fragment'])\n\
         reply = {reply}\nprint(reply if isinstance(reply, str) else json.dumps(reply))\n"
    );
    sandbox.write("echo.py", script);
    let command = ["expand", "-j", "--app", "app.yaml", "--macro", "Echo=python3 echo.py"];
    let output = sandbox.kumiki([&command, flags].concat());
    assert!(sandbox.stray_requests().is_empty());
    output
}

fn expand_json(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox.kumiki([&["expand", "-j"], arguments].concat()).assert_success().json()
}

#[test]
fn a_macro_receives_the_documented_event() {
    let flags = ["--parameters", "Zones=a,b", "--account", "111122223333", "--region", "eu-west-1"];
    let mut event = expand_with("ok | {'fragment': event}", &flags).assert_success().json();
    assert_eq!(event["requestId"].take().as_str().unwrap().len(), 36);
    let mut fragment = kumiki_template::parse(USES_ECHO).unwrap();
    fragment.as_object_mut().unwrap().remove("Transform");
    let expected = json!({
        "region": "eu-west-1",
        "accountId": "111122223333",
        "fragment": fragment,
        "transformId": "111122223333::Echo",
        "params": {},
        "requestId": null,
        "templateParameterValues": { "Stage": "dev", "Zones": ["a", "b"] },
    });
    assert_eq!(event, expected);
}

#[test]
fn what_is_unknown_without_aws_is_said() {
    expand_with("ok | {'fragment': event}", &[])
        .assert_success()
        .assert_stderr_contains("no value for Zones")
        .assert_stderr_contains("000000000000 stands in for the account");
}

#[test]
fn a_bad_reply_names_the_macro_and_shows_its_output() {
    for (reply, message) in [
        (
            "ok | {'status': 'failure', 'errorMessage': 'no luck'}",
            "failed with the status \"failure\": no luck",
        ),
        ("ok | {'requestId': 'other'}", "answered with the request id \"other\""),
        ("'almost {json'", "gave a malformed reply, which is not one JSON value: almost {json"),
        ("ok | {'fragment': None}", "gave a malformed reply, which has no `fragment`"),
        ("[1]", "gave a malformed reply, which has no `status`: [1]"),
        ("1 / 0", "crashed: exit"),
        ("'x' * 7_000_000", "gave a reply larger than"),
    ] {
        expand_with(reply, &[])
            .assert_code(1)
            .assert_stdout("")
            .assert_stderr_contains(&format!("the macro Echo {message}"))
            .assert_stderr_contains("my log");
    }
}

#[test]
fn a_macro_that_hangs_is_stopped() {
    expand_with("time.sleep(600)", &["--macro-timeout", "1"])
        .assert_code(1)
        .assert_stderr_contains("the macro Echo timed out after 1 s");
}

#[test]
fn misspelt_names_are_refused() {
    expand_with("ok", &["--macro", "Ecco=true"])
        .assert_code(1)
        .assert_stderr_contains("did you mean Echo?");
    expand_with("ok", &["--macro", "Echo"])
        .assert_code(1)
        .assert_stderr_contains("`=` and a command");
    expand_with("ok", &["--parameters", "Stgae=prod"]).assert_stderr_contains("Stgae");
}

#[test]
fn includes_and_language_extensions_need_no_aws() {
    let sandbox = Sandbox::new().without_credentials();
    sandbox.write("sizes.yaml", "Sizes: { Big: { Delay: 9 } }");
    sandbox.write(
        "app.yaml",
        "\
Transform: AWS::LanguageExtensions
Parameters:
  Names: { Type: CommaDelimitedList }
Mappings: !Transform { Name: AWS::Include, Parameters: { Location: sizes.yaml } }
Resources:
  Fn::ForEach::Queues:
    - Name
    - !Ref Names
    - ${Name}Queue:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: !FindInMap [Sizes, !Ref Name, Delay, DefaultValue: 1]
",
    );
    let queue =
        |delay| json!({ "Type": "AWS::SQS::Queue", "Properties": { "DelaySeconds": delay } });
    let expanded = expand_json(&sandbox, &["--app", "app.yaml", "--parameters", "Names=Big,Small"]);
    assert_eq!(expanded["Resources"], json!({ "BigQueue": queue(9), "SmallQueue": queue(1) }));
    assert_eq!(expanded.get("Transform"), None);
    sandbox
        .kumiki(["expand", "--app", "app.yaml"])
        .assert_code(1)
        .assert_stderr_contains("--parameters Names=VALUE");
    assert!(sandbox.stray_requests().is_empty());
}

#[test]
fn several_stacks_are_labelled_and_plain_ones_left_out() {
    let sandbox = Sandbox::new();
    let transformed = json!({ "Transform": "AWS::LanguageExtensions", "Outputs": { "N": { "Fn::Length": [1] } } });
    AssemblyBuilder::new()
        .stack(StackBuilder::new("One", transformed.clone()))
        .stack(StackBuilder::new("Plain", json!({ "Resources": {} })))
        .stack(StackBuilder::new("Two", transformed))
        .write(sandbox.path("out"));
    let expanded = json!({ "Outputs": { "N": 1 } });
    assert_eq!(
        expand_json(&sandbox, &["--app", "out"]),
        json!({ "One": expanded, "Two": expanded })
    );
    assert_eq!(expand_json(&sandbox, &["--app", "out", "Plain"]), json!({ "Resources": {} }));
    sandbox
        .kumiki(["expand", "--app", "out"])
        .assert_stdout("--- # One\nOutputs:\n  \"N\": 1\n--- # Two\nOutputs:\n  \"N\": 1\n");
}
