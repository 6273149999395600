//! Running the tools of a build.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::{Command, Stdio};

use super::Failure;
use crate::names::sha256;

const LINES_SHOWN: usize = 100;

/// What the CLI and `cargo run` tell the app. They differ from one command to the next, would
/// have Cargo rebuild what it has built, and would put escape codes into error messages.
fn is_for_the_app(name: &OsString) -> bool {
    let name = name.to_string_lossy();
    let starts = ["CDK_", "CARGO_PKG_", "CARGO_MANIFEST_", "CONTEXT_OVERFLOW_LOCATION_ENV"];
    name == "OUT_DIR" || name == "FORCE_COLOR" || starts.iter().any(|start| name.starts_with(start))
}

/// A hash of the variables that tools inherit and whose names `counts` picks.
pub(super) fn environment_hash(counts: impl Fn(&str) -> bool) -> String {
    let is_passing = |name: &str| ["_", "OLDPWD", "PWD", "SHLVL"].contains(&name);
    let mut variables: Vec<_> =
        std::env::vars_os().filter(|(name, _)| !is_for_the_app(name)).collect();
    variables.retain(|(name, _)| {
        !is_passing(&name.to_string_lossy()) && counts(&name.to_string_lossy())
    });
    variables.sort();
    sha256(&format!("{variables:?}"))
}

/// Runs a tool to its end, and gives its standard output. `remedy` is for when it is not installed.
pub(super) fn run(command: &mut Command, what: &str, remedy: &str) -> Result<String, Failure> {
    let (stdout, stderr, status) = capture(command, remedy)?;
    match status {
        None => Ok(stdout),
        Some(status) => Err(failure(what, &status, &format!("{stdout}\n{stderr}"))),
    }
}

/// Like [`run`], for a tool whose standard output is data and would not explain a failure.
pub(super) fn ask(command: &mut Command, what: &str, remedy: &str) -> Result<String, Failure> {
    let (stdout, stderr, status) = capture(command, remedy)?;
    status.map_or(Ok(stdout), |status| Err(failure(what, &status, &stderr)))
}

/// Both outputs, and the exit status if that is not success.
fn capture(
    command: &mut Command,
    remedy: &str,
) -> Result<(String, String, Option<String>), Failure> {
    for (name, _) in std::env::vars_os().filter(|(name, _)| is_for_the_app(name)) {
        if command.get_envs().all(|(given, _)| given != name) {
            command.env_remove(name);
        }
    }
    let program = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => format!("`{program}` was not found; {remedy}"),
        _ => format!("`{program}` could not be started: {error}"),
    })?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let status = (!output.status.success()).then(|| output.status.to_string());
    Ok((text(&output.stdout), text(&output.stderr), status))
}

fn failure(what: &str, status: &str, output: &str) -> Failure {
    let lines: Vec<_> = output.trim().lines().collect();
    let last = &lines[lines.len().saturating_sub(LINES_SHOWN)..];
    let shown: String = last.iter().flat_map(|line| ["\n    ", line]).collect();
    format!("{what} failed ({status}){shown}").into()
}
