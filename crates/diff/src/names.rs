//! Names that only one resource can have at a time.

use serde_json::Value;

use crate::reference::references;
use crate::resource::type_of;
use crate::serverless;
use crate::side::Side;
use crate::value::{inline, project};

/// The types that CloudFormation replaces by creating the new resource first, and whose names are
/// unique in a region: the type, the path of its name, and the properties within which it is unique.
const NAMED: &[(&str, &str, &[&str])] = &[
    ("ApiGateway::ApiKey", "Name", &[]),
    ("ApiGateway::DomainName", "DomainName", &[]),
    ("ApiGatewayV2::DomainName", "DomainName", &[]),
    ("Athena::WorkGroup", "Name", &[]),
    ("AutoScaling::AutoScalingGroup", "AutoScalingGroupName", &[]),
    ("AutoScaling::LaunchConfiguration", "LaunchConfigurationName", &[]),
    ("Backup::BackupVault", "BackupVaultName", &[]),
    ("Batch::ComputeEnvironment", "ComputeEnvironmentName", &[]),
    ("Batch::JobQueue", "JobQueueName", &[]),
    ("Cassandra::Keyspace", "KeyspaceName", &[]),
    ("Cassandra::Table", "TableName", &["KeyspaceName"]),
    ("CloudTrail::Trail", "TrailName", &[]),
    ("CloudWatch::Alarm", "AlarmName", &[]),
    ("CloudWatch::CompositeAlarm", "AlarmName", &[]),
    ("CloudWatch::Dashboard", "DashboardName", &[]),
    ("CodeArtifact::Domain", "DomainName", &[]),
    ("CodeArtifact::Repository", "RepositoryName", &["DomainName"]),
    ("CodeBuild::Project", "Name", &[]),
    ("CodeCommit::Repository", "RepositoryName", &[]),
    ("CodePipeline::Pipeline", "Name", &[]),
    ("Cognito::UserPoolDomain", "Domain", &[]),
    ("DocDB::DBCluster", "DBClusterIdentifier", &[]),
    ("DocDB::DBInstance", "DBInstanceIdentifier", &[]),
    ("DynamoDB::Table", "TableName", &[]),
    ("EC2::KeyPair", "KeyName", &[]),
    ("EC2::LaunchTemplate", "LaunchTemplateName", &[]),
    ("EC2::SecurityGroup", "GroupName", &["VpcId"]),
    ("ECR::Repository", "RepositoryName", &[]),
    ("ECS::Cluster", "ClusterName", &[]),
    ("ECS::Service", "ServiceName", &["Cluster"]),
    ("EKS::Cluster", "Name", &[]),
    ("EKS::Nodegroup", "NodegroupName", &["ClusterName"]),
    ("ElastiCache::CacheCluster", "ClusterName", &[]),
    ("ElastiCache::ReplicationGroup", "ReplicationGroupId", &[]),
    ("ElastiCache::ServerlessCache", "ServerlessCacheName", &[]),
    ("ElastiCache::SubnetGroup", "CacheSubnetGroupName", &[]),
    ("ElasticLoadBalancingV2::LoadBalancer", "Name", &[]),
    ("ElasticLoadBalancingV2::TargetGroup", "Name", &[]),
    ("Events::Archive", "ArchiveName", &[]),
    ("Events::EventBus", "Name", &[]),
    ("Events::Rule", "Name", &["EventBusName"]),
    ("Glue::Crawler", "Name", &[]),
    ("Glue::Database", "DatabaseInput.Name", &["CatalogId"]),
    ("Glue::Job", "Name", &[]),
    ("Glue::Table", "TableInput.Name", &["CatalogId", "DatabaseName"]),
    ("IAM::Group", "GroupName", &[]),
    ("IAM::InstanceProfile", "InstanceProfileName", &[]),
    ("IAM::ManagedPolicy", "ManagedPolicyName", &[]),
    ("IAM::Role", "RoleName", &[]),
    ("IAM::User", "UserName", &[]),
    ("KMS::Alias", "AliasName", &[]),
    ("Kinesis::Stream", "Name", &[]),
    ("KinesisFirehose::DeliveryStream", "DeliveryStreamName", &[]),
    ("Lambda::Alias", "Name", &["FunctionName"]),
    ("Lambda::Function", "FunctionName", &[]),
    ("Logs::LogGroup", "LogGroupName", &[]),
    ("MSK::Cluster", "ClusterName", &[]),
    ("MemoryDB::Cluster", "ClusterName", &[]),
    ("Neptune::DBCluster", "DBClusterIdentifier", &[]),
    ("OpenSearchServerless::Collection", "Name", &[]),
    ("OpenSearchService::Domain", "DomainName", &[]),
    ("Pipes::Pipe", "Name", &[]),
    ("RDS::DBCluster", "DBClusterIdentifier", &[]),
    ("RDS::DBClusterParameterGroup", "DBClusterParameterGroupName", &[]),
    ("RDS::DBInstance", "DBInstanceIdentifier", &[]),
    ("RDS::DBParameterGroup", "DBParameterGroupName", &[]),
    ("RDS::DBProxy", "DBProxyName", &[]),
    ("RDS::DBSubnetGroup", "DBSubnetGroupName", &[]),
    ("Redshift::Cluster", "ClusterIdentifier", &[]),
    ("RedshiftServerless::Namespace", "NamespaceName", &[]),
    ("RedshiftServerless::Workgroup", "WorkgroupName", &[]),
    ("S3::Bucket", "BucketName", &[]),
    ("SNS::Topic", "TopicName", &[]),
    ("SQS::Queue", "QueueName", &[]),
    ("SSM::Parameter", "Name", &[]),
    ("Scheduler::Schedule", "Name", &["GroupName"]),
    ("SecretsManager::Secret", "Name", &[]),
    ("StepFunctions::StateMachine", "StateMachineName", &[]),
    ("Synthetics::Canary", "Name", &[]),
    ("Timestream::Database", "DatabaseName", &[]),
    ("Timestream::Table", "TableName", &["DatabaseName"]),
    ("WAFv2::WebACL", "Name", &["Scope"]),
];

/// The pseudo parameters that are the same in all stacks of an environment.
const SHARED: [&str; 4] = ["AWS::AccountId", "AWS::Partition", "AWS::Region", "AWS::URLSuffix"];

/// The name that a template gives a resource.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    /// The type among whose resources it is unique.
    pub namespace: &'static str,
    pub text: String,
    /// What it is unique within, such as a cluster.
    pub scope: Vec<String>,
    /// The parameters and resources that it is made from. In another template they mean other things.
    pub sources: Vec<String>,
}

fn naming(resource_type: &str) -> Option<(&'static str, &'static str, &'static [&'static str])> {
    let namespace = match serverless::underlying(resource_type) {
        "AWS::DynamoDB::GlobalTable" => "DynamoDB::Table",
        "AWS::Elasticsearch::Domain" => "OpenSearchService::Domain",
        "Custom::AWSCDK-EKS-Cluster" => return Some(("EKS::Cluster", "Config.name", &[])),
        other => other.strip_prefix("AWS::")?,
    };
    let (namespace, path, scope) = NAMED[NAMED.binary_search_by_key(&namespace, |it| it.0).ok()?];
    let path = if resource_type == "AWS::Serverless::StateMachine" { "Name" } else { path };
    Some((namespace, path, scope))
}

pub(crate) fn has_unique_names(resource_type: &str) -> bool {
    naming(resource_type).is_some()
}

/// `None` when CloudFormation makes the name up, or may.
pub(crate) fn of(side: &Side<'_>, resource: &Value) -> Option<Name> {
    let (namespace, path, scope) = naming(type_of(resource))?;
    let mut sources = Vec::new();
    let mut read = |path: &str| {
        let steps: Vec<&str> = path.split('.').collect();
        let value = side.settle(resource["Properties"].get(steps[0])?)?;
        let mut found = Vec::new();
        project(&value, &steps[1..], &mut found);
        let value = found.pop()?;
        references(value, &mut |reference| {
            let name = reference.logical_id().unwrap_or_default();
            sources.extend((!SHARED.contains(&name)).then(|| name.to_owned()));
        });
        Some(inline(value))
    };
    let is_unknown = |text: &str| ["Fn::If", "{{resolve:"].iter().any(|it| text.contains(it));
    let text = read(path).filter(|text| !text.is_empty() && !is_unknown(text))?;
    let scope = scope.iter().map(|name| read(name).unwrap_or_default()).collect();
    Some(Name { namespace, text, scope, sources })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_type_is_in_the_specification_and_can_be_found() {
        for (name, ..) in NAMED {
            let resource_type = format!("AWS::{name}");
            assert!(crate::table::lookup(&resource_type).is_some(), "{name}");
            assert!(has_unique_names(&resource_type), "{name}");
        }
    }
}
