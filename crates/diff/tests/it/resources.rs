use kumiki_diff::{Cause, Fold, Impact, Level, find_moves};

use crate::{between, edited, given, impacts, state, stops, with_parameter};

const DATABASE: &str = r#"
Resources:
  A: { Type: AWS::SNS::Topic }
  B: { Type: AWS::SNS::Topic }
  Db:
    Type: AWS::RDS::DBInstance
    DependsOn: [A, B]
    Properties: { EngineVersion: "16.1", MaxAllocatedStorage: 20, MasterUsername: !GetAtt A.TopicName }
  Rule:
    Type: AWS::Events::Rule
    Properties: { EventPattern: { count: [1] } }
"#;

#[test]
fn strings_are_compared_as_text() {
    let diff = edited(DATABASE, "16.1", "16.10");
    assert_eq!(impacts(&diff), [("Db", Impact::Update)]);
    assert_eq!(diff.resources[0].edits[0].path.to_string(), "Properties.EngineVersion");
}

#[test]
fn forms_that_cloudformation_treats_alike_are_no_change() {
    for (from, to) in [
        ("[A, B]", "[B, A]"),
        ("Storage: 20", "Storage: '20'"),
        ("Storage: 20", "Storage: 20.0"),
        ("!GetAtt A.TopicName", "!GetAtt [A, TopicName]"),
        ("Topic }", "Topic, Properties: {} }"),
    ] {
        assert!(edited(DATABASE, from, to).is_empty(), "{to}");
    }
}

#[test]
fn free_form_json_keeps_its_types() {
    assert_eq!(impacts(&edited(DATABASE, "[1]", "['1']")), [("Rule", Impact::Update)]);
}

#[test]
fn replacement_follows_references_whatever_the_order() {
    let template = "
Resources:
  Alarm: { Type: AWS::CloudWatch::Alarm, Properties: { AlarmDescription: !Ref Table } }
  Table: { Type: AWS::DynamoDB::Table, Properties: { TableName: !Sub 'for-${Queue.QueueName}' } }
  Queue: { Type: AWS::SQS::Queue, Properties: { QueueName: one } }
  Apart: { Type: AWS::SNS::Topic, Properties: { TopicName: !Sub '${!Queue}' } }
Outputs:
  Name: { Value: !Ref Table }
";
    let diff = edited(template, "one", "two");
    let expected =
        [("Alarm", Impact::Update), ("Table", Impact::Replace), ("Queue", Impact::Replace)];
    assert_eq!(impacts(&diff), expected);
    assert_eq!(diff.resources[1].edits[0].causes, [Cause::Resource("Queue".into())]);
    assert_eq!(diff.sections[0].path.to_string(), "Outputs.Name.Value");
    assert!(stops(&diff, None) && !stops(&diff, Level::Broadening));
}

#[test]
fn a_long_chain_and_a_cycle_are_compared_to_the_end() {
    let link = |n: usize| {
        format!(
            "  T{n}: {{ Type: AWS::SNS::Topic, Properties: {{ TopicName: !Ref T{} }} }}\n",
            n + 1
        )
    };
    let chain: String = (0..3000).map(link).collect();
    let last = "  T3000: { Type: AWS::SNS::Topic, Properties: { TopicName: first } }\n";
    let template = format!("Resources:\n{chain}{last}");
    let diff = edited(&template, "first", "second");
    assert_eq!(diff.resources.iter().filter(|it| it.impact == Impact::Replace).count(), 3001);
    assert!(!edited(&template, "first", "!Ref T0").is_empty());
}

#[test]
fn a_nested_property_may_replace() {
    let template = "
Resources:
  Jobs:
    Type: AWS::Batch::ComputeEnvironment
    Properties: { ComputeResources: { MaxvCpus: 4, SpotIamFleetRole: one } }
";
    assert_eq!(impacts(&edited(template, "one", "two")), [("Jobs", Impact::MayReplace)]);
    assert_eq!(impacts(&edited(template, "4", "8")), [("Jobs", Impact::Update)]);
}

#[test]
fn an_unknown_type_may_be_replaced_but_a_custom_one_is_updated() {
    let template = |kind: &str| {
        format!("Resources: {{ It: {{ Type: '{kind}', Properties: {{ Size: 1 }} }} }}")
    };
    assert_eq!(
        impacts(&edited(&template("Acme::Db::Cluster"), "1", "2")),
        [("It", Impact::MayReplace)]
    );
    assert_eq!(impacts(&edited(&template("Custom::Thing"), "1", "2")), [("It", Impact::Update)]);
}

#[test]
fn only_the_deployed_policy_retains_a_removed_resource() {
    let rest = state("Resources: { Topic: { Type: AWS::SNS::Topic } }");
    for (policy, impact) in [
        ("Delete", Impact::Destroy),
        ("Snapshot", Impact::Destroy),
        ("Retain", Impact::Orphan),
        ("RetainExceptOnCreate", Impact::Orphan),
    ] {
        let table = format!("Table: {{ Type: AWS::DynamoDB::Table, DeletionPolicy: {policy} }}");
        let deployed =
            state(&format!("Resources: {{ Topic: {{ Type: AWS::SNS::Topic }}, {table} }}"));
        let diff = between(&deployed, &rest);
        assert_eq!(impacts(&diff), [("Table", impact)]);
        assert!(stops(&diff, Level::Destructive));
        assert_eq!(stops(&diff, None), impact == Impact::Destroy);
    }
}

#[test]
fn renaming_a_retained_table_leaves_the_app_with_an_empty_one() {
    let template = "Resources: { Old: { Type: AWS::DynamoDB::Table, DeletionPolicy: Retain } }";
    let diff = edited(template, "Old", "New");
    assert!(diff.resources.iter().any(|it| it.impact == Impact::Orphan && it.loses_state()));
    assert!(stops(&diff, None));
}

const STAGED: &str = "
Parameters:
  Stage: { Type: String, Default: prod }
Mappings:
  Sizes: { prod: { Delay: 1 }, test: { Delay: 2 }, dev: { Delay: 1 } }
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  Table: { Type: AWS::DynamoDB::Table, Condition: IsProd }
  Queue:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: !FindInMap [Sizes, !Ref Stage, Delay]
      QueueName: !If [IsProd, live, spare]
";

#[test]
fn a_parameter_changes_the_resources_that_get_another_value() {
    let diff = given(STAGED, "Stage", "prod", "dev");
    assert_eq!(impacts(&diff), [("Table", Impact::Destroy), ("Queue", Impact::Replace)]);
    let edits = &diff.resources[1].edits;
    assert_eq!(edits.len(), 1, "the mapping gives the same delay");
    assert_eq!(
        (edits[0].old.clone(), edits[0].new.clone()),
        (Some("live".into()), Some("spare".into()))
    );
    assert_eq!(impacts(&given(STAGED, "Stage", "dev", "test")), [("Queue", Impact::Update)]);
    assert!(given(STAGED, "Stage", "dev", "dev").is_empty());
}

#[test]
fn an_edit_in_a_branch_that_is_not_taken_replaces_nothing() {
    let deployed = with_parameter(state(STAGED), "Stage", "prod");
    let diff = between(&deployed, &state(&STAGED.replace("spare", "other")));
    assert_eq!(impacts(&diff), [("Queue", Impact::Update)]);
}

#[test]
fn a_condition_that_cannot_be_evaluated_counts_as_risky_when_it_changes() {
    let diff = edited(STAGED, "Stage, prod]", "Stage, live]");
    assert_eq!(impacts(&diff), [("Table", Impact::MayDestroy), ("Queue", Impact::MayReplace)]);
    assert!(between(&state(STAGED), &state(STAGED)).is_empty());
}

const LOOPED: &str = "
Transform: AWS::LanguageExtensions
Resources:
  Fn::ForEach::Tables:
    - Name
    - [Users, Orders]
    - 'Table${Name}': { Type: AWS::DynamoDB::Table }
";

#[test]
fn a_loop_is_compared_as_its_resources() {
    assert_eq!(impacts(&edited(LOOPED, ", Orders", "")), [("TableOrders", Impact::Destroy)]);
    assert_eq!(impacts(&edited(LOOPED, "Orders", "Orders, Jobs")), [("TableJobs", Impact::Create)]);
}

#[test]
fn a_loop_over_an_unknown_list_may_destroy_when_the_list_changes() {
    let template = LOOPED.replace("[Users, Orders]", "!ImportValue first");
    let diff = edited(&template, "first", "second");
    assert_eq!(diff.resources[0].impact, Impact::MayDestroy);
    assert!(stops(&diff, None));
    assert!(!edited(&template, "first", "first").has_changes());
}

#[test]
fn resources_from_a_macro_count_as_risky_when_its_call_changes() {
    let template =
        "Resources: { Fn::Transform: { Name: AWS::Include, Parameters: { Location: one } } }";
    let diff = edited(template, "one", "two");
    assert!(stops(&diff, Level::Broadening) && stops(&diff, Level::Destructive));
}

#[test]
fn hashes_and_bookkeeping_are_folded_but_count() {
    let template = format!(
        "Resources:
  Fn:
    Type: AWS::Lambda::Function
    Properties: {{ Code: {{ S3Key: {}.zip }} }}
  CDKMetadata: {{ Type: AWS::CDK::Metadata, Properties: {{ Analytics: v1 }} }}",
        "a".repeat(64)
    );
    let fold = |to: &str| edited(&template, &"a".repeat(64), to).resources[0].edits[0].fold;
    assert_eq!(fold(&"b".repeat(64)), Some(Fold::AssetHash));
    assert_eq!(fold("other"), None);

    let diff = edited(&template, "v1", "v2");
    assert!(diff.resources[0].is_cdk_metadata() && !diff.is_empty());
    assert!(!stops(&diff, Level::Destructive));
}

#[test]
fn a_move_is_recognised_only_when_it_is_unambiguous() {
    let template = "Resources: { Old: { Type: AWS::SQS::Queue, Properties: { DelaySeconds: 1 } } }";
    let mut diff = edited(template, "Old", "New");
    find_moves(&mut [("Api", &mut diff)]);
    let ends: Vec<_> =
        diff.resources.iter().map(|it| &it.moved.as_ref().unwrap().logical_id).collect();
    assert_eq!(ends, ["Old", "New"]);

    let (mut first, mut second) = (edited(template, "Old", "New"), edited(template, "Old", "New"));
    find_moves(&mut [("A", &mut first), ("B", &mut second)]);
    assert!(first.resources.iter().all(|resource| resource.moved.is_none()));
}

#[test]
fn malformed_templates_are_compared_without_a_panic() {
    let shapes = [
        "7",
        "[]",
        "{ Type: [] }",
        "{ Type: AWS::IAM::Role, Properties: [1] }",
        "{ Type: AWS::IAM::Policy, Properties: { PolicyDocument: { Statement: [3, { Fn::If: 1 }] } } }",
        "{ Type: AWS::CloudFormation::Stack, Properties: 1, Condition: 4, DependsOn: {} }",
    ];
    for old in shapes {
        for new in shapes {
            let [a, b] = [old, new].map(|shape| state(&format!("Resources: {{ It: {shape} }}")));
            assert_eq!(between(&a, &b).has_changes(), old != new, "{old} to {new}");
        }
    }
}
