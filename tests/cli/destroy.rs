//! `kumiki destroy`.

use kumiki_testkit::*;
use serde_json::json;

use crate::deploy::exports::{importing, producer};
use crate::deploy::project::*;

#[test]
fn it_asks_and_then_deletes_dependents_first() {
    let project = Project::new();
    let stack = |id| StackBuilder::new(id, queue(30));
    project.app([stack("Data"), stack("Api").depends_on("Data"), stack("Other")]);
    project.run("deploy --all").assert_success();

    project.run("destroy Data").assert_failure().assert_contains("--force");
    let answer = |word: &str| {
        let mut terminal = project.command("destroy Data").terminal();
        terminal.wait_for("Delete Api, Data");
        terminal.send(format!("{word}\n"));
        terminal.wait()
    };
    answer("n").assert_failure();
    assert_eq!(project.relay.count("DeleteStack"), 0);

    answer("y").assert_success();
    assert_eq!(project.stacks_of("DeleteStack"), ["Api", "Data"]);
    project.assert_status("Other", "CREATE_COMPLETE");
    project.run("destroy Data --force").assert_success().assert_contains("does not exist");
}

#[test]
fn what_would_stop_it_halfway_stops_it_at_the_start() {
    let project = Project::new();
    let kept = StackBuilder::new("Kept", queue(30)).property("terminationProtection", json!(true));
    project.app([kept, producer(true), StackBuilder::new("Plain", queue(30))]);
    project.run("deploy --all").assert_success();
    project.aws.create_stack("Elsewhere", &importing(true));
    project.relay.clear();

    project.run("destroy Kept Plain -f").assert_failure().assert_contains("termination protection");
    project
        .run("destroy Producer Plain -f")
        .assert_failure()
        .assert_contains("in use by Elsewhere");

    project.assert_nothing_was_started();
}

#[test]
fn a_resource_that_refuses_to_go_is_named() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::with_app("custom").without_validation().using(emulator.url());
    sandbox.kumiki(["deploy", "FailsOnDelete", "--yes"]).assert_success();

    sandbox
        .kumiki(["destroy", "FailsOnDelete", "--force", "--app", "cdk.out"])
        .assert_failure()
        .assert_contains("FailsOnDelete/Knob")
        .assert_contains("told to fail on Delete")
        .assert_contains("DELETE_FAILED");
}
