//! Windows. Each item is described on its counterpart in `unix.rs`.

mod process;
mod registry;

use std::fs::{File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::os::windows::process::CommandExt;
use std::path::{Component, Path, PathBuf, Prefix};
use std::process::Command;
use std::time::Duration;

pub use self::process::pid_alive;
pub(crate) use self::process::{kill_tree, stop_tree};
pub use self::registry::hardware_value;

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
        return word.to_owned();
    }
    // Programs read the backslashes before a quote as escapes.
    let before_quote = |text: &str| format!("{text}{}", &text[text.trim_end_matches('\\').len()..]);
    let quoted = |text: &str| {
        format!("\"{}\"", text.split('"').map(before_quote).collect::<Vec<_>>().join("\"\""))
    };
    // Quotes do not stop `cmd` from expanding `%name%`, but no variable is named `"name"`.
    let parts = word.split('%').map(|it| if it.is_empty() { String::new() } else { quoted(it) });
    if word.is_empty() { quoted(word) } else { parts.collect::<Vec<_>>().join("%") }
}

pub fn shell_words(line: &str) -> Vec<String> {
    let mut is_quoted = false;
    let words = line.split(|character: char| {
        is_quoted ^= character == '"';
        character.is_whitespace() && !is_quoted
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect()
}

/// A file with no ending is no program here. npm puts one, for Git Bash, beside each `.cmd`.
pub(crate) fn program_at(path: PathBuf) -> Option<PathBuf> {
    let endings = std::env::var("PATHEXT").unwrap_or_else(|_| ".COM;.EXE;.BAT;.CMD".into());
    let completed = endings.split(';').filter_map(|ending| ending.strip_prefix('.'));
    let completed = completed.map(|ending| path.with_added_extension(ending));
    path.extension().map(|_| path.clone()).into_iter().chain(completed).find(|it| it.is_file())
}

/// The standard library puts the prefix back where a path is too long to do without.
pub(crate) fn usual_spelling(path: PathBuf) -> PathBuf {
    let (Some(Component::Prefix(prefix)), Some(text)) = (path.components().next(), path.to_str())
    else {
        return path;
    };
    match prefix.kind() {
        Prefix::VerbatimDisk(_) => text[r"\\?\".len()..].into(),
        Prefix::VerbatimUNC(..) => format!(r"\{}", &text[r"\\?\UNC".len()..]).into(),
        _ => path,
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

/// Ctrl-C, and Ctrl-Break, with which CI systems cancel a job and which counts as SIGTERM.
#[cfg(feature = "signals")]
pub struct Signals {
    interrupt: tokio::signal::windows::CtrlC,
    terminate: tokio::signal::windows::CtrlBreak,
}

#[cfg(feature = "signals")]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::windows::{ctrl_break, ctrl_c};
        Ok(Self { interrupt: ctrl_c()?, terminate: ctrl_break()? })
    }

    pub async fn next(&mut self) -> u8 {
        tokio::select! {
            _ = self.interrupt.recv() => 130,
            _ = self.terminate.recv() => 143,
        }
    }
}
