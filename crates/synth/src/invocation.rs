//! What one run of the app is given: its command line, its variables and its context.

use std::io;
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::process::Command;

use kumiki_assembly::SCHEMA_VERSION;
use kumiki_platform::{ENVIRONMENT_BUDGET, is_executable, js_json, quote};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::app::Extras;
use crate::last_run::{COUNTERS_FILE, ERROR_FILE};
use crate::launch::{Launch, Wishes};
use crate::standby::next_run::NextRun;
use crate::{App, Driver, Standby, Switches, Validation};

/// The release of the official CLI whose protocol we speak. Libraries compare it with their needs.
const PROTOCOL_CLI_VERSION: &str = "2.1149.0";
const CONTEXT_VARIABLE: &str = "CDK_CONTEXT_JSON";
const OVERFLOW_VARIABLE: &str = "CONTEXT_OVERFLOW_LOCATION_ENV";

pub(crate) struct Invocation {
    /// The command as messages show it.
    pub line: String,
    pub command: Command,
    pub launch: Launch,
    /// The standby's process for a run with this very command, if it can have one.
    pub next: Option<NextRun>,
    pub wishes: Wishes,
    /// Holds the part of the context that does not fit into the environment.
    pub _overflow: Option<TempDir>,
}

impl App {
    pub(crate) fn invocation(
        &self,
        mut context: Map<String, Value>,
        extras: Extras,
        driver: &impl Driver,
    ) -> io::Result<Invocation> {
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
        Ok(Invocation { line, command, launch, next, wishes, _overflow: overflow })
    }

    /// `FORCE_COLOR` is 0 when our own output is no terminal.
    fn allows_color(&self) -> bool {
        !self.variables.iter().any(|(name, value)| *name == "FORCE_COLOR" && value == "0")
            && std::env::var_os("NO_COLOR").is_none()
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

pub(crate) fn log_no_next_run(error: &io::Error) {
    tracing::debug!("cannot start the app's next run ahead of time: {error}");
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
