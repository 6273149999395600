//! Running the app, and printing what it made.

mod findings;
mod folders;
mod launch;
mod processes;
pub mod project;
mod rounds;

use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use serde_json::json;

use self::project::{project, result, runs, set_app};

#[test]
fn an_app_without_lookups_needs_no_credentials_and_calls_nothing() {
    let sandbox = project("synth([env.CDK_DEFAULT_REGION, env.CDK_DEFAULT_ACCOUNT ?? 'none'])");
    let output = sandbox.kumiki(["synth"]).assert_stdout("Result:\n  - us-east-1\n  - none\n\n");
    assert_eq!(output.stderr, "");
    assert!(sandbox.stray_requests().is_empty());
    assert!(!sandbox.exists("cdk.context.json"));
}

#[test]
fn the_app_is_told_what_the_official_cli_tells_it() {
    let sandbox = project(
        "const ours = /^(CDK_|FORCE_COLOR|PYTHONIO|JSII_HOST|CONTEXT_)/;
         synth(Object.entries(env).filter(([name]) => ours.test(name)).sort());",
    );
    let context = json!({"both": {"project": 1, "top": "project"}, "7": "seven"});
    sandbox.write_json("cdk.json", &json!({"app": "app.js", "context": context}));
    sandbox.write_json("cdk.context.json", &json!({"both": {"saved": 1.0, "top": "saved"}}));
    let user = json!({"context": {"user": true, "both": {"top": "user"}}});
    sandbox.write_json(sandbox.home().join(".cdk.json"), &user);

    let odd_values = ["a=b=c", "empty=", r#"json={"x":1}"#, "名前=組木", "twice=1", "twice=2"];
    let mut unusual: Vec<_> = odd_values.into_iter().flat_map(|value| ["-c", value]).collect();
    unusual.extend(["-e", "App", "--no-staging", "--no-version-reporting", "--no-path-metadata"]);
    unusual.extend(["--no-validation", "--debug-app", "-o", "out dir"]);
    for flags in [vec![], unusual] {
        let official = sandbox.official([&["synth", "--json"], &*flags].concat()).assert_success();
        assert_eq!(result(&sandbox, &flags), official.json()["Result"], "{flags:?}");
    }
}

#[test]
fn commands_that_deploy_nothing_ask_for_no_bundling() {
    let sandbox = project("synth(context['aws:cdk:bundling-stacks'])");
    sandbox.kumiki(["list"]).assert_success();
    assert_eq!(sandbox.read_json("cdk.out/App.template.json")["Result"], json!([]));
}

#[test]
fn context_too_large_for_the_environment_goes_through_a_file_that_is_removed() {
    let sandbox = project("synth([context.big.length, context['aws:cdk:bundling-stacks']])");
    for letter in ["a", "組"] {
        sandbox.write_json("cdk.context.json", &json!({"big": letter.repeat(500_000)}));
        assert_eq!(result(&sandbox, &[]), json!([500_000, ["**"]]));
    }
    assert_eq!(std::fs::read_dir(sandbox.tmp()).unwrap().count(), 0);
}

#[test]
fn paths_may_hold_spaces_quotes_and_other_scripts() {
    let sandbox = project("");
    sandbox.write("my 組木/it's $an app.js", "require('../mini.js'); synth('ok')");
    let arguments = ["synth", "--app", "it's $an app.js", "--output", "出 力"];
    let output = sandbox.kumiki_command(arguments).current_dir(sandbox.path("my 組木")).run();
    output.assert_stdout("Result: ok\n\n");
    assert!(sandbox.exists("my 組木/出 力/manifest.json"));
}

#[test]
fn an_app_that_writes_nothing_does_not_pass_off_the_last_assembly() {
    let sandbox = project("synth('old')");
    sandbox.kumiki(["synth"]).assert_success();
    set_app(&sandbox, "");
    let output = sandbox.kumiki(["synth"]).assert_code(1).assert_stdout("");
    output.assert_stderr_contains("ended without writing a cloud assembly to cdk.out");
}

#[test]
fn a_failing_app_is_heard_and_its_exit_code_is_not_passed_on() {
    let sandbox = project("synth('x'); console.error('no good'); process.exitCode = 7");
    let output = sandbox.kumiki(["synth"]).assert_code(1).assert_stdout("");
    output.assert_stderr_contains("no good\n").assert_stderr_contains("exit status: 7");
}

#[test]
fn the_build_runs_first_and_its_failure_stops_the_app() {
    let sandbox = project("synth(fs.readFileSync('built', 'utf8'))");
    let build = "printf \"$CDK_DEFAULT_REGION,$CDK_OUTDIR\" > built";
    assert_eq!(result(&sandbox, &["--build", build]), "us-east-1,");
    sandbox.kumiki(["synth", "--build", "false"]).assert_code(1).assert_contains("build command");
    assert_eq!(runs(&sandbox), 1);
}

#[test]
fn from_a_subfolder_the_project_is_pointed_out() {
    let sandbox = project("");
    sandbox.write("lib/stack.js", "");
    let output = sandbox.kumiki_command(["synth"]).current_dir(sandbox.path("lib")).run();
    output.assert_code(1).assert_stderr_contains(sandbox.path("cdk.json").to_str().unwrap());
}

#[test]
fn a_feature_flag_set_to_the_text_false_is_warned_about() {
    let sandbox = project("synth(context['@aws-cdk/core:checkSecretUsage'])");
    let flags = ["-c", "@aws-cdk/core:checkSecretUsage=false", "-c", "mine=false"];
    let output = sandbox.kumiki([&["synth"], &flags[..]].concat());
    let output = output.assert_stdout("Result: \"false\"\n\n").assert_lacks("mine");
    output.assert_stderr_contains("@aws-cdk/core:checkSecretUsage is the text \"false\"");
}

#[test]
fn one_template_is_printed_without_the_bootstrap_rule_and_several_are_not() {
    let sandbox = Sandbox::new();
    let template =
        json!({"Rules": {"CheckBootstrapVersion": {}}, "Odd": ["yes", "0o17", "=", "<<"]});
    AssemblyBuilder::new()
        .stack(StackBuilder::new("A", template).depends_on("B"))
        .stack(StackBuilder::new("B", json!({})))
        .write(sandbox.path("out"));

    let expected = "Odd:\n  - \"yes\"\n  - \"0o17\"\n  - \"=\"\n  - \"<<\"\n\n";
    sandbox.kumiki(["synth", "-a", "out", "A"]).assert_stdout(expected);
    sandbox.kumiki(["synth", "-a", "out", "A", "-q"]).assert_success().assert_stdout("");
    sandbox.kumiki(["synth", "-a", "out"]).assert_stdout("").assert_contains("stack id (A, B)");
    sandbox
        .kumiki(["synth", "-a", "out", "C"])
        .assert_code(1)
        .assert_contains("no stack matches C");
    assert!(sandbox.stray_requests().is_empty());
}

#[test]
fn a_newer_schema_is_a_warning_unless_it_holds_something_unknown() {
    let sandbox = Sandbox::new();
    AssemblyBuilder::new().stack(StackBuilder::new("A", json!({}))).write(sandbox.path("out"));
    let mut manifest = sandbox.read_json("out/manifest.json");
    manifest["version"] = json!("999.0.0");
    sandbox.write_json("out/manifest.json", &manifest);
    sandbox.kumiki(["ls", "-a", "out"]).assert_stdout("A\n").assert_stderr_contains("999.0.0");

    manifest["artifacts"]["A"]["properties"]["stackPolicy"] = json!({});
    sandbox.write_json("out/manifest.json", &manifest);
    let output = sandbox.kumiki(["ls", "-a", "out"]).assert_code(1);
    output.assert_stderr_contains("artifacts.A.properties.stackPolicy");
}

#[test]
fn a_stack_name_is_refused_unless_the_app_is_a_template() {
    let sandbox = project("synth(1)");
    sandbox.kumiki(["ls", "--stack-name", "X"]).assert_code(1).assert_contains("template file");
    sandbox.write("queue.yaml", "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n");
    sandbox.kumiki(["ls", "-a", "queue.yaml", "--stack-name", "X"]).assert_stdout("X\n");
}
