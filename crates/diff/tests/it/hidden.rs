//! What CloudFormation does not give back: `NoEcho` values, and text outside ASCII.

use kumiki_diff::{Level, Replacement, StackDiff};

use crate::change_sets::{modify, refined};
use crate::{between, given, state, stops, with_parameter};

/// Whether a deploy asks before it has a change set.
fn asks_at_once(diff: &StackDiff) -> bool {
    let risks = diff.risks().settled();
    [None, Some(Level::Destructive)].into_iter().any(|level| !risks.stopped_by(level).is_empty())
}

const GUARDED: &str = "
Parameters:
  Token: { Type: String, NoEcho: true }
Conditions:
  HasToken: !Not [!Equals [!Ref Token, '']]
Resources:
  Secret: { Type: AWS::SecretsManager::Secret, Condition: HasToken }
";

#[test]
fn a_secret_that_is_given_again_is_left_to_the_change_set() {
    assert!(!stops(&given(GUARDED, "Token", "****", "hunter2"), None), "the secret stays");
    let named = GUARDED.replace("Condition: HasToken", "Properties: { Name: !Ref Token }");
    for diff in [given(GUARDED, "Token", "****", ""), given(&named, "Token", "****", "hunter2")] {
        assert!(!asks_at_once(&diff) && stops(&diff, Level::DataLoss));
        assert!(refined(diff, Vec::new()).is_empty());
    }
    let change = modify("Secret", "AWS::SecretsManager::Secret", "Name", Replacement::Always);
    assert!(asks_at_once(&refined(given(&named, "Token", "****", "hunter2"), vec![change])));
}

#[test]
fn a_nested_stack_is_read_whatever_its_condition_may_be() {
    let family = |token: &str, policies: &str, condition: &str| {
        let root = GUARDED.replace("AWS::SecretsManager::Secret", "AWS::CloudFormation::Stack");
        let mut root = with_parameter(state(&root.replace("''", condition)), "Token", token);
        let role = format!(
            "Resources: {{ Role: {{ Type: AWS::IAM::Role, Properties: {{ ManagedPolicyArns: [{policies}] }} }} }}"
        );
        root.nested.insert("Secret".into(), state(&role));
        root
    };
    for condition in ["''", "!Ref AWS::StackId"] {
        let diff = between(&family("****", "", condition), &family("a", "admin", condition));
        assert!(!diff.risks().settled().stopped_by(Some(Level::Broadening)).is_empty());
        assert!(stops(&refined(diff, Vec::new()), Level::Broadening));
        let same = between(&family("****", "admin", condition), &family("a", "admin", condition));
        assert!(!asks_at_once(&same));
    }
}

#[test]
fn question_marks_alone_stop_nothing_until_a_change_set_shows_an_edit() {
    let template = "
Parameters:
  Stage: { Type: String }
Mappings:
  Names: { 本番: { Queue: 注文 } }
Conditions:
  IsLive: !Equals [!Ref Stage, 本番]
Resources:
  Table: { Type: AWS::DynamoDB::Table, Condition: IsLive, Properties: { KeySchema: [{ AttributeName: 番号 }] } }
  Queue: { Type: AWS::SQS::Queue, Properties: { QueueName: !FindInMap [Names, !Ref Stage, Queue] } }
  Store: { Type: AWS::HealthImaging::Datastore, Properties: { Tags: { 部署: a } } }";
    let returned = template.replace("本番", "'??'").replace("注文", "'??'").replace("番号", "'??'");
    let deployed = with_parameter(state(&returned.replace("部署", "'??'")), "Stage", "??");
    for wanted in [state(template), with_parameter(state(template), "Stage", "本番")] {
        let diff = between(&deployed, &wanted);
        assert!(diff.may_hide_edits() && !stops(&diff, None) && !stops(&diff, Level::Destructive));
        assert!(refined(diff.clone(), Vec::new()).is_empty());
        let change = modify("Store", "AWS::HealthImaging::Datastore", "Tags", Replacement::Always);
        assert!(asks_at_once(&refined(diff, vec![change])));
    }
}

#[test]
fn a_policy_that_is_edited_in_its_garbled_text_counts_once_a_change_set_lists_it() {
    let policy = |folder: &str| {
        let statement =
            format!("{{ Effect: Allow, Action: 's3:GetObject', Resource: 'x/{folder}/*' }}");
        state(&format!(
            "Resources: {{ It: {{ Type: AWS::IAM::Policy, Properties: {{ Roles: [r], PolicyDocument: {{ Statement: [{statement}] }} }} }} }}"
        ))
    };
    let change = modify("It", "AWS::IAM::Policy", "PolicyDocument", Replacement::Never);
    assert!(stops(
        &refined(between(&policy("??"), &policy("給与")), vec![change]),
        Level::Broadening
    ));
}
