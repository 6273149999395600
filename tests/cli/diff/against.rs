//! `diff --against`, lists of levels, and accepted risks. Nothing here reaches AWS.

use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use serde_json::json;

use super::{CONDITIONAL_GRANT, TABLE, TOPIC, set_app, stack};

pub fn retained_table() -> String {
    format!("{TOPIC}{TABLE}    DeletionPolicy: Retain\n")
}

fn between(
    base: impl IntoIterator<Item = StackBuilder>,
    app: impl IntoIterator<Item = StackBuilder>,
) -> Sandbox {
    let sandbox = Sandbox::new();
    base.into_iter()
        .fold(AssemblyBuilder::new(), AssemblyBuilder::stack)
        .write(sandbox.path("base"));
    set_app(&sandbox, app);
    sandbox
}

#[test]
fn two_assemblies_are_compared_with_their_settings() {
    let protected = || stack("Api", TOPIC).property("terminationProtection", true.into());
    let sandbox = between([protected()], [protected()]);
    sandbox.kumiki(["diff", "--against=base", "--fail"]).assert_success();
    set_app(&sandbox, [stack("Api", TOPIC), stack("Web", TOPIC)]);
    let output = sandbox.kumiki(["diff", "--against=base", "--fail"]).assert_failure();
    output.assert_contains("TerminationProtection").assert_contains("The stack will be created");
    sandbox.kumiki(["diff", "--against=nowhere"]).assert_failure().assert_contains("nowhere");
    sandbox.kumiki(["diff", "--against=base", "--method=change-set"]).assert_failure();
    assert!(sandbox.stray_requests().is_empty());
}

#[test]
fn a_stack_that_is_renamed_leaves_its_data_behind() {
    let table = format!("{TOPIC}{TABLE}");
    let sandbox = between([stack("Api", &table), stack("Web", TOPIC)], [stack("Web", TOPIC)]);
    let diff = || sandbox.kumiki(["diff", "--against=base", "--fail-on=data-loss"]);
    diff().assert_success().assert_contains("Api is no longer in the app");
    set_app(&sandbox, [stack("Backend", &table), stack("Web", TOPIC)]);
    diff().assert_failure().assert_contains("a new, empty one is created");
}

#[test]
fn levels_and_accepted_risks_come_from_flags_and_from_cdk_json() {
    let sandbox = between(
        [stack("Api", &format!("{TOPIC}{TABLE}"))],
        [stack("Api", &format!("{TOPIC}{CONDITIONAL_GRANT}"))],
    );
    let diff = |flags: &[&str]| sandbox.kumiki([&["diff", "--against=base"], flags].concat());
    diff(&["--fail-on=will-fail"]).assert_success();
    diff(&["--fail-on=will-fail,data-loss"]).assert_failure();
    diff(&["--fail-on=data-loss", "--accept-risk=Api/Jobs"]).assert_success();
    diff(&["--fail-on=data-loss,broadening", "--accept-risk=Api/Jobs"]).assert_failure();
    diff(&["--fail-on=data-los"]).assert_failure().assert_contains("data-loss");
    diff(&["--accept-risk=loss:Api"]).assert_failure().assert_contains("construct path");

    let own =
        json!({ "failOn": ["data-loss", "broadening"], "acceptRisks": ["data-loss:Api/Jobs"] });
    sandbox.write_json("cdk.json", &json!({ "app": "out", "kumiki": own }));
    diff(&[]).assert_failure().assert_contains("permissions");
    diff(&["--accept-risk=Api/Policy"]).assert_success();
    diff(&["--no-fail"]).assert_success();
    sandbox.write_json("cdk.json", &json!({ "app": "out", "kumiki": { "failOn": [] } }));
    diff(&[]).assert_failure().assert_contains("kumiki.failOn");
}

#[test]
fn a_bare_diff_says_that_it_left_stages_out() {
    let sandbox = Sandbox::new();
    let stage = AssemblyBuilder::new().stack(stack("Web", TOPIC));
    AssemblyBuilder::new()
        .stack(stack("Api", TOPIC))
        .stage("Prod", stage)
        .write(sandbox.path("out"));
    let diff = |more| sandbox.kumiki(["diff", "--app=out", "--against=out", "--markdown", more]);
    let bare =
        diff("--fail").assert_success().assert_stderr_contains("Stacks in stages are left out");
    bare.assert_stdout_contains("were not compared: 1");
    diff("**").assert_success().assert_lacks("in stages");
}
