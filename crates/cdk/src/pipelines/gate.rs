//! A step that stops a deployment because of what it would change.

use super::step::{Step, Work};
use super::tools::{kumiki_on, quoted};
use super::{BuildOptions, ShellStep};
use crate::author::{StackDeployment, setters};
use crate::iam::Statement;
use crate::properties::named_values;
use crate::{Expr, intrinsics};

named_values! {
    /// An approval level, as `kumiki diff --fail-on` takes it.
    pub enum FailOn {
        /// Any difference.
        AnyChange = "any-change",
        /// Permissions are broadened.
        Broadening = "broadening",
        /// A resource will or may be replaced, deleted or orphaned.
        Destructive = "destructive",
        /// A change that will or may leave the app without its data.
        DataLoss = "data-loss",
        /// The deployment will or may fail.
        WillFail = "will-fail",
    }
}

/// A step that runs `kumiki diff --fail-on` for the wave, the stage or the stack that it is added
/// before, and so stops the pipeline before such a change is deployed. The pipeline must use
/// [Kumiki](super::CodePipeline::kumiki).
#[derive(Clone, Debug)]
#[must_use]
pub struct DiffGate {
    id: String,
    levels: Vec<FailOn>,
    accepted: Vec<String>,
    change_sets: Option<bool>,
    options: Option<BuildOptions>,
}

impl DiffGate {
    /// Fails at any of these levels.
    pub fn new(id: &str, levels: impl IntoIterator<Item = FailOn>) -> Self {
        let (accepted, change_sets, options) = Default::default();
        Self { id: id.into(), levels: Vec::from_iter(levels), accepted, change_sets, options }
    }

    setters! {
        /// Whether it asks CloudFormation for change sets, which needs the stacks' deploy roles;
        /// true by default. Without change sets it needs only read access, but it fails on more
        /// changes that are merely possible.
        change_sets: bool;
        /// The settings of its CodeBuild project.
        options: BuildOptions;
    }

    /// Accepts a known risk, so that it does not fail the step. `risk` is what `--accept-risk`
    /// takes: a construct path, optionally preceded by an approval level and `:`.
    pub fn accept_risk(mut self, risk: impl Into<String>) -> Self {
        self.accepted.push(risk.into());
        self
    }

    /// What is wrong with its own settings, as the end of a sentence about it.
    pub(super) fn mistake(&self) -> Option<&'static str> {
        if self.levels.is_empty() {
            Some("needs a level to fail at")
        } else if self.levels.contains(&FailOn::AnyChange) && !self.accepted.is_empty() {
            Some("stops at `AnyChange` whatever it accepts; give it other levels")
        } else {
            None
        }
    }

    /// The step that checks these stacks, but for its input and its installation of Kumiki.
    pub(super) fn shell(&self, stacks: &[StackDeployment]) -> ShellStep {
        let levels = self.levels.iter().map(|level| Expr::<String>::from(*level).to_string());
        let mut command = kumiki_on("diff", stacks);
        // CodePipeline gives each parameter its default, where a deploy by hand keeps its value.
        command += " --no-previous-parameters";
        command += &format!(" --fail-on={}", Vec::from_iter(levels).join(","));
        command.extend(self.accepted.iter().map(|risk| format!(" --accept-risk={}", quoted(risk))));
        let mut roles = indexmap::IndexSet::new();
        for stack in stacks {
            roles.extend(&stack.lookup_role);
            if self.change_sets != Some(false) {
                let templates = stack.assets.iter().filter(|asset| asset.is_template);
                roles
                    .extend(templates.flat_map(|it| &it.publishing_role).chain(&stack.deploy_role));
            }
        }
        if self.change_sets == Some(false) {
            command += " --method=template";
        }
        let mut options = self.options.clone().unwrap_or_default();
        if !roles.is_empty() {
            let roles = roles.into_iter().map(|arn| intrinsics::sub(arn));
            options = options.allow(Statement::allow(["sts:AssumeRole"]).on_all(roles));
        }
        ShellStep::new(&self.id, [command]).options(options)
    }
}

impl From<DiffGate> for Step {
    fn from(gate: DiffGate) -> Self {
        Self::new(gate.id.clone(), Work::Gate(Box::new(gate)))
    }
}
