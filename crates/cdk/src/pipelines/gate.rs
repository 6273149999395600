//! A step that stops a deployment because of what it would change.

use super::step::{Step, Work};
use super::tools::{kumiki_on, quoted};
use super::{BuildOptions, ShellStep};
use crate::author::{StackDeployment, setters};
use crate::iam::Statement;
use crate::properties::named_values;
use crate::{Expr, intrinsics};

named_values! {
    /// A level of `kumiki diff --fail-on`.
    pub enum FailOn {
        /// Any difference.
        AnyChange = "any-change",
        /// Permissions are broadened.
        Broadening = "broadening",
        /// A resource will or may be replaced, deleted or orphaned.
        Destructive = "destructive",
        /// The app will or may be left without its data.
        DataLoss = "data-loss",
        /// The deployment will or may fail.
        WillFail = "will-fail",
    }
}

/// Runs `kumiki diff --fail-on` for the wave, the stage or the stack that it is added before, and
/// so stops the pipeline ahead of such a change. The pipeline must use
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
        /// Whether it asks CloudFormation for change sets, as it does by default. That takes the
        /// stacks' deploy roles. Without them it only reads, and it stops at more that may happen.
        change_sets: bool;
        /// The machine and the like of its project.
        options: BuildOptions;
    }

    /// Lets a change pass that you know of. `risk` is what `--accept-risk` takes: a construct's
    /// path, perhaps after a level and `:`.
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
