//! The work on stacks: progress, warnings, and how it ended.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use console::style;
use kumiki_assembly::Stack;
use kumiki_deploy::{Ending, Event, Hotswap, Outcome, Step, SwapStep, Warning};

use super::progress::Board;
use super::rounds::Rounds;
use super::tally::{Fate, Tally};
use super::{Display, Progress};
use crate::report;
use crate::ui::{Ui, clean};

pub struct Stacks {
    ui: Ui,
    results: bool,
    is_json: bool,
    tally: Tally,
    /// Set in a watch.
    pub rounds: Option<Rounds>,
    board: Mutex<Board>,
}

impl Stacks {
    pub fn new(ui: Ui, display: Display, tally: Tally) -> Self {
        let board = Mutex::new(Board::new(ui.clone(), display.progress));
        let (is_json, rounds) =
            (display.progress == Some(Progress::Json), display.is_watch.then(Rounds::default));
        Self { ui, results: display.results, is_json, tally, rounds, board }
    }

    pub fn show(&self, stack: &Stack, event: Event<'_>) {
        let (ui, name) = (&self.ui, style(clean(&stack.id)).bold());
        match event {
            // These come before any stack's turn.
            Event::Step(step @ (Step::Waiting(_) | Step::Idle)) => {
                self.board().step(stack, "", &step)
            }
            Event::Step(step) => {
                self.board().step(stack, &self.place(stack, Fate::Unfinished), &step)
            }
            Event::Resource(event) => self.board().event(stack, event),
            Event::Warning(warning) => ui.warn(clean(&words(stack, &warning))),
            Event::Losses(review) => {
                for line in report::risk_lines(&review.diff, &review.risks) {
                    ui.warn(format!("{}: {line}", clean(&stack.id)));
                }
            }
            Event::Swap { swap, undoing, step } => {
                self.tally.note(stack, Fate::Unfinished);
                let swap = clean(&swap.to_string());
                match step {
                    SwapStep::Started if undoing => {
                        ui.info(format!("{name}: restoring the hotswapped {swap}"))
                    }
                    SwapStep::Started => ui.info(format!("{name}: hotswapping {swap}")),
                    SwapStep::Failed(error) => {
                        ui.error(format!("{name}: {swap}: {}", clean(&error.to_string())))
                    }
                }
            }
            Event::FallingBack => ui.info(format!("{name}: falling back to a full deployment")),
            Event::Restored(count) => ui.info(format!("{name}: restored {}", resources(count))),
            Event::PreparingMoves => {
                ui.info(format!("{name}: updating the stack to prepare the moves"))
            }
            Event::Moving(moves) => ui.info(format!("Moving {}", resources(moves.len()))),
            Event::Moved(moves) => ui.success(format!("Moved {}", resources(moves.len()))),
            Event::Finished(outcome) => {
                let took = self.board().remove(stack);
                let place = self.place(stack, Fate::of(outcome));
                if self.rounds.is_none() || is_news(outcome) {
                    self.finished(outcome, &place, took);
                }
                match (&outcome.arn, &self.rounds) {
                    _ if !self.results || self.is_json => {}
                    (Some(arn), None) => self.results(outcome, arn),
                    (_, Some(rounds)) => self.new_outputs(outcome, rounds),
                    (None, None) => {}
                }
            }
            Event::Stopped => drop(self.board().remove(stack)),
        }
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// ` (3 of 7)`, for a person who is watching a deploy of several stacks.
    fn place(&self, stack: &Stack, fate: Fate) -> String {
        match self.tally.note(stack, fate) {
            Some((number, count))
                if count > 1 && self.rounds.is_none() && self.ui.bars().is_some() =>
            {
                format!(" ({number} of {count})")
            }
            _ => String::new(),
        }
    }

    /// Leaves out the exports that the library made for references between stacks.
    fn new_outputs(&self, outcome: &Outcome, rounds: &Rounds) {
        let is_generated =
            |key: &str| ["ExportsOutput", "PublishOutput"].iter().any(|it| key.starts_with(it));
        for (key, value) in outcome.outputs.iter().filter(|(key, _)| !is_generated(key)) {
            let name = format!("{}.{key}", outcome.stack.artifact_id);
            if rounds.has_changed(&name, value) {
                self.ui.info(clean(&format!("{name} = {value}")));
            }
        }
    }

    fn finished(&self, outcome: &Outcome, place: &str, took: Option<Duration>) {
        let name = clean(&outcome.stack.display_name());
        let words = match &outcome.ending {
            Ending::Deployed => "deployed".to_owned(),
            Ending::Unchanged => "no changes".to_owned(),
            Ending::Hotswapped(hotswap) => return self.hotswapped(&name, hotswap),
            Ending::Restored(count) => format!("restored {}", resources(*count)),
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
        self.ui.success(format!(
            "{}{}: {words}{}",
            style(name).bold(),
            style(place).dim(),
            style(took).dim()
        ));
    }

    fn hotswapped(&self, name: &str, hotswap: &Hotswap) {
        let (ui, name) = (&self.ui, style(name).bold());
        if !hotswap.unverified.is_empty() {
            ui.warn(format!(
                "{name}: CloudFormation returns text outside ASCII as `?`, so only a full deployment \
                 is sure to catch an edit to {}",
                clean(&hotswap.unverified.join(", "))
            ));
        }
        if !hotswap.doubts.is_empty() {
            ui.warn(format!(
                "{name}: a full deployment may change more: {}",
                clean(&hotswap.doubts.join("; "))
            ));
        }
        let swapped = resources(hotswap.swaps.len());
        match hotswap.leftovers.len() {
            0 => ui.success(format!("{name}: hotswapped {swapped}")),
            left => {
                ui.info(format!("{name}: hotswapped {swapped}; {left} cannot be hotswapped"));
                ui.hint("use --hotswap-fallback to deploy in full whenever a change cannot be hotswapped");
            }
        }
    }

    /// Scripts pick these lines out of the official CLI's log, so they keep its form. A terminal
    /// does without the headings, and the blank line that ends them.
    fn results(&self, outcome: &Outcome, arn: &str) {
        let for_scripts = |line: &str| self.ui.bars().is_none().then(|| self.ui.info(line));
        let mut outputs: Vec<_> = outcome.outputs.iter().collect();
        outputs.sort();
        if !outputs.is_empty() {
            for_scripts("Outputs:");
        }
        for (key, value) in outputs {
            self.ui.info(clean(&format!("{}.{key} = {value}", outcome.stack.artifact_id)));
        }
        for_scripts("Stack ARN:");
        if let Err(error) = self.ui.out(clean(arn)) {
            self.ui.warn(format!("{error:#}"));
        }
        for_scripts("");
    }
}

/// Whether anything was changed, or was left unchanged that the app wants otherwise.
fn is_news(outcome: &Outcome) -> bool {
    let is_incomplete = |it: &Hotswap| !(it.leftovers.is_empty() && it.unverified.is_empty());
    Fate::of(outcome) != Fate::Unchanged
        || matches!(&outcome.ending, Ending::Hotswapped(it) if is_incomplete(it))
}

pub(super) fn resources(count: usize) -> String {
    match count {
        0 => "nothing".to_owned(),
        1 => "1 resource".to_owned(),
        count => format!("{count} resources"),
    }
}

pub(super) fn words(stack: &Stack, warning: &Warning) -> String {
    let id = &stack.id;
    match warning {
        Warning::LeftOver(leftovers) => {
            let lines: String = leftovers.iter().map(|it| format!("\n  {it}")).collect();
            format!("{id}: these cannot be hotswapped:{lines}")
        }
        Warning::ExportMayChange { export, importers } => format!(
            "{id}: the update fails if it changes the export {export}, which {} imports",
            importers.join(", ")
        ),
        Warning::MayFail(failure) => format!("the deploy may fail at {failure}"),
        Warning::TypeNotMoved(resource_type) => {
            format!(
                "CloudFormation cannot move {resource_type}, so a deploy replaces those resources"
            )
        }
        Warning::ImportsUnreadable(error) => {
            format!("{id}: cannot see who imports its exports: {error}")
        }
        Warning::EventsUnreadable(Some(error)) => {
            format!("{id}: some events were not read: {error}")
        }
        Warning::EventsUnreadable(None) => format!("{id}: some events were not read in time"),
        Warning::LeftBehind(causes) => {
            let lines: String = causes.iter().map(|it| format!("\n  {it}")).collect();
            format!("{id}: these resources failed and were left as they are:{lines}")
        }
        Warning::Overtaken => format!("{id}: another operation has run since that one"),
        Warning::Unmoved(unmoved) => {
            format!("{unmoved}\n{}", crate::remedy::moves::of(unmoved).join("\n"))
        }
        Warning::StaleChangeSet => {
            format!("{id}: the change set holds another template than the app gives now")
        }
        Warning::NotCleanedUp { change_set, error } => {
            format!("{id}: the change set {change_set} may be left in AWS: {error}")
        }
    }
}
