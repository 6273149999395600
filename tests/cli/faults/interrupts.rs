//! Ctrl-C and SIGTERM during a deploy.

use kumiki_testkit::*;

use crate::deploy::project::*;

/// A deployed stack whose next update stays in progress.
fn about_to_update() -> Project {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let mut template = gated(queue(40));
    template["Resources"]["Queue"]["DependsOn"] = "Gate".into();
    project.shop(template);
    project
}

/// Presses Ctrl-C during the update, and answers the question.
fn interrupt(project: &Project, answer: &str) -> Running {
    let mut terminal = project.command("deploy").terminal();
    terminal.wait_for("Shop/Gate");
    terminal.send("\x03");
    terminal.wait_for("[c]ancel the update");
    terminal.send(format!("{answer}\n"));
    terminal
}

#[test]
fn the_update_can_be_cancelled() {
    let project = about_to_update();
    // As in AWS, the deploy role may not cancel.
    project.relay.set_hook(|request| match request.action.as_str() {
        "CancelUpdateStack" if request.header("x-amz-security-token").is_some() => {
            Verdict::Reply(Response::error(request, 403, "AccessDenied", "not authorized"))
        }
        _ => Verdict::Pass,
    });
    let mut terminal = interrupt(&project, "c");
    terminal.wait_for("cancelling the update");
    // The emulator looks for a cancellation only between resources.
    project.open_gate("Shop");
    terminal.wait().assert_code(130).assert_contains("was cancelled").assert_lacks("error:");
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "30");
    assert_eq!(project.relay.count("CancelUpdateStack"), 2);
}

#[test]
fn after_detaching_it_can_be_followed_again() {
    let project = about_to_update();
    interrupt(&project, "d")
        .wait()
        .assert_code(130)
        .assert_contains("`kumiki attach Shop`")
        .assert_lacks("error:");
    let actions = project.relay.actions();
    let mut since_start = actions.iter().skip_while(|action| *action != "ExecuteChangeSet").skip(1);
    assert!(since_start.all(|action| action.starts_with("Describe")), "{actions:?}");

    let mut attached = project.command("attach Shop").spawn();
    attached.wait_for("waiting for UPDATE_IN_PROGRESS");
    project.open_gate("Shop");
    attached.wait().assert_success().assert_contains("Shop.Timeout = 40");
}

#[test]
fn without_a_terminal_it_says_what_goes_on() {
    let project = about_to_update();
    let deploy = project.command("deploy").spawn();
    project.relay.wait_for("DescribeStackEvents");

    deploy.signal(Signal::TERM);

    deploy.wait().assert_code(143).assert_contains("the operation on Shop goes on in AWS");
    assert_eq!(project.aws.stack_status("Shop").as_deref(), Some("UPDATE_IN_PROGRESS"));
}

#[test]
fn before_the_start_it_leaves_no_change_set_and_no_empty_stack() {
    let project = Project::new();
    project.relay.set_hook(|request| match (request.action.as_str(), request.nth) {
        ("DescribeChangeSet", 1) => Verdict::Stall,
        _ => Verdict::Pass,
    });
    let deploy = project.shop(queue(30)).command("deploy").spawn();
    project.relay.wait_for("DescribeChangeSet");

    deploy.signal_group(Signal::INT);

    deploy.wait().assert_code(130);
    assert_eq!(project.aws.stack_status("Shop"), None);
}
