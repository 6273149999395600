//! The deploy engine's host: turns its events into lines.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use console::style;
use futures_util::future::BoxFuture;
use kumiki_assembly::Stack;
use kumiki_deploy::{Ending, Event, Host, Outcome, Question, Unanswered, Warning};

use super::progress::Board;
use super::{Display, explain, questions};
use crate::interrupt::Interrupt;
use crate::invocation::Invocation;
use crate::report;
use crate::ui::{Ui, clean};

pub struct Terminal {
    ui: Ui,
    interrupt: Interrupt,
    results: bool,
    board: Mutex<Board>,
    /// Keeps one question's diff from running into another's.
    asking: tokio::sync::Mutex<()>,
}

impl Terminal {
    pub fn new(cx: &Invocation, display: Display) -> Self {
        Self {
            ui: cx.ui.clone(),
            interrupt: cx.interrupt.clone(),
            results: display.results,
            board: Mutex::new(Board::new(cx.ui.clone(), display.progress)),
            asking: tokio::sync::Mutex::default(),
        }
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finished(&self, outcome: &Outcome, took: Option<Duration>) {
        let name = clean(&outcome.stack.display_name());
        let words = match &outcome.ending {
            Ending::Deployed => "deployed".to_owned(),
            Ending::Unchanged => "no changes".to_owned(),
            Ending::Prepared(arn) => format!("change set ready, not executed: {}", clean(arn)),
            Ending::Deleted => "destroyed".to_owned(),
            Ending::Absent => "does not exist".to_owned(),
            Ending::AtRest => "nothing is running, and the last operation succeeded".to_owned(),
            Ending::RolledBack => "rolled back".to_owned(),
            Ending::Empty => return self.ui.warn(format!("{name} has no resources; skipped")),
            Ending::NotPaused(status) => {
                return self
                    .ui
                    .warn(format!("{name} is in {status}, which has no rollback to make"));
            }
        };
        let took = took.map(|took| format!(" ({:.1} s)", took.as_secs_f64())).unwrap_or_default();
        self.ui.success(format!("{}: {words}{}", style(name).bold(), style(took).dim()));

        let Some(arn) = outcome.arn.as_ref().filter(|_| self.results) else { return };
        let mut outputs: Vec<_> = outcome.outputs.iter().collect();
        outputs.sort();
        // Scripts pick these lines out of the official CLI's log, so they keep its form.
        for (key, value) in outputs {
            self.ui.info(clean(&format!("{}.{key} = {value}", outcome.stack.artifact_id)));
        }
        if let Err(error) = self.ui.out(clean(arn)) {
            self.ui.warn(format!("{error:#}"));
        }
    }
}

impl Host for Terminal {
    fn emit(&self, stack: &Stack, event: Event<'_>) {
        match event {
            Event::Step(step) => self.board().step(stack, &step),
            Event::Resource(event) => self.board().event(stack, event),
            Event::Warning(warning) => self.ui.warn(clean(&words(stack, &warning))),
            Event::Losses(review) => {
                for line in report::risk_lines(review.diff, &review.risks) {
                    self.ui.warn(format!("{}: {line}", clean(&stack.id)));
                }
            }
            Event::Finished(outcome) => {
                let took = self.board().remove(stack);
                self.finished(outcome, took);
            }
            Event::Stopped => drop(self.board().remove(stack)),
        }
    }

    fn ask<'a>(&'a self, question: Question<'a>) -> BoxFuture<'a, Result<bool, Unanswered>> {
        Box::pin(async move {
            let _alone = self.asking.lock().await;
            tokio::select! {
                biased;
                () = self.interrupt.requested() => Ok(false),
                answer = questions::ask(&self.ui, question) => answer,
            }
        })
    }
}

fn words(stack: &Stack, warning: &Warning) -> String {
    let id = &stack.id;
    match warning {
        Warning::UnusedParameter { name, meant } => {
            let meant =
                meant.as_ref().map(|it| format!("; did you mean {it}?")).unwrap_or_default();
            format!("no selected stack declares the parameter {name}{meant}")
        }
        Warning::ExportMayChange { export, importers } => format!(
            "{id}: the update fails if it changes the export {export}, which {} imports",
            importers.join(", ")
        ),
        Warning::ImportsUnreadable(error) => {
            format!("{id}: cannot see who imports its exports: {error}")
        }
        Warning::EventsUnreadable(Some(error)) => {
            format!("{id}: some events were not read: {error}")
        }
        Warning::EventsUnreadable(None) => format!("{id}: some events were not read in time"),
        Warning::LeftBehind(causes) => {
            let lines: String =
                causes.iter().map(|it| format!("\n  {}", explain::cause(it))).collect();
            format!("{id}: these resources failed and were left as they are:{lines}")
        }
        Warning::StaleChangeSet => {
            format!("{id}: the change set holds another template than the app gives now")
        }
        Warning::NotCleanedUp { change_set, error } => {
            format!("{id}: the change set {change_set} may be left in AWS: {error}")
        }
    }
}
