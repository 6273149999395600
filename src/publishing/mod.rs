//! The terminal's side of publishing assets: bars on a terminal, plain lines elsewhere.

mod bars;

use std::sync::Arc;

use console::style;
use indicatif::HumanBytes;
use kumiki_publish::{Error, Event, OnEvent, Step};

use self::bars::Bars;
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::{Ui, clean};

/// A smaller upload is over before anyone could watch it, and gets only its closing line.
const WORTH_WATCHING: u64 = 512 * 1024;

/// Shows a publisher's events.
pub fn reporter(cx: &Invocation) -> OnEvent {
    let ui = cx.ui.clone();
    let bars = ui.bars().cloned().map(Bars::new);
    Arc::new(move |event| {
        log(&ui, &event);
        match (&bars, &event.step) {
            (_, Step::Uploading { size, .. }) if *size < WORTH_WATCHING => {}
            (Some(bars), _) => bars.draw(&event),
            (None, _) => log_progress(&ui, &event),
        }
    })
}

/// Adds the remedy to a publisher's error.
pub fn explain(error: Error) -> anyhow::Error {
    match remedy(&error) {
        Some(remedy) => error.hint(remedy),
        None => error.into(),
    }
}

pub fn remedy(error: &Error) -> Option<String> {
    Some(match error.cause() {
        Error::Bootstrap(error) => format!("run `kumiki bootstrap {}`", error.needs_bootstrap()?),
        Error::ForeignBucket { .. } | Error::NoBucketAccess { .. } => {
            "if the bootstrap bucket was deleted and someone else took its name, bootstrap again \
             with another --qualifier; to use another account's bucket on purpose, publish \
             through a role in that account"
                .to_owned()
        }
        Error::CannotRun { program, .. } if program == "docker" => {
            "install Docker, or name another program such as podman in CDK_DOCKER".to_owned()
        }
        Error::Files(cause) if matches!(**cause, kumiki_assets::Error::Missing(_)) => {
            "synthesize again, or copy the whole output folder when you move it".to_owned()
        }
        Error::TemplateChanged(_) => {
            "run the command again, and let nothing else write to the output folder".to_owned()
        }
        Error::EmptyCode(_) => "check the asset's path, its excludes and its build step".to_owned(),
        _ => return None,
    })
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
