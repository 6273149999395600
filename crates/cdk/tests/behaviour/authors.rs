//! What another crate's constructs rely on.

use std::cell::Cell;
use std::rc::Rc;

use kumiki_cdk::assertions::Template;
use kumiki_cdk::iam::{Principal, Role, Statement};
use kumiki_cdk::{NestedStack, Synthesizer, prelude::*, sns, sqs};
use kumiki_testkit::Sandbox;

use crate::{app, assert_problems, env, synthesized};

#[test]
fn a_singleton_belongs_to_the_nearest_stack() {
    let (_, stack) = app();
    let inner = stack.add("Inner", NestedStack::new());
    let scopes = [stack.group("A"), stack.group("B"), inner.group("C")];
    let paths = scopes.map(|scope| scope.singleton("Failed", sqs::Queue::new).path());
    assert_eq!(paths, ["Main/Failed", "Main/Failed", "Main/Inner/Failed"]);
    Template::of(&stack).has_count("AWS::SQS::Queue", 1);
}

#[test]
fn a_singleton_of_another_type_or_outside_a_stack_is_an_error() {
    let (app, stack) = app();
    stack.singleton("Shared", sqs::Queue::new);
    stack.singleton("Shared", sns::Topic::new);
    app.group("Loose").stack();
    assert_problems(&app, &[("Main/Shared", "already taken"), ("Loose", "inside a stack")]);
}

#[test]
fn a_synthesizer_refuses_what_it_cannot_deploy() {
    let app = App::new();
    let bare = app.add("Bare", Stack::new().synthesizer(Synthesizer::bootstrapless()));
    bare.add("Inner", NestedStack::new()).add("Jobs", sqs::Queue::new());
    app.set_synthesizer(Synthesizer::new());
    assert_problems(&app, &[("", "before adding any"), ("Bare", "cannot have the asset")]);
}

#[test]
fn a_stage_tells_its_stacks_as_the_assembly_has_them() {
    let app = App::new();
    let prod = app.add("Prod", Stage::new().env(env()));
    let api = prod.add("Eu", Stage::new()).add("Api", Stack::new());
    let (web, data) = (prod.add("Web", Stack::new()), prod.add("Data", Stack::new()));
    let role = web.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    data.add("Jobs", sqs::Queue::new()).grant_send(&role);
    api.add("Notes", Asset::of_files([("notes.txt", "Hello")]));
    prod.tag("stage", "prod");
    let checked = Rc::new(Cell::new(0));
    let count = checked.clone();
    app.check(move |node| {
        let document = node.as_resource().and_then(|it| it.property("PolicyDocument"));
        count.set(count.get() + usize::from(document.is_some()));
    });

    let (seen, pipeline) = (Rc::new(Cell::new(Vec::new())), app.add("Pipeline", Stack::new()));
    let (log, own) = (seen.clone(), pipeline.clone());
    pipeline.tag("team", "ops");
    prod.when_synthesized(move |stacks| {
        stacks.iter().for_each(|stack| drop(own.add(&stack.name, sns::Topic::new())));
        log.set(stacks);
    });

    let (output, stacks) = (synthesized(&app), seen.take());
    let paths: Vec<_> = stacks.iter().map(|stack| &stack.path).collect();
    assert_eq!(paths, ["Prod/Data", "Prod/Eu/Api", "Prod/Web"]);
    assert_eq!(stacks[2].after, ["Prod/Data"]);
    assert_eq!(stacks[2].tags, [("stage".into(), "prod".into())]);
    assert!(output.read(&stacks[2].template_file).contains("sqs:SendMessage"));
    assert_eq!(checked.get(), 1);
    let manifest = output.read_json(stacks[1].asset_manifest.as_ref().unwrap());
    for (asset, is_template) in stacks[1].assets.iter().zip([false, true]) {
        let destination = &manifest["files"][&asset.id]["destinations"][&asset.destination];
        assert_eq!(destination["assumeRoleArn"], asset.publishing_role.as_deref().unwrap());
        assert_eq!(asset.is_template, is_template);
    }
    assert_eq!(stacks[1].assets.len(), 2);
    let tagged = json!({ "Tags": [{ "Key": "team" }] });
    Template::of(&pipeline)
        .has_count("AWS::SNS::Topic", 3)
        .has_properties("AWS::SNS::Topic", tagged);
}

#[test]
fn a_stage_that_was_read_cannot_change() {
    let app = App::new();
    let prod = app.add("Prod", Stage::new());
    let role = Role::new(Principal::service("ec2.amazonaws.com"));
    let role = prod.add("Api", Stack::new()).add("Role", role);
    role.add_to_policy(Statement::allow(["s3:List*"]).on("*"));
    prod.when_synthesized(move |_| role.add_to_policy(Statement::allow(["s3:Get*"]).on("*")));
    assert_problems(&app, &[("Prod/Api/Role", "after its stage was synthesized")]);
}

#[test]
fn a_problem_inside_a_construct_cites_each_file_that_led_to_it() {
    let (app, stack) = app();
    let line = line!() + 1;
    stack.add("Outer", crate::Faulty);

    let error = app.synth_to(Sandbox::new().dir()).unwrap_err().to_string();
    let places: Vec<_> = error.lines().skip(1).collect();
    assert!(places[0].starts_with("  at crates/cdk/tests/behaviour/main.rs:"), "{error}");
    assert_eq!(places[1..], [format!("  for Main/Outer, at {}:{line}:11", file!())]);
}
