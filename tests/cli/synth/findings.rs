//! Annotations and the validation report.

use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use serde_json::json;

fn annotated(id: &str, level: &str, text: &str) -> StackBuilder {
    let entry = json!({"type": format!("aws:cdk:{level}"), "data": text});
    StackBuilder::new(id, json!({"Id": id})).metadata(&format!("/{id}/Thing"), entry)
}

#[test]
fn only_selected_stacks_fail_and_the_flags_move_the_bar() {
    let sandbox = Sandbox::new();
    AssemblyBuilder::new()
        .stack(annotated("Bad", "error", "broken"))
        .stack(annotated("Iffy", "warning", "old \u{1b}[2J"))
        .write(sandbox.path("out"));
    let synth = |flags: &[&str]| sandbox.kumiki([&["synth", "-a", "out"], flags].concat());

    synth(&["Bad"])
        .assert_code(1)
        .assert_stdout("")
        .assert_contains("error: broken\n  in Bad/Thing");
    synth(&["Bad", "--ignore-errors"]).assert_success();
    synth(&["Bad", "--ignore-errors", "--strict"]).assert_code(1);
    synth(&["Iffy", "--ci"]).assert_stdout("Id: Iffy\n\n").assert_contains(r"warning: old \u{1b}");
    synth(&["Iffy", "--strict"]).assert_code(1);
    sandbox.kumiki(["ls", "-a", "out"]).assert_success().assert_lacks("broken");
}

#[test]
fn a_stack_can_ask_to_be_checked_without_being_selected() {
    let sandbox = Sandbox::new();
    let staged = annotated("Bad", "error", "broken").property("validateOnSynth", json!(true));
    AssemblyBuilder::new()
        .stack(StackBuilder::new("Pipeline", json!({})))
        .stage("Prod", AssemblyBuilder::new().stack(staged))
        .write(sandbox.path("out"));
    sandbox.kumiki(["synth", "-a", "out"]).assert_code(1).assert_contains("broken");
    sandbox.kumiki(["synth", "-a", "out", "--no-validation"]).assert_success();
}

#[test]
fn a_validation_plugin_of_the_real_library_fails_the_synth() {
    let sandbox = Sandbox::new().without_credentials();
    let app = "const cdk = require('aws-cdk-lib');
        const validate = ({ templatePaths: [templatePath] }) => ({ success: false, violations: [{
          ruleName: 'NoHandles', description: 'Handles are banned', severity: 'error',
          violatingResources: [{ resourceLogicalId: 'Handle', templatePath, locations: [] }],
        }] });
        const app = new cdk.App({ policyValidationBeta1: [{ name: 'House Rules', validate }] });
        const handle = new cdk.CfnWaitConditionHandle(new cdk.Stack(app, 'Api'), 'Handle');
        cdk.Annotations.of(handle).addWarningV2('mine:old', 'This is dated');";
    sandbox.write("app.js", app);
    let output = sandbox.kumiki(["synth", "-a", "app.js"]).assert_code(1).assert_stdout("");
    assert_eq!(output.stderr.matches("This is dated").count(), 1, "{}", output.stderr);
    output
        .assert_stderr_contains(
            "error: Handles are banned\n  in Api/Handle (Handle)\n  at app.js:7:",
        )
        .assert_stderr_contains("rule House-Rules::NoHandles");
}
