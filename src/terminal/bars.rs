//! Progress bars for zips and uploads, and spinners for image builds and pushes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use console::{Alignment, pad_str, strip_ansi_codes};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use kumiki_publish::{Event, Step, Task};

use crate::ui::clean;

const NAME_WIDTH: usize = 28;
const BAR: &str = "  {prefix} {wide_bar:.cyan/dim} {percent:>3}% of {total_bytes:<10}";
const SPINNER: &str = "{spinner:.cyan} {prefix} {elapsed:>3} {wide_msg:.dim}";

pub struct Bars {
    screen: MultiProgress,
    rows: Mutex<HashMap<Arc<Task>, Rows>>,
}

/// What one task has on the screen.
struct Rows {
    zip: Option<ProgressBar>,
    main: ProgressBar,
}

impl Bars {
    pub fn new(screen: MultiProgress) -> Self {
        Self { screen, rows: Mutex::default() }
    }

    pub fn draw(&self, Event { task, step }: &Event) {
        let mut all = self.rows.lock().unwrap_or_else(PoisonError::into_inner);
        match (step, all.get(task)) {
            (Step::Uploading { size, zipping }, _) => {
                let zip = zipping.then(|| self.add(ProgressBar::new(*size), BAR, "Zipping", task));
                let main = self.add(ProgressBar::new(*size), BAR, "Uploading", task);
                all.insert(task.clone(), Rows { zip, main });
            }
            (Step::Building | Step::Pushing, _) => {
                let verb = if *step == Step::Building { "Building" } else { "Pushing" };
                let main = self.add(ProgressBar::new_spinner(), SPINNER, verb, task);
                main.enable_steady_tick(Duration::from_millis(100));
                all.insert(task.clone(), Rows { zip: None, main });
            }
            (Step::Zipped(done), Some(Rows { zip: Some(bar), .. })) => bar.set_position(*done),
            (Step::Sent(more), Some(rows)) => rows.main.inc(*more),
            (Step::Output(line), Some(rows)) => rows.main.set_message(one_line(line)),
            (Step::Ended, Some(rows)) => {
                for bar in rows.zip.iter().chain([&rows.main]) {
                    bar.finish_and_clear();
                    self.screen.remove(bar);
                }
                all.remove(task);
            }
            _ => {}
        }
    }

    fn add(&self, bar: ProgressBar, template: &str, verb: &str, task: &Task) -> ProgressBar {
        let bar = self.screen.add(bar);
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style.progress_chars("━╸─"));
        }
        let name = one_line(&task.asset);
        let name = pad_str(&name, NAME_WIDTH, Alignment::Left, Some("…"));
        bar.set_prefix(format!("{verb:<9} {name}"));
        bar
    }
}

fn one_line(text: &str) -> String {
    clean(&strip_ansi_codes(text)).replace(['\n', '\t'], " ")
}
