//! Aspects, late work and lazy values run to a fixed point, and checks see what comes of it.

use std::cell::RefCell;
use std::rc::Rc;

use kumiki_cdk::assertions::{Template, containing};
use kumiki_cdk::iam::{Principal, Role, RoleRef, Statement};
use kumiki_cdk::{Resource, cfn, intrinsics, prelude::*, sqs};

use crate::{app, assert_problems};

fn role(scope: &Scope) -> RoleRef {
    scope.add("Role", Role::new(Principal::service("ec2.amazonaws.com")))
}

fn allow(action: &str) -> Statement {
    Statement::allow([action]).on("*")
}

/// What a check sees of this property of each resource that has it.
fn watch(scope: &Scope, name: &'static str) -> Rc<RefCell<Vec<Json>>> {
    let seen = Rc::<RefCell<Vec<Json>>>::default();
    let log = seen.clone();
    scope.check(move |node| {
        log.borrow_mut().extend(node.as_resource().and_then(|it| it.property(name)))
    });
    seen
}

#[test]
fn aspects_and_tags_reach_what_late_work_and_lazy_values_add() {
    let (_, stack) = app();
    stack.tag("team", "shop");
    stack.aspect(|node| {
        node.as_resource().inspect(|queue| queue.set_property("DelaySeconds", 5));
    });
    let late = stack.clone();
    stack.when_finished(move || {
        late.add("Late", sqs::Queue::new());
        let later = late.clone();
        late.output(
            "Url",
            late.lazy::<String, _>(move || later.add("Later", sqs::Queue::new()).url()),
        );
    });

    let template = Template::of(&stack);
    let queues = template.resources("AWS::SQS::Queue");
    let expected = json!({ "DelaySeconds": 5, "Tags": [{ "Key": "team", "Value": "shop" }] });
    assert_eq!(Vec::from_iter(queues.iter().map(|(_, it)| &it["Properties"])), [&expected; 2]);
}

#[test]
fn a_grant_counts_however_late_it_comes() {
    let (_, stack) = app();
    let role = role(&stack);
    // These overflow, so the aspect meets a resource that only late work adds.
    (0..100)
        .for_each(|n| role.add_to_policy(Statement::allow([format!("s3:A{n}")]).on(role.arn())));
    let (grantee, jobs) = (role.clone(), stack.add("Jobs", sqs::Queue::new()));
    stack.aspect(move |node| {
        if node.node().id() == "OverflowPolicy1" {
            grantee.add_to_policy(allow("ses:SendEmail"));
            jobs.grant(Principal::account("222222222222"), &["sqs:PurgeQueue"]);
        }
    });
    let waiter = stack.add("Waiter", Resource::new("Custom::Waiter"));
    waiter.depends_on_grants(|| role.add_to_policy(allow("sts:GetCallerIdentity")));

    let template = Template::of(&stack);
    let text = template.json().to_string();
    assert!(text.contains("ses:SendEmail") && text.contains("sqs:PurgeQueue"), "{text}");
    let overflow = template.resources("AWS::IAM::ManagedPolicy");
    let after = containing(overflow.iter().map(|(id, _)| *id).chain(["RoleDefaultPolicy5FFB7DAB"]));
    template.has_resource("Custom::Waiter", json!({ "DependsOn": after }));
}

#[test]
fn a_check_sees_the_actions_of_a_minimized_policy() {
    let app = App::new();
    app.set_context("@aws-cdk/aws-iam:minimizePolicies", true);
    let seen = watch(&app, "PolicyDocument");
    let stack = app.add("Main", Stack::new());
    let (role, jobs) = (role(&stack), stack.add("Jobs", sqs::Queue::new()));
    role.add_to_policy(Statement::allow(["s3:*", "iam:*"]).on(jobs.arn()).on("*"));

    Template::of(&stack);
    let statement = seen.borrow()[0]["Statement"][0].clone();
    assert_eq!(statement["Action"], json!(["iam:*", "s3:*"]));
    assert_eq!(statement["Resource"], json!(["*", jobs.arn()]));
}

#[test]
fn a_check_sees_lazy_values_joins_overrides_and_tags() {
    let (app, stack) = app();
    let (names, policies, tags) =
        (watch(&app, "QueueName"), watch(&app, "RedrivePolicy"), watch(&app, "Tags"));
    let word: Expr<String> = stack.lazy(|| "jobs");
    let own: Expr<Vec<cfn::Tag>> = stack.lazy(|| [cfn::Tag::new("own", "1")]);
    let queue = cfn::sqs::Queue::new().queue_name(format!("{word}-1")).tags(own);
    let queue = stack.add("Jobs", queue);
    queue.override_property("RedrivePolicy", intrinsics::to_json_string(json!({ "a": word })));
    stack.tag("team", "shop");

    Template::of(&stack);
    assert_eq!(*names.borrow(), [json!("jobs-1")]);
    assert_eq!(*policies.borrow(), [json!(r#"{"a":"jobs"}"#)]);
    let expected = json!([{ "Key": "own", "Value": "1" }, { "Key": "team", "Value": "shop" }]);
    assert_eq!(*tags.borrow(), [expected]);
}

#[test]
fn only_the_last_run_of_a_computed_value_reports() {
    let (_, stack) = app();
    let names = Rc::<RefCell<Vec<&str>>>::default();
    let (all, scope) = (names.clone(), stack.clone());
    let list: Expr<Vec<String>> = stack.computed(move || {
        if all.borrow().is_empty() {
            scope.error("there is no name");
        }
        all.borrow().clone()
    });
    let seed = stack.add("Seed", Resource::new("Custom::Seed").property("Names", list));
    assert_eq!(seed.property("Names"), Some(json!([])));
    stack.when_finished(move || names.borrow_mut().push("late"));

    Template::of(&stack).has_properties("Custom::Seed", json!({ "Names": ["late"] }));
}

#[test]
fn a_computed_value_cannot_change_the_app() {
    let (app, stack) = app();
    let scope = stack.clone();
    stack.output("Path", stack.computed::<String, _>(move || scope.group("More").path()));
    assert_problems(&app, &[("", "use `when_finished`")]);
}

#[test]
fn late_work_that_never_ends_is_stopped() {
    fn again(scope: Scope) {
        scope.clone().when_finished(move || again(scope));
    }
    let (app, stack) = app();
    again(stack.group("Loop"));
    assert_problems(&app, &[("", "were still adding more")]);
}
