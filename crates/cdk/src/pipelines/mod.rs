//! CDK Pipelines: a pipeline that synthesizes the app that it is in, updates itself, publishes the
//! assets and deploys each [`Stage`](crate::Stage). It needs the Cargo feature `codepipeline`, and
//! `docs/pipelines.md` is the guide.
//!
//! ```
//! use kumiki_cdk::pipelines::{CodePipeline, ShellStep, Source, Step};
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let app = App::new();
//! let stack = app.add("Delivery", Stack::new());
//! let connection = "arn:aws:codeconnections:eu-west-1:111122223333:connection/1a2b";
//! let source = Source::connection("acme/shop", "main", connection);
//! let pipeline = stack.add("Pipeline", CodePipeline::new(ShellStep::rust_synth(source, ".")));
//!
//! let prod = app.add("Prod", Stage::new());
//! prod.add("Shop", Stack::new()).add("Orders", sqs::Queue::new());
//! pipeline.add_stage(&prod).add_pre(Step::approval("Promote"));
//!
//! Template::of(&stack).has_count("AWS::CodeBuild::Project", 2);
//! ```

mod assemble;
mod gate;
mod graph;
mod handle;
mod layout;
mod options;
mod pipeline;
mod project;
mod shell;
mod source;
mod step;
mod tools;

pub use gate::{DiffGate, FailOn};
pub use handle::{CodePipelineRef, DeploymentRef, WaveRef};
pub use options::BuildOptions;
pub use pipeline::CodePipeline;
pub use shell::ShellStep;
pub use source::Source;
pub use step::{FileSet, Step};

use sha2::{Digest, Sha256};

fn sha256(text: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(text))
}
