//! Running the programs that build assets.

use std::collections::VecDeque;
use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};

use kumiki_platform::{ProcessTree, quote};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::Command;

use crate::Error;
use crate::event::{Reporter, Step};

/// How many of its last lines explain a program's failure.
const TAIL_LINES: usize = 30;
/// Longer lines are split.
const LINE_BYTES: u64 = 16 * 1024;
pub(crate) const MASK: &str = "***";

/// A program and its arguments. No shell is involved.
pub(crate) struct Program {
    command: Command,
    /// The command line as it may be shown.
    shown: Vec<String>,
    /// Text to replace in the program's output, and its replacement.
    masks: Vec<(String, String)>,
    input: Option<String>,
    quiet: bool,
}

impl Program {
    pub(crate) fn new(name: &str) -> Self {
        let (command, shown) = (Command::new(name), vec![quote(name)]);
        Self { command, shown, masks: Vec::new(), input: None, quiet: false }
    }

    /// The `executable` of an asset's source.
    pub(crate) fn of_source(words: &[String]) -> Result<Self, Error> {
        let (name, arguments) =
            words.split_first().ok_or_else(|| Error::Invalid("its executable is empty".into()))?;
        let mut program = Self::new(name);
        program.args(arguments);
        Ok(program)
    }

    pub(crate) fn args(&mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        for word in words {
            self.command.arg(word.as_ref());
            self.shown.push(quote(word.as_ref()));
        }
        self
    }

    /// Adds an argument that is shown as `masked`, even if the program repeats it.
    pub(crate) fn secret_arg(&mut self, word: String, masked: String) -> &mut Self {
        self.command.arg(&word);
        self.shown.push(masked.clone());
        self.masks.push((word, masked));
        self
    }

    /// Adds an argument made of a visible start and a secret rest.
    pub(crate) fn arg_with_secret(&mut self, start: &str, secret: &str) -> &mut Self {
        self.secret_arg(format!("{start}{secret}"), format!("{start}{MASK}"))
    }

    pub(crate) fn secret_input(&mut self, secret: &str) -> &mut Self {
        self.input = Some(secret.to_owned());
        self.masks.push((secret.to_owned(), MASK.to_owned()));
        self
    }

    /// Keeps the program's output for its error alone.
    pub(crate) fn quiet(&mut self) -> &mut Self {
        self.quiet = true;
        self
    }

    pub(crate) fn env(&mut self, name: &str, value: &str) -> &mut Self {
        self.command.env(name, value);
        self
    }

    pub(crate) fn in_folder(&mut self, folder: &Path) -> &mut Self {
        self.command.current_dir(folder);
        self
    }

    /// Runs the program for what it prints last on stdout: the name of what it made.
    pub(crate) async fn answer(&mut self, reporter: &Reporter) -> Result<String, Error> {
        let silent = format!("`{}` printed nothing", self.shown.join(" "));
        self.run(reporter).await?.ok_or(Error::Invalid(silent))
    }

    /// Runs the program to its end, and returns the last line of stdout that is not blank.
    /// Dropping the future stops the program and its children.
    pub(crate) async fn run(&mut self, reporter: &Reporter) -> Result<Option<String>, Error> {
        let command = self.shown.join(" ");
        reporter.step(Step::Running(command.clone()));
        let program = self.shown[0].clone();
        let cannot_run = |error| Error::CannotRun { program, source: Arc::new(error) };
        self.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.command.spawn().map_err(cannot_run)?;
        let tree = ProcessTree::of(child.id());

        let tail = Mutex::new(VecDeque::new());
        let on_line = |line: &str| {
            let line = self.masks.iter().fold(line.to_owned(), |line, (secret, mask)| {
                if secret.is_empty() { line } else { line.replace(secret, mask) }
            });
            if !self.quiet {
                reporter.step(Step::Output(line.clone()));
            }
            let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
            if tail.len() == TAIL_LINES {
                tail.pop_front();
            }
            tail.push_back(line);
        };
        let stdin = child.stdin.take();
        let write = async {
            if let (Some(mut stdin), Some(input)) = (stdin, &self.input) {
                // A program that does not read its input says why through its exit code.
                let _ = stdin.write_all(input.as_bytes()).await;
            }
        };
        let stdout = read_lines(child.stdout.take(), &on_line);
        let stderr = read_lines(child.stderr.take(), &on_line);
        let ((), answer, _) = tokio::join!(write, stdout, stderr);
        let status = child.wait().await?;
        tree.release();
        if status.success() {
            return Ok(answer?);
        }
        let tail = Vec::from(tail.into_inner().unwrap_or_else(PoisonError::into_inner));
        Err(Error::ProgramFailed { command, status, output: tail.join("\n") })
    }
}

/// Passes on each line that is not blank, and returns the last one.
async fn read_lines(
    stream: Option<impl AsyncRead + Unpin>,
    on_line: &impl Fn(&str),
) -> std::io::Result<Option<String>> {
    let Some(mut stream) = stream.map(BufReader::new) else { return Ok(None) };
    let mut last = None;
    let mut bytes = Vec::new();
    while (&mut stream).take(LINE_BYTES).read_until(b'\n', &mut bytes).await? > 0 {
        let line = String::from_utf8_lossy(&bytes);
        if !line.trim().is_empty() {
            on_line(line.trim_end());
            last = Some(line.trim().to_owned());
        }
        bytes.clear();
    }
    Ok(last)
}
