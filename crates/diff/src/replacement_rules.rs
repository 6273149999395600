//! When an edit replaces a stateful resource, where the specification only says that it may.
//!
//! The conditions are those of the CloudFormation reference, of the open-source handlers of RDS,
//! and of the handlers that the CDK ships for its custom resources.

use serde_json::Value;

use crate::value::{is_literal, is_true, items, text};

/// What an edit of one top-level property does.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    InPlace,
    /// The resource is replaced exactly when a value at one of these paths below it changes.
    Below(&'static [&'static str]),
    /// Says whether the resource is replaced, or `None` if the values do not tell.
    When(fn(&Case<'_>) -> Option<bool>),
}

/// One edited property, with all that is known filled in. An absent value is `null`.
pub(crate) struct Case<'a> {
    pub old: &'a Value,
    pub new: &'a Value,
    /// The whole resource as the app wants it.
    pub resource: &'a Value,
}

pub(crate) fn rule(resource_type: &str, property: &str) -> Option<Rule> {
    use Rule::{Below, InPlace, When};
    const ALWAYS: Rule = Below(&[""]);
    let service = resource_type.strip_prefix("AWS::").unwrap_or(resource_type);
    Some(match (service, property) {
        ("DynamoDB::Table" | "DynamoDB::GlobalTable", "KeySchema") => ALWAYS,
        ("DynamoDB::Table" | "DynamoDB::GlobalTable", "AttributeDefinitions") => {
            When(attribute_changes_type)
        }
        ("DynamoDB::GlobalTable", "GlobalSecondaryIndexes" | "VectorIndexes") => InPlace,

        (
            "RDS::DBInstance",
            "AutoMinorVersionUpgrade"
            | "BackupRetentionPeriod"
            | "DBParameterGroupName"
            | "MultiAZ"
            | "PreferredMaintenanceWindow"
            | "StorageType",
        ) => InPlace,
        ("RDS::DBInstance" | "RDS::DBCluster", "Engine") => When(engine_cannot_be_upgraded),
        ("RDS::DBInstance", "AvailabilityZone") => When(|case| {
            Some(!case.new.is_null() || !is_true(&case.resource["Properties"]["MultiAZ"])?)
        }),
        ("RDS::DBInstance", "PerformanceInsightsKMSKeyId") => When(was_set),
        ("RDS::DBInstance", "UseLatestRestorableTime") => When(|case| is_true(case.new)),
        // Dropping the source promotes a replica, or forgets where a database was restored from.
        (
            "RDS::DBInstance",
            "DBClusterSnapshotIdentifier"
            | "DBSnapshotIdentifier"
            | "RestoreTime"
            | "SourceDBClusterIdentifier"
            | "SourceDBInstanceAutomatedBackupsArn"
            | "SourceDBInstanceIdentifier"
            | "SourceDbiResourceId",
        )
        | ("RDS::DBCluster", "GlobalClusterIdentifier") => When(|case| is_set(case.new)),

        ("ElastiCache::ReplicationGroup", "AuthToken") => When(|case| Some(!is_set(case.old)?)),
        ("ElastiCache::ReplicationGroup", "NumNodeGroups" | "NodeGroupConfiguration") => {
            When(|case| Some(!is_true(&case.resource["UpdatePolicy"]["UseOnlineResharding"])?))
        }
        ("ElastiCache::CacheCluster", "NumCacheNodes") => When(|case| {
            let zones = ["PreferredAvailabilityZone", "PreferredAvailabilityZones"];
            Some(zones.iter().all(|name| case.resource["Properties"][name].is_null()))
        }),

        ("OpenSearchService::Domain", "EngineVersion")
        | ("Elasticsearch::Domain", "ElasticsearchVersion") => {
            When(|case| Some(!is_true(&case.resource["UpdatePolicy"]["EnableVersionUpgrade"])?))
        }
        ("OpenSearchService::Domain" | "Elasticsearch::Domain", "EncryptionAtRestOptions") => {
            When(|case| is_true(&case.old["Enabled"]))
        }
        (
            "OpenSearchService::Domain" | "Elasticsearch::Domain",
            "AdvancedSecurityOptions" | "NodeToNodeEncryptionOptions",
        ) => When(|case| Some(is_true(&case.old["Enabled"])? && !is_true(&case.new["Enabled"])?)),
        ("OpenSearchService::Domain" | "Elasticsearch::Domain", "VPCOptions") => {
            When(|case| Some(case.old.is_null() != case.new.is_null()))
        }

        ("EKS::Cluster", "ResourcesVpcConfig") => InPlace,
        ("EKS::Cluster", "KubernetesNetworkConfig") => Below(&["IpFamily", "ServiceIpv4Cidr"]),
        ("EKS::Cluster", "AccessConfig") => Below(&["BootstrapClusterCreatorAdminPermissions"]),
        ("CodeCommit::Repository", "Triggers") => InPlace,
        ("Glue::Database", "DatabaseInput") | ("Glue::Table", "TableInput") => Below(&["Name"]),

        (_, "ServiceToken") => return None,
        ("Custom::AWSCDK-EKS-Cluster", "Config") => Below(&[
            "name",
            "roleArn",
            "accessConfig.bootstrapClusterCreatorAdminPermissions",
            "bootstrapSelfManagedAddons",
        ]),
        ("Custom::DynamoDBReplica", "Region" | "TableName")
        | ("Custom::S3AutoDeleteObjects", "BucketName")
        | ("Custom::ECRAutoDeleteImages", "RepositoryName")
        | ("Custom::LogRetention", "LogGroupName") => ALWAYS,
        (
            "Custom::AWSCDK-EKS-Cluster"
            | "Custom::AWSCDK-EKS-KubernetesResource"
            | "Custom::CDKBucketDeployment"
            | "Custom::DynamoDBReplica"
            | "Custom::LogRetention",
            _,
        ) => InPlace,
        _ => return None,
    })
}

/// Whether the property has a value, which is unknown under an undecided `Fn::If`.
fn is_set(value: &Value) -> Option<bool> {
    value.get("Fn::If").is_none().then(|| !value.is_null() && value != "")
}

fn was_set(case: &Case<'_>) -> Option<bool> {
    is_set(case.old)
}

/// Attributes come and go with indexes, but one that stays must keep its type.
fn attribute_changes_type(case: &Case<'_>) -> Option<bool> {
    (is_literal(case.old) && is_literal(case.new)).then(|| {
        items(case.old).iter().any(|old| {
            let mut same = items(case.new).iter();
            same.any(|new| {
                new["AttributeName"] == old["AttributeName"]
                    && new["AttributeType"] != old["AttributeType"]
            })
        })
    })
}

fn engine_cannot_be_upgraded(case: &Case<'_>) -> Option<bool> {
    let (old, new) = (text(case.old)?.to_lowercase(), text(case.new)?.to_lowercase());
    let upgrades = matches!(
        (old.as_str(), new.as_str()),
        ("aurora", "aurora-mysql")
            | ("oracle-se" | "oracle-se1", "oracle-se2")
            | ("oracle-se2", "oracle-se2-cdb")
            | ("oracle-ee", "oracle-ee-cdb")
    );
    Some(!upgrades)
}
