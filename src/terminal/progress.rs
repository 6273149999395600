//! Each stack's progress: a bar on a terminal, a line an event elsewhere.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use console::style;
use indexmap::IndexSet;
use indicatif::{ProgressBar, ProgressStyle};
use kumiki_assembly::Stack;
use kumiki_deploy::{ResourceEvent, Step};

use crate::ui::{Ui, clean};

const SPINNER: &str = "{spinner:.cyan} {prefix} {elapsed:>3.dim}  {wide_msg:.dim}";
const BAR: &str =
    "{spinner:.cyan} {prefix} {bar:20.cyan/dim} {pos}/{len} {elapsed:>3.dim}  {wide_msg:.dim}";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    /// A progress bar for each stack, on a terminal
    Bar,
    /// A line for each stack event
    Events,
    /// A line for each failure
    ErrorsOnly,
    /// A line of JSON on stdout for each event
    // The official CLI reads the same key of `cdk.json`, and would refuse this.
    #[serde(skip)]
    Json,
}

/// The stacks that are being worked on, by id.
pub struct Board {
    ui: Ui,
    mode: Progress,
    rows: HashMap<String, Row>,
}

struct Row {
    since: Instant,
    bar: Option<ProgressBar>,
    expected: usize,
    working: IndexSet<String>,
    done: HashSet<String>,
}

impl Board {
    pub fn new(ui: Ui, chosen: Option<Progress>) -> Self {
        let mode = match chosen.unwrap_or(Progress::Bar) {
            Progress::Bar if ui.bars().is_none() => Progress::Events,
            mode => mode,
        };
        Self { ui, mode, rows: HashMap::new() }
    }

    /// `place` says which of how many stacks this is, if that is to be shown.
    pub fn step(&mut self, stack: &Stack, place: &str, step: &Step) {
        let name = clean(&stack.id);
        let (words, expected) = match step {
            Step::Idle => {
                self.remove(stack);
                return;
            }
            Step::Waiting(status) => (format!("waiting for {status} to end"), 0),
            Step::KeepingExports(exports) => {
                let exports = clean(&exports.join(", "));
                (format!("first pass, keeping {exports} until the importers are updated"), 0)
            }
            Step::DeletingFailedCreation => ("deleting what a failed creation left".into(), 0),
            Step::CreatingChangeSet => ("creating a change set".into(), 0),
            Step::Creating { changes } => ("creating".into(), *changes),
            Step::Updating { changes } => ("updating".into(), *changes),
            Step::Deleting => ("deleting".into(), 0),
            Step::RollingBack => ("rolling back".into(), 0),
        };
        let line = format!("{}{}: {words}", style(&name).bold(), style(place).dim());
        // These explain a delay or an extra operation, so they stay on the screen.
        let lasts = matches!(
            step,
            Step::Waiting(_) | Step::KeepingExports(_) | Step::DeletingFailedCreation
        );
        if lasts || self.mode == Progress::Events {
            self.ui.info(&line);
        }
        let row = self.row(stack);
        (row.expected, row.working, row.done) = (expected, IndexSet::new(), HashSet::new());
        if let Some(bar) = &row.bar {
            if let Ok(look) = ProgressStyle::with_template(if expected > 0 { BAR } else { SPINNER })
            {
                bar.set_style(look.progress_chars("━╸─"));
            }
            bar.set_prefix(if lasts { style(name).bold().to_string() } else { line });
            row.draw();
            bar.enable_steady_tick(Duration::from_millis(100));
        }
    }

    pub fn event(&mut self, stack: &Stack, event: &ResourceEvent) {
        let name = clean(event.name.strip_suffix("/Resource").unwrap_or(&event.name));
        let row = self.row(stack);
        if event.is_stack {
            if let Some(bar) = row.bar.as_ref().filter(|_| event.status.is_rollback()) {
                let id = style(clean(&stack.id)).bold();
                bar.set_prefix(format!("{id}: {}", style("rolling back").yellow()));
            }
        } else if event.status.is_busy() {
            row.working.insert(name.replace('\n', " "));
        } else {
            row.working.shift_remove(&name.replace('\n', " "));
            if event.parents.is_empty() && !event.status.is_failed() {
                row.done.insert(event.logical_id.clone());
            }
        }
        row.draw();
        if self.mode == Progress::Events || (event.status.is_failed() && !event.is_stack) {
            self.ui.info(event_line(stack, &super::time_of_day(event.time as u64), event));
        }
    }

    /// Takes the stack off the screen, and gives how long it was on it.
    pub fn remove(&mut self, stack: &Stack) -> Option<Duration> {
        let row = self.rows.remove(&stack.id)?;
        if let (Some(bar), Some(bars)) = (&row.bar, self.ui.bars()) {
            bar.finish_and_clear();
            bars.remove(bar);
        }
        Some(row.since.elapsed())
    }

    fn row(&mut self, stack: &Stack) -> &mut Row {
        let bars = self.ui.bars().filter(|_| self.mode == Progress::Bar);
        self.rows.entry(stack.id.clone()).or_insert_with(|| Row {
            since: Instant::now(),
            bar: bars.map(|bars| bars.add(ProgressBar::no_length())),
            expected: 0,
            working: IndexSet::new(),
            done: HashSet::new(),
        })
    }
}

impl Row {
    fn draw(&self) {
        let Some(bar) = &self.bar else { return };
        bar.set_length(self.expected.max(self.done.len()) as u64);
        bar.set_position(self.done.len() as u64);
        let working: Vec<_> = self.working.iter().take(3).map(String::as_str).collect();
        bar.set_message(working.join(", "));
    }
}

pub fn event_line(stack: &Stack, time: &str, event: &ResourceEvent) -> String {
    let name = clean(event.name.strip_suffix("/Resource").unwrap_or(&event.name));
    let padded = style(format!("{:<20}", event.status));
    let status = match &event.status {
        status if status.is_failed() => padded.red(),
        status if status.is_rollback() => padded.yellow(),
        status if status.is_busy() => padded,
        _ => padded.green(),
    };
    let kind = style(clean(&event.resource_type)).dim();
    let reason = event.reason.as_ref().map(|it| format!(": {}", clean(it))).unwrap_or_default();
    format!("{} | {} | {status} | {name} {kind}{reason}", clean(&stack.id), style(time).dim())
}
