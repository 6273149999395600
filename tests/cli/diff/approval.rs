//! The approval gate of `deploy`.

use kumiki_testkit::{Relay, Response, Verdict};

use super::deployed::{deployed, parent_of};
use super::{CONDITIONAL_GRANT, TABLE, TOPIC, set_app, stack};

/// Ends every approval question.
const QUESTION: &str = "[y/N]";

pub fn assert_nothing_changed(relay: &Relay) {
    let reads = ["Describe", "Get", "List", "Head", "AssumeRole"];
    let mut actions = relay.actions();
    actions.retain(|action| !reads.iter().any(|read| action.starts_with(read)));
    assert!(actions.is_empty(), "before approval: {actions:?}");
}

#[test]
fn a_grant_inside_a_condition_needs_approval() {
    let (_emulator, relay, sandbox) = deployed([stack("Api", TOPIC)]);
    let protected = stack("Api", &format!("{TOPIC}{CONDITIONAL_GRANT}"))
        .property("terminationProtection", true.into());
    set_app(&sandbox, [protected]);
    for flags in
        [&[][..], &["--require-approval", "broadening"], &["--require-approval", "any-change"]]
    {
        sandbox.kumiki([&["deploy"], flags].concat()).assert_failure().assert_contains("s3:*");
    }
    assert_nothing_changed(&relay);
    sandbox.kumiki(["deploy", "--require-approval", "destructive"]).assert_success();
}

#[test]
fn losing_a_table_is_asked_about_unless_a_level_is_set() {
    let (emulator, relay, sandbox) = deployed([stack("Api", &format!("{TOPIC}{TABLE}"))]);
    set_app(&sandbox, [stack("Api", TOPIC)]);
    sandbox.kumiki(["deploy"]).assert_failure().assert_contains("Jobs").assert_contains("approval");
    sandbox.kumiki_command(["deploy"]).stdin("y\n").run().assert_failure();
    sandbox.kumiki(["deploy", "--require-approval", "destructive"]).assert_failure();
    let mut asked = sandbox.kumiki_command(["deploy"]).terminal();
    asked.wait_for(QUESTION);
    asked.send("n\n");
    asked.wait().assert_failure();
    assert_nothing_changed(&relay);

    let output = sandbox.kumiki(["deploy", "--require-approval", "broadening"]).assert_success();
    output.assert_stderr_contains("warning").assert_stderr_contains("Jobs");
    assert!(!emulator.resources("Api").contains_key("Table"));
}

#[test]
fn the_gate_looks_inside_nested_stacks() {
    let (_emulator, relay, sandbox) = deployed([parent_of(&format!("{TOPIC}{TABLE}"))]);
    set_app(&sandbox, [parent_of(TOPIC)]);
    sandbox.kumiki(["deploy"]).assert_failure().assert_contains("Jobs");
    sandbox.kumiki(["deploy", "--require-approval", "destructive"]).assert_failure();
    set_app(&sandbox, [parent_of(&format!("{TOPIC}{TABLE}{CONDITIONAL_GRANT}"))]);
    sandbox
        .kumiki(["deploy", "--require-approval", "broadening"])
        .assert_failure()
        .assert_contains("s3:*");
    assert_nothing_changed(&relay);

    set_app(&sandbox, [parent_of(&format!("{}{TABLE}", TOPIC.replace("first", "second")))]);
    sandbox.kumiki(["deploy"]).assert_success();
}

#[test]
fn an_empty_template_deletes_its_stack_only_with_approval() {
    let (emulator, relay, sandbox) = deployed([stack("Api", TOPIC)]);
    set_app(&sandbox, [stack("Api", "Resources: {}")]);
    sandbox
        .kumiki(["diff", "--fail-on=destructive"])
        .assert_failure()
        .assert_contains("will be deleted");
    sandbox.kumiki(["deploy"]).assert_failure();
    assert_nothing_changed(&relay);
    sandbox.kumiki(["deploy", "--yes"]).assert_success();
    assert!(emulator.stack("Api").is_none());
}

#[test]
fn concurrent_stacks_are_approved_by_one_question() {
    let (emulator, relay, sandbox) = deployed(["A", "B"].map(|name| stack(name, TOPIC)));
    set_app(&sandbox, ["A", "B"].map(|name| stack(name, &format!("{TOPIC}{CONDITIONAL_GRANT}"))));
    let mut running = sandbox.kumiki_command(["deploy", "--all", "--concurrency", "2"]).terminal();
    running.wait_for(QUESTION);
    assert_nothing_changed(&relay);
    running.send("y\n");
    running.wait().assert_success();
    assert!(["A", "B"].iter().all(|name| emulator.resources(name).contains_key("Policy")));
}

#[test]
fn a_change_set_that_shows_more_risk_is_asked_about_again() {
    let queue = |delay: u8| {
        format!(
            "{TOPIC}  Queue: {{ Type: AWS::SQS::Queue, Properties: {{ DelaySeconds: {delay} }} }}"
        )
    };
    let (emulator, relay, sandbox) = deployed([stack("Api", &queue(1))]);
    set_app(&sandbox, [stack("Api", &format!("{}{CONDITIONAL_GRANT}", queue(2)))]);
    relay.set_hook(|request| match request.action.as_str() {
        "DescribeChangeSet" => {
            Verdict::rewrite(|reply| reply.replace("<Replacement>False", "<Replacement>True"))
        }
        _ => Verdict::Pass,
    });
    let mut running = sandbox.kumiki_command(["deploy"]).terminal();
    running.wait_for(QUESTION);
    running.send("y\n");
    running.wait_for("will be replaced");
    running.send("n\n");
    running.wait().assert_failure();
    assert_eq!(relay.count("ExecuteChangeSet"), 0);
    assert!(emulator.change_sets("Api").is_empty());
}

#[test]
fn an_old_deploy_role_leaves_nested_stacks_to_the_lookup_role() {
    let (_emulator, relay, sandbox) = deployed([parent_of(&format!("{TOPIC}{TABLE}"))]);
    let deny_up_to = |last: usize| {
        relay.clear();
        relay.set_hook(move |request| match request.action.as_str() {
            "DescribeStackResource" if request.nth <= last => {
                Verdict::Reply(Response::error(request, 403, "AccessDenied", "not authorized"))
            }
            _ => Verdict::Pass,
        });
    };
    set_app(&sandbox, [parent_of(TOPIC)]);

    deny_up_to(1);
    sandbox.kumiki(["deploy"]).assert_failure().assert_contains("Jobs");
    let reads = relay.requests_for("DescribeStackResource");
    assert_ne!(reads[0].access_key(), reads[1].access_key());

    deny_up_to(usize::MAX);
    sandbox.kumiki(["deploy"]).assert_failure().assert_contains("its contents cannot be read");
    sandbox.kumiki(["deploy", "--yes"]).assert_success();
}

#[test]
fn a_stored_value_in_a_policy_takes_a_change_set_even_in_a_direct_deploy() {
    let role = "  Role:
    Type: AWS::IAM::Role
    Properties: { AssumeRolePolicyDocument: {}, ManagedPolicyArns: ['{{resolve:ssm:/policy}}'] }
";
    let (emulator, relay, sandbox) = deployed([stack("Api", TOPIC)]);
    emulator.put_parameter("/policy", "arn:aws:iam::aws:policy/ReadOnlyAccess");
    set_app(&sandbox, [stack("Api", &format!("{TOPIC}{role}"))]);
    sandbox.kumiki(["deploy", "--yes"]).assert_success();
    relay.clear();

    let guessed = sandbox.kumiki(["diff", "--method=template", "--fail-on=broadening"]);
    guessed.assert_failure().assert_contains("only a change set can show");
    sandbox.kumiki(["diff", "--method=template", "--fail-on=destructive"]).assert_success();

    sandbox.kumiki(["deploy", "--method=direct"]).assert_success();
    assert_eq!(relay.count("CreateChangeSet"), 1);
}

#[test]
fn the_stacks_and_each_loss_stand_directly_above_the_question() {
    let before =
        [("Api", format!("{TOPIC}{TABLE}")), ("Web", TOPIC.into()), ("Idle", TOPIC.into())];
    let (_emulator, _relay, sandbox) = deployed(before.iter().map(|(name, it)| stack(name, it)));
    let api = stack("Api", &format!("{TOPIC}{CONDITIONAL_GRANT}"));
    set_app(&sandbox, [api, stack("Web", &TOPIC.replace("first", "second")), stack("Idle", TOPIC)]);
    // This level lets the loss through, and it is shown all the same.
    let flags = ["deploy", "--all", "--no-color", "--require-approval", "broadening"];
    let mut asked = sandbox.kumiki_command(flags).terminal();
    asked.wait_for(QUESTION);
    asked.send("n\n");
    let screen = asked.wait().assert_failure().all().replace('\r', "");
    let expected = "Account 123456789012, region us-east-1
  Api  1 to create, 1 to destroy
  Web  1 to update
! Api: permissions are broadened by Policy
! Data loss in Api: AWS::DynamoDB::Table Jobs will be destroyed, and holds data
Deploy these changes to 2 stacks?";
    assert!(screen.contains(expected), "{screen}");
}
