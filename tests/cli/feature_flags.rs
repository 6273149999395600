//! `flags`.

use kumiki_testkit::Sandbox;
use serde_json::json;

const MINIMIZE: &str = "@aws-cdk/aws-iam:minimizePolicies";

#[test]
fn the_librarys_flags_are_shown_and_one_is_set_after_its_diff() {
    let sandbox = Sandbox::new();
    let app = "const cdk = require('aws-cdk-lib');
const user = new cdk.aws_iam.User(new cdk.Stack(new cdk.App(), 'Shop'), 'User');
for (const it of ['s3:GetObject', 's3:PutObject'])
  user.addToPolicy(new cdk.aws_iam.PolicyStatement({ actions: [it], resources: ['*'] }));";
    sandbox.write("app.js", app);
    sandbox.write("cdk.json", "\u{feff}{\"app\": \"node app.js\", \"note\": \"組木\"}");
    sandbox
        .kumiki(["flags", "MINIMIZEpol"])
        .assert_success()
        .assert_stdout_contains("Default: false\nUser: unset");

    let set = ["flags", "--set", MINIMIZE, "--value", "true", "--yes"];
    sandbox
        .kumiki(set)
        .assert_success()
        .assert_contains("AWS::IAM::Policy")
        .assert_contains("unset -> true");
    let expected = json!({ "app": "node app.js", "note": "組木", "context": { MINIMIZE: true } });
    assert_eq!(sandbox.read_json("cdk.json"), expected);
}

/// `a` changes the template, `b` and `e` do so only together, and `f` makes the app fail.
const APP: &str = r#"
const context = JSON.parse(process.env.CDK_CONTEXT_JSON);
if (context.f) process.exit(1);
const write = (name, value) => require('fs').writeFileSync(`${process.env.CDK_OUTDIR}/${name}`, JSON.stringify(value));
const flags = [...'abcdef'].map((name) => [name, { recommendedValue: true, userValue: context[name] }]);
write('t.json', { Resources: { It: { Type: 'AWS::SNS::Topic', Properties: { DisplayName: `${context.a} ${!!(context.b && context.e)}` } } } });
write('manifest.json', { version: '48.0.0', artifacts: {
  Shop: { type: 'aws:cloudformation:stack', environment: 'aws://unknown-account/unknown-region', properties: { templateFile: 't.json' } },
  report: { type: 'cdk:feature-flag-report', properties: { module: 'lib', flags: Object.fromEntries(flags) } },
} });
"#;

#[test]
fn safe_flags_change_nothing_even_together_and_every_mistake_is_a_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("app.js", APP);
    sandbox.write_json("cdk.json", &json!({ "app": "node app.js" }));
    sandbox.kumiki(["synth", "--quiet"]).assert_success();
    for (line, message) in [
        ("flags --safe --yes --app cdk.out", "has to run the app"),
        ("flags --set a --value true --yes --app cdk.out", "has to run the app"),
        ("flags --set --all", "--recommended"),
        ("flags --recommended", "need --set"),
        ("flags --set g --value true", "no feature flag g"),
        ("flags --set a --value true", "--yes"),
        ("flags -i", "terminal"),
    ] {
        sandbox.kumiki(line.split(' ')).assert_code(1).assert_contains(message);
    }
    assert!(sandbox.read_json("cdk.json")["context"].is_null());

    sandbox.kumiki(["flags", "--safe", "--yes"]).assert_success();
    let context = sandbox.read_json("cdk.json")["context"].take();
    assert!(context["c"] == true && context["a"].is_null() && context["f"].is_null(), "{context}");
    assert_ne!(context["b"], context["e"]);

    let mut menu = sandbox.kumiki_command(["flags", "-i"]).terminal();
    menu.wait_for("Which?");
    menu.send("3\n");
    menu.wait_for("Write this to cdk.json?");
    menu.send("y\n");
    menu.wait().assert_success();
    sandbox.kumiki(["flags"]).assert_contains("No flag is left to set");
    sandbox.kumiki(["flags", "--all"]).assert_stdout_contains("true         false  false      a");
}
