//! The terminal's side of publishing assets: bars on a terminal, plain lines elsewhere.

use console::style;
use indicatif::HumanBytes;
use kumiki_publish::{Event, Step};

use super::bars::Bars;
use crate::ui::{Ui, clean};

/// A smaller upload is over before anyone could watch it, and gets only its closing line.
const WORTH_WATCHING: u64 = 512 * 1024;

pub struct Assets {
    ui: Ui,
    bars: Option<Bars>,
}

impl Assets {
    pub fn new(ui: Ui) -> Self {
        Self { bars: ui.bars().cloned().map(Bars::new), ui }
    }

    pub fn show(&self, event: &Event) {
        log(&self.ui, event);
        match (&self.bars, &event.step) {
            (_, Step::Uploading { size, .. }) if *size < WORTH_WATCHING => {}
            (Some(bars), _) => bars.draw(event),
            (None, _) => log_progress(&self.ui, event),
        }
    }
}

/// The lines that stay on the screen.
fn log(ui: &Ui, Event { task, step }: &Event) {
    let line = |text: &str| clean(&format!("{}: {text}", task.asset));
    match step {
        Step::AlreadyPublished => ui.debug(line(&format!("already at {}", task.destination))),
        Step::Running(command) => ui.debug(line(command)),
        Step::Warning(warning) => ui.warn(line(warning)),
        Step::Built => ui.success(format!("Built {}", clean(&task.asset))),
        Step::Published(size) => {
            let size = size.map(|size| format!(" ({})", HumanBytes(size))).unwrap_or_default();
            ui.success(format!("Published {}{}", clean(&task.asset), style(size).dim()));
            ui.debug(line(&format!("now at {}", task.destination)));
        }
        Step::Output(output) if ui.bars().is_some() => ui.debug(line(output)),
        _ => {}
    }
}

/// What stands in for the bars.
fn log_progress(ui: &Ui, Event { task, step }: &Event) {
    let asset = &task.asset;
    let line = match step {
        Step::Uploading { size, zipping: true } => {
            format!("Zipping and uploading {asset} ({})", HumanBytes(*size))
        }
        Step::Uploading { size, .. } => format!("Uploading {asset} ({})", HumanBytes(*size)),
        Step::Building => format!("Building {asset}"),
        Step::Pushing => format!("Pushing {asset} to {}", task.destination),
        Step::Output(output) => format!("  {asset} | {}", console::strip_ansi_codes(output)),
        _ => return,
    };
    ui.info(clean(&line));
}
