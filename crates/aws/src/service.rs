//! The services that are called without an SDK crate: their protocols and their hosts.

use crate::config::Variant;
use crate::partition::Partition;

/// A service for [`Clients::json`](crate::Clients::json), [`query`](crate::Clients::query) or
/// [`rest`](crate::Clients::rest), as each one's comment says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    /// REST
    AppSync,
    /// JSON
    CloudControl,
    /// JSON
    CloudTrail,
    /// JSON
    CodeBuild,
    /// JSON
    DynamoDb,
    /// Query
    Ec2,
    /// JSON
    Ecr,
    /// JSON
    Ecs,
    /// Query
    Elbv2,
    /// Query
    Iam,
    /// JSON
    Kms,
    /// REST
    Lambda,
    /// JSON
    Logs,
    /// REST
    Route53,
    /// JSON
    SecretsManager,
    /// JSON
    Sqs,
    /// JSON
    Ssm,
}

pub(crate) enum Protocol {
    Json { version: &'static str, target: &'static str },
    Query { version: &'static str },
    Rest,
}

pub(crate) struct Model {
    /// The SDK id, from which the names of endpoint settings are made.
    pub id: &'static str,
    /// The name that requests are signed for, which also starts the host's name.
    pub name: &'static str,
    pub protocol: Protocol,
}

impl Service {
    pub(crate) fn model(self) -> Model {
        let json = |target| Protocol::Json { version: "1.1", target };
        let query = |version| Protocol::Query { version };
        let (id, name, protocol) = match self {
            Self::AppSync => ("AppSync", "appsync", Protocol::Rest),
            Self::CloudControl => {
                let protocol = Protocol::Json { version: "1.0", target: "CloudApiService" };
                ("CloudControl", "cloudcontrolapi", protocol)
            }
            Self::CloudTrail => (
                "CloudTrail",
                "cloudtrail",
                json("com.amazonaws.cloudtrail.v20131101.CloudTrail_20131101"),
            ),
            Self::CodeBuild => ("CodeBuild", "codebuild", json("CodeBuild_20161006")),
            Self::DynamoDb => (
                "DynamoDB",
                "dynamodb",
                Protocol::Json { version: "1.0", target: "DynamoDB_20120810" },
            ),
            Self::Ec2 => ("EC2", "ec2", query("2016-11-15")),
            Self::Ecr => ("ECR", "ecr", json("AmazonEC2ContainerRegistry_V20150921")),
            Self::Ecs => ("ECS", "ecs", json("AmazonEC2ContainerServiceV20141113")),
            Self::Elbv2 => {
                ("Elastic Load Balancing v2", "elasticloadbalancing", query("2015-12-01"))
            }
            Self::Iam => ("IAM", "iam", query("2010-05-08")),
            Self::Kms => ("KMS", "kms", json("TrentService")),
            Self::Lambda => ("Lambda", "lambda", Protocol::Rest),
            Self::Logs => ("CloudWatch Logs", "logs", json("Logs_20140328")),
            Self::Route53 => ("Route 53", "route53", Protocol::Rest),
            Self::SecretsManager => ("Secrets Manager", "secretsmanager", json("secretsmanager")),
            Self::Sqs => ("SQS", "sqs", Protocol::Json { version: "1.0", target: "AmazonSQS" }),
            Self::Ssm => ("SSM", "ssm", json("AmazonSSM")),
        };
        Model { id, name, protocol }
    }

    /// The region to sign for, which for a global service is not the caller's.
    pub(crate) fn signing_region(self, region: &str) -> &str {
        let partition = Partition::of(region);
        match self {
            Self::Iam if partition.name == "aws-cn" => "cn-north-1",
            Self::Iam | Self::Route53 => partition.global_region,
            _ => region,
        }
    }

    pub(crate) fn host(self, region: &str, variant: Variant) -> String {
        let partition = Partition::of(region);
        let name = self.model().name;
        let Variant { fips, dual_stack } = variant;
        // The ordinary hosts of Secrets Manager take IPv6 too.
        let dual_stack = dual_stack
            && !(self == Self::SecretsManager
                && matches!((partition.name, fips), ("aws" | "aws-us-gov", _) | ("aws-cn", false)));
        let suffix = if dual_stack { partition.dual_stack_suffix } else { partition.dns_suffix };
        let government = partition.name == "aws-us-gov";
        // In GovCloud the ordinary hosts of some services are their FIPS hosts.
        let fips_already = government
            && match self {
                Self::Iam | Self::Route53 => true,
                Self::CloudTrail => !dual_stack,
                Self::Ec2 | Self::Elbv2 | Self::Logs | Self::Ssm | Self::DynamoDb | Self::Sqs => {
                    !dual_stack
                }
                _ => false,
            };
        let label = if fips && !fips_already { format!("{name}-fips") } else { name.to_owned() };
        match self {
            Self::Iam | Self::Route53 => match self.global_scope(partition, variant) {
                Some(scope) => format!("{label}.{scope}.{suffix}"),
                None => format!("{label}.{suffix}"),
            },
            Self::Ecr if !dual_stack => format!("api.{label}.{region}.{suffix}"),
            _ => format!("{label}.{region}.{suffix}"),
        }
    }

    /// What stands in place of the region in a global service's host. There is no rule to it.
    fn global_scope(self, partition: &Partition, variant: Variant) -> Option<&'static str> {
        let region = self.signing_region(partition.global_region);
        match (partition.name, variant.dual_stack, variant.fips) {
            ("aws-us-gov", ..) => Some("us-gov"),
            ("aws", true, _) | ("aws-cn" | "aws-eusc", true, false) => Some("global"),
            _ if self == Self::Route53 => None,
            ("aws-iso" | "aws-iso-b", false, _) => Some(region),
            ("aws", ..) | (_, true, _) | (_, _, true) => None,
            _ => Some(region),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Service::*;
    use super::*;

    /// Each row is what botocore's endpoint rules give.
    #[test]
    fn hosts_are_botocores() {
        let plain = Variant::default();
        let (fips, dual) = (Variant { fips: true, ..plain }, Variant { dual_stack: true, ..plain });
        for (service, region, variant, host, signed_for) in [
            (Ssm, "eu-west-1", fips, "ssm-fips.eu-west-1.amazonaws.com", "eu-west-1"),
            (Ec2, "us-gov-east-1", fips, "ec2.us-gov-east-1.amazonaws.com", "us-gov-east-1"),
            (Kms, "us-iso-east-1", plain, "kms.us-iso-east-1.c2s.ic.gov", "us-iso-east-1"),
            (Ecr, "cn-north-1", plain, "api.ecr.cn-north-1.amazonaws.com.cn", "cn-north-1"),
            (Ecr, "eu-west-1", dual, "ecr.eu-west-1.api.aws", "eu-west-1"),
            (Iam, "eu-west-1", plain, "iam.amazonaws.com", "us-east-1"),
            (Iam, "cn-northwest-1", plain, "iam.cn-north-1.amazonaws.com.cn", "cn-north-1"),
            (Route53, "cn-north-1", plain, "route53.amazonaws.com.cn", "cn-northwest-1"),
            (Route53, "us-gov-east-1", fips, "route53.us-gov.amazonaws.com", "us-gov-west-1"),
            (Route53, "eu-west-1", dual, "route53.global.api.aws", "us-east-1"),
        ] {
            assert_eq!(service.host(region, variant), host);
            assert_eq!(service.signing_region(region), signed_for);
        }
    }
}
