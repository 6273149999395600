//! Which changes leave an app without its data.

use kumiki_diff::{Impact, Level, Replacement, StackDiff, StackState};

use crate::change_sets::{modify, refined};
use crate::{between, edited, impacts, plan, state, stops, together, update};

fn table(id: &str, properties: &str) -> String {
    format!(
        "{id}: {{ Type: AWS::DynamoDB::Table, DeletionPolicy: Retain, Properties: {{ {properties} }} }}"
    )
}

fn loses(diff: &StackDiff) -> bool {
    stops(diff, Level::DataLoss)
}

#[test]
fn a_retained_table_is_followed_into_another_stack() {
    let old = table("Orders", "KeySchema: [id], BillingMode: A, TableClass: B");
    for (new, same_properties, certain) in [
        (old.clone(), true, true),
        (old.replace("Orders", "Sales"), true, true),
        (table("Orders", "KeySchema: [id], Tags: [new]"), false, true),
        (table("Sales", "KeySchema: [id], BillingMode: A, TableClass: C"), false, false),
        (old.replace("::Table", "::GlobalTable"), true, true),
    ] {
        let (diffs, findings) = plan(&[(&old, ""), ("", &new)]);
        assert!(loses(&diffs[0]) && !loses(&diffs[1]), "{new}");
        let [moved] = &findings.relocations[..] else { panic!("{findings:?}") };
        assert_eq!((moved.from.to_string(), &*moved.to.stack), ("A/Orders".into(), "B"));
        assert_eq!((moved.same_properties, moved.certain), (same_properties, certain), "{new}");
        assert!(loses(&refined(diffs[0].clone(), Vec::new())));
    }
}

#[test]
fn an_unrelated_table_elsewhere_is_no_successor() {
    let (old, new) = (table("Legacy", "KeySchema: [id]"), table("Sessions", "KeySchema: [token]"));
    assert!(!loses(&plan(&[(&old, ""), ("", &new)]).0[0]));
    assert!(!loses(&plan(&[(&old, &new)]).0[0]), "nor is one in the same stack");

    let reader = |value: &str| {
        format!("Name: {{ Type: AWS::SSM::Parameter, Properties: {{ Value: {value} }} }}")
    };
    let before = format!("{old}, {}", reader("!Ref Legacy"));
    assert!(loses(&plan(&[(&before, &reader("!ImportValue b")), ("", &new)]).0[0]));
}

#[test]
fn each_new_resource_succeeds_one_old_one() {
    let old = [table("First", "KeySchema: [a]"), table("Second", "KeySchema: [b]")].join(", ");
    let (diffs, _) = plan(&[(&old, &table("Renamed", "KeySchema: [b], Tags: [new]"))]);
    assert!(diffs[0].risks().losses().iter().map(|risk| &risk.resource).eq(["Second"]));

    let twins = |ids: [&str; 2]| ids.map(|id| table(id, "KeySchema: [a]")).join(", ");
    let (_, findings) = plan(&[(&twins(["W", "X"]), &twins(["Y", "Z"]))]);
    assert!(findings.relocations.iter().map(|it| it.certain).eq([false, false]));
}

#[test]
fn a_table_is_followed_through_nested_stacks() {
    let inside = format!("Resources: {{ {} }}", table("Orders", "KeySchema: [id]"));
    let nest = |id: &str, policy: &str| {
        let mut root = state(&format!(
            "Resources: {{ {id}: {{ Type: AWS::CloudFormation::Stack, DeletionPolicy: {policy} }} }}"
        ));
        root.nested.insert(id.to_owned(), state(&inside));
        root
    };
    let pairs: [(StackState, StackState, &str); 4] = [
        (state(&inside), nest("New", "Delete"), "A/New/Orders"),
        (nest("Old", "Delete"), state(&inside), "A/Orders"),
        (nest("Old", "Delete"), nest("New", "Delete"), "A/New/Orders"),
        (nest("Old", "Retain"), nest("New", "Retain"), "A/New/Orders"),
    ];
    for (old, new, place) in pairs {
        let diff = between(&old, &new);
        assert_eq!(diff.risks().losses().iter().count(), 1, "{place}");
        assert_eq!(together(vec![diff]).1.relocations[0].to.to_string(), place);
    }
}

#[test]
fn a_custom_resource_that_goes_empties_a_bucket_that_keeps_its_tag() {
    let bucket = |tags: &str| {
        format!("Files: {{ Type: AWS::S3::Bucket, Properties: {{ Tags: [{tags}] }} }}")
    };
    let tagged = bucket("{ Key: 'aws-cdk:auto-delete-objects', Value: 'true' }");
    let with = |id: &str| {
        format!(
            "{tagged}, {id}: {{ Type: Custom::S3AutoDeleteObjects, Properties: {{ BucketName: !Ref Files }} }}"
        )
    };
    for (new, lost) in [
        (with("New"), vec!["Old"]),
        (tagged.clone(), vec!["Old"]),
        (bucket(""), vec![]),
        (String::new(), vec!["Files"]),
    ] {
        let losses = plan(&[(&with("Old"), &new)]).0[0].risks().losses();
        assert!(losses.iter().map(|risk| &risk.resource).eq(lost), "{new}");
    }
}

#[test]
fn what_holds_data_depends_on_the_properties() {
    for (kind, properties, holds) in [
        ("AWS::RDS::DBInstance", "Engine: postgres", true),
        ("AWS::RDS::DBInstance", "DBClusterIdentifier: aurora", false),
        ("AWS::RDS::DBInstance", "SourceDBInstanceIdentifier: primary", false),
        ("AWS::DocDB::DBInstance", "", false),
        ("AWS::Glue::Table", "", true),
        ("Custom::AWSCDK-EKS-Cluster", "", true),
        ("Custom::DynamoDBReplica", "Region: eu-west-1", true),
        ("Custom::DynamoDBReplica", "SkipReplicaDeletion: true", false),
        ("Custom::LogRetention", "RemovalPolicy: destroy", true),
        ("Custom::LogRetention", "RetentionInDays: 7", false),
        ("Custom::CDKBucketDeployment", "RetainOnDelete: false", true),
        ("Custom::CDKBucketDeployment", "Prune: true", false),
    ] {
        let old = format!("It: {{ Type: '{kind}', Properties: {{ {properties} }} }}");
        assert_eq!(loses(&plan(&[(&old, "")]).0[0]), holds, "{old}");
    }
}

#[test]
fn dropping_a_replica_deletes_it() {
    let replicas = |old: &str, new: &str| {
        let [old, new] = [old, new].map(|it| format!("Replicas: [{it}]"));
        loses(&update("AWS::DynamoDB::GlobalTable", &old, &new))
    };
    assert!(replicas("{ Region: a }, { Region: b }", "{ Region: a }"));
    assert!(!replicas("{ Region: a }", "{ Region: b }, { Region: a }"));
    assert!(!replicas("{ Region: !Ref AWS::Region }", "{ Region: a }"));
}

#[test]
fn documented_conditions_decide_with_and_without_a_change_set() {
    use Impact::{Replace, Update};
    let index = "[{ IndexName: i, KeySchema: [{ AttributeName: a }] }]";
    let typed = |kind: &str| format!("[{{ AttributeName: id, AttributeType: {kind} }}]");
    for (kind, property, old, new, impact) in [
        ("DynamoDB::GlobalTable", "GlobalSecondaryIndexes", "[]", index, Update),
        ("DynamoDB::Table", "AttributeDefinitions", "[]", &typed("S"), Update),
        ("DynamoDB::Table", "AttributeDefinitions", &typed("S"), &typed("N"), Replace),
        ("DynamoDB::Table", "KeySchema", "[a]", "[b]", Replace),
        ("RDS::DBInstance", "BackupRetentionPeriod", "7", "14", Update),
        ("RDS::DBInstance", "Engine", "mysql", "postgres", Replace),
        ("RDS::DBInstance", "Engine", "oracle-ee", "oracle-ee-cdb", Update),
        ("RDS::DBInstance", "DBSnapshotIdentifier", "a", "b", Replace),
        ("RDS::DBInstance", "DBSnapshotIdentifier", "a", "!Ref AWS::NoValue", Update),
        ("ElastiCache::ReplicationGroup", "NumNodeGroups", "1", "2", Replace),
        ("ElastiCache::ReplicationGroup", "AuthToken", "a", "b", Update),
        ("OpenSearchService::Domain", "EngineVersion", "a", "b", Replace),
        ("OpenSearchService::Domain", "EncryptionAtRestOptions", "{}", "{ Enabled: true }", Update),
        (
            "OpenSearchService::Domain",
            "EncryptionAtRestOptions",
            "{ Enabled: true }",
            "{ Enabled: false }",
            Replace,
        ),
    ] {
        let kind = format!("AWS::{kind}");
        let diff = update(&kind, &format!("{property}: {old}"), &format!("{property}: {new}"));
        assert_eq!(impacts(&diff), [("It", impact)], "{kind} {property} {new}");
        let diff = refined(diff, vec![modify("It", &kind, property, Replacement::Conditionally)]);
        assert_eq!(impacts(&diff), [("It", impact)], "{kind} {property} {new}, refined");
    }
}

#[test]
fn a_sam_property_is_judged_as_the_one_that_it_becomes() {
    let template = "
Transform: AWS::Serverless-2016-10-31
Globals: { Function: { MemorySize: 128 } }
Resources:
  Fn: { Type: AWS::Serverless::Function, Properties: { Timeout: 3, FunctionName: worker } }
  Db: { Type: AWS::Serverless::SimpleTable, Properties: { Tags: { a: red }, PrimaryKey: { Name: id } } }";
    for (from, to) in [
        ("Timeout: 3", "Timeout: 9"),
        ("red", "blue"),
        ("128", "256"),
        ("Serverless::Function", "Lambda::Function"),
    ] {
        let diff = edited(template, from, to);
        assert!(!stops(&diff, None) && !stops(&diff, Level::Destructive), "{to}");
    }
    assert_eq!(impacts(&edited(template, "worker", "other")), [("Fn", Impact::Replace)]);
    assert!(loses(&edited(template, "Name: id", "Name: key")));
}

#[test]
fn an_update_that_deletes_data_is_a_loss_but_not_destructive() {
    let (secret, database) = ("AWS::SecretsManager::Secret", "AWS::RDS::DBInstance");
    let files = "Custom::CDKBucketDeployment";
    for (kind, properties, old, new, lost) in [
        (secret, "GenerateSecretString:", "{}", "{ PasswordLength: 40 }", true),
        (secret, "GenerateSecretString: {}, Description:", "a", "b", false),
        (database, "BackupRetentionPeriod:", "7", "0", true),
        (database, "BackupRetentionPeriod:", "7", "1", false),
        (files, "RetainOnDelete: false, DestinationBucketKeyPrefix:", "a", "b", true),
        (files, "DestinationBucketKeyPrefix:", "a", "b", false),
        (files, "RetainOnDelete: false, SourceObjectKeys:", "[a]", "[b]", false),
        ("AWS::Logs::LogGroup", "RetentionInDays:", "30", "7", false),
    ] {
        let diff = update(kind, &format!("{properties} {old}"), &format!("{properties} {new}"));
        assert_eq!((loses(&diff), stops(&diff, None)), (lost, lost), "{properties} {new}");
        assert!(!stops(&diff, Level::Destructive), "{properties} {new}");
    }
}
