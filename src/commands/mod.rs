//! One module a command: its flags, and how its result is printed. The toolkit does the work.

pub mod attach;
pub mod bootstrap;
pub mod completions;
pub mod context;
pub mod destroy;
pub mod diagnose;
pub mod diff;
pub mod docs;
pub mod doctor;
pub mod drift;
pub mod events;
pub mod expand;
pub mod flags;
pub mod gc;
pub mod import;
pub mod inert;
pub mod init;
pub mod list;
pub mod logs;
pub mod metadata;
pub mod migrate;
pub mod orphan;
pub mod outputs;
pub mod publish_assets;
pub mod refactor;
pub mod rollback;
pub mod standby;
pub mod status;
pub mod synth;
pub mod tree;
pub mod validate;
pub mod watch;

use std::process::ExitCode;

use anyhow::Result;

use crate::deploying;
use crate::invocation::Invocation;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Synthesize the app and print a stack's CloudFormation template
    #[command(alias = "synthesize")]
    Synth(Box<synth::Args>),
    /// List the app's stacks
    #[command(visible_alias = "ls")]
    List(Box<list::Args>),
    /// Show what a deploy would change
    ///
    /// Compares each stack of the app with the deployed stack. The diff is empty only when a deploy
    /// would do nothing. To make a difference fail a CI job, pass --fail or --fail-on.
    Diff(Box<diff::Args>),
    /// Check the templates for errors without deploying them
    Validate(Box<validate::Args>),
    /// Publish assets and deploy stacks
    ///
    /// Checks all the selected stacks before it changes any, and skips those without differences.
    /// By default it asks for approval if the changes broaden permissions or lose data.
    Deploy(Box<deploying::Args>),
    /// Deploy again whenever a file changes
    ///
    /// By default this hotswaps: it updates resources such as Lambda functions directly, without
    /// CloudFormation. Use it on development stacks only. The key `watch` in cdk.json says which
    /// files to watch.
    Watch(Box<watch::Args>),
    /// Wait for a stack operation to finish, and report its outcome
    ///
    /// Use this after Ctrl-C, or after a deploy that ended with "outcome unknown". Exits with 1 if
    /// the operation failed.
    Attach(Box<attach::Args>),
    /// Show each stack's status, and whether it differs from the app
    Status(Box<status::Args>),
    /// Print the outputs of deployed stacks
    Outputs(Box<outputs::Args>),
    /// Print the events of each stack's latest operation
    Events(Box<events::Args>),
    /// Print the logs of deployed Lambda functions and log groups
    Logs(Box<logs::Args>),
    /// Explain why a stack's last deploy failed
    Diagnose(Box<diagnose::Args>),
    /// Roll back stacks that failed and were not rolled back
    Rollback(Box<rollback::Args>),
    /// Delete stacks
    Destroy(Box<destroy::Args>),
    /// Create the S3 bucket, ECR repository and IAM roles that deploys use
    Bootstrap(Box<bootstrap::Args>),
    /// Show context values, or check, refresh or remove saved lookups
    Context(Box<context::Args>),
    /// Show or set the feature flags of aws-cdk-lib
    Flags(Box<flags::Args>),
    /// Publish assets without deploying
    PublishAssets(Box<publish_assets::Args>),
    /// Import existing AWS resources into a stack
    Import(Box<import::Args>),
    /// Keep the deployed resources of constructs that were renamed or moved
    ///
    /// A plain deploy would replace those resources with new, empty ones. This command moves them
    /// to their new logical ids or stacks with CloudFormation's stack refactoring, and then deploys
    /// the stacks that changed.
    Refactor(Box<refactor::Args>),
    /// Remove resources from a stack without deleting them
    Orphan(Box<orphan::Args>),
    /// Find resources that were changed outside CloudFormation
    Drift(Box<drift::Args>),
    /// Delete unused assets from the bootstrap bucket and repository
    Gc(Box<gc::Args>),
    /// Print templates after their macros and transforms have run
    Expand(Box<expand::Args>),
    /// Show the construct tree
    Tree(Box<tree::Args>),
    /// Print the metadata that a stack's constructs recorded
    Metadata(Box<metadata::Args>),
    /// Create a new CDK project
    Init(Box<init::Args>),
    /// Create a Rust project from a template or a deployed stack
    Migrate(Box<migrate::Args>),
    /// Check the app's command, credentials, bootstrap stack and Docker
    Doctor(Box<doctor::Args>),
    /// Show or stop the background processes that speed up the next synth
    Standby(standby::Args),
    /// Print shell completions or write man pages
    Completions(Box<completions::Args>),
    /// Print where to find the manual
    #[command(alias = "doc")]
    Docs,
    /// Print the version
    Version,
    /// Print the names that can end a command line; the completion scripts call this
    #[command(hide = true)]
    CompleteNames(completions::names::Args),
    #[command(flatten)]
    Inert(inert::Command),
}

impl Command {
    pub async fn run(self, cx: &Invocation) -> Result<ExitCode> {
        // Boxed, so that the stack holds one command's future and not room for the largest.
        match self {
            Self::Synth(args) => Box::pin(synth::run(cx, *args)).await,
            Self::List(args) => Box::pin(list::run(cx, *args)).await,
            Self::Diff(args) => Box::pin(diff::run(cx, *args)).await,
            Self::Deploy(args) => Box::pin(deploying::run(cx, *args)).await,
            Self::Watch(args) => Box::pin(watch::run(cx, *args)).await,
            Self::Attach(args) => Box::pin(attach::run(cx, *args)).await,
            Self::Status(args) => Box::pin(status::run(cx, *args)).await,
            Self::Outputs(args) => Box::pin(outputs::run(cx, *args)).await,
            Self::Events(args) => Box::pin(events::run(cx, *args)).await,
            Self::Logs(args) => Box::pin(logs::run(cx, *args)).await,
            Self::Diagnose(args) => Box::pin(diagnose::run(cx, *args)).await,
            Self::Flags(args) => Box::pin(flags::run(cx, *args)).await,
            Self::Validate(args) => Box::pin(validate::run(cx, *args)).await,
            Self::Rollback(args) => Box::pin(rollback::run(cx, *args)).await,
            Self::Destroy(args) => Box::pin(destroy::run(cx, *args)).await,
            Self::Bootstrap(args) => Box::pin(bootstrap::run(cx, *args)).await,
            Self::Context(args) => Box::pin(context::run(cx, *args)).await,
            Self::PublishAssets(args) => Box::pin(publish_assets::run(cx, *args)).await,
            Self::Import(args) => Box::pin(import::run(cx, *args)).await,
            Self::Refactor(args) => Box::pin(refactor::run(cx, *args)).await,
            Self::Orphan(args) => Box::pin(orphan::run(cx, *args)).await,
            Self::Drift(args) => Box::pin(drift::run(cx, *args)).await,
            Self::Gc(args) => Box::pin(gc::run(cx, *args)).await,
            Self::Expand(args) => Box::pin(expand::run(cx, *args)).await,
            Self::Tree(args) => Box::pin(tree::run(cx, *args)).await,
            Self::Metadata(args) => Box::pin(metadata::run(cx, *args)).await,
            Self::Init(args) => Box::pin(init::run(cx, *args)).await,
            Self::Migrate(args) => Box::pin(migrate::run(cx, *args)).await,
            Self::Doctor(args) => Box::pin(doctor::run(cx, *args)).await,
            Self::Standby(args) => standby::run(&cx.ui, &args),
            Self::Completions(args) => completions::run(&cx.ui, *args),
            Self::CompleteNames(args) => completions::names::run(cx, args),
            Self::Inert(command) => Ok(inert::run(&cx.ui, &command)),
            Self::Docs => docs::run(&cx.ui),
            Self::Version => {
                cx.ui.out(concat!("kumiki ", env!("CARGO_PKG_VERSION")))?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }

    /// Whether a Node plugin could change the outcome.
    pub fn uses_plugins(&self) -> bool {
        !matches!(
            self,
            Self::Init(_)
                | Self::Standby(_)
                | Self::Completions(_)
                | Self::CompleteNames(_)
                | Self::Inert(_)
                | Self::Docs
                | Self::Version
        )
    }
}
