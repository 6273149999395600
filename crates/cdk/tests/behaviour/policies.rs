//! Statements that IAM would refuse, or that would not mean what was written.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::iam::{Group, ManagedPolicy, Policy, Principal, Role, RoleRef, Statement, User};
use kumiki_cdk::{prelude::*, sqs};

use crate::{app, assert_problems, env};

fn role(scope: &Scope, id: &str) -> RoleRef {
    scope.add(id, Role::new(Principal::service("ec2.amazonaws.com")))
}

fn allow() -> Statement {
    Statement::allow(["sqs:SendMessage"]).on("*")
}

#[test]
fn a_resource_policy_refuses_what_it_cannot_say() {
    let account = || Principal::account("222222222222");
    let over_tls = || Principal::anyone().when("Bool", "aws:SecureTransport", "true");
    let from = |statement: Statement, key, ip| statement.when("IpAddress", key, ip);
    let cases = [
        (allow().by(account()).by(over_tls()), "different conditions"),
        (from(from(allow().by(account()), "aws:SourceIp", "a"), "AWS:sourceip", "b"), "set twice"),
        (allow().by(over_tls()).when("Bool", "aws:SecureTransport", "false"), "set twice"),
        (allow().by(account()).when("Bool", "aws:ViaAWSService", None::<bool>), "has `None`"),
        (allow().by(account()).by(Principal::star()), "the only principal"),
        (allow().by(account()).not_on("a"), "both `on` and `not_on`"),
        (Statement::allow(["sqs:*"]).by(account()), "needs a resource"),
        (allow(), "needs a principal"),
    ];
    for (statement, problem) in cases {
        let (app, stack) = app();
        stack.add("Jobs", sqs::Queue::new()).add_to_resource_policy(statement);
        assert_problems(&app, &[("Main/Jobs", problem)]);
    }
}

#[test]
fn principals_may_share_their_conditions() {
    let (_, stack) = app();
    let of = |id| Principal::account(id).when("Bool", "aws:SecureTransport", "true");
    let statement = allow().by(of("111111111111")).by(of("222222222222"));
    stack.add("Jobs", sqs::Queue::new()).add_to_resource_policy(statement);

    let statement = json!({ "Condition": { "Bool": { "aws:SecureTransport": "true" } } });
    let expected = json!({ "PolicyDocument": { "Statement": [statement] } });
    Template::of(&stack).has_properties("AWS::SQS::QueuePolicy", expected);
}

#[test]
fn identities_refuse_what_iam_would() {
    let (app, stack) = app();
    role(&stack, "Sid").add_to_policy(allow().sid("no spaces"));
    role(&stack, "Assumed").grant_assume(Principal::service("ec2.amazonaws.com"));
    let twice = role(&stack, "Twice");
    for id in ["One", "Two"] {
        stack.add(id, Policy::new([allow()]).name("same").role(&twice));
    }
    stack.add("Plain", User::new().password("hunter2"));
    stack.add("Path", Group::new().path("/a b/"));
    stack.add("NoArn", Role::existing("deployer"));
    stack.add("NoName", Role::existing_named("arn:aws:iam::111111111111:role/deployer"));
    stack.add("Kind", User::existing("arn:aws:iam::111111111111:role/deployer"));
    stack.add("Old", Role::existing_named("old")).add_aws_managed_policy("ReadOnlyAccess");
    stack.add("Fixed", ManagedPolicy::existing_named("fixed")).add_statement(allow());
    stack.add("Loose", Policy::new([allow()]));
    stack.add("Empty", ManagedPolicy::new([]));
    let team = stack.add("Team", Group::new());
    stack.add("Jobs", sqs::Queue::new()).add_to_resource_policy(allow().by(&team));
    assert_problems(
        &app,
        &[
            ("Main/Sid", "letters and digits only"),
            ("Main/Assumed", "call `trust`"),
            ("Main/Twice", "two inline policies"),
            ("Main/Plain", "the password would be in the template"),
            ("Main/Path", "without spaces"),
            ("Main/NoArn", "is not an ARN"),
            ("Main/NoName", "call `existing`"),
            ("Main/Kind", "not the ARN of an IAM user"),
            ("Main/Old", "not the app's to change"),
            ("Main/Fixed", "no statement or grant"),
            ("Main/Loose", "must be attached"),
            ("Main/Empty/Resource", "needs a statement"),
            ("Main/Jobs/Policy/Resource", "no group or policy"),
        ],
    );
}

#[test]
fn a_boundary_that_cannot_be_applied_is_an_error() {
    let cases =
        [(json!("edge"), "`name` or `arn`"), (json!({ "name": "${AWS::Region}" }), "placeholder")];
    for (boundary, problem) in cases {
        let app = App::new();
        app.set_context("@aws-cdk/core:permissionsBoundary", boundary);
        app.add("Main", Stack::new());
        assert_problems(&app, &[("Main", problem)]);
    }
}

#[test]
fn the_context_can_put_precreated_roles_in_place_of_new_ones() {
    let start = || {
        let app = App::new();
        let roles = json!({ "usePrecreatedRoles": { "Main/Worker": "worker" } });
        app.set_context("@aws-cdk/iam:customizeRoles", roles);
        let stack = app.add("Main", Stack::new().env(env()));
        let worker = role(&stack, "Worker");
        stack.add("Jobs", sqs::Queue::new()).grant_consume(&worker);
        stack.add("More", ManagedPolicy::new([allow()]).role(&worker));
        stack.output("Role", worker.name());
        (app, stack)
    };
    let template = Template::of(&start().1);
    assert_eq!(template.json()["Resources"].entries().count(), 1);
    template.has_output("Role", json!({ "Value": "worker" }));

    let (app, stack) = start();
    role(&stack, "Other");
    assert_problems(&app, &[("Main/Other", "forbids new roles")]);
}
