//! Macros, and values that are read during a deploy.

use kumiki_diff::{ChangeSetView, Level, Replacement, StackDiff};
use serde_json::json;

use crate::change_sets::{modify, refined};
use crate::nested::{CHILD, parent};
use crate::{between, edited, stops};

const STORED: &str = "
Parameters:
  Late: { Type: 'AWS::SSM::Parameter::Value<String>' }
Resources:
  Topic: { Type: AWS::SNS::Topic, Properties: { DisplayName: shown, TopicName: topic } }
  Table: { Type: AWS::DynamoDB::Table, Properties: { TableName: table } }
  Role: { Type: AWS::IAM::Role, Properties: { ManagedPolicyArns: [managed, 'arn:aws:iam::aws:policy/Extra'] } }
Outputs:
  Out: { Value: output }
";

fn unchanged(template: &str) -> StackDiff {
    edited(template, "Topic", "Topic")
}

/// Whether `broadening`, `destructive` and no level stop it.
fn stopped(diff: &StackDiff) -> [bool; 3] {
    [Some(Level::Broadening), Some(Level::Destructive), None].map(|level| stops(diff, level))
}

#[test]
fn a_late_value_is_as_risky_as_the_property_that_it_reaches() {
    for late in ["!Ref Late", "'{{resolve:ssm:/name}}'"] {
        for (place, expected) in [
            ("shown", [false, false, false]),
            ("topic", [false, true, false]),
            ("table", [false, true, true]),
            ("managed", [true, false, true]),
        ] {
            let diff = unchanged(&STORED.replace(place, late));
            assert_eq!(stopped(&diff), expected, "{late} as {place}");
            assert!(refined(diff, Vec::new()).risks().is_empty());
        }
    }
}

#[test]
fn a_late_value_is_followed_into_a_nested_stack() {
    let stack = parent("a", "'{{resolve:ssm:/name}}'", Some(CHILD));
    assert_eq!(stopped(&between(&stack, &stack)), [false, true, true]);
}

#[test]
fn a_macro_may_do_anything_until_a_change_set_tells() {
    let with = |transform: &str| unchanged(&format!("Transform: {transform}{STORED}"));
    assert_eq!(stopped(&with("Mine")), [true; 3]);
    assert_eq!(stopped(&with("AWS::LanguageExtensions")), [false; 3]);

    let serverless = "Transform: AWS::Serverless-2016-10-31
Resources: { Topic: { Type: AWS::Serverless::Function, Properties: { Events: {} } } }";
    assert_eq!(stopped(&unchanged(serverless)), [false; 3]);
    assert!(stops(&edited(serverless, "{}", "{ Open: { Type: Api } }"), Level::Broadening));
}

#[test]
fn a_narrowing_edit_does_not_hide_a_late_broadening_beside_it() {
    let template = STORED.replace("managed", "!Ref Late");
    let context = |arns| Some(json!({ "Properties": { "ManagedPolicyArns": arns } }));
    let mut change = modify("Role", "AWS::IAM::Role", "ManagedPolicyArns", Replacement::Never);
    assert!(stops(
        &refined(edited(&template, ", 'arn:aws:iam::aws:policy/Extra'", ""), vec![change.clone()]),
        None
    ));

    for (now, broadens) in [("admin", true), ("reader", false)] {
        (change.before, change.after) =
            (context(vec!["reader", "arn:aws:iam::aws:policy/Extra"]), context(vec![now]));
        let diff = refined(
            edited(&template, ", 'arn:aws:iam::aws:policy/Extra'", ""),
            vec![change.clone()],
        );
        assert_eq!(stops(&diff, Level::Broadening), broadens);
    }
}

#[test]
fn a_grant_that_was_approved_is_not_news_when_a_change_set_fills_it_in() {
    let template = STORED
        .replace("managed", "!Ref Late, #more\n     ")
        .replace("#more\n     ,", "#more\n     ");
    let diff = edited(&template, "#more", "!Ref Topic,");
    let approved = diff.risks();
    let context = |arns| Some(json!({ "Properties": { "ManagedPolicyArns": arns } }));
    let mut change = modify("Role", "AWS::IAM::Role", "ManagedPolicyArns", Replacement::Never);
    for (now, is_news) in
        [(vec!["reader", "added"], false), (vec!["reader", "admin", "added"], true)]
    {
        (change.before, change.after) = (context(vec!["reader"]), context(now));
        let risks = refined(diff.clone(), vec![change.clone()]).risks();
        assert_eq!(!risks.beyond(&approved).is_empty(), is_news);
    }
}

#[test]
fn a_change_set_that_lists_nothing_and_can_be_executed_leaves_the_doubt() {
    let mut diff = unchanged(&STORED.replace("output", "!Ref Late"));
    diff.refine(&ChangeSetView { changes: Vec::new(), no_changes: false });
    assert!(!diff.is_empty());
}
