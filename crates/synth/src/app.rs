//! An app, and one run of it.

use std::path::PathBuf;
use std::process::Command;

use kumiki_assembly::{Assembly, MANIFEST_FILE};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::invocation::{Invocation, log_no_next_run};
use crate::last_run::{Unchecked, forget_last_run};
use crate::launch::{Access, Report, Step};
use crate::process::{self, AppProcess, Ended};
use crate::standby::next_run::NextRun;
use crate::{ContextSources, Driver, Error, Event, Standby, unvalidated};

/// The stacks whose assets the app must really build. The others get stand-ins, and must not be
/// deployed from that assembly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bundling {
    All,
    None,
    Only(Vec<String>),
}

impl Bundling {
    /// Bundles just the stacks of `patterns` when their dependencies are left out, else all.
    pub fn for_selection(patterns: &[String], exclusively: bool) -> Self {
        // The app matches the patterns itself, and its globs agree with ours only on stars.
        let are_plain = patterns.iter().all(|text| !text.contains(['(', '[', '{', '!', '\\', '#']));
        let reaches_parent = patterns.iter().any(|text| text.ends_with("/**"));
        if exclusively && !patterns.is_empty() && are_plain && !reaches_parent {
            Self::Only(patterns.to_vec())
        } else {
            Self::All
        }
    }

    pub(crate) fn patterns(&self) -> Value {
        match self {
            Self::All => json!(["**"]),
            Self::None => json!([]),
            Self::Only(patterns) => json!(patterns),
        }
    }
}

/// What becomes of the report of the library's own validation, which takes seconds to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Validation {
    Needed,
    /// The command never reads it. An assembly without it serves no command that does.
    Unread,
    /// The user has turned it off.
    Refused,
}

/// The settings that reach the app as context.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Switches {
    pub path_metadata: bool,
    pub asset_metadata: bool,
    pub version_reporting: bool,
    pub staging: bool,
}

/// An app, and all that it is given apart from the saved context.
#[derive(Clone, Debug)]
pub struct App {
    /// A shell command, or the path of a script.
    pub command: String,
    /// A shell command that runs before each run of the app.
    pub build: Option<String>,
    /// The absolute path of the folder in which both run.
    pub project: PathBuf,
    /// As the user wrote it, since the app is given it that way.
    pub output: PathBuf,
    /// Added to our own environment, for the app and the build.
    pub variables: Vec<(&'static str, String)>,
    pub context: ContextSources,
    pub switches: Switches,
    pub bundling: Bundling,
    pub validation: Validation,
    pub standby: Option<Standby>,
}

/// What is wanted of a run beside its assembly.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extras {
    /// A report of what the app reads.
    pub trace_reads: bool,
    /// Whether another run like it may follow, for which the standby can start a process.
    pub is_repeated: bool,
}

/// How a run ended. An app that fails may still have recorded the lookups that it needs.
pub(crate) enum Run {
    Succeeded(Assembly, Report),
    Failed { error: Error, partial: Option<Assembly> },
}

impl App {
    pub(crate) fn output_folder(&self) -> PathBuf {
        self.project.join(&self.output)
    }

    pub(crate) async fn build(&self, driver: &impl Driver) -> Result<(), Error> {
        match &self.build {
            Some(build) => process::run_build(&self.project, build, &self.variables, driver).await,
            None => Ok(()),
        }
    }

    /// Runs the app with `context`. The caller holds the write lock.
    pub(crate) async fn run(
        &self,
        context: Map<String, Value>,
        extras: Extras,
        driver: &impl Driver,
    ) -> Result<Run, Error> {
        let output = self.output_folder();
        forget_last_run(&output)?;
        let Invocation { line, command, launch, next, wishes, _overflow } =
            self.invocation(context.clone(), extras, driver)?;
        let start_next = |library: &[PathBuf]| {
            if let Some(Err(error)) = next.as_ref().map(|it| it.start(library)) {
                log_no_next_run(&error);
            }
        };

        let unchecked = Unchecked::new(&output);
        let app = AppProcess { command, waiting: next.as_ref() };
        let was_waiting = next.as_ref().is_some_and(NextRun::is_waiting);
        let ended = match &launch.type_check {
            None => Ok((process::run_app(app, &line, driver).await?, Vec::new())),
            Some(check) => {
                let check = self.check_types(check, wishes.early_start, driver);
                process::run_checked(app, check, &line, driver).await?
            }
        };
        let (Ended { status, dummy, early_report }, checked) = ended.map_err(|status| {
            // The app was stopped, so only the run before can say whether it needs a terminal.
            if was_waiting {
                start_next(&[]);
            }
            Error::AppFailed { command: line.clone(), status, dummy: None }
        })?;
        let was_early = early_report.is_some();
        let mut report = early_report.unwrap_or_else(|| launch.report());
        report.accesses.extend(checked.into_iter().map(|file| (Access::Read, file)));
        if was_early && report.may_need_terminal(!status.success()) {
            drop(unchecked);
            driver.emit(Event::StandbyUnused("the app may need a terminal, so it runs again"));
            let extras = Extras { is_repeated: false, ..extras };
            return Box::pin(self.run(context, extras, driver)).await;
        }
        if !report.may_need_terminal(false) {
            start_next(&report.library_files());
        }
        if self.validation == Validation::Unread && output.join(MANIFEST_FILE).exists() {
            unvalidated::mark(&output)?;
        }
        unchecked.keep();

        if !status.success() {
            let error = Error::AppFailed { command: line, status, dummy };
            return Ok(Run::Failed { error, partial: Assembly::load(&output).ok() });
        }
        if !output.join(MANIFEST_FILE).exists() {
            return Err(Error::NoAssembly { command: line, output: self.output.clone() });
        }
        match &report.standby_unused {
            Some(why) => self.explain_standby(why, driver),
            None if report.standby_used => tracing::debug!("the standby validated the templates"),
            None if wishes.standby.is_some() && !report.is_from_node => {
                self.explain_standby("it serves only the usual Node and Python commands", driver);
            }
            None => {}
        }
        Ok(Run::Succeeded(Assembly::load(&output)?, report))
    }

    pub(crate) fn command(&self, step: &Step) -> Command {
        if step.line != self.command {
            tracing::debug!("starting {}", step.line);
        }
        let mut command = process::command(&self.project, &step.line, &self.variables);
        command.envs(step.variables.iter().cloned());
        command
    }

    /// Only a user who asked for the standby is told that the app did without it.
    pub(crate) fn explain_standby(&self, why: &str, driver: &impl Driver) {
        match self.standby {
            Some(Standby::Lasting) if self.validation == Validation::Needed => {
                driver.emit(Event::StandbyUnused(why))
            }
            _ => tracing::debug!("the standby was not used: {why}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Bundling;

    #[test]
    fn bundling_is_limited_only_by_patterns_that_the_app_reads_as_we_do() {
        let bundling = |pattern: &str, exclusively| {
            Bundling::for_selection(&[pattern.to_owned()], exclusively)
        };
        assert_eq!(bundling("Prod/*", true), Bundling::Only(vec!["Prod/*".into()]));
        assert_eq!(bundling("Prod/*", false), Bundling::All);
        assert_eq!(bundling("(Api|Web)", true), Bundling::All);
        assert_eq!(Bundling::for_selection(&[], true), Bundling::All);
    }
}
