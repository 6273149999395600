//! A second copy of this program, which is the parent of an app's waiting process.
//!
//! The app's hook (`hooks/hold.mjs`, `hooks/hold.py`) has a socket to us as its standard input. It
//! writes a byte when it has started up, and another when it has checked the script. After each
//! it waits for a byte from us, and ends if the socket is closed instead.
//!
//! A command sends one of the lines `status 0`, `stop 0` and `claim 0`. A claim is answered with our
//! process id or with the reason for refusing it. The command then sends a byte, and gets the
//! app's output and its [`Outcome`]. Each answer is a frame: a kind, a length and that many bytes.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::pin::pin;
use std::process::Stdio;
use std::time::{Duration, Instant, SystemTime};

use kumiki_platform::{Signals, pid_alive};
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};
use tokio::sync::mpsc::unbounded_channel;
use tokio::time::{sleep, timeout};

use super::{StandbySettings, WaitingRun};
use crate::cache::states::States;
use crate::launch::{EarlyStart, Hooks, Report};
use crate::{Event, process};

pub(super) const ARGUMENT: &str = "--internal-standby";
/// For the app's start-up, and for a command's request.
const SILENCE_LIMIT: Duration = Duration::from_secs(30);
/// How long an unused process has to remove its temporary files.
const GRACE: Duration = Duration::from_secs(2);

pub(super) mod frame {
    pub const JSON: u8 = 0;
    pub const STDOUT: u8 = 1;
    pub const STDERR: u8 = 2;
}

/// Arrives on standard input, with the inode of the socket and the library's files in the last
/// run. Standard output listens on that socket.
#[derive(Serialize, Deserialize)]
pub(super) struct Orders {
    pub project: PathBuf,
    pub start: EarlyStart,
    pub socket: PathBuf,
    pub settings: StandbySettings,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Outcome {
    /// As `wait` gives it.
    pub status: i32,
    pub dummy: Option<String>,
    pub report: Report,
}

struct Holder {
    orders: Orders,
    inode: u64,
    library: Vec<PathBuf>,
    started: Instant,
}

/// Call it first in `main`, after the watchdog. In a holder's own process it never returns.
pub fn enable_standby() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
        kumiki_platform::close_inherited_files();
        std::process::exit(i32::from(hold().is_err()));
    }
}

fn hold() -> io::Result<()> {
    let (orders, inode, library) = serde_json::from_reader(io::stdin().lock())?;
    let holder = Holder { orders, inode, library, started: Instant::now() };
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut signals = Signals::listen()?;
        tokio::select! {
            result = holder.run_app() => result,
            _ = signals.next() => Ok(()),
        }
    })
}

impl Holder {
    async fn run_app(&self) -> io::Result<()> {
        let began = SystemTime::now();
        let (step, hooks) = self.orders.start.prepare(&self.library)?;
        let (hook, input) = std::os::unix::net::UnixStream::pair()?;
        hook.set_nonblocking(true)?;
        let mut command = process::command(&self.orders.project, &step.line, &[]);
        command.envs(step.variables).stdin(OwnedFd::from(input));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let (sender, mut printed) = unbounded_channel();
        let print = |event: Event<'_>| match event {
            Event::AppStdout(bytes) => drop(sender.send((frame::STDOUT, bytes.to_vec()))),
            Event::AppStderr(bytes) => drop(sender.send((frame::STDERR, bytes.to_vec()))),
            _ => {}
        };
        let mut app = pin!(process::run(command, &step.line, &print));

        let claimed = tokio::select! {
            claimed = self.wait_for_a_claim(UnixStream::from_std(hook)?, &hooks, began) => claimed,
            _ = &mut app => return Ok(()),
        };
        self.give_up_the_socket();
        let Ok(Some(mut connection)) = claimed else {
            return timeout(GRACE, app).await.map(drop).map_err(Into::into);
        };

        let ended = loop {
            tokio::select! {
                Some((kind, bytes)) = printed.recv() => send(&mut connection, kind, &bytes).await?,
                ended = &mut app => break ended.map_err(io::Error::other)?,
                // The command has gone, and its lock on the output folder with it.
                _ = connection.read_u8() => return Ok(()),
            }
        };
        while let Ok((kind, bytes)) = printed.try_recv() {
            send(&mut connection, kind, &bytes).await?;
        }
        let (status, dummy) = (ended.status.into_raw(), ended.dummy);
        let report = hooks.report().unwrap_or_default();
        let outcome = serde_json::to_vec(&Outcome { status, dummy, report })?;
        send(&mut connection, frame::JSON, &outcome).await
    }

    /// Gives the connection of the command for which the app has been let go, if one comes.
    async fn wait_for_a_claim(
        &self,
        mut hook: UnixStream,
        hooks: &Hooks,
        began: SystemTime,
    ) -> io::Result<Option<UnixStream>> {
        let listener = io::stdout().as_fd().try_clone_to_owned()?;
        let listener = std::os::unix::net::UnixListener::from(listener);
        listener.set_nonblocking(true)?;
        let listener = UnixListener::from_std(listener)?;
        timeout(SILENCE_LIMIT, hook.read_u8()).await??;
        let report = hooks.report().ok_or(io::ErrorKind::InvalidData)?;
        let loaded = States::of_report(&report, began).map_err(io::Error::other)?;

        let Some(mut connection) = self.answer_until_claimed(&listener).await? else {
            return Ok(None);
        };
        self.give_up_the_socket();
        let mut answer = loaded.confirm().map(|()| std::process::id()).map_err(|it| it.to_string());
        if !hooks.are_intact() {
            answer = Err("its temporary files were removed".into());
        }
        if answer.is_ok() {
            hook.write_u8(b'.').await?;
            hook.read_u8().await?;
        }
        send(&mut connection, frame::JSON, &serde_json::to_vec(&answer)?).await?;
        answer.map_err(io::Error::other)?;
        hook.write_u8(connection.read_u8().await?).await?;
        Ok(Some(connection))
    }

    async fn answer_until_claimed(
        &self,
        listener: &UnixListener,
    ) -> io::Result<Option<UnixStream>> {
        while self.is_wanted() {
            let mut connection = tokio::select! {
                accepted = listener.accept() => accepted?.0,
                () = sleep(Duration::from_secs(1)) => continue,
            };
            let mut request = String::new();
            timeout(SILENCE_LIMIT, BufReader::new(&mut connection).read_line(&mut request))
                .await??;
            match request.split(' ').next() {
                Some("claim") => return Ok(Some(connection)),
                Some("status") => {
                    let (pid, project) = (std::process::id(), self.orders.project.clone());
                    let status = WaitingRun { pid, project, seconds_left: self.seconds_left() };
                    let _ = connection.write_all(&serde_json::to_vec(&status)?).await;
                }
                Some("stop") => {
                    // The end of the connection says that this process has ended.
                    std::mem::forget(connection);
                    break;
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn seconds_left(&self) -> u64 {
        self.orders.settings.idle_seconds.saturating_sub(self.started.elapsed().as_secs())
    }

    fn is_wanted(&self) -> bool {
        self.seconds_left() > 0
            && self.owns_the_socket()
            && self.orders.settings.owner.is_none_or(pid_alive)
    }

    fn owns_the_socket(&self) -> bool {
        self.orders.socket.metadata().is_ok_and(|it| it.ino() == self.inode)
    }

    fn give_up_the_socket(&self) {
        if self.owns_the_socket() {
            let _ = std::fs::remove_file(&self.orders.socket);
        }
    }
}

impl Drop for Holder {
    fn drop(&mut self) {
        self.give_up_the_socket();
    }
}

async fn send(connection: &mut UnixStream, kind: u8, bytes: &[u8]) -> io::Result<()> {
    let length = (bytes.len() as u64).to_be_bytes();
    connection.write_all(&[&[kind], &length[..], bytes].concat()).await
}
