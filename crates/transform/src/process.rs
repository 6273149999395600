//! Runs a macro as a local process: the event on stdin, the reply on stdout, logs on stderr.

use std::io;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use kumiki_platform::ProcessTree;
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};

use crate::protocol::{Failure, LARGEST_REPLY, MacroError, Request};

/// How many bytes of a macro's log are kept, from its end.
const KEPT_OUTPUT: usize = 16 * 1024;

/// What a macro that succeeded gave.
#[derive(Debug)]
pub struct Processed {
    pub fragment: Value,
    /// The end of what it logged.
    pub output: String,
}

/// Runs `line` in the system shell, in `project`, as the macro of `request`, with `event` as its input.
pub async fn run_command(
    project: &Path,
    line: &str,
    request: &Request,
    event: &Value,
    limit: Duration,
) -> Result<Processed, MacroError> {
    let mut command = kumiki_platform::shell(line);
    command.current_dir(project);
    run(command.into(), request, event, limit).await
}

pub(crate) async fn run(
    command: Command,
    request: &Request,
    event: &Value,
    limit: Duration,
) -> Result<Processed, MacroError> {
    let mut log = Vec::new();
    let reply = reply_of(command, event, limit, &mut log).await;
    let output =
        String::from_utf8_lossy(&log[log.len().saturating_sub(KEPT_OUTPUT)..]).into_owned();
    match reply.and_then(|reply| request.fragment_of(reply)) {
        Ok(fragment) => Ok(Processed { fragment, output }),
        Err(failure) => Err(request.failed(failure, output)),
    }
}

async fn reply_of(
    mut command: Command,
    event: &Value,
    limit: Duration,
    log: &mut Vec<u8>,
) -> Result<Value, Failure> {
    let program = command.as_std().get_program().display().to_string();
    let not_run = |error: io::Error| Failure::NotRun(format!("{program}: {error}"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(not_run)?;
    let tree = ProcessTree::of(child.id());

    let mut reply = Vec::new();
    let finished = tokio::time::timeout(limit, talk(&mut child, event, &mut reply, log)).await;
    let status = match finished {
        Ok(Ok(status)) => status,
        Ok(Err(error)) if error.kind() == io::ErrorKind::FileTooLarge => {
            return Err(Failure::TooLarge);
        }
        Ok(Err(error)) => return Err(not_run(error)),
        Err(_) => {
            log.append(&mut reply);
            return Err(Failure::TimedOut(limit));
        }
    };
    tree.release();
    if !status.success() {
        log.append(&mut reply);
        return Err(Failure::Crashed(status.to_string()));
    }
    let text = String::from_utf8_lossy(&reply);
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| Failure::malformed("is not one JSON value", &text))
}

/// Serves all three pipes at once, as a macro may write before it has read everything.
async fn talk(
    child: &mut Child,
    event: &Value,
    reply: &mut Vec<u8>,
    log: &mut Vec<u8>,
) -> io::Result<ExitStatus> {
    let (Some(mut stdin), Some(stdout), Some(stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    let send = async move {
        match stdin.write_all(format!("{event}\n").as_bytes()).await {
            // A macro that does not read its event is judged by its reply.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => result,
        }
    };
    let receive = async {
        let length = stdout.take(LARGEST_REPLY as u64 + 1).read_to_end(reply).await?;
        if length > LARGEST_REPLY { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(()) }
    };
    tokio::try_join!(send, receive, keep_tail(stderr, log))?;
    child.wait().await
}

async fn keep_tail(mut stream: impl AsyncRead + Unpin, kept: &mut Vec<u8>) -> io::Result<()> {
    while stream.read_buf(kept).await? > 0 {
        if kept.len() > 2 * KEPT_OUTPUT {
            kept.drain(..kept.len() - KEPT_OUTPUT);
        }
    }
    Ok(())
}
