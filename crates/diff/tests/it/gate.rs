//! Lists of levels, and accepted risks.

use kumiki_diff::{AcceptedRisk, Gate, Levels};

use crate::{between, state};

/// The resources that stop a change which loses a queue, replaces a topic and grants a policy.
fn stopped(levels: &str, accepted: &[&str]) -> Vec<String> {
    let old = "Resources:
  Queue: { Type: AWS::SQS::Queue, Metadata: { 'aws:cdk:path': Api/Inbox/Queue/Resource } }
  Topic: { Type: AWS::SNS::Topic, Properties: { TopicName: a } }";
    let new = "Resources:
  Topic: { Type: AWS::SNS::Topic, Properties: { TopicName: b } }
  Role: { Type: AWS::IAM::Role, Properties: { ManagedPolicyArns: [admin] } }";
    let accepted = accepted.iter().map(|it| it.parse().unwrap()).collect();
    let gate = Gate { levels: levels.parse().ok(), accepted };
    let risks = gate.stops("Api", &between(&state(old), &state(new)));
    let mut resources: Vec<String> = risks.iter().map(|it| it.resource.clone()).collect();
    resources.dedup();
    resources
}

#[test]
fn a_list_stops_what_any_of_its_levels_stops() {
    assert_eq!(stopped("data-loss", &[]), ["Queue"]);
    assert_eq!(stopped("destructive, will-fail", &[]), ["Queue", "Topic"]);
    assert_eq!(stopped("data-loss,broadening", &[]), stopped("", &[]));
    assert!(stopped("will-fail,never", &[]).is_empty());
    assert!("data-loss,,broadening".parse::<Levels>().is_err());
}

#[test]
fn an_accepted_risk_leaves_the_gate_closed_for_the_others() {
    for path in ["Api/Inbox", "/Api/Inbox/Queue/", "data-loss:Api/Inbox", "Api/Queue"] {
        assert_eq!(stopped("", &[path]), ["Role"], "{path}");
    }
    for path in ["Api/In", "Inbox", "broadening:Api/Inbox", "Web/Inbox"] {
        assert_eq!(stopped("", &[path]), ["Queue", "Role"], "{path}");
    }
    assert!(!stopped("any-change", &["Api"]).is_empty());
    for text in ["", "/", "dataloss:Api", "never:Api", "data-loss:"] {
        assert!(text.parse::<AcceptedRisk>().is_err(), "{text}");
    }
}
