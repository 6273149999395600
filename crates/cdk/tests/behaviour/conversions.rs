//! What setters and assertions take.

use std::collections::HashMap;

use kumiki_cdk::assertions::Template;
use kumiki_cdk::{Resource, cfn, prelude::*, sqs};

use crate::{app, assert_problems};

fn list(items: impl Into<Expr<Vec<String>>>) -> Json {
    items.into().into()
}

#[test]
fn a_list_is_whatever_holds_its_items() {
    let owned = vec!["a".to_owned(), "b".to_owned()];
    let lists = [
        list(&owned),
        list(&owned[..]),
        list(owned.iter()),
        list(["A", "B"].iter().map(|name| name.to_lowercase())),
        list(Expr::from_iter("a b".split(' '))),
        list([Some("a"), None, Some("b")]),
    ];
    assert!(lists.iter().all(|list| *list == json!(["a", "b"])), "{lists:?}");
}

#[test]
fn numbers_and_maps_convert() {
    let (port, delay): (u16, usize) = (8080, 5);
    let variables = HashMap::from([("PORT", port), ("ADMIN", port + 1)]);
    let environment = cfn::lambda::function::Environment::new().variables(variables);
    let expected = r#"{"Variables":{"ADMIN":"8081","PORT":"8080"}}"#;
    assert_eq!(Json::from(environment).to_string(), expected);
    assert_eq!(Json::from(Expr::<i64>::from(delay)), json!(5));
}

#[test]
fn none_leaves_an_optional_setting_out() {
    let (_, stack) = app();
    let (name, delay) = (None::<String>, Some(Duration::from_secs(5)));
    stack.add("Curated", sqs::Queue::new().name(name.as_ref()).maybe(delay, sqs::Queue::delay));
    stack.add("Generated", cfn::sqs::Queue::new().queue_name(name).delay_seconds(Some(5)));

    let template = Template::of(&stack);
    let queues = template.resources("AWS::SQS::Queue");
    let expected = json!({ "DelaySeconds": 5 });
    assert_eq!(Vec::from_iter(queues.iter().map(|(_, it)| &it["Properties"])), [&expected; 2]);
}

#[test]
fn none_is_an_error_where_a_value_is_required() {
    let (app, stack) = app();
    stack.output("Name", None::<&str>);
    assert_problems(&app, &[("Main/Name", "a value is required")]);
}

#[test]
fn text_is_replaced_at_deployment() {
    let (_, stack) = app();
    let url = stack.add("Jobs", sqs::Queue::new()).url();
    stack.output("Host", url.replace("https://", ""));
    stack.output("Known", Expr::<String>::from("https://a").replace("https://", ""));

    let split = json!({ "Fn::Split": ["https://", { "Ref": "JobsDF1CC2D4" }] });
    Template::of(&stack)
        .has_output("Host", json!({ "Value": { "Fn::Join": ["", split] } }))
        .has_output("Known", json!({ "Value": "a" }));
}

#[test]
fn a_pattern_may_hold_the_attributes_of_handles() {
    let (app, stack) = app();
    let other = app.add("Other", Stack::new());
    let queues = [&stack, &other].map(|stack| stack.add("Jobs", sqs::Queue::new()));
    let uses = json!([queues[0].arn(), format!("{}/*", queues[1].arn())]);
    stack.add("Seed", Resource::new("Custom::Seed").property("Uses", &uses));

    let template = Template::of(&stack);
    template.has_properties("Custom::Seed", json!({ "Uses": uses }));
    let wrong = json!({ "Uses": [queues[0].url(), format!("{}/*", queues[1].arn())] });
    let fails = std::panic::AssertUnwindSafe(|| {
        template.has_properties("Custom::Seed", wrong);
    });
    assert!(std::panic::catch_unwind(fails).is_err());
}
