//! The flags of `kumiki diff`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use kumiki_deploy::{HotswapRequest, Request};
use kumiki_diff::{AcceptedRisk, Gate, Level, Levels};
use kumiki_toolkit::{DiffMethod, DiffRequest, Project};

use crate::cli::levels;
use crate::deploying::Inputs;
use crate::invocation::Invocation;
use crate::settings::Settings;

/// The feature flag that, set to `false`, makes any difference a failure.
const NO_FAIL_FLAG: &str = "aws-cdk:enableDiffNoFail";

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or glob patterns [default: the stacks that are not in a stage]
    #[arg(value_name = "STACKS")]
    pub stacks: Vec<String>,
    /// Do not also select the stacks that the selected ones depend on
    #[arg(long, short)]
    pub exclusively: bool,
    /// How to find out which resources will be replaced
    #[arg(long, short, value_enum, default_value_t = Method::Auto)]
    method: Method,
    /// Off, the same as --method template
    #[arg(long, alias = "changeset", default_value_t = true, hide = true)]
    change_set: bool,
    /// The name of the temporary change set
    #[arg(long, value_name = "NAME")]
    pub change_set_name: Option<String>,
    #[command(flatten)]
    inputs: Inputs,
    /// Compare one stack with this JSON or YAML file instead of the deployed stack
    #[arg(long, value_name = "FILE")]
    pub template: Option<PathBuf>,
    /// Compare with the cloud assembly in this folder instead of the deployed stacks
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
    /// Compare the templates after their transforms have run
    #[arg(long)]
    pub processed: bool,
    /// Show what `deploy --hotswap` would change, and what cannot be hotswapped
    #[arg(long)]
    hotswap: bool,
    /// Show which new resources a deploy with this flag would import
    #[arg(long)]
    pub import_existing_resources: bool,
    /// Mark resources that are removed in one place and added unchanged in another
    #[arg(long)]
    pub include_moves: bool,
    /// List the files that change in each Lambda function and layer
    #[arg(long)]
    pub assets: bool,
    /// The same as --fail-on any-change
    #[arg(long)]
    fail: Option<bool>,
    /// Exit with 1 if the diff has these kinds of change; separate several with commas
    #[arg(long, value_name = "LEVELS", value_parser = levels())]
    fail_on: Option<Levels>,
    /// Do not fail for risky changes at or below this construct path, as in data-loss:Api/Cache
    #[arg(long, value_name = "[LEVEL:]PATH")]
    accept_risk: Vec<AcceptedRisk>,
    /// Show only changes to permissions and security group rules
    #[arg(long)]
    pub security_only: bool,
    /// How many unchanged lines to show around a change in a long value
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
    /// Also write the JSON to this file
    #[arg(long, value_name = "FILE")]
    pub json_file: Option<PathBuf>,
    /// Also write the Markdown to this file
    #[arg(long, value_name = "FILE")]
    pub markdown_file: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// Use a change set if one can be created, and otherwise compare the templates
    Auto,
    /// Use a change set, and fail if one cannot be created
    ChangeSet,
    /// Only compare the templates, which needs just read access
    Template,
}

impl Args {
    pub fn request(&self, settings: &Settings) -> Result<DiffRequest> {
        Ok(DiffRequest {
            stacks: self.stacks.clone(),
            exclusively: self.exclusively,
            method: match self.method() {
                Method::Auto => DiffMethod::Auto,
                Method::ChangeSet => DiffMethod::ChangeSet,
                Method::Template => DiffMethod::Template,
            },
            template: self.template.clone(),
            against: self.against.clone(),
            processed: self.processed,
            assets: self.assets,
            include_moves: self.include_moves,
            request: Request {
                change_set_name: self.change_set_name.clone(),
                import_existing_resources: self.import_existing_resources,
                hotswap: self.hotswap.then(HotswapRequest::default),
                ..self.inputs.request(settings)?
            },
        })
    }

    fn method(&self) -> Method {
        match self.method {
            Method::Auto if !self.change_set || self.hotswap || self.template.is_some() => {
                Method::Template
            }
            Method::Auto if self.against.is_some() => Method::Template,
            chosen => chosen,
        }
    }

    /// Refuses flags that contradict each other.
    pub fn check(&self) -> Result<()> {
        let (file, no_change_set) = (self.template.is_some(), self.method() == Method::Template);
        let method = if file { "--template" } else { "--method template" };
        let is_one_file = self.json_file.is_some() && self.json_file == self.markdown_file;
        let against = self.against.is_some();
        let conflicts = [
            (against && file, "--against", "--template"),
            (against && !no_change_set, "--against", "--method change-set"),
            (against && self.change_set_name.is_some(), "--against", "--change-set-name"),
            (against && self.processed, "--against", "--processed"),
            (against && self.assets, "--against", "--assets"),
            (against && self.hotswap, "--against", "--hotswap"),
            (self.fail.is_some() && self.fail_on.is_some(), "--fail", "--fail-on"),
            (self.json && self.markdown, "--json", "--markdown; for both, use --markdown-file"),
            (is_one_file, "--json-file", "--markdown-file of the same name"),
            (file && !no_change_set, "--method change-set", "--template"),
            (file && self.import_existing_resources, "--import-existing-resources", "--template"),
            (self.hotswap && file, "--hotswap", "--template"),
            (self.hotswap && self.processed, "--hotswap", "--processed"),
            (self.hotswap && !no_change_set, "--hotswap", "--method change-set"),
            (no_change_set && self.change_set_name.is_some(), "--change-set-name", method),
        ];
        match conflicts.into_iter().find(|(given, ..)| *given) {
            Some((_, first, second)) => bail!("{first} cannot be used with {second}"),
            None => Ok(()),
        }
    }

    /// Names what was given and has no effect.
    pub fn warn_of_unused(&self, cx: &Invocation) {
        if self.processed && self.template.is_some() {
            cx.ui.warn("--processed has no effect with --template");
        }
        let [_, settings @ ..] = self.inputs.given();
        for (flag, _) in settings.iter().filter(|(_, given)| *given && self.template.is_some()) {
            cx.ui.warn(format!("{flag} has no effect with --template"));
        }
        if self.import_existing_resources && self.method() == Method::Template {
            cx.ui.warn("--import-existing-resources has no effect without a change set");
        }
    }

    /// What makes the exit code 1.
    pub fn gate(&self, settings: &Settings, project: &Project) -> Result<Gate> {
        let stored = settings.levels("kumiki.failOn")?.filter(|_| self.fail.is_none());
        let levels = self.fail_on.or(stored).unwrap_or_else(|| self.level(project).into());
        Ok(Gate { levels: Some(levels), accepted: settings.accepted_risks(&self.accept_risk)? })
    }

    fn level(&self, project: &Project) -> Level {
        let fails = match self.fail {
            Some(fails) => fails,
            None => {
                // An assembly needs no context, so a damaged file does not stop its comparison.
                let context = project.merged_context();
                let context =
                    context.unwrap_or_else(|_| project.context.merge(&Default::default()));
                context.get(NO_FAIL_FLAG).is_some_and(|flag| *flag == false)
            }
        };
        if fails { Level::AnyChange } else { Level::Never }
    }
}
