//! A deploy over a bad network, with credentials that run out, or interrupted.

mod evidence;
mod interrupts;
mod seeded;

use std::sync::atomic::{AtomicBool, Ordering};

use kumiki_testkit::*;

use crate::deploy::project::*;

fn expired(request: &Request) -> Verdict {
    let message = "The security token included in the request is expired";
    Verdict::Reply(Response::error(request, 403, "ExpiredToken", message))
}

/// Breaks every request after the one that starts the operation.
fn break_after_start(project: &Project, fault: fn(&Request) -> Verdict) {
    let started = AtomicBool::new(false);
    project.relay.set_hook(move |request| {
        match started.fetch_or(request.action == "ExecuteChangeSet", Ordering::SeqCst) {
            true => fault(request),
            false => Verdict::Pass,
        }
    });
}

#[test]
fn lost_credentials_or_network_leave_the_outcome_unknown_until_attach() {
    let project = Project::new();
    let faults: [fn(&Request) -> Verdict; 2] = [expired, |_| Verdict::Drop];
    for (timeout, fault) in (30..).zip(faults) {
        break_after_start(&project, fault);
        let lost = project.shop(queue(timeout)).run("deploy").assert_failure();
        lost.assert_contains("outcome unknown").assert_contains("`kumiki attach Shop`");

        project.relay.clear_hook();
        project.run("attach").assert_success().assert_contains(&format!("Timeout = {timeout}"));
    }
}

#[test]
fn attach_reports_a_failure_that_it_missed() {
    let project = Project::new();
    project.shop(queue(30)).run("attach").assert_failure().assert_contains("does not exist");
    project.run("deploy").assert_success();
    project.shop(queue(TOO_LONG)).run("deploy").assert_failure();

    project.run("attach Shop").assert_failure().assert_contains("Shop/Queue (AWS::SQS::Queue)");
}

#[test]
fn credentials_that_have_expired_already_fail_at_once() {
    let project = Project::new();
    project.relay.set_hook(expired);
    project.shop(queue(30)).run("deploy").assert_failure().assert_contains("expired");
    assert!(project.relay.requests().len() <= 2, "{:?}", project.relay.actions());
}

#[test]
fn a_throttled_event_log_does_not_hold_up_a_success() {
    let project = Project::new();
    project.relay.set_hook(|request| match request.action.as_str() {
        "DescribeStackEvents" => Verdict::Reply(Response::throttled(request)),
        _ => Verdict::Pass,
    });
    project.shop(queue(30)).run("deploy").assert_success().assert_contains("events were not read");
}

#[test]
fn a_stale_answer_does_not_pass_for_the_end() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let before =
        project.aws.try_query("cloudformation", "DescribeStacks", &[("StackName", "Shop")]);
    project.relay.set_hook(move |request| match (request.action.as_str(), request.nth) {
        ("DescribeStacks", ..=5) => Verdict::Reply(before.clone()),
        _ => Verdict::Pass,
    });
    project.shop(queue(TOO_LONG)).run("deploy").assert_failure().assert_contains("Shop/Queue");
}

#[test]
fn a_busy_stack_is_waited_for() {
    let project = Project::new();
    let first = project.shop(gated(queue(30))).command("deploy").spawn();
    project.relay.wait_for("DescribeStackEvents");
    let next = AssemblyBuilder::new().stack(StackBuilder::new("Shop", queue(40)));
    next.write(project.sandbox.path("next"));

    let mut second = project.command("deploy --app next").spawn();
    second.wait_for("waiting for CREATE_IN_PROGRESS to end");
    first.signal(Signal::KILL);
    project.open_gate("Shop");

    second.wait().assert_success();
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "40");
}
