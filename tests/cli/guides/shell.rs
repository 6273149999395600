//! A shell on a terminal, and what its user sees.

use std::num::NonZeroU16;
use std::path::PathBuf;

use kumiki_testkit::{Running, Sandbox, wait_for};

const COLUMNS: NonZeroU16 = NonZeroU16::new(100).unwrap();
/// So many that nothing scrolls away.
const ROWS: NonZeroU16 = NonZeroU16::new(500).unwrap();

/// The prompt is this, the last exit code, a space, the working folder and a bell.
const PROMPT: &str = "\u{241e}";
const QUESTION: &str = "[y/N]";

pub struct Shell {
    terminal: Running,
    /// How much of the terminal's output has been read.
    read: usize,
    pub folder: PathBuf,
}

impl Shell {
    /// Starts in the sandbox's home.
    pub fn start(sandbox: &Sandbox) -> Self {
        let bash = sandbox.command("bash").args(["--norc", "--noediting", "+H", "-i"]);
        let mut terminal = bash.current_dir(sandbox.home()).terminal();
        terminal.send(format!("stty cols {COLUMNS}; unset HISTFILE; PS1='{PROMPT}$? $PWD\\a'\n"));
        terminal.wait_for("\x07");
        Self { read: terminal.output().len(), terminal, folder: sandbox.home() }
    }

    /// Types a command, and the answers that `shown` has after each question. Gives the exit code,
    /// and the screen as the command leaves it.
    pub fn run(&mut self, command: &str, shown: &str) -> (i32, String) {
        let mut answers =
            shown.lines().filter_map(|line| Some(line.split_once(QUESTION)?.1.trim()));
        let mut answered = 0;
        self.terminal.send(format!("{command}\n"));
        let output = wait_for(&format!("the end of `{command}`"), || {
            let output = self.terminal.output().split_off(self.read);
            assert!(self.terminal.is_running(), "the shell has ended:\n{output}");
            let asked = output.matches(QUESTION).count();
            if asked > answered {
                answered = asked;
                // An unexpected question gets no for an answer, and shows in the comparison.
                self.terminal.send(format!("{}\n", answers.next().unwrap_or("n")));
            }
            (output.contains(PROMPT) && output.ends_with('\x07')).then_some(output)
        });
        self.read += output.len();

        let (_echo, output) = output.split_once('\n').unwrap();
        let (output, prompt) = output.trim_end_matches('\x07').rsplit_once(PROMPT).unwrap();
        let (code, folder) = prompt.split_once(' ').unwrap();
        self.folder = folder.into();
        (code.parse().unwrap(), screen(output))
    }
}

/// What is left once progress bars have been drawn and erased, without colours. A line that the
/// terminal wrapped is one line.
fn screen(output: &str) -> String {
    let mut terminal = vt100::Parser::new(ROWS, COLUMNS, 0);
    terminal.process(output.as_bytes());
    terminal.screen().contents()
}
