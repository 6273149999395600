use kumiki_diff::{Fold, Impact, Level, StackState};

use crate::{between, impacts, state, stops};

pub const CHILD: &str = "
Parameters:
  Name: { Type: String }
Resources:
  Table: { Type: AWS::DynamoDB::Table, Properties: { TableName: !Ref Name } }
  Topic: { Type: AWS::SNS::Topic }
Outputs:
  Table: { Value: !Ref Table }
";

/// A parent whose nested template has a hash of `digit`s, and gets `name`.
pub fn parent(digit: &str, name: &str, child: Option<&str>) -> StackState {
    let mut parent = state(&format!(
        "Resources:
  Child:
    Type: AWS::CloudFormation::Stack
    Properties: {{ TemplateURL: 'https://s3/{}.json', Parameters: {{ Name: {name} }} }}
  Reader: {{ Type: AWS::SNS::Topic, Properties: {{ DisplayName: !GetAtt Child.Outputs.Table }} }}",
        digit.repeat(64)
    ));
    parent.nested.extend(child.map(|yaml| ("Child".to_owned(), state(yaml))));
    parent
}

#[test]
fn changes_inside_count_and_the_url_is_folded() {
    let policy = "Topic: { Type: AWS::IAM::User, Properties: { ManagedPolicyArns: [admin] } }";
    let child = CHILD.replace("Topic: { Type: AWS::SNS::Topic }", policy);
    let diff = between(&parent("a", "x", Some(CHILD)), &parent("b", "x", Some(&child)));
    assert_eq!(impacts(&diff), [("Child", Impact::Update)]);
    assert_eq!(diff.resources[0].edits[0].fold, Some(Fold::NestedTemplate));
    assert!(stops(&diff, Level::Broadening) && stops(&diff, Level::Destructive));
}

#[test]
fn a_value_is_followed_in_and_out_without_the_deployed_template() {
    let diff = between(&parent("a", "x", None), &parent("a", "y", Some(CHILD)));
    assert_eq!(impacts(&diff), [("Child", Impact::Update), ("Reader", Impact::Update)]);
    assert_eq!(impacts(diff.resources[0].nested.as_ref().unwrap()), [("Table", Impact::Replace)]);
    assert_eq!(diff.risks().losses().iter().next().unwrap().resource, "Child/Table");
    assert!(between(&parent("a", "x", None), &parent("a", "x", Some(CHILD))).is_empty());
}

#[test]
fn removing_a_nested_stack_loses_what_is_inside() {
    let wanted = state("Resources: { Reader: { Type: AWS::SNS::Topic } }");
    let losses = between(&parent("a", "x", Some(CHILD)), &wanted).risks().losses();
    assert!(losses.iter().map(|risk| &risk.resource).eq(["Child/Table"]));
    assert!(stops(&between(&parent("a", "x", None), &wanted), None));
}

#[test]
fn a_template_that_was_not_read_is_a_risk_or_a_doubt() {
    let diff = between(&parent("a", "x", None), &parent("b", "x", None));
    assert!(stops(&diff, Level::Broadening) && stops(&diff, Level::Destructive));

    let unhashed = between(&parent("z", "x", None), &parent("z", "x", None));
    assert!(!unhashed.has_changes() && !unhashed.is_empty());
}

#[test]
fn question_marks_under_the_same_hash_are_no_change() {
    let described = |text: &str| format!("Description: '{text}'\n{CHILD}");
    let (deployed, wanted) = (described("??"), described("組木"));
    assert!(
        between(&parent("a", "x", Some(&deployed)), &parent("a", "x", Some(&wanted))).is_empty()
    );
}

#[test]
fn a_value_passed_to_a_secret_parameter_is_hidden() {
    let child = CHILD.replace("Type: String", "Type: String, NoEcho: true");
    let diff = between(&parent("a", "hunter1", None), &parent("a", "hunter2", Some(&child)));
    let shown: Vec<_> =
        diff.flatten().iter().flat_map(|(_, it)| &it.resources).map(|it| &it.edits).collect();
    assert!(!format!("{shown:?}").contains("hunter") && stops(&diff, None));
}
