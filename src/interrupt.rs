//! Ctrl-C and SIGTERM.
//!
//! A signal drops the running command, so most clean-up belongs in `Drop`. Work that must talk to
//! AWS or to the user first takes a [`Hold`]. A second signal ends the process regardless.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_platform::Signals;
use tokio::sync::watch;

#[derive(Clone, Default)]
pub struct Interrupt {
    /// The exit code of the first signal.
    requested: watch::Sender<Option<u8>>,
    /// Each hold is a receiver of this channel.
    holds: watch::Sender<()>,
}

/// Keeps the command running after a first signal, for as long as it lives.
#[must_use]
pub struct Hold {
    _receiver: watch::Receiver<()>,
}

impl Interrupt {
    pub fn hold(&self) -> Hold {
        Hold { _receiver: self.holds.subscribe() }
    }

    /// Waits for the first signal.
    pub async fn requested(&self) {
        let _ = self.requested.subscribe().wait_for(Option::is_some).await;
    }

    /// Whether the first signal was Ctrl-C, so that somebody may be there to ask.
    pub fn is_from_keyboard(&self) -> bool {
        *self.requested.borrow() == Some(130)
    }

    /// Runs `command` until it ends or a signal stops it. After a signal the exit code is the
    /// signal's, and an error goes to `report`.
    pub async fn supervise(
        &self,
        command: impl Future<Output = Result<ExitCode>>,
        report: impl FnOnce(&anyhow::Error),
    ) -> Result<ExitCode> {
        let mut signals = Signals::listen()?;
        let mut command = std::pin::pin!(command);
        let code = tokio::select! {
            biased;
            code = signals.next() => code,
            outcome = &mut command => return outcome,
        };
        self.requested.send_replace(Some(code));
        tokio::select! {
            biased;
            () = self.holds.closed() => {}
            _ = signals.next() => {}
            outcome = &mut command => drop(outcome.inspect_err(report)),
        }
        Ok(ExitCode::from(code))
    }
}
