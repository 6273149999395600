//! What load balancers refuse, and what they do where aws-cdk-lib is no oracle.

use kumiki_cdk::elasticloadbalancingv2::*;
use kumiki_cdk::network::{SubnetKind, SubnetRef, Topology};
use kumiki_cdk::{assertions::Template, prelude::*, s3::Bucket};

use crate::{app, assert_problems, warnings};

fn vpc() -> Topology {
    Topology::new("vpc-1", [SubnetRef::new("subnet-1", "eu-west-1a", SubnetKind::Private)])
}

fn not_found() -> Action {
    Action::respond(FixedResponse::new(404))
}

fn http() -> ApplicationListener {
    ApplicationListener::new().port(80).default_action(not_found())
}

fn servers() -> ApplicationTargetGroup {
    ApplicationTargetGroup::new().port(80).vpc(&vpc()).target(&IpTarget::new("10.0.0.7"))
}

#[test]
fn settings_that_aws_would_refuse_are_reported() {
    let (app, stack) = app();
    let web = stack.add("Web", ApplicationLoadBalancer::new(&vpc()));
    web.log_access(&stack.add("Logs", Bucket::new()), "web");
    stack.add("Public", ApplicationLoadBalancer::new(&vpc()).internet_facing(true));
    stack.add("Alone", http());
    web.add_listener("Plain", http().ssl_policy(SslPolicy::Tls13));
    web.add_listener("Odd", http().port(81));
    let sign_in = not_found().authentication(Authentication::cognito("pool", "client", "domain"));
    let listener = web.add_listener("Http", http().default_action(sign_in));
    listener.add_rule("Always", Rule::new(1, not_found()));
    let many = Condition::paths(["/a", "/b", "/c"]);
    listener.add_rule("Wide", Rule::new(2, not_found()).when(many.clone()).when(many));
    stack.add("Mixed", servers().target(&InstanceTarget::new("i-1")));
    stack.add("Hasty", servers().health_check(HealthCheck::new().interval(Duration::from_secs(1))));
    let front = stack.add("Front", NetworkLoadBalancer::new(&vpc()));
    front.add_listener("Answers", NetworkListener::new(25).default_action(not_found()));
    let forward = Action::forward(&stack.add("Servers", servers()));
    front.add_listener("Wrong", NetworkListener::new(26).default_action(forward));
    assert_problems(
        &app,
        &[
            ("Main/Web", "give the stack an `env`"),
            ("Main/Public", "no public subnets"),
            ("Main/Alone", "needs a load balancer"),
            ("Main/Web/Plain", "has an SSL policy"),
            ("Main/Web/Odd", "no usual protocol"),
            ("Main/Web/Http", "only at a listener for HTTPS"),
            ("Main/Web/Http/AlwaysRule", "needs a condition"),
            ("Main/Web/Http/WideRule", "at most 5 values"),
            ("Main/Mixed", "of one type"),
            ("Main/Hasty", "from 5 to 300, not 1"),
            ("Main/Front/Answers", "can only forward"),
            ("Main/Front/Wrong", "the other kind of load balancer"),
        ],
    );
}

#[test]
fn what_is_still_missing_at_synthesis_is_reported() {
    let (app, stack) = app();
    let web = stack.add("Web", ApplicationLoadBalancer::new(&vpc()));
    web.add_listener("Idle", ApplicationListener::new().port(80));
    web.add_listener("Https", http().port(443));
    stack.add("Nowhere", ApplicationTargetGroup::new().port(80).target_type(TargetType::Ip));
    assert_problems(
        &app,
        &[
            ("Main/Web/Idle", "needs a default action"),
            ("Main/Web/Https", "needs a `certificate`"),
            ("Main/Nowhere", "needs a VPC"),
        ],
    );
}

#[test]
fn existing_ones_cannot_be_changed() {
    let (app, stack) = app();
    let arn = |resource| format!("arn:aws:elasticloadbalancing:eu-west-1:111111111111:{resource}");
    let web = ApplicationLoadBalancer::existing(arn("loadbalancer/app/web/1"), "sg-1");
    let web = stack.add("Web", web);
    assert_eq!(web.full_name().as_literal(), Some("app/web/1"));
    web.set_attribute("routing.http2.enabled", false);
    web.dns_name();
    let group = stack.add("Group", ApplicationTargetGroup::existing(arn("targetgroup/api/2")));
    group.add_target(&IpTarget::new("10.0.0.7"));
    stack.add("Named", NetworkLoadBalancer::existing("web", &[]));
    assert_problems(
        &app,
        &[
            ("Main/Web", "cannot change it"),
            ("Main/Web", "call `dns`"),
            ("Main/Group", "cannot change it"),
            ("Main/Named", "is not an ARN"),
        ],
    );
}

#[test]
fn a_priority_that_is_used_twice_is_warned_about() {
    let (app, stack) = app();
    let listener =
        stack.add("Web", ApplicationLoadBalancer::new(&vpc())).add_listener("Http", http());
    for id in ["A", "B"] {
        listener.add_rule(id, Rule::new(7, not_found()).when(Condition::hosts([id])));
    }
    let expected = "/Main/Web/Http/BRule: another rule has the priority 7, which AWS refuses";
    assert_eq!(warnings(&app), [expected]);
}

#[test]
fn a_group_names_its_load_balancer_before_it_has_one() {
    let (_, stack) = app();
    let group = stack.add("Servers", servers());
    stack.output("Early", group.first_load_balancer_full_name());
    let web = stack.add("Web", ApplicationLoadBalancer::new(&vpc()));
    web.add_listener("Http", http().default_action(Action::forward(&group)));
    let late = stack.resolve(group.first_load_balancer_full_name());
    Template::of(&stack).has_output("Early", json!({ "Value": late }));

    let (app, stack) = crate::app();
    stack.output("Never", stack.add("Servers", servers()).first_load_balancer_full_name());
    assert_problems(&app, &[("Main/Never", "no listener of this app forwards to Main/Servers")]);
}
