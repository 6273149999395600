//! The description of a pipeline that deploys its own app.

use super::handle::CodePipelineRef;
use super::step::Work;
use super::tools::Tools;
use super::{BuildOptions, Step};
use crate::author::setters;
use crate::codepipeline::Pipeline;
use crate::{Construct, Scope};

/// A self-mutating pipeline: it synthesizes the app, updates itself, and then deploys the stages
/// that are [added](CodePipelineRef::add_stage) to it. Deploy its stack manually once.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct CodePipeline {
    pub(super) synth: Step,
    pub(super) pipeline: Option<Pipeline>,
    pub(super) self_mutation: Option<bool>,
    pub(super) change_sets: Option<bool>,
    pub(super) publish_in_parallel: Option<bool>,
    pub(super) options: Option<BuildOptions>,
    pub(super) self_mutation_options: Option<BuildOptions>,
    pub(super) publishing_options: Option<BuildOptions>,
    cli_version: Option<String>,
    cdk_assets_version: Option<String>,
    kumiki: Option<Vec<String>>,
}

impl CodePipeline {
    /// A pipeline whose cloud assembly is the output of this step, such as
    /// [`ShellStep::rust_synth`](super::ShellStep::rust_synth).
    pub fn new(synth: impl Into<Step>) -> Self {
        let (pipeline, self_mutation, change_sets, publish_in_parallel) = Default::default();
        let (options, self_mutation_options, publishing_options) = Default::default();
        let (cli_version, cdk_assets_version, kumiki) = Default::default();
        Self {
            synth: synth.into(),
            pipeline,
            self_mutation,
            change_sets,
            publish_in_parallel,
            options,
            self_mutation_options,
            publishing_options,
            cli_version,
            cdk_assets_version,
            kumiki,
        }
    }

    setters! {
        /// The underlying pipeline, with its name, its bucket and its other settings. Here
        /// `cross_account_keys` is off by default, and stages in other accounts need it on.
        pipeline: Pipeline;
        /// Whether it deploys its own stack before the stages; true by default.
        self_mutation: bool;
        /// Whether it deploys each stack by a change set, in two actions; true by default.
        change_sets: bool;
        /// Whether each asset has a project of its own, as it does by default with the official
        /// tools. Otherwise all files share one, and all images another.
        publish_in_parallel: bool;
        /// The settings of all its projects.
        options: BuildOptions;
        /// The settings of the self-mutation project, which updates the pipeline.
        self_mutation_options: BuildOptions;
        /// The settings of the projects that publish assets.
        publishing_options: BuildOptions;
        /// The version of the npm package `aws-cdk`; the latest `2` by default.
        cli_version: Into<String>;
        /// The version of the npm package `cdk-assets`; `latest` by default.
        cdk_assets_version: Into<String>;
    }

    /// Uses Kumiki in place of the official tools. These commands must put `kumiki` on the `PATH`
    /// of a build. One project then publishes all assets.
    pub fn kumiki<C: Into<String>>(self, install: impl IntoIterator<Item = C>) -> Self {
        Self { kumiki: Some(install.into_iter().map(Into::into).collect()), ..self }
    }

    pub(super) fn tools(&self) -> Tools {
        let or = |version: &Option<String>, usual| version.as_deref().unwrap_or(usual).to_owned();
        let (cli, assets) = (or(&self.cli_version, "2"), or(&self.cdk_assets_version, "latest"));
        self.kumiki.clone().map_or(Tools::Official { cli, assets }, Tools::Kumiki)
    }
}

impl Construct for CodePipeline {
    type Ref = CodePipelineRef;

    fn build(self, scope: &Scope) -> CodePipelineRef {
        let has_version = self.cli_version.is_some() || self.cdk_assets_version.is_some();
        if self.kumiki.is_some() && (has_version || self.publish_in_parallel.is_some()) {
            scope.error("with `kumiki`, the versions and `publish_in_parallel` have no effect");
        }
        if matches!(self.synth.0.work, Work::Shell(_)) {
            self.synth.0.output.borrow_mut().get_or_insert_with(|| "cdk.out".into());
        } else {
            scope.error("its synth step must be a `ShellStep`");
        }
        let pipeline = self.pipeline.clone().unwrap_or_default().for_deployments(scope);
        CodePipelineRef::new(scope, scope.part("Pipeline", pipeline), self)
    }
}
