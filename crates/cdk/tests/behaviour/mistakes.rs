//! Mistakes in the shape of an app and in its values.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::intrinsics::{equals, select};
use kumiki_cdk::{Condition, NestedStack, Resource, prelude::*, s3::Bucket, sqs::Queue};

use crate::{app, assert_problems, env};

fn thing(value: impl Into<Json>) -> Resource {
    Resource::new("Custom::Thing").property("Value", value)
}

#[test]
fn a_repeated_id_cites_both_lines() {
    let (_, stack) = app();
    let first = line!() + 1;
    stack.add("Jobs", Queue::new());
    stack.add("Jobs", Bucket::new());

    let message = Template::try_of(&stack).unwrap_err().to_string();
    assert!(message.starts_with("Main/Jobs: the id `Jobs` is already taken"), "{message}");
    for line in [first, first + 1] {
        assert!(message.contains(&format!("{}:{line}:", file!())), "{message}");
    }
}

#[test]
fn a_part_of_a_construct_cites_the_line_that_added_the_construct() {
    let (_, stack) = app();
    let line = line!() + 1;
    let queue = stack.add("Jobs", Queue::new());
    queue.resource().set_removal_policy(RemovalPolicy::Snapshot);

    let error = Template::try_of(&stack).unwrap_err();
    let location = error.problems()[0].location().unwrap();
    assert_eq!(error.problems()[0].path(), "Main/Jobs/Resource");
    assert_eq!((location.file(), location.line()), (file!(), line));
}

#[test]
fn all_problems_are_reported_together() {
    let (app, stack) = app();
    app.add("Loose", thing(1));
    app.add("no_name", Stack::new());
    stack.add("", thing(1));
    stack.add("Missing", Asset::new("/no/such/folder"));
    stack.add("Index", thing(select(2, ["a"])));
    stack.add("a-b", thing(1));
    stack.add("ab", thing(1));
    stack.check(|node| {
        if node.node().id() == "ab" {
            node.error("a rule of our own");
        }
    });
    assert_problems(
        &app,
        &[
            ("Loose", "inside a stack"),
            ("no_name", "the stack name \"no_name\" must be"),
            ("Main/", "cannot be empty"),
            ("Main/Missing", "there is no file or folder at /no/such/folder"),
            ("Main/ab", "a rule of our own"),
            ("Main/Index", "asks for item 2"),
            ("Main/ab", "the logical id ab is already taken by Main/a-b"),
        ],
    );
}

#[test]
fn a_cycle_of_stacks_is_named_with_each_reason() {
    let app = App::new();
    let [a, b, c] = ["A", "B", "C"].map(|id| app.add(id, Stack::new()));
    let [in_a, in_b, in_c] = [&a, &b, &c].map(|stack| stack.add("Queue", Queue::new()));
    a.output("Next", in_b.arn());
    b.output("Next", in_c.arn());
    in_c.depends_on(&in_a);
    let cycle = "stacks wait for each other (A -> B -> C -> A):\n    \
        A/Next refers to B/Queue/Resource\n    \
        B/Next refers to C/Queue/Resource\n    \
        C/Queue depends on A/Queue";
    assert_problems(&app, &[("A", cycle)]);
}

#[test]
fn a_cycle_of_resources_is_named() {
    let (app, stack) = app();
    let first = stack.add("First", thing(1));
    let second = stack.add("Second", thing(format!("of {}", first.attr("Arn"))));
    first.depends_on(&second);
    let cycle = "resources wait for each other (Main/First -> Main/Second -> Main/First)";
    assert_problems(&app, &[("Main/First", cycle)]);
}

#[test]
fn a_cycle_through_a_nested_stack_is_named() {
    let (app, stack) = app();
    let outer = stack.add("Outer", thing(1));
    let inner = stack.add("Child", NestedStack::new()).add("Inner", thing(outer.reference()));
    outer.override_property("Value", inner.reference());
    assert_problems(&app, &[("Main/Outer", "Main/Outer -> Main/Child.NestedStack/")]);
}

#[test]
fn a_reference_cannot_leave_its_stage_its_app_or_an_unknown_environment() {
    let (app, stack) = app();
    let arn = stack.add("Queue", Queue::new()).arn();
    app.add("Prod", Stage::new()).add("Staged", Stack::new()).output("Arn", &arn);
    app.add("Placed", Stack::new().env(env())).output("Arn", &arn);
    let elsewhere = App::new().add("Other", Stack::new()).add("Queue", Queue::new());
    stack.output("Foreign", elsewhere.arn());
    assert_problems(
        &app,
        &[
            ("Main/Foreign", "a value of another app"),
            ("Prod/Staged/Arn", "in another stage"),
            ("Placed/Arn", "give both stacks the same environment"),
        ],
    );
}

#[test]
fn a_condition_cannot_leave_its_stack() {
    let (app, stack) = app();
    let condition = stack.add("Always", Condition::new(equals(1, 1)));
    app.add("Other", Stack::new()).add("Thing", thing(1)).set_condition(&condition);
    assert_problems(&app, &[("Other/Thing", "Main/Always can be used only in its own stack")]);
}

#[test]
fn a_value_that_was_changed_inside_a_string_is_noticed() {
    let (app, stack) = app();
    let name = stack.add("Bucket", Bucket::new()).name();
    stack.add("Upper", thing(name.to_string().to_uppercase()));
    stack.add("Key", thing(Json::object([(name.to_string(), 1)])));
    stack.add("Property", Resource::new("Custom::Thing").property(&name.to_string(), 1));
    stack.add("Tagged", Queue::new()).tag(name.to_string(), "value");
    app.add("Described", Stack::new().description(format!("For {name}")));
    assert_problems(
        &app,
        &[
            ("Main/Tagged", "a tag's key must be literal text"),
            ("Described", "a stack's description must be literal text"),
            ("Main/Upper", "was changed while it was inside a string"),
            ("Main/Key", "the key of an object"),
            ("Main/Property", "the key of an object"),
        ],
    );
}

#[test]
fn two_stacks_cannot_share_a_name() {
    let (app, _) = app();
    app.add("Other", Stack::new().name("Main"));
    app.add("Abroad", Stack::new().name("Main").env(env()));
    assert_problems(&app, &[("Other", "the stack name Main is already taken by Main")]);
}

#[test]
fn a_stack_holds_500_resources() {
    let (app, stack) = app();
    for number in 0..501 {
        stack.add(format!("Thing{number}"), thing(number));
    }
    assert_problems(&app, &[("Main", "it has 501 resources, and the limit is 500")]);
}

#[test]
fn a_lazy_value_that_holds_itself_is_an_error() {
    let (app, stack) = app();
    let itself = std::rc::Rc::new(std::cell::OnceCell::<Expr<String>>::new());
    let inside = itself.clone();
    let value: Expr<String> = stack.lazy(move || format!("{0}{0}", inside.get().unwrap()));
    stack.output("Loop", itself.get_or_init(|| value));
    assert_problems(&app, &[("Main/Loop", "a lazy value contains itself")]);
}

#[test]
fn an_aspect_that_never_stops_adding_is_stopped() {
    let (app, stack) = app();
    stack.aspect(|node| drop(node.group("More")));
    assert_problems(&app, &[("", "were still adding more")]);
}

#[test]
fn changes_that_come_too_late_are_errors() {
    let (app, stack) = app();
    stack.add("Thing", thing(1));
    stack.set_context("colour", "red");
    stack.check(|node| node.tag("checked", "yes"));
    assert_problems(&app, &[("Main", "before adding constructs"), ("Main", "a check changed")]);

    let (app, stack) = crate::app();
    Template::of(&stack);
    stack.add("Late", thing(1));
    assert_problems(&app, &[("", "changed after it was synthesized")]);
}

#[test]
fn an_override_must_fit() {
    let (app, stack) = app();
    let resource = stack.add("Thing", thing([1, 2]));
    resource.override_property("Value..Key", 1);
    resource.override_property("Value.5", 1);
    assert_problems(
        &app,
        &[("Main/Thing", "non-empty"), ("Main/Thing", "no place in a list of 2")],
    );
}
