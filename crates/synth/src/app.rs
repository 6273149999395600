//! One run of the app: what it is given, and what it leaves behind.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::process::Command;

use kumiki_assembly::{Assembly, MANIFEST_FILE, SCHEMA_VERSION, VALIDATION_REPORT_FILE};
use kumiki_platform::{ENVIRONMENT_BUDGET, is_executable, js_json, quote};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::launch::{Access, Launch, Report, Step, Wishes};
use crate::process::{self, AppProcess, Ended};
use crate::standby::next_run::NextRun;
use crate::{ContextSources, Driver, Error, Event, Standby, unvalidated};

/// The release of the official CLI whose protocol we speak. Libraries compare it with their needs.
const PROTOCOL_CLI_VERSION: &str = "2.1149.0";
const CONTEXT_VARIABLE: &str = "CDK_CONTEXT_JSON";
const OVERFLOW_VARIABLE: &str = "CONTEXT_OVERFLOW_LOCATION_ENV";
const ERROR_FILE: &str = "error.txt";
const COUNTERS_FILE: &str = "performance-counters.json";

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

    fn patterns(&self) -> Value {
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

/// The folder of a run whose result has not passed its type check or been marked yet. If the run
/// fails or is stopped before that, what the app wrote must not pass for an assembly.
struct Unchecked<'a>(Option<&'a Path>);

impl Drop for Unchecked<'_> {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.0.map(forget_last_run) {
            tracing::debug!("cannot remove the unchecked assembly: {error}");
        }
    }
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
        mut context: Map<String, Value>,
        extras: Extras,
        driver: &impl Driver,
    ) -> Result<Run, Error> {
        let output = self.output_folder();
        forget_last_run(&output)?;
        let line = command_line(&self.project, &self.command);
        let settings = self.standby.map(Standby::settings).transpose().unwrap_or_else(|error| {
            self.explain_standby(&error.to_string(), driver);
            None
        });
        let wishes = Wishes {
            trace_reads: extras.trace_reads,
            standby: settings.clone().filter(|_| self.validation == Validation::Needed),
            early_start: extras.is_repeated && settings.is_some(),
            is_colored: self.allows_color(),
        };
        let mut launch = Launch::plan(&self.project, &line, &wishes);
        let mut command = self.command(&launch.app);
        if self.validation != Validation::Needed {
            command.env("CDK_VALIDATION", "false");
        }
        command
            .env("CDK_OUTDIR", &self.output)
            .env("CDK_CLI_ASM_VERSION", SCHEMA_VERSION)
            .env("CDK_CLI_VERSION", PROTOCOL_CLI_VERSION)
            .env("CDK_ERROR_FILE", self.output.join(ERROR_FILE))
            .env("CDK_PERF_COUNTERS_FILE", self.output.join(COUNTERS_FILE));
        self.add_switches(&mut context);
        let overflow = pass_context(&mut command, &context)?;
        // The file with the rest of a large context lasts for one run only.
        let early_start = launch.early_start.take().filter(|_| overflow.is_none());
        let next = early_start.zip(settings).and_then(|(start, settings)| {
            NextRun::new(self, start, &command, &settings).inspect_err(log_no_next_run).ok()
        });
        let start_next = |library: &[PathBuf]| {
            if let Some(Err(error)) = next.as_ref().map(|it| it.start(library)) {
                log_no_next_run(&error);
            }
        };

        let mut unchecked = Unchecked(Some(&output));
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
        unchecked.0 = None;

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

    /// `FORCE_COLOR` is 0 when our own output is no terminal.
    fn allows_color(&self) -> bool {
        !self.variables.iter().any(|(name, value)| *name == "FORCE_COLOR" && value == "0")
            && std::env::var_os("NO_COLOR").is_none()
    }

    /// Only a user who asked for the standby is told that the app did without it.
    fn explain_standby(&self, why: &str, driver: &impl Driver) {
        match self.standby {
            Some(Standby::Lasting) if self.validation == Validation::Needed => {
                driver.emit(Event::StandbyUnused(why))
            }
            _ => tracing::debug!("the standby was not used: {why}"),
        }
    }

    fn add_switches(&self, context: &mut Map<String, Value>) {
        let Switches { path_metadata, asset_metadata, version_reporting, staging } = self.switches;
        // Libraries test these for presence, so one that is off must be absent.
        let switches = [
            ("aws:cdk:enable-path-metadata", path_metadata),
            ("aws:cdk:enable-asset-metadata", asset_metadata),
            ("aws:cdk:version-reporting", version_reporting),
            ("aws:cdk:disable-version-reporting", !version_reporting),
            ("aws:cdk:disable-asset-staging", !staging),
        ];
        for (key, _) in switches.into_iter().filter(|(_, is_on)| *is_on) {
            context.insert(key.into(), true.into());
        }
        context.insert("aws:cdk:bundling-stacks".into(), self.bundling.patterns());
        context.insert("@aws-cdk/core:failSynthOnValidationErrors".into(), false.into());
    }
}

fn log_no_next_run(error: &io::Error) {
    tracing::debug!("cannot start the app's next run ahead of time: {error}");
}

/// Removes the files of an earlier run that would pass for the result of the next. The caller
/// holds the write lock.
pub fn forget_last_run(output: &Path) -> io::Result<()> {
    let manifest = output.join(MANIFEST_FILE);
    if is_someone_elses(&manifest) {
        return Err(io::Error::other(format!(
            "{} is not a cloud assembly's manifest, and would be overwritten; choose an output \
             folder that holds nothing else",
            manifest.display()
        )));
    }
    for name in [MANIFEST_FILE, VALIDATION_REPORT_FILE, ERROR_FILE, COUNTERS_FILE] {
        match fs_err::remove_file(output.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Whether `manifest` is a JSON object with none of the keys that make an assembly's, such as a
/// template or a web app's manifest. An assembly with no stacks may have only a version.
fn is_someone_elses(manifest: &Path) -> bool {
    const KEYS: [&str; 3] = ["artifacts", "minimumCliVersion", "missing"];
    let text = kumiki_platform::read_text(manifest).unwrap_or_default();
    serde_json::from_str::<HashMap<String, IgnoredAny>>(&text).is_ok_and(|keys| {
        !KEYS.iter().any(|key| keys.contains_key(*key)) && keys.keys().any(|key| key != "version")
    })
}

/// Lets `app` be, or begin with, a bare file name: it is quoted, and JavaScript gets `node`.
fn command_line(project: &Path, app: &str) -> String {
    let app = app.trim();
    let quoted = app.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let first_word = quoted.or_else(|| app.split_once(' '));
    for (file, arguments) in [Some((app, "")), first_word].into_iter().flatten() {
        let Some(metadata) = project.join(file).metadata().ok().filter(|m| m.is_file()) else {
            continue;
        };
        let needs_node = file.ends_with(".js") && !is_executable(&metadata);
        let interpreter = if needs_node { "node " } else { "" };
        // `cmd` would take `bin/app` for the program `bin` with an option.
        let file = quote(&file.replace('/', MAIN_SEPARATOR_STR));
        return format!("{interpreter}{file} {}", arguments.trim()).trim_end().to_owned();
    }
    app.to_owned()
}

/// Puts as much of `context` as fits into the environment, and the rest into a file that lasts
/// as long as the returned directory.
fn pass_context(
    command: &mut Command,
    context: &Map<String, Value>,
) -> io::Result<Option<TempDir>> {
    let inherited = std::env::vars_os().map(|(name, value)| name.len() + value.len());
    let added = command.get_envs().map(|(name, value)| name.len() + value.map_or(0, |v| v.len()));
    let mut used = inherited.chain(added).sum::<usize>() + CONTEXT_VARIABLE.len();

    let (mut fitting, mut overflow) = (Map::new(), Map::new());
    for (key, value) in context {
        used += js_json(&json!({key: value}), 0).len();
        let side = if used <= ENVIRONMENT_BUDGET { &mut fitting } else { &mut overflow };
        side.insert(key.clone(), value.clone());
    }
    command.env(CONTEXT_VARIABLE, js_json(&fitting.into(), 0));
    if overflow.is_empty() {
        command.env_remove(OVERFLOW_VARIABLE);
        return Ok(None);
    }
    let directory = tempfile::Builder::new().prefix("cdk-context").tempdir()?;
    let file = directory.path().join("context-overflow.json");
    fs_err::write(&file, js_json(&overflow.into(), 0))?;
    command.env(OVERFLOW_VARIABLE, file);
    Ok(Some(directory))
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
