//! Running the user's commands. Dropping a future here stops the command and all its children.

use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use kumiki_platform::{ProcessTree, shell};
use tokio::io::AsyncReadExt;
use tokio::process::ChildStderr;

use crate::dummy::DummyWatch;
use crate::{Driver, Error, Event};

/// How long to wait for the end of stderr once the app has ended. A build daemon that the app
/// started may keep the pipe open for hours.
const LAST_WORDS: Duration = Duration::from_millis(250);

pub(crate) struct Ended {
    pub status: ExitStatus,
    /// A lookup's dummy value that appeared on stderr.
    pub dummy: Option<String>,
}

pub(crate) fn command(project: &Path, line: &str, variables: &[(&'static str, String)]) -> Command {
    let mut command = shell(line);
    command.current_dir(project).stdin(Stdio::null()).envs(variables.iter().cloned());
    if std::env::var_os("PYTHONIOENCODING").is_none() {
        command.env("PYTHONIOENCODING", "utf-8");
    }
    command
}

/// Runs the project's build command, on our own streams.
pub async fn run_build(
    project: &Path,
    line: &str,
    variables: &[(&'static str, String)],
    driver: &impl Driver,
) -> Result<(), Error> {
    let Ended { status, .. } = run(command(project, line, variables), line, driver).await?;
    if status.success() { Ok(()) } else { Err(Error::BuildFailed { command: line.into(), status }) }
}

/// Runs the app, with its stderr passing through us so that a crash on a dummy value is noticed.
pub(crate) async fn run_app(
    mut command: Command,
    line: &str,
    driver: &impl Driver,
) -> Result<Ended, Error> {
    // Cargo draws its progress only on a terminal, and a Rust app records its lookups even when
    // it fails, so there is nothing to watch for.
    if !line.starts_with("cargo ") {
        command.stderr(Stdio::piped());
    }
    run(command, line, driver).await
}

async fn run(mut command: Command, line: &str, driver: &impl Driver) -> Result<Ended, Error> {
    driver.emit(Event::Running { command: line });
    if driver.reserves_stdout() {
        command.stdout(std::io::stderr());
    }
    let mut child = tokio::process::Command::from(command)
        .spawn()
        .map_err(|source| Error::Spawn { command: line.into(), source })?;
    let tree = ProcessTree::of(child.id());

    let mut watch = DummyWatch::default();
    let status = {
        let mut relay = std::pin::pin!(relay(child.stderr.take(), &mut watch, driver));
        tokio::select! {
            () = &mut relay => child.wait().await,
            status = child.wait() => {
                let _ = tokio::time::timeout(LAST_WORDS, relay).await;
                status
            }
        }
    }?;
    tree.release();
    Ok(Ended { status, dummy: watch.finish() })
}

async fn relay(stderr: Option<ChildStderr>, watch: &mut DummyWatch, driver: &impl Driver) {
    let Some(mut stderr) = stderr else { return };
    let mut buffer = vec![0; 64 * 1024];
    while let Ok(length @ 1..) = stderr.read(&mut buffer).await {
        watch.feed(&buffer[..length]);
        driver.emit(Event::AppStderr(&buffer[..length]));
    }
}
