//! Starting the process of an app's next run ahead of time, and using it when that run is due.
//!
//! The process has the very command, folder and variables of the run before, the context among
//! them. Its socket is named after a digest of all that, so a run that differs finds none.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use kumiki_platform::ProcessTree;
use sha2::{Digest, Sha256};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;

pub use super::holder::enable_standby;
use super::holder::{ARGUMENT, Orders, Outcome, frame};
use super::{RUN_ENDING, StandbySettings, sockets};
use crate::cache::states::state;
use crate::launch::EarlyStart;
use crate::process::Ended;
use crate::{App, Event};

/// For all of a user's projects together.
const MAX_WAITING: usize = 4;
/// A process that is still starting is waited for, as a new one would take longer.
const CLAIM_LIMIT: Duration = Duration::from_secs(20);

pub(crate) struct NextRun {
    orders: Orders,
    variables: BTreeMap<OsString, OsString>,
    /// The start of the socket's name. Runs that share it take each other's place.
    slot: String,
}

/// A waiting process that has found all that it loaded unchanged. Dropping this stops it.
pub(crate) struct Claimed {
    tree: ProcessTree,
    connection: UnixStream,
}

impl NextRun {
    /// `command` is the one that would run the app now.
    pub fn new(
        app: &App,
        start: EarlyStart,
        command: &Command,
        settings: &StandbySettings,
    ) -> io::Result<Self> {
        let mut variables: BTreeMap<_, _> = std::env::vars_os().collect();
        // The process gets hooks of its own.
        for (name, value) in command.get_envs().filter(|(name, _)| *name != "PYTHONPATH") {
            match value {
                Some(value) => variables.insert(name.into(), value.into()),
                None => variables.remove(name),
            };
        }

        let kumiki = std::env::current_exe()?;
        let programs = start.programs.iter().chain([&kumiki]);
        let programs: Vec<_> = programs.map(|file| state(file, false)).collect();
        // A project that was deleted and made again is another working folder.
        let folder = app.project.metadata().map(|it| (it.dev(), it.ino()))?;
        let inherited = (&variables, programs, folder, kumiki_platform::new_file_mode()?);
        let key = digest(&format!("{inherited:?}{}", serde_json::json!([start, settings])), 15);
        let slot = format!("{:?}", (app.output_folder(), app.validation, &app.bundling));
        let slot = digest(&slot, 6);

        let socket = Path::new(&settings.folder).join(format!("{slot}{key}.{RUN_ENDING}"));
        let (project, settings) = (app.project.clone(), settings.clone());
        Ok(Self { orders: Orders { project, start, socket, settings }, variables, slot })
    }

    /// Starts the process, and does not wait for it.
    pub fn start(&self, library: &[PathBuf]) -> io::Result<()> {
        self.make_room()?;
        let socket = &self.orders.socket;
        let listener = UnixListener::bind(socket)?;
        let orders = serde_json::to_vec(&(&self.orders, socket.metadata()?.ino(), library))?;
        let (input, mut sender) = io::pipe()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(ARGUMENT).current_dir(&self.orders.project).env_clear().envs(&self.variables);
        command.stdin(input).stdout(OwnedFd::from(listener)).stderr(Stdio::null());
        kumiki_platform::leave_terminal(&mut command);
        // The runtime reaps a child whose handle is dropped.
        tokio::process::Command::from(command).spawn()?;
        sender.write_all(&orders)
    }

    /// A process ends when its socket is removed.
    fn make_room(&self) -> io::Result<()> {
        let is_replaced = |socket: &PathBuf| {
            socket.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&self.slot))
        };
        let (replaced, mut others): (Vec<_>, Vec<_>) =
            sockets(RUN_ENDING)?.into_iter().partition(is_replaced);
        others.sort_by_cached_key(|socket| socket.metadata().and_then(|it| it.modified()).ok());
        for socket in replaced.iter().chain(others.iter().rev().skip(MAX_WAITING - 1)) {
            let _ = std::fs::remove_file(socket);
        }
        Ok(())
    }

    pub fn is_waiting(&self) -> bool {
        self.orders.socket.exists()
    }

    /// Takes the process that an earlier command started. No code of the app has run if this fails.
    pub async fn claim(&self) -> io::Result<Claimed> {
        let claim = async {
            let mut connection = UnixStream::connect(&self.orders.socket)
                .await
                .map_err(|_| io::Error::other("none waits with these variables and context"))?;
            connection.write_all(b"claim 0\n").await?;
            let answer = read_frame(&mut connection).await;
            let (_, answer) = answer
                .map_err(|_| io::Error::other("it ended, as the script or a file had changed"))?;
            let answer: Result<u32, String> = serde_json::from_slice(&answer)?;
            Ok(Claimed { tree: ProcessTree::of(answer.map_err(io::Error::other)?), connection })
        };
        tokio::time::timeout(CLAIM_LIMIT, claim).await?
    }
}

impl Claimed {
    /// Lets the app run, and gives `print` what it writes.
    pub async fn run(mut self, print: &impl Fn(Event<'_>)) -> io::Result<Ended> {
        let lost = |_| io::Error::other("the standby process ended while it ran the app");
        self.connection.write_u8(b'.').await.map_err(lost)?;
        loop {
            match read_frame(&mut self.connection).await.map_err(lost)? {
                (frame::STDOUT, bytes) => print(Event::AppStdout(&bytes)),
                (frame::STDERR, bytes) => print(Event::AppStderr(&bytes)),
                (_, bytes) => {
                    self.tree.release();
                    let Outcome { status, dummy, report } = serde_json::from_slice(&bytes)?;
                    let status = ExitStatus::from_raw(status);
                    return Ok(Ended { status, dummy, early_report: Some(report) });
                }
            }
        }
    }
}

async fn read_frame(connection: &mut UnixStream) -> io::Result<(u8, Vec<u8>)> {
    let kind = connection.read_u8().await?;
    let mut bytes = vec![0; connection.read_u64().await? as usize];
    connection.read_exact(&mut bytes).await?;
    Ok((kind, bytes))
}

fn digest(text: &str, digits: usize) -> String {
    hex::encode(Sha256::digest(text))[..digits].to_owned()
}
