//! The flags of `deploy`, and what they come to together with the settings files.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use kumiki_deploy::{Method, Request};
use kumiki_diff::{AcceptedRisk, Gate, Levels};
use kumiki_toolkit::DeployRequest;

use super::Inputs;
use crate::cli::levels;
use crate::settings::Settings;
use crate::terminal::Progress;

#[derive(clap::Args)]
#[group(id = "deploy")]
pub struct Args {
    /// Stack ids or glob patterns [default: the app's only stack]
    #[arg(value_name = "STACKS")]
    pub stacks: Vec<String>,
    /// Deploy every stack that is not in a stage
    #[arg(long)]
    pub all: bool,
    /// Do not also select the stacks that the selected ones depend on
    #[arg(long, short)]
    pub exclusively: bool,
    /// Succeed when the app has no stacks
    #[arg(long)]
    pub ignore_no_stacks: bool,
    /// Deploy even unchanged stacks, upload assets again, and do not ask before rolling back a
    /// stack that failed earlier
    #[arg(long, short)]
    force: bool,
    /// Which kinds of change need approval; separate several with commas
    /// [default: broadening,data-loss; when watching, never]
    #[arg(long, value_name = "LEVELS", value_parser = levels())]
    pub require_approval: Option<Levels>,
    /// Do not ask for approval of risky changes at or below this construct path, as in
    /// data-loss:Api/Cache
    #[arg(long, value_name = "[LEVEL:]PATH")]
    accept_risk: Vec<AcceptedRisk>,
    /// How to send the changes to CloudFormation [default: change-set]
    #[arg(long, short)]
    method: Option<MethodName>,
    /// With --no-execute, the same as --method prepare-change-set
    #[arg(long, hide = true, conflicts_with = "method")]
    execute: Option<bool>,
    /// The change set's name [default: cdk-deploy-change-set]
    #[arg(long, value_name = "NAME")]
    change_set_name: Option<String>,
    /// Import retained resources that already exist with the names in the template, instead of
    /// creating them
    #[arg(long)]
    import_existing_resources: bool,
    /// Also undo changes that were made outside CloudFormation
    #[arg(long)]
    revert_drift: bool,
    /// Do not wait for resources to stabilize; a failed stack then rolls back only with --rollback
    #[arg(long)]
    express: bool,
    #[command(flatten)]
    inputs: Inputs,
    /// Roll a stack back if its deploy fails [default: on, except with --express]
    #[arg(long)]
    rollback: Option<bool>,
    /// The same as --no-rollback
    #[arg(short = 'R', conflicts_with = "rollback")]
    keep_failed: bool,
    /// Write the stacks' outputs to this file, as JSON
    #[arg(long, short = 'O', value_name = "FILE")]
    outputs_file: Option<PathBuf>,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    pub toolkit_stack_name: Option<String>,
    /// How to show progress
    #[arg(long)]
    pub progress: Option<Progress>,
    /// How many stacks to work on in parallel
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroUsize,
    /// Build and publish assets in parallel [default: on]
    #[arg(long)]
    asset_parallelism: Option<bool>,
    /// How many container images to build in parallel
    #[arg(long, value_name = "N", default_value = "1")]
    asset_build_concurrency: NonZeroUsize,
    /// Build all container images before the first stack starts to deploy
    #[arg(long, default_value_t = true)]
    asset_prebuild: bool,
    /// With the legacy synthesizer, keep the deployed version of this asset
    #[arg(long, short = 'E', value_name = "ID")]
    build_exclude: Vec<String>,
    #[command(flatten)]
    hotswap: super::hotswap::Args,
    /// Deploy again whenever a file changes
    #[arg(long)]
    pub watch: bool,
    /// Show the logs of Lambda functions and log groups while watching [default: on]
    #[arg(long)]
    pub logs: Option<bool>,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// Create a change set, check it, and execute it
    ChangeSet,
    /// Create or update the stack directly, without executing a change set
    Direct,
    /// Create a change set for review, and do not execute it
    PrepareChangeSet,
    /// Execute a change set that was prepared earlier
    ExecuteChangeSet,
}

impl Args {
    /// `publishing` holds the usual options, which the flags then change.
    pub fn request(
        &self,
        settings: &Settings,
        publishing: kumiki_publish::Options,
    ) -> Result<DeployRequest> {
        let parallel =
            settings.files.or(self.asset_parallelism, "assetParallelism")?.unwrap_or(true);
        Ok(DeployRequest {
            stacks: self.stacks.clone(),
            all: self.all,
            exclusively: self.exclusively,
            ignore_no_stacks: self.ignore_no_stacks,
            request: self.for_each_stack(settings)?,
            publishing: kumiki_publish::Options {
                force: self.force,
                transfers: if parallel { publishing.transfers } else { 1 },
                builds: if parallel { self.asset_build_concurrency.get() } else { 1 },
                build_exclude: self.build_exclude.clone(),
                ..publishing
            },
            outputs_file: settings.files.or(self.outputs_file.clone(), "outputsFile")?,
        })
    }

    fn for_each_stack(&self, settings: &Settings) -> Result<Request> {
        let method = match (self.method, self.execute) {
            (Some(MethodName::Direct), _) => Method::Direct,
            (Some(MethodName::PrepareChangeSet), _) | (None, Some(false)) => Method::Prepare,
            (Some(MethodName::ExecuteChangeSet), _) => Method::Execute,
            _ => Method::ChangeSet,
        };
        self.check_flags_against(method)?;
        let hotswap = self.hotswap.request(settings, self.watch)?;
        ensure!(
            hotswap.is_none() || matches!(method, Method::ChangeSet | Method::Direct),
            "a hotswap cannot be combined with preparing or executing a change set"
        );
        // The official CLI reads `requireApproval` too, and knows only its own levels.
        let stored =
            settings.levels("kumiki.requireApproval")?.or(settings.levels("requireApproval")?);
        let accepted = settings.accepted_risks(&self.accept_risk)?;
        let rollback = self.rollback.or(self.keep_failed.then_some(false));
        let gate = Gate { levels: self.require_approval.or(stored), accepted };
        Ok(Request {
            method,
            change_set_name: self.change_set_name.clone(),
            guards_takeover: !gate.is_off(),
            gate,
            force: self.force,
            rollback: settings.files.or(rollback, "rollback")?,
            express: self.express,
            import_existing_resources: self.import_existing_resources,
            revert_drift: self.revert_drift,
            hotswap,
            concurrency: self.concurrency.get(),
            prebuild: self.asset_prebuild,
            ..self.inputs.request(settings)?
        })
    }

    /// Refuses the flags that the method could only ignore.
    fn check_flags_against(&self, method: Method) -> Result<()> {
        let of_change_sets = [
            ("--import-existing-resources", self.import_existing_resources),
            ("--revert-drift", self.revert_drift),
        ];
        let (name, others) = match method {
            Method::Direct => {
                ("direct", vec![("--change-set-name", self.change_set_name.is_some())])
            }
            Method::Execute => ("execute-change-set", self.inputs.given().into()),
            Method::ChangeSet | Method::Prepare => return Ok(()),
        };
        match of_change_sets.into_iter().chain(others).find(|(_, given)| *given) {
            Some((flag, _)) => bail!("{flag} cannot be used with --method {name}"),
            None => Ok(()),
        }
    }
}
