//! Questions on the terminal. A question that cannot be asked is an error, never a yes.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};
use indicatif::{MultiProgress, ProgressDrawTarget};
use tokio::sync::{Mutex, oneshot};

use super::{Ui, clean};

/// The line that is being read. The lock keeps questions apart; a line that an abandoned question
/// was waiting for goes to the next one.
pub(super) type Answers = Mutex<Option<oneshot::Receiver<io::Result<String>>>>;

impl Ui {
    pub fn can_ask(&self) -> bool {
        io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    /// Whether [`Self::confirm`] can get an answer.
    pub fn can_confirm(&self) -> bool {
        self.0.yes || self.can_ask()
    }

    /// Asks a yes-or-no question, to which `--yes` is an answer.
    pub async fn confirm(&self, question: &str) -> Result<bool> {
        if self.0.yes {
            self.info(format!("{} yes (--yes)", clean(question)));
            return Ok(true);
        }
        self.confirm_in_person(question).await
    }

    /// Asks a yes-or-no question that only a person may answer.
    pub async fn confirm_in_person(&self, question: &str) -> Result<bool> {
        // In an error, the choices would look like a prompt that is still waiting.
        let choices = if self.can_ask() { " [y/N]" } else { "" };
        let answer = self.input(&format!("{question}{choices}")).await?;
        Ok(["y", "yes"].contains(&answer.to_lowercase().as_str()))
    }

    /// Asks for a line, and gives it trimmed.
    pub async fn input(&self, question: &str) -> Result<String> {
        if !self.can_ask() {
            return Err(anyhow!("there is no terminal on which to ask: {question}"));
        }
        let mut pending = self.0.answers.lock().await;
        let _hidden = self.bars().map(HiddenBars::new);
        write!(io::stderr(), "{} ", console::style(clean(question)).bold())?;
        let line = pending.get_or_insert_with(read_line).await;
        *pending = None;
        match line?? {
            line if line.is_empty() => Err(anyhow!("no answer was given to: {question}")),
            line => Ok(line.trim().to_owned()),
        }
    }
}

/// Reads on a thread that nothing waits for, so that Ctrl-C can end the process during a question.
fn read_line() -> oneshot::Receiver<io::Result<String>> {
    let (sender, receiver) = oneshot::channel();
    std::thread::spawn(move || {
        let mut line = String::new();
        let _ = sender.send(io::stdin().read_line(&mut line).map(|_| line));
    });
    receiver
}

/// Keeps the bars from drawing over a question.
struct HiddenBars<'a>(&'a MultiProgress);

impl<'a> HiddenBars<'a> {
    fn new(bars: &'a MultiProgress) -> Self {
        let _ = bars.clear();
        bars.set_draw_target(ProgressDrawTarget::hidden());
        Self(bars)
    }
}

impl Drop for HiddenBars<'_> {
    fn drop(&mut self) {
        self.0.set_draw_target(ProgressDrawTarget::stderr());
    }
}
