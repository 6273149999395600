//! Flags that a command does not have, and the variables of those that it has.

use kumiki_testkit::Sandbox;

use crate::synth::project::{project, runs};

#[test]
fn another_commands_flag_is_a_warning_unless_ignoring_it_is_dangerous() {
    // The broken file stops each command once its line has been accepted.
    let sandbox = Sandbox::new();
    sandbox.write("cdk.json", "{");
    for line in [
        "bootstrap --require-approval never",
        "destroy --require-approval=never",
        "destroy --toolkit-stack-name X",
        "deploy --quiet",
        "deploy -q",
        "--requireApproval never destroy",
    ] {
        sandbox
            .kumiki(line.split(' '))
            .assert_contains("ignoring it")
            .assert_contains("cdk.json:1");
    }
    for line in [
        "destroy --dry-run",
        "destroy --no-execute",
        "destroy --method prepare-change-set",
        "bootstrap --require-approval any-change",
        "deploy --fail-on broadening",
        "deploy --template other.yaml",
        "gc --qualifier other",
    ] {
        let output = sandbox.kumiki(line.split(' ')).assert_failure();
        output.assert_contains("has no flag").assert_lacks("cdk.json");
    }
}

#[test]
fn another_commands_switch_does_not_swallow_a_stacks_name() {
    let output = project("synth(1)").kumiki(["synth", "--force", "Other"]);
    output.assert_failure().assert_contains("Other");
}

#[test]
fn the_value_of_a_mistyped_flag_is_never_repeated() {
    let sandbox = project("synth(1)");
    for command in ["diff", "deploy"] {
        for flag in [
            "--paramters Pw=secret",
            "--paramters=Pw=secret",
            "--paramters:secret",
            "--paramters A=1 Pw=secret",
            "-parameters Pw=secret",
            "—parameters Pw=secret",
        ] {
            for line in [format!("{command} Nothing {flag}"), format!("{flag} {command} Nothing")] {
                sandbox.kumiki(line.split(' ')).assert_failure().assert_lacks("secret");
            }
        }
    }
}

#[test]
fn our_own_flags_have_their_own_variables_and_leave_an_apps_alone() {
    let sandbox = project("synth(1)");
    sandbox.write("shop.yaml", "Resources: { Topic: { Type: AWS::SNS::Topic } }");
    let run =
        |line: &str, name, value| sandbox.kumiki_command(line.split(' ')).env(name, value).run();
    run("ls", "CDK_STACK_NAME", "x").assert_success().assert_stdout("App\n");
    run("ls", "CDK_CACHE", "/tmp/x").assert_success().assert_lacks("cache");
    run("ls", "CDK_VERBOSE", "true").assert_success().assert_contains("cache is off");
    assert_eq!(runs(&sandbox), 3);
    run("tree -a shop.yaml", "CDK_FORMAT", "pretty").assert_lacks("pretty");
    run("ls", "KUMIKI_CACHE", "/tmp/x").assert_failure();
    for name in ["CDK_CACHE", "KUMIKI_CACHE"] {
        run("ls", name, "true").assert_success().assert_contains("Synth cache");
    }
    for name in ["CDK_STACK_NAME", "KUMIKI_STACK_NAME"] {
        run("ls -a shop.yaml", name, "Prod").assert_stdout("Prod\n");
    }
}
