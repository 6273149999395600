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
    /// Run the app and print a stack's template
    #[command(alias = "synthesize")]
    Synth(Box<synth::Args>),
    /// List the app's stacks
    #[command(visible_alias = "ls")]
    List(Box<list::Args>),
    /// Show what a deploy would change
    Diff(Box<diff::Args>),
    /// Check the templates against the app's rules and CloudFormation's
    Validate(Box<validate::Args>),
    /// Publish assets and deploy stacks
    Deploy(Box<deploying::Args>),
    /// Deploy again whenever a file changes
    Watch(Box<watch::Args>),
    /// Follow a stack's running operation to its end
    Attach(Box<attach::Args>),
    /// Show each stack's state, and whether it differs from the app
    Status(Box<status::Args>),
    /// Print the outputs of deployed stacks
    Outputs(Box<outputs::Args>),
    /// Print the events of each stack's latest operation
    Events(Box<events::Args>),
    /// Print the logs of deployed functions and log groups
    Logs(Box<logs::Args>),
    /// Say why a stack's last deploy failed
    Diagnose(Box<diagnose::Args>),
    /// Roll back stacks that are paused after a failure
    Rollback(Box<rollback::Args>),
    /// Delete stacks
    Destroy(Box<destroy::Args>),
    /// Set up the bucket, repository and roles that deploys use
    Bootstrap(Box<bootstrap::Args>),
    /// Show, check or reset cached context
    Context(Box<context::Args>),
    /// Show or set the library's feature flags
    Flags(Box<flags::Args>),
    /// Publish assets without deploying
    PublishAssets(Box<publish_assets::Args>),
    /// Bring existing resources into a stack
    Import(Box<import::Args>),
    /// Move renamed or moved resources instead of replacing them
    Refactor(Box<refactor::Args>),
    /// Take resources out of a stack without deleting them
    Orphan(Box<orphan::Args>),
    /// Find resources that were changed outside CloudFormation
    Drift(Box<drift::Args>),
    /// Delete published assets that nothing refers to
    Gc(Box<gc::Args>),
    /// Print templates as their macros and transforms leave them
    Expand(Box<expand::Args>),
    /// Show the construct tree
    Tree(Box<tree::Args>),
    /// Print a stack's metadata
    Metadata(Box<metadata::Args>),
    /// Start a project
    Init(Box<init::Args>),
    /// Start a Rust project from a template or a deployed stack
    Migrate(Box<migrate::Args>),
    /// Check the app, credentials, bootstrap stack and container program
    Doctor(Box<doctor::Args>),
    /// Show or stop the process that keeps the validator started
    Standby(standby::Args),
    /// Print shell completions or write man pages
    Completions(Box<completions::Args>),
    /// Say where the manual is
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
