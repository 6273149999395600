//! Edits of each kind, with the verdict for making them and for taking them back.

use kumiki_diff::{Grant, Options, Sign, StackDiff, compare};

use super::broadens;
use crate::state;

/// The resources that the cases refer to.
const SHARED: &str = "
  Role: { Type: AWS::IAM::Role }
  Other: { Type: AWS::IAM::Role, Properties: { RoleName: other } }
  Bucket: { Type: AWS::S3::Bucket }
  Queue: { Type: AWS::SQS::Queue }
  Second: { Type: AWS::SQS::Queue }
  Fn: { Type: AWS::Lambda::Function }
";

fn diff(old: &str, new: &str) -> StackDiff {
    let template = |resources: &str| {
        state(&format!(
            "Parameters: {{ Given: {{ Type: String }} }}
Conditions: {{ IsProd: !Equals [!Ref Given, prod] }}
Resources:{SHARED}{resources}"
        ))
    };
    let mut options = Options::default();
    for (name, value) in [("AccountId", "111111111111"), ("Region", "r"), ("Partition", "aws")] {
        options.pseudo_parameters.insert(format!("AWS::{name}"), value.to_owned());
    }
    compare(Some(&template(old)), &template(new), &options)
}

/// Checks the cases of a file in `cases/`. A line that starts with `#` is a heading. The resources
/// that follow it have `@` for a value, and each line after them is `OLD  SIGN  NEW`, where the
/// sign says which side allows more: `<`, `>`, `=` for neither, or `<>` for both.
fn check(cases: &str) {
    let (mut wrong, mut count) = (Vec::new(), 0);
    for section in cases.split("\n# ") {
        let lines = section.lines().skip(1).filter(|line| !line.is_empty());
        let (resources, edits): (Vec<&str>, Vec<&str>) = lines.partition(|it| it.starts_with("  "));
        let with = |value: &str| resources.join("\n").replace('@', value);
        for edit in edits {
            let [old, sign, new] = edit.split("  ").collect::<Vec<_>>()[..] else {
                panic!("{edit}")
            };
            let found = [diff(&with(new), &with(old)), diff(&with(old), &with(new))];
            if found.each_ref().map(broadens) != [sign.contains('>'), sign.contains('<')] {
                wrong.push(format!(
                    "{edit}\n{:?}\n{:?}",
                    found[0].permissions, found[1].permissions
                ));
            }
            count += 1;
        }
    }
    assert!(wrong.is_empty() && count > 0, "{}", wrong.join("\n\n"));
}

#[test]
fn statements_are_judged_by_the_requests_that_they_match() {
    check(include_str!("cases/statements.txt"));
}

#[test]
fn policies_count_for_whatever_they_are_attached_to() {
    check(include_str!("cases/attachments.txt"));
}

#[test]
fn network_rules_are_judged_by_the_traffic_that_they_let_through() {
    check(include_str!("cases/network.txt"));
}

#[test]
fn other_grants_and_protections_count() {
    check(include_str!("cases/settings.txt"));
}

fn policy(statements: &str) -> String {
    format!(
        "  Policy:
    Type: AWS::IAM::Policy
    Properties: {{ Roles: [!Ref Role], PolicyDocument: {{ Statement: [{statements}] }} }}\n"
    )
}

#[test]
fn only_what_comes_or_goes_is_listed() {
    let diff = diff(
        &policy("{ Effect: Allow, Action: [a:Keep, a:Drop], Resource: [x, y] }"),
        &policy("{ Effect: Allow, Action: [a:Add, a:Keep], Resource: [y, x] }"),
    );
    let rows = diff.permissions.iter().map(|change| match &change.grant {
        Grant::Statement { actions, resources, .. } => {
            (change.sign, actions.join(" "), resources.len())
        }
        other => panic!("{other:?}"),
    });
    assert!(
        rows.eq([(Sign::Added, "a:Add".to_owned(), 2), (Sign::Removed, "a:Drop".to_owned(), 2)])
    );
}

#[test]
fn what_cannot_be_decided_says_why() {
    let allow =
        |resource| policy(&format!("{{ Effect: Allow, Action: a:a, Resource: {resource} }}"));
    let diff = diff(&allow("'arn:*'"), &allow("!Ref Given"));
    let change = &diff.permissions[0];
    assert!(change.broadens);
    assert_eq!(change.reason.as_deref(), Some("${Given} is not known before the deploy"));

    // A new action is new whatever the resource is.
    let other = allow("!Ref Given").replace("a:a", "b:b");
    assert_eq!(self::diff(&allow("'arn:*'"), &other).permissions[0].reason, None);
}

#[test]
fn a_search_that_would_not_end_is_given_up_and_counts() {
    // To tell these apart, an automaton must remember the last forty characters.
    let allow =
        |resources| policy(&format!("{{ Effect: Allow, Action: a:a, Resource: {resources} }}"));
    let marks = "?".repeat(40);
    let diff =
        diff(&allow(format!("['*a{marks}', '*b?{marks}']")), &allow(format!("'*a?{marks}'")));
    assert!(broadens(&diff));
}

#[test]
fn text_that_cloudformation_garbles_is_no_change() {
    let deny = "{ Effect: Deny, Action: a:a, Resource: 'x/注文/*', Condition: { StringEquals: { 鍵: é } } }";
    let garbled = |text: &str| text.replace(|c: char| !c.is_ascii(), "?");
    let as_text = |statements: &str| {
        format!(
            r#"  Logs:
    Type: AWS::Logs::ResourcePolicy
    Properties:
      PolicyDocument: '{{"Statement": [{{"Effect": "Deny", "Resource": "注文", "Action": [{statements}]}}]}}'"#
        )
    };
    for (old, new) in [
        (policy(deny), policy(deny)),
        (policy(deny), policy(&format!("{{ Effect: Deny, Action: b:b }}, {deny}"))),
        (as_text(r#""a:a""#), as_text(r#""a:a", "b:b""#)),
    ] {
        assert!(
            !broadens(&diff(
                &garbled(&old).replace("{ ?:", "{ '?':").replace(": ? ", ": '?' "),
                &new
            )),
            "{new}"
        );
    }
}

#[test]
fn a_custom_resource_of_the_cdk_keeps_the_attributes_that_its_update_leaves_alone() {
    let site = |kind: &str, content: &str, bucket: &str| {
        let grant =
            "{ Effect: Allow, Action: s3:Get, Resource: !GetAtt Site.DestinationBucketArn }";
        let properties =
            format!("{{ SourceObjectKeys: [{content}], DestinationBucketArn: {bucket} }}");
        format!("{}  Site: {{ Type: Custom::{kind}, Properties: {properties} }}", policy(grant))
    };
    let known = "CDKBucketDeployment";
    assert!(diff(&site(known, "a", "x"), &site(known, "b", "x")).permissions.is_empty());
    assert!(broadens(&diff(&site(known, "a", "x"), &site(known, "a", "y"))));
    assert!(broadens(&diff(&site("Mine", "a", "x"), &site("Mine", "b", "x"))));
}
