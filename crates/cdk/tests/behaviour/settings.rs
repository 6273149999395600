//! Settings of the curated constructs that AWS would refuse.

use kumiki_cdk::dynamodb::{Index, Key, Table};
use kumiki_cdk::iam::{Principal, Role, Statement};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{assertions::Template, logs::LogGroup, prelude::*, s3::Bucket, sns, sqs::Queue};

use crate::{app, assert_problems, env, synthesized};

fn role() -> Role {
    Role::new(Principal::service("ec2.amazonaws.com"))
}

#[test]
fn each_is_reported_at_its_construct() {
    let (app, stack) = app();
    let function = |runtime| Function::new(runtime, "index.main", Code::inline("pass"));
    stack.add("Bucket", Bucket::new().name("Upper_Case"));
    stack.add("Queue", Queue::new().name("plain").fifo(true));
    stack.add("Logs", LogGroup::new().retention_days(2));
    stack.add("Java", function(Runtime::JAVA_21));
    stack.add("Slow", function(Runtime::PYTHON_3_13).timeout(Duration::from_hours(1)));
    stack.add("Region", function(Runtime::PYTHON_3_13).env("AWS_REGION", "here"));
    stack.add("Table", Table::new(Key::string("id")).index(Index::new("one", Key::number("id"))));
    stack.add("Role", role()).add_to_policy(Statement::allow(["GetObject"]).on("*"));
    stack.add("Topic", sns::Topic::existing("news"));
    app.add("Lost", Stack::new().env(Env::new("12", "eu-west-1")));
    assert_problems(
        &app,
        &[
            ("Main/Bucket", "the bucket name \"Upper_Case\""),
            ("Main/Queue", "ends in `.fifo`"),
            ("Main/Logs", "the retention must be one of"),
            ("Main/Java", "inline code is for Python and Node.js"),
            ("Main/Slow", "from 1 to 900, not 3600"),
            ("Main/Region", "Lambda sets the variable AWS_REGION"),
            ("Main/Table", "has two types"),
            ("Main/Role", "must be like `s3:GetObject`"),
            ("Main/Topic", "is not an ARN"),
            ("Lost", "twelve digits"),
        ],
    );
}

#[test]
fn a_grant_to_a_role_of_another_account_gives_the_remedy() {
    let app = App::new();
    let bucket = app.add("Here", Stack::new().env(env())).add("Bucket", Bucket::new());
    let there = app.add("There", Stack::new().env(env().account("222222222222")));
    bucket.grant_read(&there.add("Role", role()));
    assert_problems(&app, &[("Here/Bucket", "grant to `Principal::account(\"222222222222\")`")]);
}

#[test]
fn an_existing_resource_is_granted_to_roles_only() {
    let (app, stack) = app();
    let queue = stack.add("Jobs", Queue::existing("arn:aws:sqs:eu-west-1:222222222222:jobs"));
    queue.grant(&stack.add("Role", role()), &["sqs:SendMessage"]);
    queue.grant_send(Principal::service("events.amazonaws.com"));

    let statement = json!({ "Resource": "arn:aws:sqs:eu-west-1:222222222222:jobs" });
    Template::of(&stack)
        .has_count("AWS::SQS::Queue", 0)
        .has_count("AWS::SQS::QueuePolicy", 0)
        .has_properties(
            "AWS::IAM::Policy",
            json!({ "PolicyDocument": { "Statement": [statement] } }),
        );
    assert!(synthesized(&app).read("Main.metadata.json").contains("its policy was not changed"));
}

#[test]
fn a_strong_reference_that_must_be_weak_is_warned_about() {
    let app = App::new();
    app.set_context("@aws-cdk/core:defaultCrossStackReferences", "strong");
    let queue = app.add("Here", Stack::new().env(env())).add("Queue", Queue::new());
    app.add("There", Stack::new().env(env().region("eu-west-1"))).output("Arn", queue.arn());

    let output = synthesized(&app);
    assert!(output.read("There.template.json").contains("Fn::GetStackOutput"));
    assert!(output.read("There.metadata.json").contains("so it is weak"));
}
