//! Whether a name is in use.

use serde_json::json;

use crate::{AwsError, Clients, Service};

impl Clients {
    /// Whether a resource of this CloudFormation type has the name, in this account and region.
    /// The types that are most often retained are asked of their services, and others of Cloud
    /// Control, which finds them only if the name is their identifier.
    pub async fn has_named(&self, resource_type: &str, name: &str) -> Result<bool, AwsError> {
        let (service, action, request) = match resource_type {
            "AWS::S3::Bucket" => {
                let call = self.s3().head_bucket().bucket(name);
                return match call.expected_bucket_owner(self.account()).send().await {
                    Err(error) if error.as_service_error().is_some_and(|it| it.is_not_found()) => {
                        Ok(false)
                    }
                    answer => Ok(answer.map(|_| true)?),
                };
            }
            "AWS::DynamoDB::Table" | "AWS::DynamoDB::GlobalTable" => {
                (Service::DynamoDb, "DescribeTable", json!({ "TableName": name }))
            }
            "AWS::ECR::Repository" => {
                (Service::Ecr, "DescribeRepositories", json!({ "repositoryNames": [name] }))
            }
            // They are listed by name, so the one that is the whole prefix comes first.
            "AWS::Logs::LogGroup" => (
                Service::Logs,
                "DescribeLogGroups",
                json!({ "logGroupNamePrefix": name, "limit": 1 }),
            ),
            "AWS::SQS::Queue" => (Service::Sqs, "GetQueueUrl", json!({ "QueueName": name })),
            "AWS::SecretsManager::Secret" => {
                (Service::SecretsManager, "DescribeSecret", json!({ "SecretId": name }))
            }
            _ => {
                let request = json!({ "TypeName": resource_type, "Identifier": name });
                (Service::CloudControl, "GetResource", request)
            }
        };
        match self.json(service, action, request).await {
            Ok(found) => Ok(match service {
                Service::Logs => found["logGroups"][0]["logGroupName"] == name,
                Service::DynamoDb => found["Table"]["TableStatus"] != "DELETING",
                // CloudFormation deletes a secret without a recovery window, though not at once.
                Service::SecretsManager => found["DeletedDate"].is_null(),
                _ => true,
            }),
            Err(error) if is_absence(error.code()) => Ok(false),
            Err(error) => Err(error),
        }
    }
}

fn is_absence(code: &str) -> bool {
    ["NotFoundException", "QueueDoesNotExist", "NonExistentQueue"]
        .iter()
        .any(|it| code.ends_with(it))
}
