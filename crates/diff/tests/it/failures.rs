//! Changes that CloudFormation will refuse.

use kumiki_diff::{Level, Options, Replacement, StackDiff, compare};

use crate::change_sets::{modify, refined};
use crate::{between, plan, state, stops, together, update};

fn failures(diff: &StackDiff) -> Vec<(&str, bool)> {
    assert_eq!(stops(diff, Level::WillFail), !diff.failures.is_empty());
    diff.failures.iter().map(|it| (it.reason.code(), it.certain)).collect()
}

#[test]
fn a_replacement_under_a_fixed_name_is_certain_only_for_a_value_that_surely_differs() {
    let role = |old: &str, new: &str| update("AWS::IAM::Role", old, new);
    let certain = role("RoleName: r, Path: /a/", "RoleName: r, Path: /b/");
    assert_eq!(failures(&certain), [("fixed-name", true)]);
    for path in ["!ImportValue path", "'{{resolve:ssm:path:1}}'"] {
        let unsure = role("RoleName: r, Path: /a/", &format!("RoleName: r, Path: {path}"));
        assert_eq!(failures(&unsure), [("fixed-name", false)]);
    }
    assert_eq!(failures(&role("RoleName: r", "RoleName: r, Path: /")), [("fixed-name", false)]);
    assert_eq!(failures(&role("RoleName: r, Path: /a/", "RoleName: s, Path: /b/")), []);
    assert_eq!(failures(&role("Path: /a/", "Path: /b/")), []);
    assert_eq!(failures(&update("AWS::Events::Rule", "Name: r", "Name: r, EventBusName: b")), []);
    let overruled =
        refined(certain, vec![modify("It", "AWS::IAM::Role", "Path", Replacement::Never)]);
    assert_eq!(failures(&overruled), []);
}

#[test]
fn a_name_is_free_only_once_an_earlier_stack_has_deleted_its_holder() {
    let bucket = |id: &str, policy: &str| {
        format!(
            "{id}: {{ Type: AWS::S3::Bucket, DeletionPolicy: {policy}, Properties: {{ BucketName: b }} }}"
        )
    };
    let (retained, deleted, new) =
        (bucket("Old", "Retain"), bucket("Old", "Delete"), bucket("New", "Retain"));
    let taken = |certain| vec![("name-taken", certain)];
    assert_eq!(failures(&plan(&[(&retained, &new)]).0[0]), taken(true));
    assert_eq!(failures(&plan(&[(&deleted, &new)]).0[0]), taken(true));
    assert_eq!(failures(&plan(&[(&retained, ""), ("", &new)]).0[1]), taken(true));
    assert_eq!(failures(&plan(&[("", &new), (&deleted, "")]).0[0]), taken(false));

    let (diffs, findings) = plan(&[(&deleted, ""), ("", &new)]);
    assert!(diffs[1].failures.is_empty() && findings.new_names[1].is_empty());
    assert_eq!(plan(&[("", &new)]).1.new_names[0][0].name, "b");

    let importing = Options { import_existing: true, ..Options::default() };
    let created = compare(None, &state(&format!("Resources: {{ {new} }}")), &importing);
    let (diffs, _) = together(vec![plan(&[(&retained, "")]).0.remove(0), created]);
    assert!(diffs[1].failures.is_empty() && !stops(&diffs[0], None));
}

#[test]
fn an_export_cannot_change_while_a_stack_goes_on_importing_it() {
    let producer = "
Resources: { Queue: { Type: AWS::SQS::Queue, Properties: { QueueName: one, DelaySeconds: 1 } } }
Outputs: { Arn: { Value: !GetAtt Queue.Arn, Export: { Name: arn } } }";
    let consumer = "Resources: { Topic: { Type: AWS::SNS::Topic, Properties: { DisplayName: !ImportValue arn } } }";
    for (from, to, certain) in [
        ("one", "two", Some(true)),
        ("Name: arn", "Name: other", Some(true)),
        ("!GetAtt Queue.Arn", "!Sub '${Queue.Arn}'", Some(false)),
        (": 1", ": 2", None),
    ] {
        let judge = |after: &str| {
            let producer = between(&state(producer), &state(&producer.replace(from, to)));
            together(vec![producer, between(&state(consumer), &state(after))]).0.remove(0)
        };
        let expected = Vec::from_iter(certain.map(|certain| ("export-in-use", certain)));
        assert_eq!(failures(&judge(consumer)), expected, "{to}");
        assert_eq!(failures(&judge(&consumer.replace("!ImportValue ", ""))), [], "{to}");
    }
}

#[test]
fn some_updates_are_refused_whatever_the_name() {
    let retyped =
        plan(&[("It: { Type: AWS::DynamoDB::Table }", "It: { Type: AWS::DynamoDB::GlobalTable }")]);
    assert_eq!(failures(&retyped.0[0]), [("type-changed", true)]);
    let token = update("Custom::Seed", "ServiceToken: a", "ServiceToken: b");
    assert_eq!(failures(&token), [("service-token-changed", true)]);

    let indexes = |old: &str, new: &str| {
        let [old, new] = [old, new].map(|it| format!("GlobalSecondaryIndexes: [{it}]"));
        failures(&update("AWS::DynamoDB::Table", &old, &new)).len()
    };
    assert_eq!(indexes("{ IndexName: a }", "{ IndexName: a }, { IndexName: b }"), 0);
    assert_eq!(indexes("{ IndexName: a }", "{ IndexName: b }"), 1);
    assert_eq!(indexes("{ IndexName: a, KeySchema: [x] }", "{ IndexName: a, KeySchema: [y] }"), 1);
}

#[test]
fn a_literal_in_place_of_nothing_may_be_the_default() {
    let (bare, written) = ("FunctionName: f", "FunctionName: f, PackageType: Zip");
    for (old, new) in [(bare, written), (written, bare)] {
        assert_eq!(failures(&update("AWS::Lambda::Function", old, new)), [("fixed-name", false)]);
    }
}
