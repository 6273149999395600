//! The type check that goes on beside the app.

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};

use tokio::task::spawn_blocking;

use crate::cache::passed_check::BeforeCheck;
use crate::launch::TypeCheck;
use crate::process::{on_our_stdout, run, show};
use crate::{App, Driver, Error, Event};

/// The files that a check read, if it lists them, or the status with which it failed.
pub(crate) type Checked = Result<Vec<PathBuf>, ExitStatus>;

impl App {
    /// With `is_remembered`, a check is not repeated while nothing that it reads has changed.
    pub(crate) async fn check_types(
        &self,
        check: &TypeCheck,
        is_remembered: bool,
        driver: &impl Driver,
    ) -> Result<Checked, Error> {
        if !is_remembered {
            return self.run_check(check, driver).await;
        }
        let (project, output) = (self.project.clone(), self.output_folder());
        let line = check.step.line.clone();
        let look = spawn_blocking(move || {
            let mut before = BeforeCheck::take(&project, &output, &line)?;
            Some((before.passed_before(), before))
        });
        let Ok(Some((passed, before))) = look.await else {
            return self.run_check(check, driver).await;
        };
        if let Some(listed) = passed {
            tracing::debug!("the type check has passed with these files before");
            return Ok(Ok(listed));
        }
        let checked = self.run_check(check, driver).await?;
        // A compiler that lists nothing is not one that we know.
        if let Some(listed) = checked.clone().ok().filter(|listed| !listed.is_empty())
            && let Ok(Err(why)) = spawn_blocking(|| before.record(listed)).await
        {
            tracing::debug!("the type check will be repeated: {why}");
        }
        Ok(checked)
    }

    async fn run_check(&self, check: &TypeCheck, driver: &impl Driver) -> Result<Checked, Error> {
        let mut command = on_our_stdout(self.command(&check.step), driver);
        if check.lists_files {
            command.stdout(Stdio::piped());
        }
        let printed = RefCell::new(Vec::new());
        let keep = |event: Event<'_>| {
            if let Event::AppStdout(bytes) = event {
                printed.borrow_mut().extend_from_slice(bytes);
            }
        };
        let status = run(command, &check.step.line, &keep).await?.status;
        let (listed, messages) = TypeCheck::split(&printed.take());
        if !messages.is_empty() {
            show(Event::AppStdout(messages.as_bytes()), driver);
        }
        Ok(if status.success() { Ok(listed) } else { Err(status) })
    }
}
