use std::collections::BTreeMap;

use kumiki_diff::{
    Action, Baseline, Impact, Level, Options, RollbackTriggers, StackState, compare,
};

use crate::{between, edited, given, impacts, state, stops, with_parameter};

const TOPIC: &str = "Resources: { Topic: { Type: AWS::SNS::Topic } }";

#[test]
fn settings_count_when_they_are_stated() {
    let deployed = StackState {
        tags: Some(BTreeMap::from([("team".into(), "a".into())])),
        notification_arns: Some(vec!["x".into(), "y".into()]),
        ..state(TOPIC)
    };
    assert!(between(&deployed, &state(TOPIC)).is_empty());

    let protected = StackState {
        termination_protection: Some(true),
        notification_arns: Some(vec!["y".into(), "x".into()]),
        ..deployed.clone()
    };
    assert!(between(&deployed, &protected).only_protection_changes());

    let wanted = StackState {
        tags: Some(BTreeMap::new()),
        notification_arns: Some(Vec::new()),
        rollback_triggers: Some(RollbackTriggers {
            alarm_arns: vec!["z".into()],
            monitoring_minutes: None,
        }),
        ..state(TOPIC)
    };
    let names: Vec<_> =
        between(&deployed, &wanted).settings.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Tags.team", "NotificationARNs", "RollbackTriggers"]);
}

#[test]
fn an_empty_template_deletes_a_stack_and_creates_none() {
    let diff = between(&state(TOPIC), &state("Description: nothing"));
    assert_eq!((diff.action, impacts(&diff)), (Action::Delete, vec![("Topic", Impact::Destroy)]));
    assert!(stops(&diff, None) && !stops(&diff, Level::Broadening));
    assert!(compare(None, &state("Description: nothing"), &Options::default()).is_empty());
}

const NAMED: &str = "
Parameters:
  Name: { Type: String, Default: first }
Resources:
  Queue: { Type: AWS::SQS::Queue, Properties: { QueueName: !Ref Name } }
";

#[test]
fn a_previous_value_beats_a_new_default_unless_it_is_turned_off() {
    let deployed = with_parameter(state(NAMED), "Name", "first");
    let wanted = state(&NAMED.replace("first", "second"));
    let kept = between(&deployed, &wanted);
    assert!(kept.resources.is_empty() && !kept.is_empty());

    let options = Options { previous_parameters: false, ..Options::default() };
    assert_eq!(impacts(&compare(Some(&deployed), &wanted, &options)), [("Queue", Impact::Replace)]);
    let options = Options { baseline: Baseline::Template, ..Options::default() };
    let from_file = compare(Some(&state(NAMED)), &wanted, &options);
    assert_eq!(impacts(&from_file), [("Queue", Impact::MayReplace)]);
}

#[test]
fn secret_values_appear_nowhere() {
    let secret = NAMED.replace("Default: first", "NoEcho: true, Default: hunter1");
    let supplied = given(&secret, "Name", "****", "hunter2");
    assert_eq!(impacts(&supplied), [("Queue", Impact::MayReplace)]);
    let created =
        compare(None, &with_parameter(state(&secret), "Name", "hunter2"), &Options::default());
    for diff in [supplied, created, edited(&secret, "hunter1", "hunter3")] {
        assert!(!diff.is_empty() && !format!("{diff:?}").contains("hunter"), "{diff:?}");
    }
    assert!(between(&with_parameter(state(&secret), "Name", "****"), &state(&secret)).is_empty());
}

#[test]
fn what_is_read_during_a_deploy_is_a_doubt() {
    let stored =
        "Parameters: { P: { Type: 'AWS::SSM::Parameter::Value<String>', Description: plain } }\n";
    let named = |name: &str| {
        TOPIC.replace(" } }", &format!(", Properties: {{ DisplayName: {name} }} }} }}"))
    };
    for (template, doubted) in [
        (format!("Transform: Mine\n{TOPIC}"), true),
        (format!("{stored}{TOPIC}"), true),
        (format!("{}{TOPIC}", stored.replace("plain", "'x [cdk:skip]'")), false),
        (named("'{{resolve:ssm:/name}}'"), true),
        (named("'{{resolve:ssm:/name:3}}'"), false),
        (named("{ Fn::GetStackOutput: { StackName: A, OutputName: B } }"), true),
    ] {
        let diff = between(&state(&template), &state(&template));
        assert!(!diff.has_changes());
        assert_eq!(diff.is_empty(), !doubted, "{template}");
        assert_eq!(stops(&diff, Level::AnyChange), doubted);
        let options = Options { baseline: Baseline::Template, ..Options::default() };
        assert!(compare(Some(&state(&template)), &state(&template), &options).is_empty());
    }
}

#[test]
fn resolved_store_values_settle_the_doubt() {
    let template = NAMED.replace("String", "'AWS::SSM::Parameter::Value<String>'");
    let resolved = |value: &str| StackState {
        resolved_parameters: BTreeMap::from([("Name".into(), value.into())]),
        ..with_parameter(state(&template), "Name", "/name")
    };
    assert!(between(&resolved("a"), &resolved("a")).is_empty());
    assert_eq!(impacts(&between(&resolved("a"), &resolved("b"))), [("Queue", Impact::Replace)]);
}

#[test]
fn approval_covers_the_same_and_milder_risks_only() {
    let replaced = given(NAMED, "Name", "a", "b").risks();
    let from_file = Options { baseline: Baseline::Template, ..Options::default() };
    let possible = compare(Some(&state(NAMED)), &state(&NAMED.replace("first", "b")), &from_file);
    let possible = possible.risks();
    assert!(replaced.beyond(&replaced).is_empty());
    assert!(possible.beyond(&replaced).is_empty());
    assert!(!replaced.beyond(&possible).stopped_by(None).is_empty());
    let other = given(&NAMED.replace("Queue:", "Other:"), "Name", "a", "b").risks();
    assert!(!other.beyond(&replaced).losses().is_empty());
}
