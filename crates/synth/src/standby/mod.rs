//! The standby: processes that do an app's start-up before it is needed.
//!
//! One keeps aws-cdk-lib's template validator started, which takes longer than the rest of most
//! apps. Its answers depend only on the templates that it is sent, so it serves run after run. The
//! app's hook starts it (see `hooks/client.cjs`). The others each hold the process of one future
//! run of an app (see [`next_run`]). This module provides the folder for their sockets, and lists
//! and stops what runs.

#[cfg(unix)]
mod holder;
#[cfg_attr(windows, path = "no_next_run.rs")]
pub(crate) mod next_run;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use kumiki_platform::{MAX_SOCKET_PATH, ask_socket, private_folder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const IDLE_VARIABLE: &str = "KUMIKI_STANDBY_IDLE_SECONDS";
const IDLE_SECONDS: u64 = 30 * 60;
const VALIDATOR_ENDING: &str = "sock";
const RUN_ENDING: &str = "run";
/// A separator, twenty digits and `.sock`.
const SOCKET_NAME_LENGTH: usize = 26;
/// A standby answers nothing else while it starts or validates.
const ANSWER_LIMIT: Duration = Duration::from_secs(60);

/// For how long a standby is wanted. It ends sooner when it is idle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standby {
    /// For later commands too.
    Lasting,
    /// Until this process ends.
    WhileWeRun,
}

/// What a process of the standby is told.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StandbySettings {
    folder: String,
    owner: Option<u32>,
    idle_seconds: u64,
}

/// A running validator, as it describes itself.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StandbyStatus {
    pub pid: u32,
    /// Of the validator.
    pub version: String,
    /// Its resident size in bytes.
    pub memory: u64,
    /// How many it has validated.
    pub templates: u64,
    /// Until it ends, if it stays idle.
    pub seconds_left: u64,
}

/// A process that waits to run an app.
#[derive(Debug, Serialize, Deserialize)]
pub struct WaitingRun {
    pub pid: u32,
    pub project: PathBuf,
    /// Until it ends, if it is not used.
    pub seconds_left: u64,
}

impl Standby {
    /// Fails if there can be no standby here.
    pub(crate) fn settings(self) -> io::Result<StandbySettings> {
        let path = folder()?;
        private_folder(&path)?;
        #[cfg_attr(windows, allow(clippy::absurd_extreme_comparisons))]
        let fits = |text: &&str| text.len() + SOCKET_NAME_LENGTH <= MAX_SOCKET_PATH;
        let folder = path.to_str().filter(fits).ok_or_else(|| {
            let path = path.display();
            io::Error::other(format!(
                "{path} is too long for a socket; set CDK_HOME to a shorter path"
            ))
        })?;
        let idle_seconds = match std::env::var(IDLE_VARIABLE) {
            Ok(text) if !text.is_empty() => text
                .parse()
                .map_err(|_| io::Error::other(format!("{IDLE_VARIABLE} must be a whole number")))?,
            _ => IDLE_SECONDS,
        };
        let owner = (self == Self::WhileWeRun).then(std::process::id);
        Ok(StandbySettings { folder: folder.to_owned(), owner, idle_seconds })
    }
}

/// The user's validators, of which there is one for each version in use.
pub fn standbys() -> io::Result<Vec<StandbyStatus>> {
    statuses(VALIDATOR_ENDING)
}

/// The user's waiting runs. One that is still starting answers when it is ready.
pub fn waiting_runs() -> io::Result<Vec<WaitingRun>> {
    statuses(RUN_ENDING)
}

fn statuses<T: DeserializeOwned>(ending: &str) -> io::Result<Vec<T>> {
    let sockets = sockets(ending)?.into_iter();
    let replies = sockets.filter_map(|socket| ask(&socket, "status").transpose());
    replies.map(|reply| Ok(serde_json::from_slice(&reply?)?)).collect()
}

/// Ends the user's standbys, and gives their number. An app that is using one goes on without it.
/// Waiting runs count as part of one.
pub fn stop_standbys() -> io::Result<usize> {
    let stop = |ending| {
        let mut count = 0;
        for socket in sockets(ending)? {
            count += usize::from(ask(&socket, "status")?.is_some());
            // The connection lasts as long as the process.
            ask(&socket, "stop")?;
        }
        io::Result::Ok(count)
    };
    Ok(stop(RUN_ENDING)?.min(1).max(stop(VALIDATOR_ENDING)?))
}

fn folder() -> io::Result<PathBuf> {
    let home =
        kumiki_platform::cdk_home().ok_or_else(|| io::Error::other("there is no home folder"));
    std::path::absolute(home?.join("kumiki-standby"))
}

fn sockets(ending: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match fs_err::read_dir(folder()?) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == ending));
    paths.sort();
    Ok(paths)
}

/// `None` if the standby has ended.
fn ask(socket: &Path, verb: &str) -> io::Result<Option<Vec<u8>>> {
    use ErrorKind::{BrokenPipe, ConnectionRefused, ConnectionReset, NotFound};

    match ask_socket(socket, format!("{verb} 0\n").as_bytes(), ANSWER_LIMIT) {
        Ok(reply) => Ok(Some(reply).filter(|reply| !reply.is_empty())),
        Err(error) if error.kind() == ConnectionRefused => {
            // It was killed, and so could not remove its socket.
            let _ = std::fs::remove_file(socket);
            Ok(None)
        }
        Err(error) if matches!(error.kind(), NotFound | BrokenPipe | ConnectionReset) => Ok(None),
        Err(error) => {
            let place = socket.display();
            Err(io::Error::other(format!("the standby at {place} does not answer: {error}")))
        }
    }
}
