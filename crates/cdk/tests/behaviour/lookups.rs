//! Lookups that are pending, failed or impossible.

use kumiki_cdk::{StackRef, lookup, prelude::*};
use serde_json::Value;

use crate::{app, assert_problems, env, synthesized};

const KEY: &str = "ssm:account=111111111111:parameterName=/size:region=us-east-1";

fn app_with(stored: Option<Json>) -> (App, StackRef) {
    let app = App::new();
    stored.into_iter().for_each(|value| app.set_context(KEY, value));
    let stack = app.add("Main", Stack::new().env(env()));
    (app, stack)
}

#[test]
fn a_pending_value_is_told_from_a_real_one_of_the_same_text() {
    let (app, stack) = app_with(None);
    let pending = stack.lookup(lookup::parameter("/size"));
    stack.lookup(lookup::parameter("/size"));
    assert!(pending.is_pending() && pending.known().is_none());
    let missing = &synthesized(&app).read_json("manifest.json")["missing"];
    assert_eq!(missing.as_array().unwrap().len(), 1);
    assert_eq!(missing[0]["key"], KEY);

    let (app, stack) = app_with(Some(pending.as_str().into()));
    let real = stack.lookup(lookup::parameter("/size"));
    assert_eq!(real.known(), Some(&*pending));
    assert_eq!(synthesized(&app).read_json("manifest.json")["missing"], Value::Null);
}

#[test]
fn a_failed_lookup_is_an_error_of_its_stack_alone() {
    let (app, stack) = app_with(Some(json!({ "$providerError": "access denied" })));
    assert!(stack.lookup(lookup::parameter("/size")).is_pending());

    let entries = &synthesized(&app).read_json("Main.metadata.json")["/Main"];
    let error = serde_json::json!({ "type": "aws:cdk:error", "data": "access denied" });
    assert!(entries.as_array().unwrap().contains(&error), "{entries}");
}

#[test]
fn a_stored_value_of_the_wrong_form_gives_the_remedy() {
    let (app, stack) = app_with(Some(json!([1])));
    stack.lookup(lookup::parameter("/size"));
    assert_problems(&app, &[("Main", "kumiki context --reset")]);
}

#[test]
fn a_lookup_needs_an_environment_and_literals() {
    let (app, anywhere) = app();
    anywhere.lookup(lookup::vpc().named("main"));
    let placed = app.add("Placed", Stack::new().env(env()));
    let name = kumiki_cdk::pseudo::stack_name().to_string();
    placed.lookup(lookup::parameter(&name));
    placed.group("Zone").lookup(lookup::hosted_zone(&name));
    placed.group("Role").lookup(lookup::resource("AWS::IAM::Role", "admin", &[&name]));
    assert_problems(
        &app,
        &[
            ("Main", "needs the stack's account and region"),
            ("Placed", "give it literals"),
            ("Placed/Zone", "give it literals"),
            ("Placed/Role", "give it literals"),
        ],
    );
}
