//! Write [AWS CDK](https://aws.amazon.com/cdk/) apps in Rust, with no Node.js.
//!
//! An app is a program that writes a cloud assembly, which `kumiki` or the official `cdk`
//! deploys. Logical ids, stack names and asset hashes are those of aws-cdk-lib, so a port that keeps
//! its construct ids and settings keeps its resources.
//!
//! ```no_run
//! use kumiki_cdk::{lambda, prelude::*, s3};
//!
//! fn main() -> ExitCode {
//!     App::run(|app| {
//!         let data = app.add("Data", Stack::new());
//!         let uploads = data.add("Uploads", s3::Bucket::new().versioned(true));
//!
//!         let api = app.add("Api", Stack::new());
//!         let code = Asset::new("handler").exclude(["*.pyc"]);
//!         let reader = api.add(
//!             "Reader",
//!             lambda::Function::new(lambda::Runtime::PYTHON_3_13, "app.main", code)
//!                 .env("BUCKET", uploads.name()),
//!         );
//!         uploads.grant_read(&reader);
//!         Ok(())
//!     })
//! }
//! ```
//!
//! Every construct is added the same way. You describe it with a builder, such as
//! `s3::Bucket::new()`, which implements [`Construct`], and pass that to [`Scope::add`] with an id.
//! `add` returns a *handle*, such as [`s3::BucketRef`]. The handle has the construct's attributes
//! and `grant_*` methods, and is a [`Scope`] in turn. `add` never fails: all [errors](Problem) are
//! reported together at synthesis, each with the line that added its construct.
//!
//! | For | See |
//! |---|---|
//! | Values known only at deployment | [`Expr`], [`intrinsics`], [`pseudo`], [`Parameter`] |
//! | Constructs that need no Cargo feature | [`iam`], [`lambda`], [`s3`], [`dynamodb`], [`sqs`], [`sns`], [`kms`], [`logs`] |
//! | Events, workflows and monitoring | `events`, `scheduler`, `stepfunctions`, `kinesis`, `cloudwatch` |
//! | Networks, servers and scaling | `ec2`, `elasticloadbalancingv2`, `autoscaling`, `applicationautoscaling` |
//! | Containers, databases and file systems | `ecs`, `ecr`, `servicediscovery`, `rds`, `efs` |
//! | APIs, users and secrets | `apigateway`, `apigatewayv2`, `cognito`, `secretsmanager`, `ssm` |
//! | Websites | `cloudfront`, `route53`, `certificatemanager` |
//! | Pipelines | `pipelines`, `codepipeline`, `codebuild`, `codecommit` |
//! | Any other resource | [`cfn`], [`Resource`] |
//! | Local files and images | [`Asset`], [`ImageAsset`] |
//! | Code that is built from Rust, TypeScript or Python | [`bundling`] |
//! | Custom resources | [`custom_resources`] |
//! | Context lookups | [`lookup`] |
//! | Plain templates and macros | [`Include`], [`Macro`] |
//! | Tests | [`assertions`] |
//! | Writing constructs for others | [`author`], [`network`] |
//!
//! The other service modules each need the Cargo feature of the same name, except that `pipelines`
//! needs `codepipeline`.

#![deny(missing_docs)]

#[cfg(feature = "apigateway")]
pub mod apigateway;
#[cfg(feature = "apigatewayv2")]
pub mod apigatewayv2;
#[cfg(feature = "applicationautoscaling")]
pub mod applicationautoscaling;
#[cfg(feature = "autoscaling")]
pub mod autoscaling;
#[cfg(feature = "certificatemanager")]
pub mod certificatemanager;
#[cfg(feature = "cloudfront")]
pub mod cloudfront;
#[cfg(feature = "cloudwatch")]
pub mod cloudwatch;
#[cfg(feature = "codebuild")]
pub mod codebuild;
#[cfg(feature = "codecommit")]
pub mod codecommit;
#[cfg(feature = "codepipeline")]
pub mod codepipeline;
#[cfg(feature = "cognito")]
pub mod cognito;
pub mod custom_resources;
pub mod dynamodb;
#[cfg(feature = "ec2")]
pub mod ec2;
#[cfg(feature = "ecr")]
pub mod ecr;
#[cfg(feature = "ecs")]
pub mod ecs;
#[cfg(feature = "efs")]
pub mod efs;
#[cfg(feature = "elasticloadbalancingv2")]
pub mod elasticloadbalancingv2;
#[cfg(feature = "events")]
pub mod events;
pub mod iam;
#[cfg(feature = "kinesis")]
pub mod kinesis;
pub mod kms;
pub mod lambda;
pub mod logs;
pub mod network;
#[cfg(feature = "codepipeline")]
pub mod pipelines;
#[cfg(feature = "rds")]
pub mod rds;
#[cfg(feature = "route53")]
pub mod route53;
pub mod s3;
#[cfg(feature = "scheduler")]
pub mod scheduler;
#[cfg(feature = "secretsmanager")]
pub mod secretsmanager;
#[cfg(feature = "servicediscovery")]
pub mod servicediscovery;
pub mod sns;
pub mod sqs;
#[cfg(feature = "ssm")]
pub mod ssm;
#[cfg(feature = "stepfunctions")]
pub mod stepfunctions;

#[cfg(any(feature = "cloudwatch", feature = "stepfunctions"))]
mod fields;
mod flags;
#[cfg(any(feature = "apigateway", feature = "apigatewayv2"))]
mod gateway;
mod metrics;
mod policies;
mod properties;
#[cfg(any(feature = "applicationautoscaling", feature = "autoscaling"))]
mod scaling;
mod secret_value;
mod transform;

#[doc(inline)]
pub use kumiki_cdk_cfn as cfn;
#[doc(inline)]
pub use kumiki_cdk_core::{
    App, Asset, AssetRef, Condition, ConditionRef, Construct, Env, Error, Existing, Expr,
    FollowLinks, IgnoreMode, ImageAsset, ImageAssetRef, Include, IncludeRef, Json, Mapping,
    MappingRef, Maybe, NestedStack, NestedStackRef, Node, Output, OutputRef, Parameter,
    ParameterRef, Problem, RemovalPolicy, Resource, ResourceRef, Scope, Stack, StackRef, Stage,
    StageRef, Synthesizer, assertions, author, bundling, intrinsics, json, lookup, pseudo,
};
pub use secret_value::SecretValue;
pub use transform::{Macro, MacroRef};

/// Runs the examples of the guide.
#[cfg(all(doctest, feature = "constructs"))]
#[doc = include_str!("../../../docs/library.md")]
struct Guide;

#[cfg(all(doctest, feature = "constructs"))]
#[doc = include_str!("../../../docs/serverless.md")]
struct ServerlessGuide;

#[cfg(all(doctest, feature = "constructs"))]
#[doc = include_str!("../../../docs/websites.md")]
struct WebsitesGuide;

/// Runs the examples of the guide for authors.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/authors.md")]
struct Authors;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bundling.md")]
struct BundlingGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/custom-resources.md")]
struct CustomResourcesGuide;

#[cfg(all(doctest, feature = "constructs"))]
#[doc = include_str!("../../../docs/containers.md")]
struct ContainersGuide;

#[cfg(all(doctest, feature = "constructs"))]
#[doc = include_str!("../../../docs/networks.md")]
struct NetworksGuide;

#[cfg(all(doctest, feature = "constructs"))]
#[doc = include_str!("../../../docs/pipelines.md")]
struct PipelinesGuide;

/// What nearly every app needs.
pub mod prelude {
    pub use std::process::ExitCode;
    pub use std::time::Duration;

    pub use crate::{
        App, Asset, Construct, Env, Expr, Json, Maybe, RemovalPolicy, Scope, Stack, Stage, json,
    };
}
