//! An outcome is reported only on evidence about that very operation.

use std::sync::atomic::{AtomicBool, Ordering};

use kumiki_testkit::*;
use serde_json::json;

use crate::deploy::project::*;

#[test]
fn attach_says_that_an_operation_never_began() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let is_cut_off = AtomicBool::new(false);
    project.relay.set_hook(move |request| {
        is_cut_off.fetch_or(request.action == "ExecuteChangeSet", Ordering::SeqCst);
        if is_cut_off.load(Ordering::SeqCst) { Verdict::Drop } else { Verdict::Pass }
    });
    let lost = project.shop(queue(40)).run("deploy").assert_failure();
    let advice = lost.assert_contains("outcome unknown").all();
    let token = advice.split("--operation ").nth(1).unwrap().split(')').next().unwrap();
    project.relay.clear_hook();

    let here = project.command("attach Shop").spawn();
    let elsewhere = project.command(&format!("attach Shop --operation {token}"));
    let elsewhere = elsewhere.env("CDK_HOME", project.sandbox.path("another home")).spawn();

    for attach in [here, elsewhere] {
        attach.wait().assert_failure().assert_contains("never began");
    }
    project.run("deploy").assert_success();
    project.run("attach Shop").assert_success().assert_contains("Timeout = 40");
}

#[test]
fn a_new_operation_beside_an_old_status_is_no_success() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    project.shop(queue(31)).run("deploy").assert_success();
    let mut torn = project.aws.stack("Shop").unwrap();
    torn["LastOperations"] = json!([{ "OperationType": "UPDATE_STACK", "OperationId": "newer" }]);
    torn["LastUpdatedTime"] = "2099-01-01T00:00:00Z".into();
    let torn = Response::query("DescribeStacks", &json!({ "Stacks": [torn] }));
    let lags = AtomicBool::new(false);
    project.relay.set_hook(move |request| match request.action.as_str() {
        "ExecuteChangeSet" => {
            lags.store(true, Ordering::SeqCst);
            Verdict::Pass
        }
        "DescribeStacks" if lags.swap(false, Ordering::SeqCst) => Verdict::Reply(torn.clone()),
        _ => Verdict::Pass,
    });

    project.shop(queue(TOO_LONG)).run("deploy").assert_failure().assert_contains("Shop/Queue");
}

#[test]
fn an_old_success_does_not_hide_the_failure_that_followed_it() {
    let project = Project::new();
    let first = project.shop(gated(queue(30))).command("deploy").spawn();
    project.relay.wait_for("DescribeStackEvents");
    first.signal(Signal::KILL);
    first.wait();
    project.open_gate("Shop");
    project.assert_status("Shop", "CREATE_COMPLETE");
    let elsewhere = project.shop(gated(queue(TOO_LONG))).command("deploy");
    elsewhere.env("CDK_HOME", project.sandbox.path("another home")).run().assert_failure();

    project.run("attach Shop").assert_failure().assert_contains("Shop/Queue");
}
