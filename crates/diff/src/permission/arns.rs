//! What the references to common resources look like, so that `arn:aws:s3:::*` is seen to cover a
//! bucket of the template, and which attributes of the CDK's custom resources stay the same.

/// How a type is named.
pub(super) struct Naming {
    /// The property that fixes the name.
    pub property: &'static str,
    /// The ARN after its partition. `{suffix}` is a part that AWS chooses.
    pub arn: &'static str,
    pub reference: Returns,
}

/// What `Ref` gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Returns {
    Name,
    Arn,
    Other,
}

pub(super) fn naming(resource_type: &str) -> Option<Naming> {
    use Returns::{Arn, Name, Other};
    let (property, arn, reference) = match resource_type.strip_prefix("AWS::")? {
        "CodeBuild::Project" => ("Name", "codebuild:{here}:project/{name}", Name),
        "Cognito::UserPool" => ("", "cognito-idp:{here}:userpool/{name}", Name),
        "DynamoDB::Table" | "DynamoDB::GlobalTable" => {
            ("TableName", "dynamodb:{here}:table/{name}", Name)
        }
        "ECR::Repository" => ("RepositoryName", "ecr:{here}:repository/{name}", Name),
        "ECS::Cluster" => ("ClusterName", "ecs:{here}:cluster/{name}", Name),
        "Events::EventBus" => ("Name", "events:{here}:event-bus/{name}", Name),
        "Events::Rule" => ("", "events:{here}:rule/{name}", Other),
        "IAM::Group" => ("GroupName", "iam::{account}:group{path}{name}", Name),
        "IAM::ManagedPolicy" => ("ManagedPolicyName", "iam::{account}:policy{path}{name}", Arn),
        "IAM::Role" => ("RoleName", "iam::{account}:role{path}{name}", Name),
        "IAM::User" => ("UserName", "iam::{account}:user{path}{name}", Name),
        "KMS::Key" => ("", "kms:{here}:key/{name}", Name),
        "Kinesis::Stream" => ("Name", "kinesis:{here}:stream/{name}", Name),
        "KinesisFirehose::DeliveryStream" => {
            ("DeliveryStreamName", "firehose:{here}:deliverystream/{name}", Name)
        }
        "Lambda::Function" | "Serverless::Function" => {
            ("FunctionName", "lambda:{here}:function:{name}", Name)
        }
        "Logs::LogGroup" => ("LogGroupName", "logs:{here}:log-group:{name}:*", Name),
        "S3::Bucket" => ("BucketName", "s3:::{name}", Name),
        "SNS::Topic" => ("TopicName", "sns:{here}:{name}", Arn),
        "SQS::Queue" => ("QueueName", "sqs:{here}:{name}", Other),
        "SecretsManager::Secret" => ("Name", "secretsmanager:{here}:secret:{name}-{suffix}", Arn),
        "StepFunctions::StateMachine" => {
            ("StateMachineName", "states:{here}:stateMachine:{name}", Arn)
        }
        _ => return None,
    };
    Some(Naming { property, arn, reference })
}

/// The path, below `Properties`, of what decides an attribute of one of the CDK's custom resources,
/// or its `Ref`. An empty path says that the value belongs to the resource for good, or until it is
/// replaced. Of any other custom resource, every update may change every value.
pub(super) fn decided_by<'a>(
    resource_type: &str,
    attribute: Option<&'a str>,
) -> Option<Vec<&'a str>> {
    Some(match (resource_type.strip_prefix("Custom::")?, attribute) {
        ("CDKBucketDeployment", Some(name @ "DestinationBucketArn"))
        | ("LogRetention", Some(name @ "LogGroupName"))
        | ("AWSCDKCfnJson" | "AWSCDKCfnJsonStringify", Some(name @ "Value")) => vec![name],
        ("AWSCDKOpenIdConnectProvider", None) => vec!["Url"],
        ("CrossRegionExportReader", Some(name)) => vec!["ReaderProps", "imports", name],
        ("AWSCDK-EKS-Cluster" | "DynamoDBReplica", _) => Vec::new(),
        _ => return None,
    })
}
