//! Steps that run commands.

use indexmap::IndexMap;

use super::BuildOptions;
use super::step::{FileSet, Step, Work};
use crate::author::setters;
use crate::iam::RoleRef;
use crate::{Expr, OutputRef};

/// Where the value of an environment variable comes from.
#[derive(Clone, Debug)]
pub(super) enum Value {
    Text(Expr<String>),
    OfStep(Step, String),
    OfStack(OutputRef),
}

/// Runs shell commands in a CodeBuild project of its own: `ShellStep` and `CodeBuildStep` of
/// aws-cdk-lib. Without an [`input`](Self::input), it runs in the pipeline's first source.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ShellStep {
    pub(super) id: String,
    pub(super) installs: Vec<String>,
    pub(super) commands: Vec<String>,
    pub(super) env: IndexMap<String, Value>,
    pub(super) input: Option<FileSet>,
    pub(super) other_inputs: IndexMap<String, FileSet>,
    /// The folder of the Rust app that it synthesizes.
    pub(super) rust_app: Option<String>,
    output: Option<String>,
    pub(super) options: Option<BuildOptions>,
    pub(super) project_name: Option<Expr<String>>,
    pub(super) role: Option<RoleRef>,
    pub(super) action_role: Option<RoleRef>,
}

impl ShellStep {
    /// Runs these commands, in one shell, until one fails.
    pub fn new<C: Into<String>>(id: &str, commands: impl IntoIterator<Item = C>) -> Self {
        Self { id: id.to_owned(), ..Self::default() }.commands(commands)
    }

    /// Synthesizes the Rust app whose `cdk.json` is in this folder of the source, such as `.`.
    ///
    /// It installs Rust, cargo-zigbuild and the pipeline's CLI, and keeps the toolchain and what
    /// Cargo builds in the pipeline's bucket for the next run. Any [`commands`](Self::commands)
    /// run in that folder before the synthesis.
    pub fn rust_synth(source: impl Into<FileSet>, folder: &str) -> Self {
        let folder = folder.trim_end_matches('/').trim_start_matches("./");
        let folder = if folder.is_empty() { "." } else { folder };
        let output = if folder == "." { "cdk.out".into() } else { format!("{folder}/cdk.out") };
        let step = Self { id: "Synth".into(), rust_app: Some(folder.into()), ..Self::default() };
        step.input(source).output(output)
    }

    setters! {
        /// The folder whose files are its output. For the synth step it is `cdk.out` by default.
        output: Into<String>;
        /// The settings of its CodeBuild project, such as the compute type and permissions.
        options: BuildOptions;
        /// The name of its project.
        project_name: Into<Expr<String>>;
        /// The role that its commands act as, in place of a new one. Give its grants to this.
        role: Handle<RoleRef>;
        /// The role that the pipeline assumes to start it.
        action_role: Handle<RoleRef>;
    }

    /// Adds commands.
    pub fn commands<C: Into<String>>(mut self, commands: impl IntoIterator<Item = C>) -> Self {
        self.commands.extend(commands.into_iter().map(Into::into));
        self
    }

    /// Adds commands that run before the others, to install tools.
    pub fn install<C: Into<String>>(mut self, commands: impl IntoIterator<Item = C>) -> Self {
        self.installs.extend(commands.into_iter().map(Into::into));
        self
    }

    /// Runs it in these files: a source, or the output of another step.
    pub fn input(self, files: impl Into<FileSet>) -> Self {
        Self { input: Some(files.into()), ..self }
    }

    /// Gives it more files, in a folder that must not exist yet.
    pub fn input_at(mut self, folder: impl Into<String>, files: impl Into<FileSet>) -> Self {
        self.other_inputs.insert(folder.into(), files.into());
        self
    }

    /// Sets an environment variable. For a secret, see [`BuildOptions::env_secret`].
    pub fn env(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.env.extend(value.into().given().map(|value| (name.into(), Value::Text(value))));
        self
    }

    /// Sets an environment variable to an output of a stack that the pipeline deploys. The step
    /// waits for that stack.
    pub fn env_from_output(mut self, name: impl Into<String>, output: &OutputRef) -> Self {
        self.env.insert(name.into(), Value::OfStack(output.clone()));
        self
    }

    /// Sets an environment variable to a variable of another step: one that its commands export,
    /// or one of a source, such as `CommitId`. This step waits for that one.
    pub fn env_from_step(mut self, name: impl Into<String>, step: &Step, variable: &str) -> Self {
        step.0.variables.borrow_mut().insert(variable.to_owned());
        self.env.insert(name.into(), Value::OfStep(step.clone(), variable.to_owned()));
        self
    }

    pub(super) fn stack_outputs(&self) -> impl Iterator<Item = &OutputRef> {
        self.env.values().filter_map(|value| match value {
            Value::OfStack(output) => Some(output),
            _ => None,
        })
    }
}

impl From<ShellStep> for Step {
    fn from(shell: ShellStep) -> Self {
        let inputs = shell.input.iter().chain(shell.other_inputs.values());
        let mut after: Vec<_> = inputs.map(|files| files.producer.clone()).collect();
        after.extend(shell.env.values().filter_map(|value| match value {
            Value::OfStep(step, _) => Some(step.clone()),
            _ => None,
        }));
        let (id, output) = (shell.id.clone(), shell.output.clone());
        let step = Self::new(id, Work::Shell(Box::new(shell)));
        step.0.after.replace(after);
        step.0.output.replace(output);
        step
    }
}
