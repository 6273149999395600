//! What the user should know while the work goes on. Each states a fact and offers no remedy.

use std::path::{Path, PathBuf};

use kumiki_assembly::{SCHEMA_MAJOR, Stack};
use kumiki_aws::AwsError;
use kumiki_deploy::{Candidate, Identifier, Running, UnusedParameter};

#[derive(thiserror::Error)]
pub enum Notice<'a> {
    #[error("{0}")]
    Aws(&'a kumiki_aws::Warning),
    #[error("the feature flag {0} is the text \"false\", which counts as on")]
    QuotedFeatureFlag(&'a str),
    #[error(
        "the assembly has schema version {0}, newer than {SCHEMA_MAJOR}; going on, as everything in its manifest is known"
    )]
    NewerSchema(&'a str),
    #[error("could not look up {key}: {why}")]
    LookupFailed { key: &'a str, why: &'a str },
    #[error("the app still reports {0} as missing, and uses a dummy value")]
    StillMissing(&'a str),
    #[error("Running the app without its saved lookups, to learn which it makes")]
    FindingLookups,
    #[error("Running the app to validate the assembly, which the last command left out")]
    ValidatingLate,
    #[error("{0}")]
    Unvalidated(&'a kumiki_synth::Error),

    #[error("{} is not used, as this template is deployed as {stack}, which is not the stack that it describes", file.display())]
    SamConfigLeftOut { file: &'a Path, stack: &'a str },
    #[error("cannot tell whether this template is deployed as {name}: {cause}")]
    StackUnknown { name: &'a str, cause: &'a AwsError },

    #[error("Running the app to try {0} flags")]
    TryingFlags(usize),
    #[error("{}: CloudFormation has not checked it: {cause}", stack.id)]
    NotValidatedOnline { stack: &'a Stack, cause: &'a kumiki_deploy::Error },

    #[error("The app has no stacks.")]
    NoStacks,
    #[error("Including {kind} stacks: {}", ids.join(", "))]
    IncludedStacks { kind: &'a str, ids: &'a [&'a str] },
    #[error("Stacks in stages are left out; to select them use {0}")]
    StagesLeftOut(&'a str),
    /// `catalogue` says what there is to select.
    #[error("{}", problems.join("\n"))]
    Unmatched { problems: &'a [String], catalogue: &'a str },
    #[error("no selected stack takes the parameter {}{}", .0.name, did_you_mean(.0.meant.as_deref()))]
    UnusedParameter(&'a UnusedParameter),
    #[error("{} is no longer in the app; a deploy leaves it as it is", .0.id)]
    LeftTheApp(&'a Stack),
    #[error("{}: comparing templates only, as no change set could be made: {cause}", stack.id)]
    NoChangeSet { stack: &'a Stack, cause: &'a kumiki_deploy::Error },

    #[error("the stack {} is no longer in the app, and is still deployed in {}", .0.name, .0.environment_name())]
    Removed(&'a Stack),

    #[error("the operation on {} goes on in AWS", .0.target.stack.id)]
    StillRunning(&'a Running),
    #[error("{}: cancelling the update", .0.target.stack.id)]
    Cancelling(&'a Running),
    #[error("{} was not cancelled: {cause}", update.target.stack.id)]
    NotCancelled { update: &'a Running, cause: &'a AwsError },

    #[error("an import leaves out the app's changes to these resources: {}", .0.join(", "))]
    ChangesLeftOut(&'a [&'a str]),
    #[error("{}: importing {}", .0, pairs(.1))]
    Importing(&'a Candidate<'a>, &'a Identifier),
    #[error("{0}: not in the mapping, skipped")]
    NotInMapping(&'a Candidate<'a>),
    #[error("{0}: skipped")]
    NotImported(&'a Candidate<'a>),
    #[error("{0}: this type's identifier is unknown")]
    UnknownIdentifier(&'a Candidate<'a>),
    #[error("the mapping names `{id}`, which the stack lacks{}", did_you_mean(*meant))]
    UnknownLogicalId { id: &'a str, meant: Option<&'a str> },
    #[error("{} names no resource of this app, so nothing is imported", .0.display())]
    MigrationUnused(&'a Path),

    #[error("No selected stack uses a transform, so there is nothing to expand.")]
    NoTransforms,
    #[error("{}: transforms are given no value for {}", stack.id, names.join(", "))]
    UnknownParameters { stack: &'a Stack, names: &'a [&'a str] },
    #[error("Macro {name}: running {from}")]
    RunningMacro { name: &'a str, from: &'a str },
    #[error("the macro {name} runs without {}", left_out.join(", "))]
    MacroLacks { name: &'a str, left_out: &'a [String] },
    #[error("the macro {name} cannot run from this app, as {why}")]
    MacroNotLocal { name: &'a str, why: &'a kumiki_transform::Unrunnable },
    #[error("{0} stands in for the account")]
    StandInAccount(&'a str),
    #[error("Transform {0}: asking CloudFormation for a change set")]
    HostedTransform(&'a str),

    #[error("the pattern `{0}` in watch.include matches no file that is watched")]
    NothingToWatch(&'a str),
    #[error("Watching for changes.")]
    Watching,
    #[error("{}", changed(.0))]
    Changed(&'a [PathBuf]),
    #[error("{0}")]
    LogsUnreadable(&'a str),
}

impl std::fmt::Debug for Notice<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{self}")
    }
}

fn did_you_mean(meant: Option<&str>) -> String {
    meant.map(|meant| format!("; did you mean {meant}?")).unwrap_or_default()
}

fn pairs(identifier: &Identifier) -> String {
    let pairs: Vec<_> = identifier.iter().map(|(name, value)| format!("{name}={value}")).collect();
    pairs.join(", ")
}

fn changed(files: &[PathBuf]) -> String {
    match files {
        [] => "Files changed".to_owned(),
        [only] => format!("{} changed", only.display()),
        [first, rest @ ..] => format!("{} and {} more changed", first.display(), rest.len()),
    }
}
