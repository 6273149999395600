//! Exports that are in use.

use kumiki_testkit::*;
use serde_json::{Value, json};

use super::project::*;

pub fn producer(exported: bool) -> StackBuilder {
    let mut template = queue(30);
    if exported {
        template["Resources"]["Shared"] = json!({ "Type": "AWS::SNS::Topic" });
        template["Outputs"]["Topic"] =
            json!({ "Value": { "Ref": "Shared" }, "Export": { "Name": "topic" } });
    }
    StackBuilder::new("Producer", template)
}

pub fn importing(imports: bool) -> Value {
    let value = if imports { json!({ "Fn::ImportValue": "topic" }) } else { json!("none") };
    json!({ "Resources": { "Setting": {
        "Type": "AWS::SSM::Parameter",
        "Properties": { "Name": "/topic", "Type": "String", "Value": value },
    } } })
}

fn consumer(imports: bool) -> StackBuilder {
    StackBuilder::new("Consumer", importing(imports))
}

fn linked() -> Project {
    let project = Project::new();
    project.app([producer(true), consumer(true).depends_on("Producer")]);
    project.run("deploy --all").assert_success();
    project
}

#[test]
fn the_consumer_lets_go_first() {
    let project = linked();
    project.app([producer(false), consumer(false)]).run("deploy --all").assert_success();
    assert_eq!(project.stacks_of("ExecuteChangeSet"), ["Consumer", "Producer"]);
}

#[test]
fn the_export_stays_for_a_first_pass_when_the_consumer_must_come_second() {
    let project = linked();
    project.app([producer(false), consumer(false).depends_on("Producer")]);
    // Something else changes too, so that the first pass has work to do.
    project.run("deploy --all --tags pass=both").assert_success().assert_contains("keeping topic");

    assert_eq!(project.stacks_of("ExecuteChangeSet"), ["Producer", "Consumer", "Producer"]);
    assert!(!project.aws.resources("Producer").contains_key("Shared"));
    assert_eq!(project.aws.parameter("/topic").as_deref(), Some("none"));
}

#[test]
fn a_stack_that_only_its_first_pass_changed_is_reported_as_deployed() {
    let project = linked();
    project.app([producer(false), consumer(false).depends_on("Producer")]);
    project.relay.set_hook(|request| match (request.action.as_str(), request.nth) {
        ("UpdateStack", 3) => {
            let message = "No updates are to be performed.";
            Verdict::Reply(Response::error(request, 400, "ValidationError", message))
        }
        _ => Verdict::Pass,
    });

    let deploy = project.run("deploy --all --method direct --tags pass=first").assert_success();

    assert_eq!(project.stacks_of("UpdateStack"), ["Producer", "Consumer", "Producer"]);
    deploy.assert_contains("Producer: deployed").assert_lacks("no changes");
}

#[test]
fn an_importer_that_stays_is_named_before_anything_changes() {
    let project = linked();
    let other = StackBuilder::new("Another", queue(30));
    project.app([other, producer(false), consumer(false)]);

    let refused = project.run("deploy Another Producer").assert_failure();

    refused.assert_contains("the export topic is in use by Consumer");
    project.assert_nothing_was_started();
}

#[test]
fn an_export_whose_value_only_cloudformation_knows_stops_nothing() {
    let project = Project::new();
    project.aws.put_parameter("/shared/topic", "orders");
    let resolving = |timeout| {
        let mut template = queue(timeout);
        template["Outputs"]["Topic"] =
            json!({ "Value": "{{resolve:ssm:/shared/topic}}", "Export": { "Name": "topic" } });
        StackBuilder::new("Producer", template)
    };
    project.app([resolving(30), consumer(true).depends_on("Producer")]);
    project.run("deploy --all").assert_success();
    project.relay.set_hook(|request| match request.action.as_str() {
        "DescribeStacks" => {
            Verdict::rewrite(|reply| reply.replace("{{resolve:ssm:/shared/topic}}", "orders"))
        }
        _ => Verdict::Pass,
    });

    project.app([resolving(40), consumer(true)]).run("deploy Producer").assert_success();

    assert_eq!(project.aws.outputs("Producer")["Timeout"], "40");
}
