//! The failures for which the caller has a remedy to add, or words of its own.

use std::path::PathBuf;

use kumiki_aws::Environment;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no app")]
    NoApp { folder: PathBuf },
    #[error("there is no app, and no stack is named")]
    NoAppOrName,
    #[error("no deployed function or log group {0}")]
    NoLogs(String),
    #[error("the app reports no feature flags")]
    NoFeatureFlags,
    #[error("a stack name applies only when the app is a template file")]
    StackNameForProgram,
    #[error("this template could be the deployed stack {earlier}, or {configured} as {} says", file.display())]
    TwoStacks { earlier: String, configured: String, file: PathBuf },
    #[error("{} describes another stack, and would change the settings of {stack}", file.display())]
    OtherStacksSettings { stack: String, file: PathBuf },
    #[error(
        "the stack {0} seems to be another project's, as it has few or none of this template's resources"
    )]
    OtherProject(String),
    #[error("this has to run the app, and the app is an assembly or a template")]
    NotAProgram,
    #[error("synthesis finished with warnings")]
    Warnings,
    #[error("the templates hold dummy values in place of:\n  {}", .0.join("\n  "))]
    Dummies(Vec<String>),
    #[error("the lookups cannot be repeated while lookups are off")]
    LookupsOff,

    /// `catalogue` says what there is to select.
    #[error("{problem}")]
    Selection { problem: String, catalogue: String },
    #[error("this app has more than one stack")]
    SeveralStacks { catalogue: String },
    #[error("stacks are named, and all of them are asked for too")]
    NamedAndAll,
    #[error("{work} takes exactly one stack, but these are selected: {}", ids.join(", "))]
    NotOneStack { work: &'static str, ids: Vec<String> },
    #[error("{0}")]
    NoEnvironment(String),
    #[error("no environment of the app matches {glob:?}")]
    UnmatchedEnvironment { glob: String, known: Vec<String> },

    #[error("the comparison needs a change set, and none could be made")]
    NoChangeSet(#[source] kumiki_deploy::Error),
    #[error("only a change set can run the transforms, and none could be made")]
    NotProcessed(#[source] kumiki_deploy::Error),
    #[error("cannot bootstrap {environment}")]
    Bootstrap { environment: Environment, source: kumiki_bootstrap::Error },

    #[error("there is no terminal on which to ask for the resources")]
    NoMapping,
    #[error("{from}: {place} is not an object of the right form")]
    BadMapping { from: String, place: String },
    #[error("{} lists existing resources, which must be imported before any change set is prepared", .0.display())]
    MigrationPending(PathBuf),

    #[error("{} is no override file: {source}", file.display())]
    BadOverrides { file: PathBuf, source: serde_json::Error },
    #[error(
        "{old} and {new} are not a deployed resource that the app has dropped and a new one of its type"
    )]
    NoSuchMove { old: String, new: String },
    #[error("the resources are moved, but the deploy afterwards did not succeed")]
    DeployAfterMoves(#[source] kumiki_deploy::Error),
    #[error("{0} is not inside a stack of this app")]
    NoConstructPath(String),
    /// `own` is the stack's id, if the app still has it.
    #[error("{name} is not known as a deployed stack that has left this app")]
    NotRemoved { name: String, own: Option<String> },

    #[error("no selected stack uses the macro {name}")]
    UnusedMacro { name: String, meant: Option<String> },
    #[error("cannot find the macro {name}")]
    NoMacro { name: String, source: anyhow::Error },
    /// A transform needs the value of this parameter or pseudo parameter.
    #[error("{source}")]
    NoValue { name: String, source: anyhow::Error },

    #[error("cannot watch that many folders")]
    TooManyFolders(#[source] notify::Error),
}
