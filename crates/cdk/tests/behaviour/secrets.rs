//! Secrets and parameters: what must not reach a template, and what AWS would refuse.

use kumiki_cdk::iam::Principal;
use kumiki_cdk::secretsmanager::{
    AttachmentTarget, Generator, HostedRotation, RotationEngine, RotationSchedule, Secret,
};
use kumiki_cdk::ssm::{self, StringListParameter, StringParameter};
use kumiki_cdk::{Parameter, SecretValue, assertions::Template, prelude::*, sqs::Queue};

use crate::{app, assert_problems, synthesized};

#[test]
fn no_message_shows_a_secret() {
    let plain = Secret::new().value(SecretValue::unsafe_plain_text("hunter2"));
    assert!(!format!("{plain:?}").contains("hunter2"));

    let (_, stack) = app();
    stack.add("Literal", Secret::new().value(SecretValue::resource_attribute("hunter2".into())));
    let error = Template::try_of(&stack).unwrap_err().to_string();
    assert!(error.contains("was given literal text") && !error.contains("hunter2"), "{error}");
}

#[test]
fn mistakes_in_a_secret_are_reported() {
    let (app, stack) = app();
    let shown = SecretValue::cfn_parameter(&stack.add("Shown", Parameter::string()));
    stack.add("Both", Secret::new().value(shown).generate(Generator::new()));
    let taken = Generator::new().template(json!({ "password": "" }), "password");
    stack.add("Taken", Secret::new().generate(taken));
    stack.add("Short", Secret::existing("arn:aws:secretsmanager:eu-west-1:111111111111:secret:db"));
    let login = stack.add("Login", Secret::new());
    login.grant_write(Principal::account("222222222222"));
    for database in ["orders", "refunds"] {
        login.attach(database, AttachmentTarget::RdsInstance);
    }
    let hosted = RotationSchedule::hosted(HostedRotation::single_user(RotationEngine::MySql));
    login.add_rotation_schedule("Odd", hosted.every(Duration::from_secs(5 * 3_600 + 60)));
    assert_problems(
        &app,
        &[
            ("Main/Shown", "needs `no_echo(true)`"),
            ("Main/Both", "either generated or given"),
            ("Main/Taken", "a key of its own"),
            ("Main/Short", "call `existing_partial`"),
            ("Main/Login", "call `encryption_key`"),
            ("Main/Login", "only one database"),
            ("Main/Login/Odd", "whole hours"),
        ],
    );
}

#[test]
fn mistakes_in_a_parameter_are_reported() {
    let (app, stack) = app();
    stack.add("Empty", StringParameter::new(""));
    stack.add("Relative", StringParameter::new("a").name("shop/stage"));
    stack.add("Comma", StringListParameter::new(["a,b"]));
    let name = stack.add("Name", Parameter::string()).value();
    stack.output("Arn", stack.add("Unknown", StringParameter::existing(name)).arn());
    assert_problems(
        &app,
        &[
            ("Main/Empty", "cannot be empty"),
            ("Main/Relative", "must start with one"),
            ("Main/Comma", "has a comma"),
            ("Main/Arn", "make the start of the name literal"),
        ],
    );
}

#[test]
fn a_parameter_is_read_once_and_only_if_its_value_is_used() {
    let (app, stack) = app();
    stack.add("Unused", StringParameter::existing("/shop/unused"));
    for id in ["A", "B"] {
        stack.add(id, Queue::new().name(format!("{id}-{}", ssm::value(&stack, "/shop/stage"))));
    }
    // The default of a template's parameter cannot be an expression.
    stack.add(
        "Regional",
        Queue::new().name(ssm::value(&stack, format!("/{}/queue", stack.region()))),
    );

    let template = synthesized(&app).read_json("Main.template.json");
    let parameters = template["Parameters"].as_object().unwrap();
    let defaults: Vec<_> = parameters.values().map(|it| it["Default"].as_str().unwrap()).collect();
    assert_eq!(
        defaults.iter().filter(|it| it.starts_with("/shop")).collect::<Vec<_>>(),
        [&"/shop/stage"]
    );
    let name =
        json!({ "Fn::Join": ["", ["{{resolve:ssm:/", { "Ref": "AWS::Region" }, "/queue}}"]] });
    Template::of(&stack).has_properties("AWS::SQS::Queue", json!({ "QueueName": name }));
}
