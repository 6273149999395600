//! The toolkit's host: turns its events into lines and bars, and puts its questions to the user.

mod app;
mod assets;
mod bars;
mod bootstrap;
mod drift;
mod gc;
mod json_lines;
mod moves;
mod notices;
mod progress;
mod questions;
mod rounds;
mod stacks;
mod summary;
mod tally;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use futures_util::future::BoxFuture;
use kumiki_assembly::{Severity, Stack};
use kumiki_toolkit::{Answer, Event, Host, Interrupt, Notice, Question};

use self::assets::Assets;
pub use self::progress::{Progress, event_line};
use self::stacks::Stacks;
pub use self::summary::conclude;
pub use self::tally::Tally;
use crate::invocation::Invocation;
use crate::report;
use crate::ui::Ui;

/// How a command shows its work.
#[derive(Clone, Copy, Default)]
pub struct Display {
    /// `None` is bars on a terminal, and a line for each event elsewhere.
    pub progress: Option<Progress>,
    /// Log each deployed stack's outputs, and print its ARN on stdout.
    pub results: bool,
    /// The uploads are no news, as when a diff publishes its templates.
    pub hides_assets: bool,
    /// A refactor's moves are printed on stdout, and not again before the question.
    pub moves_are_results: bool,
    /// Log each comparison as it comes.
    pub comparisons: Option<report::Options>,
    /// The work is repeated, and each round says only what is new.
    pub is_watch: bool,
    pub logs: Logs,
}

/// Where the lines of deployed functions go.
#[derive(Clone, Copy, Default)]
pub enum Logs {
    /// Among the progress.
    #[default]
    Progress,
    Results,
    Json,
}

/// The stacks of the assembly that is being worked on, which reports need to name imports.
#[derive(Clone, Default)]
pub struct LatestApp(Arc<Mutex<Vec<Arc<Stack>>>>);

impl LatestApp {
    pub fn stacks(&self) -> Vec<Arc<Stack>> {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Arc<Stack>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Terminal {
    app: LatestApp,
    ui: Ui,
    interrupt: Interrupt,
    project: PathBuf,
    display: Display,
    tally: Tally,
    assets: Assets,
    stacks: Stacks,
    /// Keeps one question's diff from running into another's.
    asking: tokio::sync::Mutex<()>,
}

impl Terminal {
    pub fn new(cx: &Invocation, display: Display) -> Self {
        Self {
            app: cx.app.clone(),
            ui: cx.ui.clone(),
            interrupt: cx.interrupt.clone(),
            project: cx.settings.project.clone(),
            display,
            assets: Assets::new(cx.ui.clone()),
            stacks: Stacks::new(cx.ui.clone(), display, cx.tally.clone()),
            tally: cx.tally.clone(),
            asking: tokio::sync::Mutex::default(),
        }
    }
}

impl Host for Terminal {
    fn emit(&self, event: Event<'_>) {
        let ui = &self.ui;
        if self.display.progress == Some(Progress::Json) {
            json_lines::show(ui, &event);
        }
        let rounds = self.stacks.rounds.as_ref();
        let is_new = |remark: &str| rounds.is_none_or(|rounds| rounds.is_new(remark));
        match event {
            Event::Notice(notice) => {
                if matches!(notice, Notice::Watching | Notice::Changed(_))
                    || is_new(&notice.to_string())
                {
                    notices::show(ui, &notice);
                }
            }
            Event::Failure(error) => ui.report(error),
            Event::App(event) => app::show(ui, event),
            Event::Assembly(assembly) => {
                rounds.inspect(|rounds| rounds.next());
                *self.app.lock() = assembly.stacks().to_vec();
            }
            Event::Finding(finding) => {
                let text = app::describe(finding, &self.project);
                if finding.severity <= Severity::Error || is_new(&text) {
                    ui.alert(text);
                }
            }
            Event::Deploying(stacks) => self.tally.begin(stacks),
            Event::Asset(_) if self.display.hides_assets => {}
            Event::Asset(event) => self.assets.show(event),
            Event::Stack(stack, event) => self.stacks.show(stack, event),
            Event::Compared(compared) => {
                let app = self.app.stacks();
                let stack = report::Stack::of(compared).within(&app);
                if let Some(options) = self.display.comparisons.filter(|it| stack.is_shown(it)) {
                    ui.info(report::text(&stack, &options) + "\n");
                }
            }
            Event::Refactor(refactor) => {
                if let Some(Err(error)) =
                    moves::list(refactor).map(|list| ui.out(console::strip_ansi_codes(&list)))
                {
                    ui.warn(format!("{error:#}"));
                }
            }
            Event::Drift(stack, found) => drift::show(ui, stack, found),
            Event::Bootstrap(environment, prepared) => bootstrap::show(ui, environment, prepared),
            Event::Gc(environment, step) => gc::show(ui, environment, step),
            Event::Log(line) => notices::log_line(ui, self.display.logs, line),
        }
    }

    fn can_ask(&self) -> bool {
        self.ui.can_ask()
    }

    fn reserves_stdout(&self) -> bool {
        self.ui.prints_document()
    }

    fn ask<'a>(&'a self, question: Question<'a>) -> BoxFuture<'a, Result<Answer>> {
        Box::pin(async move {
            // Any other question is asked alone, or is still wanted after an interrupt.
            if !matches!(question, Question::Deploy(_)) {
                return questions::ask(self, question).await;
            }
            let _alone = self.asking.lock().await;
            tokio::select! {
                biased;
                () = self.interrupt.requested() => Ok(Answer::No),
                answer = questions::ask(self, question) => answer,
            }
        })
    }
}

/// `12:34:56Z`.
fn time_of_day(seconds: u64) -> String {
    format!("{:02}:{:02}:{:02}Z", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
}
