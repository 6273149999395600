//! Windows. Each item is described on its twin in `unix.rs`.

use std::fs::{File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub const ENVIRONMENT_BUDGET: usize = 32_760;

pub const MAX_SOCKET_PATH: usize = 0;

pub fn shell(line: &str) -> Command {
    let mut command = Command::new(std::env::var_os("ComSpec").unwrap_or_else(|| "cmd.exe".into()));
    command.args(["/d", "/s", "/c"]).raw_arg(format!("\"{line}\""));
    command
}

pub fn quote(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || r"_-./\:@+".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        // Quotes do not stop `cmd` from expanding `%name%`; a caret outside them does.
        format!("\"{}\"", word.replace('"', "\"\"").replace('%', "\"^%\""))
    }
}

/// Devices and pipes, such as `NUL` and `\\.\pipe\name`.
pub(crate) fn open_descriptor(path: &Path) -> Option<io::Result<File>> {
    path.to_str()?.starts_with(r"\\.\").then(|| File::options().write(true).open(path))
}

/// The bits that Node reports, since Windows has only a read-only flag.
pub fn file_mode(metadata: &Metadata) -> u32 {
    if metadata.permissions().readonly() { 0o444 } else { 0o666 }
}

pub fn is_executable(_: &Metadata) -> bool {
    false
}

pub fn change_stamp(metadata: &Metadata) -> [i64; 3] {
    [metadata.creation_time().cast_signed(), metadata.last_write_time().cast_signed(), 0]
}

pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    let mut permissions = fs_err::metadata(path)?.permissions();
    permissions.set_readonly(mode & 0o200 == 0);
    fs_err::set_permissions(path, permissions)
}

pub fn symlink(target: &Path, link: &Path) -> io::Result<()> {
    if link.parent().unwrap_or(link).join(target).is_dir() {
        fs_err::os::windows::fs::symlink_dir(target, link)
    } else {
        fs_err::os::windows::fs::symlink_file(target, link)
    }
}

/// Windows cannot lock a folder, so a temporary file that is named after it stands in.
pub fn lock_folder(folder: &Path) -> Option<File> {
    let mut hasher = DefaultHasher::new();
    folder.canonicalize().ok()?.hash(&mut hasher);
    let path = std::env::temp_dir().join(format!("kumiki-{:x}.lock", hasher.finish()));
    let file = File::options().create(true).truncate(false).write(true).open(path);
    file.ok().filter(|handle| handle.lock().is_ok())
}

/// Each user has a temporary folder of their own.
pub fn private_temporary_folder(prefix: &str) -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix(prefix).tempdir()
}

pub fn private_folder(_: &Path) -> io::Result<()> {
    Err(no_sockets())
}

pub fn ask_socket(_: &Path, _: &[u8], _: Duration) -> io::Result<Vec<u8>> {
    Err(no_sockets())
}

fn no_sockets() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "it is not available on Windows")
}

pub(crate) fn leave_process_group(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn pid_alive(pid: u32) -> bool {
    let filter = format!("PID eq {pid}");
    match Command::new("tasklist").args(["/nh", "/fo", "csv", "/fi", &filter]).output() {
        Ok(output) => String::from_utf8_lossy(&output.stdout).contains(&format!("\"{pid}\"")),
        // Taking a live owner's lock is worse than waiting for a dead one's.
        Err(_) => true,
    }
}

pub(crate) fn stop_tree(root: u32) {
    kill_tree(root);
}

pub(crate) fn kill_tree(root: u32) {
    let _ = Command::new("taskkill").args(["/t", "/f", "/pid", &root.to_string()]).output();
}

#[cfg(feature = "signals")]
pub struct Signals(tokio::signal::windows::CtrlC);

#[cfg(feature = "signals")]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    pub async fn next(&mut self) -> u8 {
        self.0.recv().await;
        130
    }
}
