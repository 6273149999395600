//! CodePipeline's pipelines, stages and actions. It needs the Cargo feature `codepipeline`. For a
//! pipeline that deploys the app that it is in, see [`pipelines`](crate::pipelines).
//!
//! ```
//! use kumiki_cdk::codebuild::Project;
//! use kumiki_cdk::codepipeline::*;
//! use kumiki_cdk::{assertions::Template, prelude::*, s3};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let site = stack.add("Site", s3::Bucket::new());
//! let builder = stack.add("Builder", Project::for_pipeline());
//! let connection = "arn:aws:codeconnections:eu-west-1:111122223333:connection/1a2b";
//! let (code, pages) = (Artifact::new(), Artifact::new());
//!
//! let pipeline = stack.add("Pipeline", Pipeline::new());
//! let checkout = ConnectionSource::new(connection, "acme/site", &code).branch("main");
//! let checkout = pipeline.add_stage("Source").add_action("Checkout", checkout);
//! let build = CodeBuildAction::new(&builder, &code).env("COMMIT", checkout.variable("CommitId"));
//! pipeline.add_stage("Build").add_action("Render", build.output(&pages));
//! let release = pipeline.add_stage("Release");
//! release.add_action("Approve", ManualApproval::new());
//! release.add_action("Upload", S3Deploy::new(&site, &pages).run_order(2));
//!
//! Template::of(&stack).has_count("AWS::CodePipeline::Pipeline", 1);
//! ```

mod action;
mod actions;
mod artifact;
mod attach;
mod check;
mod cloudformation;
mod handle;
mod pipeline;
mod reach;
mod sources;
mod support;
mod triggers;

pub use action::{Action, Category};
pub use actions::{CodeBuildAction, CustomAction, LambdaAction, ManualApproval, S3Deploy};
pub use artifact::{Artifact, ArtifactPath};
pub use cloudformation::{Capability, CloudFormationAction};
pub use handle::{ActionRef, PipelineRef, PipelineStageRef};
pub use pipeline::{ExecutionMode, Pipeline, PipelineType};
pub(crate) use reach::Actor;
#[cfg(feature = "codecommit")]
pub use sources::CodeCommitSource;
pub use sources::{ConnectionSource, GitHubSource, S3Source, SourceTrigger};
pub use triggers::GitFilter;

/// Whether a feature flag that is on by default is on.
pub(crate) fn is_not_turned_off(scope: &crate::Scope, key: &str) -> bool {
    scope.context(key).is_none() || scope.flag(key)
}

/// The child with this id, which is added if there is none.
pub(crate) fn group(parent: &crate::Scope, id: &str) -> crate::Scope {
    parent.child(&id.replace('/', "--")).unwrap_or_else(|| parent.part_group(id))
}
