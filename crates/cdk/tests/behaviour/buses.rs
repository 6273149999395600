//! What rules, buses and schedules refuse.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::events::{self, Delivery, EventBus, Input, Pattern, Rule, field};
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::scheduler::{Schedule, Target};
use kumiki_cdk::{logs, prelude::*, sns, sqs};

use crate::{app, assert_problems, env};

fn orders() -> Rule {
    Rule::new().pattern(Pattern::new().source(["shop"]))
}

#[test]
fn mistakes_in_targets_are_reported() {
    let app = App::new();
    let stack = app.add("Main", Stack::new().env(env()));
    let news = stack.add("News", sns::Topic::new());
    let bus = stack.add("Bus", EventBus::new());
    let role = stack.add("Role", Role::new(Principal::service("events.amazonaws.com")));
    let far = stack.add("Far", sqs::Queue::existing("arn:aws:sqs:eu-west-1:111111111111:far"));
    let logs = stack.add("Logs", logs::LogGroup::new());
    let alike = Input::json(json!([field("$.a.b"), field("$.a-b")]));
    stack.add("Abroad", orders().target(&far));
    stack.add("Letters", orders().target(&Delivery::to(&news).dead_letter_queue(&far)));
    stack.add("Assumed", orders().target(&Delivery::to(&news).role(&role)));
    stack.add("Changed", orders().target(&Delivery::to(&bus).input(Input::path("$.detail"))));
    stack.add("Logged", orders().target(&Delivery::to(&logs).input(Input::text("hello"))));
    stack.add("Fields", orders().target(&Delivery::to(&news).input(alike)));
    stack.add("Crowd", (0..6).fold(orders(), |rule, _| rule.target(&news)));
    bus.grant_put_events(Principal::account("222222222222"));
    assert_problems(
        &app,
        &[
            ("Main/Abroad", "is in eu-west-1"),
            ("Main/Letters", "must be in the rule's region"),
            ("Main/Assumed", "`role`"),
            ("Main/Changed", "the whole event"),
            ("Main/Logged", "`timestamp`"),
            ("Main/Fields", "cannot be in one input"),
            ("Main/Crowd", "at most 5 targets"),
            ("Main/Bus", "`add_to_resource_policy`"),
        ],
    );
}

#[test]
fn mistakes_in_patterns_and_times_are_reported() {
    let (app, stack) = app();
    let jobs = stack.add("Jobs", sqs::Queue::new().fifo(true));
    let hourly = |target| Schedule::rate(Duration::from_secs(3_600), target);
    stack.add("Ordered", hourly(Target::queue(&jobs).message_group_id("all")));
    stack.add("Idle", Rule::new());
    stack.add("Bare", Rule::new().pattern(Pattern::json(json!({ "source": "shop" }))));
    stack.add("Both", orders().pattern(Pattern::new().detail("a", [1]).detail("a.b", [2])));
    stack.add("Often", Rule::new().schedule(events::Schedule::rate(Duration::from_secs(90))));
    assert_problems(
        &app,
        &[
            ("Main/Ordered", "`content_based_deduplication`"),
            ("Main/Idle", "needs a `pattern` or a `schedule`"),
            ("Main/Bare/Resource", "a list of one value or more"),
            ("Main/Both/Resource", "both values and fields"),
            ("Main/Often/Resource", "whole minutes"),
        ],
    );
}

#[test]
fn targets_that_share_a_dead_letter_queue_add_one_statement() {
    let (_app, stack) = app();
    let lost = stack.add("Lost", sqs::Queue::new());
    let rule = stack.add("Orders", orders());
    for id in ["Sales", "Stock"] {
        rule.add_target(&Delivery::to(&stack.add(id, sns::Topic::new())).dead_letter_queue(&lost));
    }
    let statement = json!({ "Action": "sqs:SendMessage" });
    let expected = json!({ "PolicyDocument": { "Statement": [statement] } });
    Template::of(&stack).has_properties("AWS::SQS::QueuePolicy", expected);
}
