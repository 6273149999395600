//! Several stacks: their order, concurrency, and what a failure stops.

use kumiki_testkit::*;
use serde_json::json;

use super::project::*;

#[test]
fn dependencies_come_along_and_go_first() {
    let project = Project::new();
    let stack = |id| StackBuilder::new(id, queue(30));
    project.app([stack("Api").depends_on("Data"), stack("Data"), stack("Other")]);

    project.run("deploy").assert_failure().assert_contains("--all");
    project.run("deploy Api --concurrency 3").assert_success();
    assert_eq!(project.stacks_of("ExecuteChangeSet"), ["Data", "Api"]);

    project.run("deploy Api --exclusively").assert_success().assert_lacks("Data");
}

#[test]
fn stacks_overlap_only_when_asked() {
    let project = Project::new();
    let stack = |id| StackBuilder::new(id, gated(queue(30)));
    project.app(["A", "B", "C"].map(stack));
    let deploy = project.command("deploy --all --concurrency 2").spawn();

    let is_busy = |id| project.aws.stack_status(id).as_deref() == Some("CREATE_IN_PROGRESS");
    wait_until("two stacks to start", || is_busy("A") && is_busy("B"));
    assert_eq!(project.aws.stack_status("C"), None);
    for id in ["B", "C", "A"] {
        project.open_gate(id);
    }
    deploy.wait().assert_success();
}

#[test]
fn after_a_failure_running_stacks_finish_and_no_other_starts() {
    let project = Project::new();
    project.app([
        StackBuilder::new("Bad", queue(TOO_LONG)),
        StackBuilder::new("Slow", gated(queue(30))),
        StackBuilder::new("Waiting", queue(30)),
    ]);
    let mut deploy = project.command("deploy --all --concurrency 2 -O outputs.json").spawn();

    deploy.wait_for("ROLLBACK_COMPLETE");
    project.open_gate("Slow");

    let output = deploy.wait().assert_failure();
    output.assert_contains("Slow: deployed").assert_contains("not started: Waiting");
    assert_eq!(project.aws.stack_status("Waiting"), None);
    assert!(!project.sandbox.exists("outputs.json"));
}

#[test]
fn an_emptied_stack_is_deleted_only_with_approval() {
    let project = Project::new();
    project.shop(json!({})).run("deploy").assert_success().assert_contains("no resources");
    project.shop(queue(30)).run("deploy").assert_success();

    project.shop(json!({})).run("deploy").assert_failure().assert_contains("no terminal");
    project.assert_status("Shop", "CREATE_COMPLETE");
    project.run("deploy --yes").assert_success();
    assert_eq!(project.aws.stack_status("Shop"), None);
}

#[test]
fn a_log_has_plain_lines_and_a_terminal_has_bars() {
    let project = Project::new();
    let log = project.shop(queue(30)).command("deploy").env("CI", "true").run().assert_success();
    log.assert_stdout_contains("CREATE_COMPLETE      | Shop/Queue").assert_lacks("\x1b");

    let mut terminal = project.shop(gated(queue(40))).command("deploy").terminal();
    terminal.wait_for("Shop/Gate");
    project.open_gate("Shop");
    terminal.wait().assert_success().assert_contains("─").assert_lacks("UPDATE_COMPLETE");
}
