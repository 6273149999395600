//! Running the user's commands. Dropping a future here stops the command and all its children.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use futures_util::TryFutureExt;
use futures_util::future::{join, try_join};
use kumiki_platform::{ProcessTree, shell};
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::checking::Checked;
use crate::dummy::DummyWatch;
use crate::launch::Report;
use crate::standby::next_run::NextRun;
use crate::{Driver, Error, Event};

/// How long to wait for the end of stderr once the app has ended. A build daemon that the app
/// started may keep the pipe open for hours.
const LAST_WORDS: Duration = Duration::from_millis(250);

pub(crate) struct Ended {
    pub status: ExitStatus,
    /// A lookup's dummy value that appeared on stderr.
    pub dummy: Option<String>,
    /// The report of a process that was started early, which has hooks of its own.
    pub early_report: Option<Report>,
}

/// The ways to run the app.
pub(crate) struct AppProcess<'a> {
    pub command: Command,
    /// A process that may be waiting, which is then used in place of `command`.
    pub waiting: Option<&'a NextRun>,
}

impl AppProcess<'_> {
    async fn run(self, line: &str, print: &impl Fn(Event<'_>)) -> Result<Ended, Error> {
        if let Some(waiting) = self.waiting {
            match waiting.claim().await {
                Ok(claimed) => {
                    tracing::debug!("the app runs in the process that the standby started");
                    return Ok(claimed.run(print).await?);
                }
                Err(why) => tracing::debug!("the app needs a new process: {why}"),
            }
        }
        run(self.command, line, print).await
    }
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
    driver.emit(Event::Running { command: line });
    let command = on_our_stdout(command(project, line, variables), driver);
    let Ended { status, .. } = run(command, line, &|event| driver.emit(event)).await?;
    if status.success() { Ok(()) } else { Err(Error::BuildFailed { command: line.into(), status }) }
}

/// Runs the app, with its stderr passing through us so that a crash on a dummy value is noticed.
pub(crate) async fn run_app(
    mut app: AppProcess<'_>,
    line: &str,
    driver: &impl Driver,
) -> Result<Ended, Error> {
    // Cargo draws its progress only on a terminal, and a Rust app records its lookups even when
    // it fails, so there is nothing to watch for.
    if !line.starts_with("cargo ") {
        app.command.stderr(Stdio::piped());
    }
    driver.emit(Event::Running { command: line });
    app.command = on_our_stdout(app.command, driver);
    app.run(line, &|event| show(event, driver)).await
}

/// Runs the app beside its type check, and holds back what it prints until that has passed. If
/// the check fails, the app is stopped and the check's status is given.
pub(crate) async fn run_checked(
    mut app: AppProcess<'_>,
    check: impl Future<Output = Result<Checked, Error>>,
    line: &str,
    driver: &impl Driver,
) -> Result<Result<(Ended, Vec<PathBuf>), ExitStatus>, Error> {
    driver.emit(Event::Running { command: line });
    app.command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let held = RefCell::new(Some(Vec::new()));
    let print = |event: Event<'_>| {
        let (Event::AppStdout(bytes) | Event::AppStderr(bytes)) = event else { return };
        let is_stdout = matches!(event, Event::AppStdout(_));
        match &mut *held.borrow_mut() {
            Some(held) => held.push((is_stdout, bytes.to_vec())),
            None => show(event, driver),
        }
    };
    let check = async {
        let listed = check.await.map_err(Err)?.map_err(Ok)?;
        for (is_stdout, bytes) in held.take().into_iter().flatten() {
            show(
                if is_stdout { Event::AppStdout(&bytes) } else { Event::AppStderr(&bytes) },
                driver,
            );
        }
        Ok(listed)
    };
    match try_join(check, app.run(line, &print).map_err(Err)).await {
        Ok((listed, ended)) => Ok(Ok((ended, listed))),
        Err(failure) => failure.map(Err),
    }
}

pub(crate) fn show(printed: Event<'_>, driver: &impl Driver) {
    driver.emit(match printed {
        Event::AppStdout(bytes) if driver.reserves_stdout() => Event::AppStderr(bytes),
        other => other,
    });
}

pub(crate) fn on_our_stdout(mut command: Command, driver: &impl Driver) -> Command {
    if driver.reserves_stdout() {
        command.stdout(std::io::stderr());
    }
    command
}

/// Gives `print` what the command writes to those of its streams that are pipes.
pub(crate) async fn run(
    command: Command,
    line: &str,
    print: &impl Fn(Event<'_>),
) -> Result<Ended, Error> {
    let mut child = tokio::process::Command::from(command)
        .spawn()
        .map_err(|source| Error::Spawn { command: line.into(), source })?;
    let tree = ProcessTree::of(child.id());

    let mut watch = DummyWatch::default();
    let status = {
        let stdout = relay(child.stdout.take(), |bytes| print(Event::AppStdout(bytes)));
        let stderr = relay(child.stderr.take(), |bytes| {
            watch.feed(bytes);
            print(Event::AppStderr(bytes));
        });
        let mut relay = std::pin::pin!(join(stdout, stderr));
        tokio::select! {
            _ = &mut relay => child.wait().await,
            status = child.wait() => {
                let _ = tokio::time::timeout(LAST_WORDS, relay).await;
                status
            }
        }
    }?;
    tree.release();
    Ok(Ended { status, dummy: watch.finish(), early_report: None })
}

async fn relay(pipe: Option<impl AsyncRead + Unpin>, mut pass_on: impl FnMut(&[u8])) {
    let Some(mut pipe) = pipe else { return };
    let mut buffer = vec![0; 64 * 1024];
    while let Ok(length @ 1..) = pipe.read(&mut buffer).await {
        pass_on(&buffer[..length]);
    }
}
