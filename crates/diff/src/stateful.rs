//! Which resources hold data, where that depends on more than their type.

use std::collections::HashMap;

use serde_json::Value;

use crate::change::{Impact, ResourceChange};
use crate::edit::Certainty;
use crate::resource::type_of;
use crate::side::Side;
use crate::table;
use crate::value::{inline, is_true, items, text};
use crate::walk::Pair;

/// Whether a resource with this definition may hold data that a new one would lack.
pub(crate) fn holds_data(resource_type: &str, properties: &Value) -> bool {
    let has = |name: &str| !properties[name].is_null() && properties[name].get("Fn::If").is_none();
    match resource_type {
        // The data of Aurora is in its cluster, and that of a read replica in its source.
        "AWS::RDS::DBInstance" => {
            let restored = has("RestoreTime") || has("UseLatestRestorableTime");
            !has("DBClusterIdentifier") && (restored || !has("SourceDBInstanceIdentifier"))
        }
        "Custom::AWSCDK-EKS-Cluster" => true,
        "Custom::AWSCDK-EKS-KubernetesResource" => {
            inline(&properties["Manifest"]).contains(r#""kind":"PersistentVolume"#)
        }
        "Custom::DynamoDBReplica" => is_true(&properties["SkipReplicaDeletion"]) != Some(true),
        "Custom::LogRetention" => properties["RemovalPolicy"] == "destroy",
        "Custom::RedshiftDatabaseQuery" => properties["handler"] == "table",
        _ => table::lookup(resource_type).is_some_and(|row| row.is_stateful()),
    }
}

pub(crate) fn properties(side: &Side<'_>, resource: &Value) -> Value {
    side.settle(&resource["Properties"]).unwrap_or_default()
}

/// Marks the changes of one template that delete data which is not the resource's own whole.
pub(crate) fn mark_deletions(pair: &Pair<'_>, resources: &mut [ResourceChange]) {
    let impacts: HashMap<String, Impact> =
        resources.iter().map(|it| (it.logical_id.clone(), it.impact)).collect();
    for resource in resources {
        let Some(before) = resource.before.as_ref() else { continue };
        let loss = match (type_of(before), &resource.after) {
            ("AWS::DynamoDB::GlobalTable", Some(after)) if resource.impact == Impact::Update => {
                dropped_replicas(pair, before, after)
            }
            (_, Some(after)) if resource.impact == Impact::Update => {
                overwritten(pair, resource, before, after)
            }
            _ if resource.impact > Impact::Orphan => emptied(pair, before, &impacts),
            _ => None,
        };
        resource.stateful |= loss.is_some();
        resource.loss = loss;
    }
}

fn edits(change: &ResourceChange, property: &str) -> bool {
    let mut certain = change.edits.iter().filter(|it| it.certainty == Certainty::Certain);
    certain.any(|it| it.property() == Some(property) && !it.is_garbled())
}

/// Whether a bucket deployment gets another bucket or prefix.
pub(crate) fn changes_destination(change: &ResourceChange) -> bool {
    edits(change, "DestinationBucketKeyPrefix") || edits(change, "DestinationBucketName")
}

/// What an update in place deletes as a side effect. A shorter retention period asks for what it
/// deletes in so many words, and does not count.
fn overwritten(
    pair: &Pair<'_>,
    change: &ResourceChange,
    before: &Value,
    after: &Value,
) -> Option<String> {
    let both = || (properties(&pair.old, before), properties(&pair.new, after));
    match type_of(before) {
        "AWS::SecretsManager::Secret" if edits(change, "GenerateSecretString") => {
            let (old, new) = both();
            let (old, new) = (&old["GenerateSecretString"], &new["GenerateSecretString"]);
            (!new.is_null() && old != new).then(|| "overwrites the secret's value".to_owned())
        }
        kind @ "AWS::RDS::DBInstance" => {
            let (old, new) = both();
            let is_off = |all: &Value| text(&all["BackupRetentionPeriod"]).as_deref() == Some("0");
            (holds_data(kind, &old) && !is_off(&old) && is_off(&new))
                .then(|| "deletes the automated backups".to_owned())
        }
        "Custom::CDKBucketDeployment" if changes_destination(change) => {
            let (old, new) = both();
            let bucket = &old["DestinationBucketName"];
            let bucket = inline(bucket.get("Ref").unwrap_or(bucket));
            let prefix = old.get("DestinationBucketKeyPrefix").map(inline).unwrap_or_default();
            let deletes = new.get("RetainOnDelete").is_some_and(|it| is_true(it) != Some(true));
            deletes.then(|| format!("deletes all under /{prefix} in the bucket {bucket}"))
        }
        _ => None,
    }
}

fn dropped_replicas(pair: &Pair<'_>, before: &Value, after: &Value) -> Option<String> {
    let regions = |side, resource| -> Vec<String> {
        let all = properties(side, resource);
        items(&all["Replicas"]).iter().map(|it| inline(it.get("Region").unwrap_or(it))).collect()
    };
    let (old, new) = (regions(&pair.old, before), regions(&pair.new, after));
    let dropped: Vec<&str> = old.iter().filter(|it| !new.contains(it)).map(|it| &**it).collect();
    // The stack's own region cannot be dropped, so a region that is written anew is that one.
    let is_respelled = |region: &&str| {
        let own = "${AWS::Region}";
        *region == own || (new.iter().any(|it| it == own) && !old.iter().any(|it| it == own))
    };
    let respelled = usize::from(dropped.iter().any(is_respelled));
    (dropped.len() > respelled).then(|| format!("deletes the replica in {}", dropped.join(", ")))
}

/// The CDK empties a bucket or a repository when a custom resource beside it is deleted. Its
/// handlers look at the tags that the target has by then.
fn emptied(pair: &Pair<'_>, cleaner: &Value, impacts: &HashMap<String, Impact>) -> Option<String> {
    let (noun, property, tag) = match type_of(cleaner) {
        "Custom::S3AutoDeleteObjects" => ("bucket", "BucketName", "aws-cdk:auto-delete-objects"),
        "Custom::ECRAutoDeleteImages" => {
            ("repository", "RepositoryName", "aws-cdk:auto-delete-images")
        }
        "Custom::CDKBucketDeployment" => ("bucket", "DestinationBucketName", "aws-cdk:cr-owned"),
        _ => return None,
    };
    let settings = properties(&pair.old, cleaner);
    let id = settings[property]["Ref"].as_str().unwrap_or_default();
    // A target that goes too is a loss of its own.
    if impacts.get(id).is_some_and(|impact| matches!(impact, Impact::Destroy | Impact::Replace)) {
        return None;
    }
    let has_tag = |side: &Side<'_>, tag: &str| {
        let all = properties(side, side.resource(id)?);
        let mut keys = items(&all["Tags"]).iter().filter_map(|it| it["Key"].as_str());
        Some(keys.any(|key| key.starts_with(tag)))
    };
    let tagged = |tag: &str| has_tag(&pair.new, tag).or_else(|| has_tag(&pair.old, tag));
    let target = if id.is_empty() { inline(&settings[property]) } else { id.to_owned() };
    if type_of(cleaner) != "Custom::CDKBucketDeployment" {
        let is_switched_off = has_tag(&pair.old, tag) == Some(true) && tagged(tag) == Some(false);
        return (!is_switched_off).then(|| format!("empties the {noun} {target}"));
    }
    // Here the tag protects: it says that some deployment still owns the prefix.
    let prefix = text(&settings["DestinationBucketKeyPrefix"]).unwrap_or_default();
    let owner = if prefix.is_empty() { tag.to_owned() } else { format!("{tag}:{prefix}") };
    let retains = settings.get("RetainOnDelete").is_none_or(|it| is_true(it) == Some(true));
    (!retains && tagged(&owner) != Some(true))
        .then(|| format!("deletes all under /{prefix} in the {noun} {target}"))
}
