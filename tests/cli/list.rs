//! `list`, and the selection of stacks that all commands share.

use kumiki_testkit::{AssemblyBuilder, Output, Sandbox, StackBuilder};
use serde_json::json;

fn stack(id: &str) -> StackBuilder {
    StackBuilder::new(id, json!({}))
}

fn project(assembly: AssemblyBuilder) -> Sandbox {
    let sandbox = Sandbox::new();
    assembly.write(sandbox.path("out"));
    sandbox.write_json("cdk.json", &json!({"app": "out"}));
    sandbox
}

fn stage() -> AssemblyBuilder {
    AssemblyBuilder::new().stack(stack("Data")).stack(stack("Api").depends_on("Data"))
}

fn shop() -> Sandbox {
    project(
        AssemblyBuilder::new()
            .stage("Prod", stage().stage("Eu", stage()))
            .stack(stack("Website").depends_on("Service").env("123456789012", "eu-west-1"))
            .stack(stack("Service").depends_on("Storage").property("stackName", json!("svc")))
            .stack(stack("Storage")),
    )
}

#[test]
fn every_form_prints_what_the_official_cli_prints() {
    let sandbox = shop();
    let forms: [&[&str]; 5] =
        [&[], &["-l", "-d"], &["-d", "-j", "**/Api", "!Prod/Eu/*"], &["@(Web|Ser)*"], &["Nothing"]];
    for flags in forms {
        let arguments = [&["ls"], flags].concat();
        let official = sandbox.official(&arguments).assert_success();
        sandbox.kumiki(&arguments).assert_success().assert_stdout(&official.stdout);
    }
    assert!(sandbox.kumiki(["ls", "Service"]).stderr.contains("dependency stacks: Storage"));
}

#[test]
fn listing_an_assembly_reads_no_template_and_calls_nothing() {
    let sandbox = project(AssemblyBuilder::new().stack(stack("A")));
    sandbox.write("out/A.template.json", "not JSON");
    sandbox.kumiki(["ls"]).assert_stdout("A\n");
    assert!(sandbox.stray_requests().is_empty());
}

#[test]
fn a_pattern_that_matches_nothing_gets_a_suggestion() {
    let sandbox = shop();
    let suggestions = [
        ("Stroage", "Storage"),
        ("website", "Website"),
        ("svc", "Service"),
        ("Prod*", "'Prod*/*'"),
        ("Api", "'**/Api'"),
        ("!Stroage", "'!Storage'"),
    ];
    for (typed, meant) in suggestions {
        let output = sandbox.kumiki(["ls", typed]).assert_success();
        output.assert_stderr_contains(&format!("did you mean {meant}?"));
    }
}

#[test]
fn a_misspelt_stack_beside_a_real_one_stops_a_command_that_changes_things() {
    let sandbox = shop();
    let output = sandbox.kumiki(["publish-assets", "Website", "Stroage"]).assert_code(1);
    output.assert_stderr_contains("no stack matches Stroage; did you mean Storage?");
    assert!(sandbox.stray_requests().is_empty());
}

#[test]
fn an_app_with_only_stages_is_told_how_to_select_them() {
    let sandbox = project(AssemblyBuilder::new().stage("Prod", stage()));
    let advises = |output: Output| {
        output.assert_stderr_contains("Prod/Data, Prod/Api").assert_stderr_contains("'Prod/**'")
    };
    advises(sandbox.kumiki(["publish-assets", "--all"])).assert_code(1);
    advises(sandbox.kumiki(["ls", "Prod*"])).assert_success();
    sandbox.kumiki(["synth"]).assert_success().assert_contains("(Prod/Data, Prod/Api)");
}

#[test]
fn an_empty_app_and_a_cycle_are_errors() {
    project(AssemblyBuilder::new()).kumiki(["ls"]).assert_code(1).assert_contains("no stacks");
    let cycle =
        AssemblyBuilder::new().stack(stack("A").depends_on("B")).stack(stack("B").depends_on("A"));
    project(cycle).kumiki(["ls", "-d"]).assert_code(1).assert_contains("cycle");
}
