//! Running a program under a time limit, to the end or in the background.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::wait::{PATIENCE, poll};
use crate::{Output, os, python};

/// Gives a program a controlling terminal, which Rust cannot do without unsafe code.
const ON_TERMINAL: &str = r#"
import os, pty, signal, sys
# Tests that were started in the background inherit an ignored SIGINT.
signal.signal(signal.SIGINT, signal.SIG_DFL)
sized = ["sh", "-c", 'stty cols 120 rows 40; exec "$@"', "sh", *sys.argv[1:]]
code = os.waitstatus_to_exitcode(pty.spawn(sized))
sys.exit(code if code >= 0 else 128 - code)
"#;

/// A program about to run in a [`Sandbox`](crate::Sandbox).
#[derive(Clone, Debug)]
#[must_use = "nothing runs until `run`, `spawn` or `terminal` is called"]
pub struct Run {
    pub(crate) words: Vec<OsString>,
    pub(crate) variables: BTreeMap<OsString, OsString>,
    pub(crate) directory: PathBuf,
    pub(crate) input: Vec<u8>,
}

/// How a program ended: its code, and how long it ran.
type Exit = (i32, Duration);

impl Run {
    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.words.push(argument.as_ref().to_owned());
        self
    }

    pub fn args(self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        arguments.into_iter().fold(self, Self::arg)
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.variables.insert(name.into(), value.as_ref().to_owned());
        self
    }

    pub fn env_remove(mut self, name: &str) -> Self {
        self.variables.remove(OsStr::new(name));
        self
    }

    /// Runs in another folder, given relative to the project.
    pub fn current_dir(mut self, directory: impl AsRef<Path>) -> Self {
        self.directory.push(directory);
        self
    }

    /// Supplies standard input, which is otherwise empty.
    pub fn stdin(mut self, input: impl Into<Vec<u8>>) -> Self {
        self.input = input.into();
        self
    }

    /// Runs under another program, such as `time`.
    pub fn under(mut self, wrapper: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.words.splice(0..0, wrapper.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Runs to the end.
    #[track_caller]
    pub fn run(self) -> Output {
        let mut running = self.spawn();
        running.stdin = None;
        running.wait()
    }

    /// Starts in the background on a pseudo-terminal of 120 by 40. Everything that it writes
    /// counts as standard output, escape codes and `\r\n` included. `send("\x03")` is Ctrl-C.
    /// Unix only.
    #[track_caller]
    pub fn terminal(self) -> Running {
        let command = self.line();
        let wrapper = [python().into_os_string(), "-c".into(), ON_TERMINAL.into()];
        let mut running = self.env("TERM", "xterm-256color").under(wrapper).spawn();
        running.command = command;
        running
    }

    /// Starts in the background, in a process group of its own.
    #[track_caller]
    pub fn spawn(self) -> Running {
        // Files, since a pipe would stay open for as long as any stray grandchild lives.
        let capture = || NamedTempFile::new().expect("a file for output can be made");
        let (stdout, stderr) = (capture(), capture());
        let handle = |file: &NamedTempFile| file.reopen().expect("the file was just made");
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env_clear().envs(&self.variables);
        os::own_group(command.current_dir(&self.directory));
        command.stdin(Stdio::piped()).stdout(handle(&stdout)).stderr(handle(&stderr));

        let start = Instant::now();
        let mut child = match command.spawn() {
            Ok(child) => child,
            Err(error) => panic!("cannot start {}: {error}", self.line()),
        };
        let (pid, stdin) = (child.id(), child.stdin.take());
        let (sender, exited) = mpsc::channel();
        std::thread::spawn(move || {
            let status = child.wait().expect("a child can be waited for");
            let _ = sender.send((os::exit_code(status), start.elapsed()));
        });
        let command = self.line();
        let mut running = Running { command, pid, stdin, stdout, stderr, exited, exit: None };
        running.send(&self.input);
        running
    }

    fn line(&self) -> String {
        self.words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }
}

/// A program in the background. Dropping it ends the program if it is still running.
pub struct Running {
    command: String,
    pid: u32,
    stdin: Option<ChildStdin>,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
    exited: Receiver<Exit>,
    exit: Option<Exit>,
}

impl Running {
    pub fn pid(&self) -> u32 {
        self.pid
    }

    /// Writes to its standard input; on a terminal, types.
    pub fn send(&mut self, input: impl AsRef<[u8]>) {
        if let Some(stdin) = &mut self.stdin {
            // A program may exit without reading; its output then tells the story.
            let _ = stdin.write_all(input.as_ref());
        }
    }

    pub fn is_running(&mut self) -> bool {
        !self.exits_within(Duration::ZERO)
    }

    /// Standard output so far, followed by standard error so far.
    pub fn output(&self) -> String {
        text(&self.stdout) + &text(&self.stderr)
    }

    /// Waits until the output holds `text`. Fails at once if the program exits without it.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_for_count(text, 1);
    }

    /// Waits until the output holds `text` at least `count` times.
    #[track_caller]
    pub fn wait_for_count(&mut self, text: &str, count: usize) {
        let seen = poll(PATIENCE, || {
            let ended = !self.is_running();
            let seen = self.output().matches(text).count() >= count;
            (seen || ended).then_some(seen)
        });
        if seen != Some(true) {
            panic!("never saw {text:?} {count} time(s)\n$ {}\n{}", self.command, self.output());
        }
    }

    /// Waits for the end.
    #[track_caller]
    pub fn wait(mut self) -> Output {
        self.exits_within(PATIENCE);
        let Some((code, elapsed)) = self.exit else {
            panic!("still running after {PATIENCE:?}\n$ {}\n{}", self.command, self.output());
        };
        let (stdout, stderr) = (text(&self.stdout), text(&self.stderr));
        Output { command: self.command.clone(), code, stdout, stderr, elapsed }
    }

    /// Waits this long at most, for a program that may need more than the usual patience.
    pub fn exits_within(&mut self, limit: Duration) -> bool {
        if self.exit.is_none() {
            self.exit = self.exited.recv_timeout(limit).ok();
        }
        self.exit.is_some()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.is_running() {
            os::end_group(self.pid);
            if !self.exits_within(Duration::from_secs(5)) {
                os::kill_group(self.pid);
            }
        }
    }
}

fn text(file: &NamedTempFile) -> String {
    let bytes = std::fs::read(file.path()).expect("the output file is readable");
    String::from_utf8_lossy(&bytes).into_owned()
}
