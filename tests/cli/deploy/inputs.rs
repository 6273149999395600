//! What goes to CloudFormation beside the template, and when a stack is skipped.

use kumiki_testkit::*;
use serde_json::{Value, json};

use super::project::*;

fn with_parameters() -> Value {
    let mut template = queue(30);
    template["Parameters"] = json!({
        "Colour": { "Type": "String" },
        "Size": { "Type": "String", "Default": "small" },
    });
    template["Outputs"]["Colour"] = json!({ "Value": { "Ref": "Colour" } });
    // The emulator takes a change that no resource sees for none.
    template["Resources"]["Note"] = json!({
        "Type": "AWS::SSM::Parameter",
        "Properties": { "Type": "String", "Value": { "Ref": "Size" } },
    });
    template
}

#[test]
fn an_unchanged_stack_is_only_read() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success().assert_contains("Shop.Timeout = 30");

    let again = project.shop(queue(30)).run("deploy").assert_success();

    let arn = project.aws.stack("Shop").unwrap()["StackId"].as_str().unwrap().to_owned();
    again.assert_contains("no changes").assert_stdout(&format!("{arn}\n"));
    let reads = ["AssumeRole", "Get", "Describe", "List"];
    let is_read = |action: &String| reads.iter().any(|read| action.starts_with(read));
    let actions = project.relay.actions();
    assert!(actions.iter().all(is_read), "{actions:?}");

    project.run("deploy --force").assert_success().assert_contains("no changes");
    assert!(project.relay.count("CreateChangeSet") > 0);
    assert!(project.aws.change_sets("Shop").is_empty());
}

#[test]
fn parameters_are_given_kept_or_missed() {
    let project = Project::new();
    project.shop(with_parameters());
    project.run("deploy").assert_failure().assert_contains("--parameters Colour=VALUE");
    project.assert_nothing_was_started();

    project.run("deploy --parameters Shop:Colour=a=b --parameters Colour=no").assert_success();
    assert_eq!(project.aws.outputs("Shop")["Colour"], "a=b");

    project.run("deploy --parameters Size=large").assert_success();
    let parameters = project.aws.stack_parameters("Shop");
    assert_eq!([&parameters["Colour"], &parameters["Size"]], ["a=b", "large"]);

    project.run("deploy").assert_success().assert_contains("no changes");
    project.run("deploy --no-previous-parameters --parameters Colour=a=b").assert_success();
    assert_eq!(project.aws.stack_parameters("Shop")["Size"], "small");
}

#[test]
fn a_secret_parameter_is_never_skipped_and_never_shown() {
    let project = Project::new();
    let mut template = queue(30);
    template["Parameters"] = json!({ "Secret": { "Type": "String", "NoEcho": true } });
    project.shop(template).run("deploy --parameters Secret=first-secret").assert_success();

    project.relay.clear();
    let line = "deploy --parameters Secret=next-secret --require-approval any-change --yes -v";
    project.run(line).assert_success().assert_lacks("-secret");
    assert!(project.relay.wait_for("CreateChangeSet").text().contains("next-secret"));
}

#[test]
fn mistakes_are_named() {
    let project = Project::new();
    project.shop(with_parameters());

    project.run("deploy Shop Shpo").assert_failure().assert_contains("Shpo");
    project.run("deploy --froce").assert_failure().assert_contains("did you mean --force?");
    project.run("deploy --notification-arns topic").assert_failure().assert_contains("SNS topic");
    project.assert_nothing_was_started();

    project
        .run("deploy --parameters Colour=red --parameters Szie=large")
        .assert_success()
        .assert_stderr_contains("the parameter Szie; did you mean Size?");
    assert_eq!(project.aws.stack_parameters("Shop")["Size"], "small");
}

#[test]
fn tags_topics_and_protection_are_changes() {
    let project = Project::new();
    let stack = || StackBuilder::new("Shop", queue(30));
    project
        .app([stack().property("tags", json!({ "team": "red" }))])
        .run("deploy")
        .assert_success();
    assert_eq!(project.aws.stack_tags("Shop")["team"], "red");

    project.run("deploy --tags cost=1").assert_success();
    assert_eq!(Vec::from_iter(project.aws.stack_tags("Shop").into_keys()), ["cost"]);

    let topic = format!("arn:aws:sns:{REGION}:{ACCOUNT}:events");
    project.relay.clear();
    project.run(&format!("deploy --tags cost=1 --notification-arns {topic}")).assert_success();
    let sent = project.relay.wait_for("CreateChangeSet").param("NotificationARNs.member.1");
    assert_eq!(sent, Some(topic));

    project.app([stack().property("terminationProtection", json!(true))]);
    project.run("deploy --tags cost=1").assert_success().assert_contains("deployed");
    assert_eq!(project.aws.stack("Shop").unwrap()["EnableTerminationProtection"], "true");
    assert_eq!(project.relay.count("CreateChangeSet"), 0);
}

#[test]
fn the_deploy_role_calls_and_the_execution_role_is_passed() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let change_set = project.relay.wait_for("CreateChangeSet");
    assert_ne!(change_set.access_key(), "test");
    assert!(change_set.param("RoleARN").unwrap().contains("cfn-exec-role-123456789012-us-east-1"));

    let role = format!("arn:aws:iam::{ACCOUNT}:role/own");
    let line = format!("deploy --role-arn {role}");
    // The deploy role may pass no other, so this takes the user's own credentials.
    project.shop(queue(40)).run(&line).assert_failure().assert_contains("iam:PassRole");
    let stack = StackBuilder::new("Shop", queue(40)).property("assumeRoleArn", json!(null));
    project.app([stack]).run(&line).assert_success();
    assert_eq!(project.relay.wait_for("CreateChangeSet").param("RoleARN"), Some(role));
}

#[test]
fn a_template_without_a_url_goes_inline_or_through_the_bucket() {
    let project = Project::new();
    let unlisted = |template| {
        StackBuilder::new("Shop", template).property("stackTemplateAssetObjectUrl", Value::Null)
    };
    project.app([unlisted(queue(30))]).run("deploy").assert_success();
    assert!(project.relay.wait_for("CreateChangeSet").param("TemplateBody").is_some());

    // CloudFormation's limit is in bytes, of which these letters have three each.
    let mut large = queue(40);
    large["Metadata"] = json!({ "Notes": "組".repeat(20_000) });
    project.app([unlisted(large)]).run("deploy").assert_success();
    assert!(project.relay.wait_for("CreateChangeSet").param("TemplateURL").is_some());
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "40");
}

#[test]
fn an_old_bootstrap_stack_stops_the_deploy() {
    let project = Project::new();
    project.aws.put_parameter("/cdk-bootstrap/hnb659fds/version", "3");
    project.shop(queue(30)).run("deploy").assert_failure().assert_contains("kumiki bootstrap");
    assert_eq!(project.relay.count("PutObject") + project.relay.count("CreateChangeSet"), 0);
}

#[test]
fn diff_takes_the_settings_that_deploy_does() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::new().using(emulator.url());
    let template = json!({
        "Parameters": { "Size": { "Type": "String", "Default": "small" } },
        "Resources": { "Topic": { "Type": "AWS::SNS::Topic", "Properties": { "DisplayName": { "Ref": "Size" } } } },
        "Outputs": { "Size": { "Value": { "Ref": "Size" } } },
    });
    let stacks = ["One", "Two"].map(|name| StackBuilder::new(name, template.clone()));
    stacks
        .into_iter()
        .fold(AssemblyBuilder::new(), AssemblyBuilder::stack)
        .write(sandbox.path("out"));
    let run = |words: &str| sandbox.kumiki(words.split(' ').chain(["--app", "out", "*"]));
    let flags = "--tags team=web --parameters *:Size=large --parameters Two:Size=huge";

    run(&format!("deploy {flags}")).assert_success();
    assert_eq!(
        [&emulator.outputs("One")["Size"], &emulator.outputs("Two")["Size"]],
        ["large", "huge"]
    );
    run(&format!("diff --fail {flags}")).assert_success();
    let topic = "--notification-arns arn:aws:sns:us-east-1:123456789012:events";
    run(&format!("diff --fail {flags} {topic}")).assert_code(1).assert_contains("NotificationARNs");
    run("diff --fail").assert_code(1).assert_contains("team");
    run("diff --fail --tags team=web --no-previous-parameters")
        .assert_code(1)
        .assert_contains("small");

    // The outputs go into a pipe, or to standard output, and replace neither.
    let script = "mkfifo pipe; cat pipe >piped & \"$@\" -O pipe; wait; test -p pipe && \
                  ln -s /dev/stdout link && { echo before; \"$@\" -O link; echo after; } >log && test -L link";
    let deploy = [env!("CARGO_BIN_EXE_kumiki"), "deploy", "--app", "out", "One"];
    sandbox.command("sh").args(["-c", script, "sh"]).args(deploy).run().assert_success();
    assert_eq!(sandbox.read_json("piped"), json!({ "One": { "Size": "large" } }));
    let log = sandbox.read("log");
    assert!(
        log.starts_with("before") && log.ends_with(&(sandbox.read("piped") + "after\n")),
        "{log}"
    );
}
