//! The lock files of an assembly's directory, which the official CLI honours too.
//!
//! There is one writer, `synth.lock`, or any number of readers, `read.<pid>.<n>.lock`. Each file
//! holds its owner's process id, and is void once that process is gone.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use kumiki_assembly::MANIFEST_FILE;
use kumiki_platform::canonicalize;

use crate::{Driver, Error, Event};

const WRITER: &str = "synth.lock";
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// A left-over lock can name an unrelated process that never ends; a CI job must not hang on it.
const LOCK_TIMEOUT: Duration = Duration::from_secs(30 * 60);

/// A lock file, removed when this is dropped.
#[derive(Debug)]
pub struct Lock {
    /// `None` in a directory that we may not write to.
    file: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Read,
    Write,
}

struct Holder {
    pid: u32,
    file: PathBuf,
}

impl Lock {
    /// Waits until nobody is writing to `directory`.
    pub(crate) async fn read(directory: &Path, driver: &impl Driver) -> Result<Self, Error> {
        match Self::acquire(directory, Access::Read, driver).await {
            Err(Error::Io(error)) if is_read_only(&error) => Ok(Self { file: None }),
            outcome => outcome,
        }
    }

    /// Like [`Self::read`], and if `directory` is a stage, for the assemblies that hold it too: its
    /// assets are kept there, and the app that writes them all locks only the outermost.
    pub(crate) async fn read_with_parents(
        directory: &Path,
        driver: &impl Driver,
    ) -> Result<Vec<Self>, Error> {
        let real = canonicalize(directory)?;
        let parents: Vec<_> =
            std::iter::successors(parent_assembly(&real), |it| parent_assembly(it)).collect();
        let mut locks = Vec::new();
        for directory in parents.into_iter().rev().chain([directory]) {
            locks.push(Self::read(directory, driver).await?);
        }
        Ok(locks)
    }

    /// Creates `directory` and waits until nobody is using it.
    pub async fn write(directory: &Path, driver: &impl Driver) -> Result<Self, Error> {
        Self::acquire(directory, Access::Write, driver).await
    }

    /// Whether [`Self::write`] would have to wait now.
    pub fn is_in_use(directory: &Path) -> bool {
        directory.is_dir() && matches!(Self::attempt(directory, Access::Write), Ok(Err(_)))
    }

    /// Turns a write lock into a read lock, leaving no gap for another writer.
    pub(crate) fn downgrade(self, directory: &Path) -> Result<Self, Error> {
        Ok(Self::create(directory, Access::Read)?)
    }

    async fn acquire(
        directory: &Path,
        access: Access,
        driver: &impl Driver,
    ) -> Result<Self, Error> {
        let deadline = Instant::now() + LOCK_TIMEOUT;
        let mut announced = None;
        loop {
            let Holder { pid, file } = match Self::attempt(directory, access)? {
                Ok(lock) => return Ok(lock),
                Err(holder) => holder,
            };
            if Instant::now() >= deadline {
                return Err(Error::LockTimeout { pid, file });
            }
            if announced.replace(pid) != Some(pid) {
                let writing = file.ends_with(WRITER);
                driver.emit(Event::WaitingForLock { pid, file: &file, writing });
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    fn attempt(directory: &Path, access: Access) -> io::Result<Result<Self, Holder>> {
        fs_err::create_dir_all(directory)?;
        // Looking and then creating is one step.
        let _turn = kumiki_platform::lock_folder(directory);
        // A writer becomes a reader before it lets go, so the readers are listed after it is asked.
        if let Some(holder) = living_holder(directory.join(WRITER)) {
            return Ok(Err(holder));
        }
        if access == Access::Write {
            for entry in fs_err::read_dir(directory)? {
                let name = entry?.file_name();
                if is_reader(&name.to_string_lossy())
                    && let Some(holder) = living_holder(directory.join(name))
                {
                    return Ok(Err(holder));
                }
            }
        }
        Self::create(directory, access).map(Ok)
    }

    fn create(directory: &Path, access: Access) -> io::Result<Self> {
        static READERS: AtomicU32 = AtomicU32::new(1);
        let pid = std::process::id();
        let file = directory.join(match access {
            Access::Write => WRITER.to_owned(),
            Access::Read => format!("read.{pid}.{}.lock", READERS.fetch_add(1, Ordering::Relaxed)),
        });
        // Renamed into place, so that nobody sees a lock without its owner.
        let mut draft = tempfile::Builder::new()
            .prefix(".kumiki-")
            .make_in(directory, |path| std::fs::File::create_new(path))?;
        draft.write_all(pid.to_string().as_bytes())?;
        draft.persist(&file)?;
        Ok(Self { file: Some(file) })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // If the app emptied the directory, the file of this name may be someone else's by now.
        if let Some(file) = self.file.take().filter(|file| owner(file) == Some(std::process::id()))
        {
            let _ = std::fs::remove_file(file);
        }
    }
}

/// The assembly of which `directory` is a stage. It has no manifest while it is being written.
fn parent_assembly(directory: &Path) -> Option<&Path> {
    let is_stage = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"assembly-"))
    };
    let is_assembly = |path: &Path| [WRITER, MANIFEST_FILE].iter().any(|it| path.join(it).exists());
    directory.parent().filter(|it| is_stage(directory) && (is_stage(it) || is_assembly(it)))
}

pub(crate) fn is_lock_file(name: &str) -> bool {
    name == WRITER || is_reader(name)
}

fn is_reader(name: &str) -> bool {
    name.starts_with("read.") && name.ends_with(".lock")
}

fn is_read_only(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

fn owner(file: &Path) -> Option<u32> {
    std::fs::read_to_string(file).ok()?.trim().parse().ok()
}

/// Removes the file if it is void. Our own id counts as void: containers reuse the same few ids.
fn living_holder(file: PathBuf) -> Option<Holder> {
    let pid = owner(&file)?;
    if pid != std::process::id() && kumiki_platform::pid_alive(pid) {
        return Some(Holder { pid, file });
    }
    let _ = std::fs::remove_file(file);
    None
}
