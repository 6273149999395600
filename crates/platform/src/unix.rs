//! Linux and macOS.

use std::fs::{File, Metadata, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

/// The bytes that a child's environment variables may take.
pub const ENVIRONMENT_BUDGET: usize = 131_072;

/// The bytes that the path of a socket may take, on the system that allows fewest.
pub const MAX_SOCKET_PATH: usize = 103;

/// How long a process has to end by itself before it is killed.
const GRACE: Duration = Duration::from_secs(2);

/// A command that runs `line` in the system shell.
///
/// After a signal to the whole group, the shell waits for the program that it runs. If it ended
/// first, a program that ignores the signal could no longer be found as its child, and stopped.
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(format!("trap 'exit 143' TERM HUP; {line}"));
    command
}

/// Quotes `word`, where it needs that, so that [`shell`] passes it on as one unchanged argument.
pub fn quote(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-./:=@,+".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The words of a line for the [`shell`], without their quotes. Nothing is expanded.
pub fn shell_words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap_or_default()
}

/// The file that the shell starts when it is given this path.
pub(crate) fn program_at(path: PathBuf) -> Option<PathBuf> {
    path.metadata().is_ok_and(|it| it.is_file() && is_executable(&it)).then_some(path)
}

pub(crate) fn usual_spelling(path: PathBuf) -> PathBuf {
    path
}

/// The open file of this process that a path such as `/dev/fd/1` stands for, if it is such a path.
/// Even a regular file must then be written where it is, since whoever opened it still holds it.
pub(crate) fn open_descriptor(path: &Path) -> Option<io::Result<File>> {
    let descriptors = Path::new("/dev/fd").canonicalize().ok()?;
    (path.parent()?.canonicalize().ok()? == descriptors).then_some(())?;
    // On Linux, opening these again would give them a second position, and texts would overlap.
    Some(match path.file_name()?.to_str()? {
        "1" => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        "2" => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => File::options().append(true).open(path),
    })
}

/// The permission bits.
pub fn file_mode(metadata: &Metadata) -> u32 {
    metadata.mode() & 0o7777
}

/// Whether the system would run this file by itself.
pub fn is_executable(metadata: &Metadata) -> bool {
    metadata.mode() & 0o111 != 0
}

/// Numbers that change when a file is written or replaced, even if its modification time is put back.
pub fn change_stamp(metadata: &Metadata) -> [i64; 3] {
    [metadata.ctime(), metadata.ctime_nsec(), metadata.ino().cast_signed()]
}

/// Sets the permission bits.
pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs_err::set_permissions(path, Permissions::from_mode(mode))
}

/// Makes `link` point at `target`.
pub fn symlink(target: &Path, link: &Path) -> io::Result<()> {
    fs_err::os::unix::fs::symlink(target, link)
}

/// Waits for a turn at `folder`, which lasts until the file is closed. It binds only those who
/// ask, and leaves nothing in the folder. `None` on a file system that has no such locks.
pub fn lock_folder(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|handle| handle.lock().is_ok())
}

/// A new temporary folder that no other user can enter.
pub fn private_temporary_folder(prefix: &str) -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix(prefix).permissions(Permissions::from_mode(0o700)).tempdir()
}

/// Makes a folder for sockets that no other user can enter, or checks that it is one.
pub fn private_folder(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs_err::create_dir_all)?;
    let made = std::fs::DirBuilder::new().mode(0o700).create(path);
    let metadata = fs_err::symlink_metadata(path).map_err(|absent| {
        io::Error::other(format!(
            "cannot make {}: {}",
            path.display(),
            made.err().unwrap_or(absent)
        ))
    })?;
    let is_ours = metadata.is_dir() && metadata.uid() == rustix::process::geteuid().as_raw();
    if is_ours && metadata.mode() & 0o077 == 0 {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "{} is not a folder that only you can use; remove it",
        path.display()
    )))
}

/// Sends `request` to a Unix socket, and gives all that comes back until the connection ends.
pub fn ask_socket(path: &Path, request: &[u8], limit: Duration) -> io::Result<Vec<u8>> {
    let mut stream = UnixStream::connect(path)?;
    stream.set_read_timeout(Some(limit))?;
    stream.write_all(request)?;
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply)?;
    Ok(reply)
}

/// Keeps Ctrl-C, and any other signal to our process group, from reaching the program.
pub(crate) fn leave_process_group(command: &mut Command) {
    command.process_group(0);
}

/// Starts the program without a terminal. If it left ours only once it ran, the terminal could be
/// closed before that, and its hang-up would end the program.
#[allow(unsafe_code)]
pub fn leave_terminal(command: &mut Command) {
    // SAFETY: this is one system call, which neither allocates nor takes a lock.
    unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
}

/// Lets go of the files that were inherited beside the standard streams, such as a script's lock.
///
/// Call it only from `main`, before anything is opened.
#[allow(unsafe_code)]
pub fn close_inherited_files() {
    let entries = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<i32> = entries.filter_map(|it| it.file_name().to_str()?.parse().ok()).collect();
    // One of them was the listing's own.
    for descriptor in open.into_iter().filter(|it| *it > 2) {
        if std::fs::metadata(format!("/dev/fd/{descriptor}")).is_ok() {
            // SAFETY: it is open, and nothing in this process owns it.
            unsafe { rustix::io::close(descriptor) };
        }
    }
}

/// The permission bits that the umask leaves to a new folder. Asking for the umask would change it.
pub fn new_file_mode() -> io::Result<u32> {
    let folder = tempfile::Builder::new().permissions(Permissions::from_mode(0o777)).tempdir()?;
    Ok(file_mode(&folder.path().metadata()?))
}

/// Whether a process with this id exists, whoever owns it.
pub fn pid_alive(pid: u32) -> bool {
    to_pid(pid).is_some_and(|pid| test_kill_process(pid) != Err(rustix::io::Errno::SRCH))
}

fn to_pid(pid: u32) -> Option<Pid> {
    Pid::from_raw(i32::try_from(pid).ok()?)
}

pub(crate) fn stop_tree(root: u32) {
    let mut tree = vec![root];
    let deadline = Instant::now() + GRACE;
    let mut signal = Some(Signal::TERM);
    loop {
        tree = living_descendants(&tree);
        let late = Instant::now() >= deadline;
        if let Some(signal) = signal.take().or(late.then_some(Signal::KILL)) {
            for pid in tree.iter().copied().filter_map(to_pid) {
                let _ = kill_process(pid, signal);
            }
        }
        if tree.is_empty() || late {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Kills at once. All are suspended first, so that none can start a child that we would miss.
///
/// The tree is listed before any of it is suspended. If the root's parent is still ending, the
/// system hangs up on a group with a suspended member, and a dead root leads to no children.
pub(crate) fn kill_tree(root: u32) {
    let send = |pids: &[u32], signal| {
        pids.iter().copied().filter_map(to_pid).for_each(|pid| _ = kill_process(pid, signal));
    };
    let mut tree = living_descendants(&[root]);
    loop {
        send(&tree, Signal::STOP);
        let found = living_descendants(&tree);
        if found.iter().all(|pid| tree.contains(pid)) {
            return send(&tree, Signal::KILL);
        }
        tree = found;
    }
}

/// Those of `roots` that still run, and their descendants, parents first.
fn living_descendants(roots: &[u32]) -> Vec<u32> {
    let running = running_processes();
    let mut tree = roots.to_vec();
    tree.retain(|root| running.iter().any(|(pid, _)| pid == root));
    let mut next = 0;
    while let Some(&parent) = tree.get(next) {
        let children = running.iter().filter(|(pid, of)| *of == parent && !roots.contains(pid));
        tree.extend(children.map(|(pid, _)| *pid));
        next += 1;
    }
    tree
}

/// Each running process with its parent.
#[cfg(target_os = "linux")]
fn running_processes() -> Vec<(u32, u32)> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            let pid = entry.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
            let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
            fields.next().filter(|state| *state != "Z")?;
            Some((pid, fields.next()?.parse().ok()?))
        })
        .collect()
}

#[cfg(not(target_os = "linux"))]
fn running_processes() -> Vec<(u32, u32)> {
    let listing = Command::new("/bin/ps").args(["-A", "-o", "state=,pid=,ppid="]).output();
    String::from_utf8_lossy(&listing.map(|output| output.stdout).unwrap_or_default())
        .lines()
        .filter_map(|line| {
            let mut fields = line.split_whitespace();
            fields.next().filter(|state| !state.starts_with('Z'))?;
            Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
        })
        .collect()
}

/// Requests to stop this process: Ctrl-C and SIGTERM.
#[cfg(feature = "signals")]
pub struct Signals {
    interrupt: tokio::signal::unix::Signal,
    terminate: tokio::signal::unix::Signal,
}

#[cfg(feature = "signals")]
impl Signals {
    /// Takes over the signals, which then no longer end the process.
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
        })
    }

    /// Waits for the next request, and gives the exit code that a shell would report for it.
    pub async fn next(&mut self) -> u8 {
        tokio::select! {
            _ = self.interrupt.recv() => 130,
            _ = self.terminate.recv() => 143,
        }
    }
}
