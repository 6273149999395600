//! `--method`, and the options of a change set.

use kumiki_testkit::*;
use serde_json::json;

use super::project::*;

#[test]
fn direct_makes_no_change_set() {
    let project = Project::new();
    for timeout in [30, 40] {
        project.shop(queue(timeout)).run("deploy --method direct").assert_success();
        assert_eq!(project.aws.outputs("Shop")["Timeout"], timeout.to_string());
        assert_eq!(project.relay.count("CreateChangeSet"), 0);
    }
    project.run("deploy -m direct --force").assert_success().assert_contains("no changes");
    project
        .run("deploy -m direct --revert-drift")
        .assert_failure()
        .assert_contains("cannot be used");
}

#[test]
fn a_prepared_change_set_is_executed_later() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy -m prepare-change-set").assert_success();
    project.assert_status("Shop", "REVIEW_IN_PROGRESS");
    project.run("deploy -m execute-change-set").assert_success().assert_lacks("warning");
    project.assert_status("Shop", "CREATE_COMPLETE");

    project.shop(queue(40)).run("deploy --no-execute --change-set-name next").assert_success();
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "30");
    project
        .shop(queue(50))
        .run("deploy -m execute-change-set --change-set-name next")
        .assert_success()
        .assert_stderr_contains("another template than the app gives now");
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "40");

    project.run("deploy -m execute-change-set --change-set-name none").assert_failure();
}

#[test]
fn a_change_set_left_under_our_name_is_replaced() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy --no-execute").assert_success();
    project.shop(queue(40)).run("deploy").assert_success();
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "40");
}

#[test]
fn a_slow_change_set_is_executed_only_when_it_is_ready() {
    let project = Project::new();
    project.relay.set_hook(|request| match (request.action.as_str(), request.nth) {
        ("DescribeChangeSet", 1) => {
            Verdict::rewrite(|reply| reply.replace("CREATE_COMPLETE", "CREATE_PENDING"))
        }
        ("DescribeChangeSet", 2..=4) => {
            Verdict::rewrite(|reply| reply.replace("CREATE_COMPLETE", "CREATE_IN_PROGRESS"))
        }
        _ => Verdict::Pass,
    });
    project.shop(queue(30)).run("deploy").assert_success();

    let actions = project.relay.actions();
    let before = actions.iter().take_while(|action| *action != "ExecuteChangeSet");
    assert_eq!(before.filter(|action| *action == "DescribeChangeSet").count(), 5);
}

#[test]
fn a_loss_on_a_later_page_of_the_change_set_stops_the_deploy() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    project.relay.set_hook(|request| match (request.action.as_str(), request.param("NextToken")) {
        ("DescribeChangeSet", None) => Verdict::rewrite(|reply| {
            let mut page = reply.value();
            (page["Changes"], page["NextToken"]) = (json!([]), json!("second"));
            Response::query("DescribeChangeSet", &page)
        }),
        ("DescribeChangeSet", Some(_)) => {
            let change = json!({ "Type": "Resource", "ResourceChange": {
                "Action": "Modify",
                "LogicalResourceId": "Queue",
                "ResourceType": "AWS::SQS::Queue",
                "Replacement": "True",
                "PolicyAction": "ReplaceAndDelete",
            } });
            Verdict::Reply(Response::query("DescribeChangeSet", &json!({ "Changes": [change] })))
        }
        _ => Verdict::Pass,
    });

    project.shop(queue(40)).run("deploy --require-approval destructive").assert_failure();

    project.assert_nothing_was_started();
    assert!(project.aws.change_sets("Shop").is_empty());
}

#[test]
fn options_reach_the_change_set() {
    let project = Project::new();
    project.shop(queue(1)).run("deploy").assert_success();
    let alarm = format!("arn:aws:cloudwatch:{REGION}:{ACCOUNT}:alarm:errors");
    let triggers = format!("--rollback-trigger-alarm-arns {alarm} --monitoring-time-minutes 5");
    let cases = [
        ("--express", "DeploymentConfig.Mode", "EXPRESS"),
        ("--express --rollback", "DeploymentConfig.DisableRollback", "false"),
        ("--import-existing-resources", "ImportExistingResources", "true"),
        ("--revert-drift", "DeploymentMode", "REVERT_DRIFT"),
        (&triggers, "RollbackConfiguration.RollbackTriggers.member.1.Arn", &alarm),
        (&triggers, "RollbackConfiguration.MonitoringTimeInMinutes", "5"),
        ("--rollback-trigger-alarm-arns none", "RollbackConfiguration.RollbackTriggers", ""),
    ];
    for (timeout, (flags, field, value)) in (2..).zip(cases) {
        project.shop(queue(timeout)).run(&format!("deploy {flags}")).assert_success();
        let sent = project.relay.wait_for("CreateChangeSet").param(field);
        assert_eq!(sent.as_deref(), Some(value), "{flags}");
    }
}
