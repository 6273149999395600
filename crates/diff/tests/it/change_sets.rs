use kumiki_diff::{
    ChangeSetView, Detail, Impact, Level, PlannedAction, PlannedChange, Replacement, StackDiff,
};
use serde_json::json;

use crate::nested::{CHILD, parent};
use crate::{between, edited, impacts, stops};

const TEMPLATE: &str = "
Resources:
  Queue: { Type: AWS::SQS::Queue, Properties: { QueueName: one, DelaySeconds: 1 } }
  Topic: { Type: AWS::SNS::Topic, Properties: { TopicName: !GetAtt Queue.Arn, DisplayName: '??' } }
";

pub fn modify(
    logical_id: &str,
    kind: &str,
    property: &str,
    replacement: Replacement,
) -> PlannedChange {
    let detail = Detail {
        attribute: "Properties".into(),
        name: Some(property.into()),
        recreation: Some(replacement),
        ..Detail::default()
    };
    PlannedChange {
        logical_id: logical_id.into(),
        resource_type: kind.into(),
        replacement: Some(replacement),
        details: vec![detail],
        ..PlannedChange::default()
    }
}

pub fn refined(mut diff: StackDiff, changes: Vec<PlannedChange>) -> StackDiff {
    diff.refine(&ChangeSetView { no_changes: changes.is_empty(), changes });
    diff
}

fn doubted() -> StackDiff {
    edited(&format!("Transform: Mine\n{TEMPLATE}"), "one", "one")
}

#[test]
fn the_change_set_overrules_the_table_both_ways() {
    let queue =
        |property, replacement| vec![modify("Queue", "AWS::SQS::Queue", property, replacement)];
    let diff = refined(edited(TEMPLATE, "one", "two"), queue("QueueName", Replacement::Never));
    assert_eq!(impacts(&diff), [("Queue", Impact::Update)]);
    let diff = refined(edited(TEMPLATE, ": 1", ": 2"), queue("DelaySeconds", Replacement::Always));
    assert_eq!(impacts(&diff), [("Queue", Impact::Replace)]);
}

#[test]
fn an_edit_that_the_change_set_leaves_out_stays() {
    assert_eq!(
        impacts(&refined(edited(TEMPLATE, ": 1", ": 2"), Vec::new())),
        [("Queue", Impact::Update)]
    );
}

#[test]
fn a_guess_about_a_resource_that_is_only_updated_adds_nothing() {
    let mut echo = modify("Topic", "AWS::SNS::Topic", "TopicName", Replacement::Conditionally);
    (echo.details[0].dynamic, echo.details[0].cause) = (true, Some("Queue.Arn".into()));
    let queue = modify("Queue", "AWS::SQS::Queue", "DelaySeconds", Replacement::Never);
    let diff = refined(edited(TEMPLATE, ": 1", ": 2"), vec![queue, echo]);
    assert_eq!(impacts(&diff), [("Queue", Impact::Update)]);
}

#[test]
fn a_change_set_settles_doubts_and_shows_what_only_it_saw() {
    assert!(refined(doubted(), Vec::new()).is_empty());

    let made = |action, kind: &str| PlannedChange {
        logical_id: "Made".into(),
        resource_type: kind.into(),
        action,
        ..PlannedChange::default()
    };
    let approved = doubted().risks();
    for change in [
        made(PlannedAction::Remove, "AWS::S3::Bucket"),
        made(PlannedAction::Add, "AWS::IAM::Policy"),
    ] {
        let later = refined(doubted(), vec![change]).risks();
        assert!(!later.stopped_by(None).beyond(&approved).is_empty());
    }
    assert!(!stops(&refined(doubted(), vec![made(PlannedAction::Add, "AWS::SQS::Queue")]), None));

    let after = Some(json!({ "Properties": { "ManagedPolicyArns": ["admin"] } }));
    let diff = refined(
        doubted(),
        vec![PlannedChange { after, ..made(PlannedAction::Add, "AWS::IAM::Role") }],
    );
    assert!(format!("{:?}", diff.permissions).contains("admin"));
}

#[test]
fn question_marks_are_uncertain_until_a_change_set_tells() {
    let garbled = || edited(TEMPLATE, "??", "組木");
    assert!(garbled().resources[0].edits[0].is_garbled());
    assert!(refined(garbled(), Vec::new()).is_empty());

    let context = |text: &str| Some(json!({ "Properties": { "DisplayName": text } }));
    let change = modify("Topic", "AWS::SNS::Topic", "DisplayName", Replacement::Never);
    let diff = refined(
        garbled(),
        vec![PlannedChange { before: context("木組"), after: context("組木"), ..change }],
    );
    let edit = &diff.resources[0].edits[0];
    assert_eq!((edit.old.clone(), edit.is_garbled()), (Some("木組".into()), false));
}

#[test]
fn a_nested_change_set_reads_a_stack_that_could_not_be_read() {
    let stack = |inside: Vec<PlannedChange>| PlannedChange {
        nested: Some(ChangeSetView { changes: inside, no_changes: false }),
        details: vec![Detail {
            attribute: "Properties".into(),
            dynamic: true,
            ..Detail::default()
        }],
        ..modify("Child", "AWS::CloudFormation::Stack", "", Replacement::Never)
    };
    let unread = || between(&parent("a", "x", None), &parent("b", "x", None));
    let table =
        |replacement| vec![modify("Table", "AWS::DynamoDB::Table", "TableName", replacement)];
    assert!(!stops(&refined(unread(), vec![stack(table(Replacement::Never))]), None));
    assert!(stops(&refined(unread(), vec![stack(table(Replacement::Always))]), Level::Destructive));

    let same = between(&parent("a", "x", None), &parent("a", "x", Some(CHILD)));
    assert!(
        refined(same, vec![stack(Vec::new())]).is_empty(),
        "every nested stack is always listed"
    );
}
