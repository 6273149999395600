//! The flags of `kumiki diff`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use kumiki_assembly::Stack;
use kumiki_deploy::Parameter;
use kumiki_diff::Level;
use kumiki_platform::closest;
use kumiki_synth::ContextFile;

use crate::app;
use crate::cli::levels;
use crate::invocation::Invocation;
use crate::ui::clean;

/// The feature flag that, set to `false`, makes any difference a failure.
const NO_FAIL_FLAG: &str = "aws-cdk:enableDiffNoFail";

#[derive(clap::Args)]
pub struct Args {
    /// Stack names or patterns [default: the stacks outside stages]
    #[arg(value_name = "STACKS")]
    pub stacks: Vec<String>,
    /// Leave out the stacks that the named ones depend on
    #[arg(long, short)]
    pub exclusively: bool,
    /// How to find out what is replaced
    #[arg(long, short, value_enum, default_value_t = Method::Auto)]
    method: Method,
    /// Off, the same as --method template
    #[arg(long, alias = "changeset", default_value_t = true, hide = true)]
    change_set: bool,
    /// The name of the temporary change set
    #[arg(long, value_name = "NAME")]
    pub change_set_name: Option<String>,
    /// A value for a template parameter
    #[arg(long, value_name = "[STACK:]KEY=VALUE")]
    pub parameters: Vec<Parameter>,
    /// Compare one stack with this JSON or YAML file, not with AWS
    #[arg(long, value_name = "FILE")]
    pub template: Option<PathBuf>,
    /// Compare the templates as their transforms leave them
    #[arg(long)]
    pub processed: bool,
    /// Show which new resources a deploy with this flag would import
    #[arg(long)]
    pub import_existing_resources: bool,
    /// Say which removed resources are added elsewhere
    #[arg(long)]
    pub include_moves: bool,
    /// List the files that change in each function and layer
    #[arg(long)]
    pub assets: bool,
    /// The same as --fail-on any-change
    #[arg(long)]
    fail: Option<bool>,
    /// Exit with 1 on this kind of change
    #[arg(long, value_name = "LEVEL", value_parser = levels())]
    fail_on: Option<Level>,
    /// Show only permissions and security-group rules
    #[arg(long)]
    pub security_only: bool,
    /// Unchanged lines to show around a change in a long value
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub context_lines: usize,
    /// Leave out the stacks without differences
    #[arg(long, short)]
    pub quiet: bool,
    /// Print JSON on stdout
    #[arg(long, short)]
    pub json: bool,
    /// Print Markdown on stdout
    #[arg(long)]
    pub markdown: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// A change set where one can be made, else the templates alone
    Auto,
    /// A change set, or fail
    ChangeSet,
    /// The templates alone, with read-only access
    Template,
}

impl Args {
    pub fn method(&self) -> Method {
        match self.method {
            Method::Auto if !self.change_set || self.template.is_some() => Method::Template,
            chosen => chosen,
        }
    }

    /// Refuses flags that contradict each other.
    pub fn check(&self) -> Result<()> {
        let (file, no_change_set) = (self.template.is_some(), self.method() == Method::Template);
        let method = if file { "--template" } else { "--method template" };
        let conflicts = [
            (self.fail.is_some() && self.fail_on.is_some(), "--fail", "--fail-on"),
            (self.json && self.markdown, "--json", "--markdown"),
            (file && !no_change_set, "--method change-set", "--template"),
            (file && self.import_existing_resources, "--import-existing-resources", "--template"),
            (no_change_set && self.change_set_name.is_some(), "--change-set-name", method),
        ];
        match conflicts.into_iter().find(|(given, ..)| *given) {
            Some((_, first, second)) => bail!("{first} cannot be used with {second}"),
            None => Ok(()),
        }
    }

    /// Names what was given and has no effect.
    pub fn warn_of_unused(&self, cx: &Invocation, stacks: &[Arc<Stack>]) -> Result<()> {
        if self.processed && self.template.is_some() {
            cx.ui.warn("--processed has no effect with --template");
        }
        if self.import_existing_resources && self.method() == Method::Template {
            cx.ui.warn("--import-existing-resources has no effect without a change set");
        }
        for parameter in &self.parameters {
            let mut declared = Vec::new();
            for stack in stacks.iter().filter(|stack| parameter.applies_to(stack)) {
                let section = stack.template()?["Parameters"].as_object();
                declared.extend(section.into_iter().flat_map(|it| it.keys().map(String::as_str)));
            }
            let key = parameter.key.as_str();
            if !declared.contains(&key) {
                let meant = closest(key, declared).map(|it| format!("; did you mean {it}?"));
                let meant = meant.unwrap_or_default();
                cx.ui.warn(clean(&format!("no selected stack takes the parameter {key}{meant}")));
            }
        }
        Ok(())
    }

    /// The kind of change that makes the exit code 1.
    pub fn level(&self, cx: &Invocation) -> Level {
        let fails = match (self.fail_on, self.fail) {
            (Some(level), _) => return level,
            (None, Some(fails)) => fails,
            (None, None) => {
                // An assembly needs no context, so a damaged file does not stop its comparison.
                let saved = ContextFile::load(&cx.settings.project).unwrap_or_default().values;
                let context = app::context_sources(&cx.settings).merge(&saved);
                context.get(NO_FAIL_FLAG).is_some_and(|flag| *flag == false)
            }
        };
        if fails { Level::AnyChange } else { Level::Never }
    }
}
