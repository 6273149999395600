//! The Rust half of each pair. The other half has the same name in `../js`.

pub mod assets;
#[cfg(all(feature = "elasticloadbalancingv2", feature = "cloudwatch", feature = "route53"))]
pub mod balancers;
pub mod boundaries;
pub mod buckets;
#[cfg(feature = "scheduler")]
pub mod buses;
#[cfg(all(
    feature = "codebuild",
    feature = "codecommit",
    feature = "cloudwatch",
    feature = "ecr",
    feature = "ec2"
))]
pub mod codebuild;
#[cfg(all(feature = "codepipeline", feature = "codecommit"))]
pub mod codepipeline;
#[cfg(all(feature = "codepipeline", feature = "codecommit"))]
pub mod codepipeline_across;
pub mod connections;
#[cfg(all(feature = "rds", feature = "cloudwatch"))]
pub mod databases;
#[cfg(feature = "ecs")]
pub mod discovery;
#[cfg(all(feature = "certificatemanager", feature = "route53"))]
pub mod domains;
#[cfg(all(feature = "autoscaling", feature = "ecs"))]
pub mod ecs_instances;
#[cfg(all(feature = "ecs", feature = "route53"))]
pub mod ecs_patterns;
pub mod environments;
#[cfg(all(feature = "ecs", feature = "secretsmanager"))]
pub mod fargate;
#[cfg(feature = "efs")]
pub mod file_systems;
pub mod functions;
pub mod generated;
#[cfg(all(
    feature = "apigatewayv2",
    feature = "certificatemanager",
    feature = "cloudwatch",
    feature = "cognito",
    feature = "ec2",
    feature = "route53"
))]
pub mod http_apis;
pub mod identities;
pub mod include;
pub mod intrinsics;
pub mod logging;
pub mod lookups;
pub mod macros;
pub mod messaging;
#[cfg(feature = "cloudwatch")]
pub mod monitoring;
pub mod nested;
#[cfg(feature = "ec2")]
pub mod networks;
#[cfg(all(feature = "apigateway", feature = "cloudfront", feature = "elasticloadbalancingv2"))]
pub mod origins;
#[cfg(all(feature = "codepipeline", feature = "codecommit"))]
pub mod pipelines;
#[cfg(all(feature = "codepipeline", feature = "codecommit"))]
pub mod pipelines_across;
pub mod providers;
pub mod references;
#[cfg(all(feature = "ecr", feature = "events"))]
pub mod repositories;
#[cfg(all(
    feature = "apigateway",
    feature = "certificatemanager",
    feature = "cloudwatch",
    feature = "cognito",
    feature = "route53"
))]
pub mod rest_apis;
pub mod roles;
#[cfg(feature = "applicationautoscaling")]
pub mod scaling;
#[cfg(all(feature = "secretsmanager", feature = "ssm"))]
pub mod secrets;
#[cfg(all(feature = "autoscaling", feature = "elasticloadbalancingv2"))]
pub mod servers;
pub mod storage;
pub mod subscriptions;
pub mod synthesizers;
pub mod tables;
pub mod tags;
pub mod targets;
pub mod tree;
pub mod triggers;
#[cfg(all(feature = "certificatemanager", feature = "cognito", feature = "route53"))]
pub mod user_pools;
pub mod versions;
#[cfg(all(feature = "cloudfront", feature = "route53", feature = "ssm"))]
pub mod websites;
#[cfg(feature = "stepfunctions")]
pub mod workflows;

use std::path::{Path, PathBuf};

use kumiki_cdk::Env;

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/twins/files").join(name)
}

fn env() -> Env {
    Env::new("111111111111", "us-east-1")
}
