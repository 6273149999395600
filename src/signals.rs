//! Ctrl-C and SIGTERM. The first asks the command to stop; a second ends the process regardless.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_platform::Signals;

use crate::invocation::Invocation;

const CTRL_C: u8 = 130;

/// Runs `command` until it ends or a signal stops it. After a signal the exit code is the signal's.
pub async fn supervise(
    cx: &Invocation,
    command: impl Future<Output = Result<ExitCode>>,
) -> Result<ExitCode> {
    let mut signals = Signals::listen()?;
    let mut command = std::pin::pin!(command);
    let code = tokio::select! {
        biased;
        code = signals.next() => code,
        outcome = &mut command => return outcome,
    };
    cx.interrupt.request(code == CTRL_C);
    tokio::select! {
        biased;
        () = cx.interrupt.released() => {}
        _ = signals.next() => {}
        outcome = &mut command => drop(outcome.inspect_err(|error| cx.ui.report(error))),
    }
    Ok(ExitCode::from(code))
}
