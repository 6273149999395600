//! The streams, colour and progress bars. Everything that is printed goes through [`Ui`].
//!
//! Results go to stdout. Errors go to stderr. The rest is the log: stderr, or stdout in CI.

mod prompt;
mod text;
mod verbose;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use console::{Term, style};
use indicatif::MultiProgress;

pub use self::text::clean;

/// Variables that CI systems set.
const CI_VENDORS: [&str; 10] = [
    "BITBUCKET_BUILD_NUMBER",
    "BUILDKITE",
    "CIRCLECI",
    "CODEBUILD_BUILD_ID",
    "GITHUB_ACTION",
    "GITLAB_CI",
    "JENKINS_URL",
    "TEAMCITY_VERSION",
    "TF_BUILD",
    "TRAVIS",
];

#[derive(clap::Args, Default)]
#[group(id = "display")]
pub struct Flags {
    /// Answer yes to every question
    #[arg(long, short, global = true)]
    yes: bool,
    /// Print progress to stdout, in plain lines [default: on when the variable CI is set]
    #[arg(long, global = true)]
    ci: Option<bool>,
    /// Use colour [default: on a terminal]
    #[arg(long, global = true)]
    color: Option<bool>,
    /// Explain each decision; -vv also logs every AWS call
    #[arg(long, short, global = true, action = clap::ArgAction::Count)]
    verbose: u8,
    /// The same as --debug-app and --debug-cli together
    #[arg(long, global = true)]
    pub debug: bool,
    /// The same as --verbose
    #[arg(long, global = true)]
    debug_cli: bool,
    /// Whether programs read stdout as one document, which verbose lines must then stay out of.
    #[arg(skip)]
    pub prints_document: bool,
}

#[derive(Clone)]
pub struct Ui(Arc<Streams>);

struct Streams {
    ci: bool,
    yes: bool,
    verbosity: u8,
    prints_document: bool,
    color_flag: Option<bool>,
    bars: Option<MultiProgress>,
    answers: prompt::Answers,
    has_lost_reader: AtomicBool,
}

impl Ui {
    pub fn new(flags: &Flags) -> Self {
        let ci = flags.ci.unwrap_or_else(|| match std::env::var("CI") {
            Ok(value) => value != "false" && value != "0",
            Err(_) => CI_VENDORS.iter().any(|name| std::env::var_os(name).is_some()),
        });
        if !ci || flags.color.is_some() {
            console::set_colors_enabled(flags.color.unwrap_or_else(console::colors_enabled_stderr));
        }
        let bars = Some(MultiProgress::new()).filter(|bars| !ci && !bars.is_hidden());
        Self(Arc::new(Streams {
            ci,
            yes: flags.yes,
            verbosity: flags.verbose.max(u8::from(flags.debug || flags.debug_cli)),
            prints_document: flags.prints_document,
            color_flag: flags.color,
            bars,
            answers: prompt::Answers::default(),
            has_lost_reader: AtomicBool::new(false),
        }))
    }

    /// Where to add progress bars; `None` when progress must be plain lines.
    pub fn bars(&self) -> Option<&MultiProgress> {
        self.0.bars.as_ref()
    }

    /// Whether programs read stdout as one document.
    pub fn prints_document(&self) -> bool {
        self.0.prints_document
    }

    /// The columns of the terminal that the log goes to, if it goes to one.
    pub fn width(&self) -> Option<usize> {
        let log = if self.0.ci { Term::stdout() } else { Term::stderr() };
        log.size_checked().filter(|_| log.is_term()).map(|(_, columns)| columns.into())
    }

    /// The app's `FORCE_COLOR`, if it is to be set.
    pub fn force_color(&self) -> Option<&'static str> {
        match self.0.color_flag {
            Some(true) => Some("3"),
            None if io::stdout().is_terminal() => None,
            _ => Some("0"),
        }
    }

    /// Prints a result and a newline, unchanged but for what a CI runner would obey. A reader that has gone away is no error.
    pub fn out(&self, text: impl Display) -> Result<()> {
        match self.write(&mut io::stdout(), &format!("{text}\n")) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.0.has_lost_reader.store(true, Ordering::Relaxed);
                Ok(())
            }
            written => written.context("cannot write to stdout"),
        }
    }

    /// Whether whoever read stdout has gone away, as `head` does.
    pub fn has_lost_reader(&self) -> bool {
        self.0.has_lost_reader.load(Ordering::Relaxed)
    }

    /// Prints a line of a result that people read, with its colours if stdout is a terminal.
    pub fn out_styled(&self, text: impl Display) -> Result<()> {
        let line = text::styled_line(text);
        let keeps_colours = self.0.color_flag.unwrap_or_else(|| io::stdout().is_terminal());
        let line = line.trim_end_matches('\n');
        if keeps_colours { self.out(line) } else { self.out(console::strip_ansi_codes(line)) }
    }

    /// Prints a result as the official CLI does: YAML with a blank line after it, or JSON.
    pub fn document(&self, value: &serde_json::Value, json: bool) -> Result<()> {
        match json {
            true => self.out(kumiki_platform::js_json(value, 2)),
            false => self.out(kumiki_template::to_yaml(value)),
        }
    }

    /// Logs a line. Of escape codes only colours get through; pass data through [`clean`] first.
    pub fn info(&self, text: impl Display) {
        let line = text::styled_line(text);
        let _ = match self.0.ci && !self.0.prints_document {
            true => self.write(&mut io::stdout(), &line),
            false => self.write(&mut io::stderr(), &line),
        };
    }

    pub fn success(&self, text: impl Display) {
        self.info(format!("{} {text}", style("✔").green()));
    }

    /// Warnings go to stderr even in CI, where stdout may be a template on its way to a file.
    pub fn warn(&self, text: impl Display) {
        self.alert(format!("{} {text}", style("warning:").yellow().bold()));
    }

    pub fn error(&self, text: impl Display) {
        self.alert(format!("{} {text}", style("error:").red().bold()));
    }

    pub fn hint(&self, text: impl Display) {
        self.alert(format!("{} {text}", style("hint:").cyan().bold()));
    }

    /// Logs a line under `--verbose`.
    pub fn debug(&self, text: impl Display) {
        match (self.0.verbosity, self.0.prints_document) {
            (0, _) => {}
            (_, true) => self.alert(style(text).dim()),
            (_, false) => self.info(style(text).dim()),
        }
    }

    /// Prints a line on stderr, whatever the log's stream is.
    pub fn alert(&self, text: impl Display) {
        let _ = self.write(&mut io::stderr(), &text::styled_line(text));
    }

    /// Prints an error with its causes and its hints.
    pub fn report(&self, error: &anyhow::Error) {
        let mut message = String::new();
        for cause in error.chain().map(ToString::to_string) {
            // Many errors repeat their source's words.
            if !message.contains(&cause) {
                message += if message.is_empty() { "" } else { ": " };
                message += &cause;
            }
        }
        if error.downcast_ref().is_some_and(kumiki_deploy::Error::was_requested) {
            return self.alert(clean(&message));
        }
        self.error(clean(&message));
        crate::remedy::of(error).iter().for_each(|remedy| self.hint(clean(remedy)));
    }

    fn write(&self, stream: &mut dyn Write, text: &str) -> io::Result<()> {
        let text = text::without_runner_commands(text);
        let mut write = || stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
        match self.bars() {
            Some(bars) => bars.suspend(write),
            None => write(),
        }
    }
}
