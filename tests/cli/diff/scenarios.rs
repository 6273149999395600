//! The diff is empty exactly when a deploy then changes nothing.

use std::collections::BTreeMap;

use kumiki_testkit::{ACCOUNT, Client, Emulator, REGION, Sandbox};
use serde_json::{Value, json};

use super::items;

/// Whether each stack's diff is empty, in the assembly's order.
fn emptiness(sandbox: &Sandbox, flags: &[&str]) -> Vec<(String, bool)> {
    let report = sandbox.kumiki([&["diff", "--json"], flags].concat()).assert_success().json();
    let verdict =
        |stack: &Value| (stack["name"].as_str().unwrap().to_owned(), stack["empty"] == true);
    items(&report["stacks"]).iter().map(verdict).collect()
}

/// Something that is different after any operation on the stack, even one that was rolled back.
fn history(client: &Client, name: &str) -> Value {
    let Some(stack) = client.stack(name) else { return Value::Null };
    let events = client.query("cloudformation", "DescribeStackEvents", &[("StackName", name)]);
    json!([stack["EnableTerminationProtection"], events["StackEvents"]])
}

/// Goes through an app's revisions, and the last one twice. Deploys are forced, so that it is
/// CloudFormation and not the plan that decides whether anything changes.
fn check_revisions(app: &str, revisions: u8) {
    let emulator = Emulator::bootstrapped();
    let elsewhere = emulator.environment("222222222222", "eu-west-1");
    elsewhere.bootstrap();
    let here = emulator.environment(ACCOUNT, REGION);
    let sandbox = Sandbox::with_app(app).without_validation().using(emulator.url());

    let mut seen = BTreeMap::new();
    for round in 1..=revisions + 1 {
        if round <= revisions {
            sandbox
                .kumiki_command(["synth", "-q"])
                .env("REV", round.to_string())
                .run()
                .assert_success();
        }
        for (name, empty) in emptiness(&sandbox, &["-a", "cdk.out"]) {
            let client = if name == "OtherEnv" { &elsewhere } else { &here };
            let before = history(client, &name);
            let deploy =
                ["deploy", "-a", "cdk.out", "-e", "--force", "--require-approval=never", &name];
            let output = sandbox.kumiki(deploy);
            assert_eq!(
                empty,
                history(client, &name) == before,
                "{name} in round {round}\n{output}"
            );
            *seen.entry(empty).or_insert(0) += 1;
        }
    }
    assert_eq!(seen.len(), 2, "both outcomes occur: {seen:?}");
}

#[test]
fn across_the_revisions_of_the_stacks_app() {
    check_revisions("stacks", 4);
}

#[test]
fn with_macros_and_transforms() {
    check_revisions("transforms", 1);
}

#[test]
fn after_the_official_cli_deployed_the_same_assembly() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::with_app("stacks").without_validation().using(emulator.url());
    let names = ["Core", "Parent", "Big", "Protected"];
    let flags = ["deploy", "--require-approval=never", "--concurrency=4"];
    sandbox.official([flags.as_slice(), &names].concat()).assert_success();
    for method in ["template", "change-set"] {
        let verdicts =
            emptiness(&sandbox, &[&["-a", "cdk.out", "-m", method], names.as_slice()].concat());
        assert!(
            verdicts.len() == names.len() && verdicts.iter().all(|(_, empty)| *empty),
            "{verdicts:?}"
        );
    }
}
