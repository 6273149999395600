//! Shows what our crates trace: decisions with `-v`, and every AWS call with `-vv`.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};

use super::{Ui, clean};

impl Ui {
    /// Sends the process's traces to the log, as far as it is verbose.
    pub fn show_traces(&self) {
        let level = match self.0.verbosity {
            0 => return,
            1 => Level::DEBUG,
            _ => Level::TRACE,
        };
        let _ = tracing::subscriber::set_global_default(Lines { ui: self.clone(), level });
        let (os, arch) = (std::env::consts::OS, std::env::consts::ARCH);
        tracing::debug!("kumiki {} on {os} {arch}", env!("CARGO_PKG_VERSION"));
    }
}

struct Lines {
    ui: Ui,
    level: Level,
}

impl Subscriber for Lines {
    /// Only our own events pass. The SDK's hold whole requests, credentials included.
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        !metadata.is_span()
            && *metadata.level() <= self.level
            && metadata.target().starts_with("kumiki")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(self.level.into())
    }

    fn event(&self, event: &Event<'_>) {
        let mut words = Vec::from_iter((self.level == Level::TRACE).then(time_of_day));
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| match field.name() {
            "message" => words.push(format!("{value:?}")),
            name => words.push(format!("{name}={value:?}")),
        });
        self.ui.debug(clean(&words.join(" ")));
    }

    // No span is enabled, so these have nothing to do.
    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

/// In UTC, as CloudTrail and stack events have it.
fn time_of_day() -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let (hours, minutes, seconds) = (now.as_secs() / 3600, now.as_secs() / 60, now.as_secs());
    format!(
        "[{:02}:{:02}:{:02}.{:03}Z]",
        hours % 24,
        minutes % 60,
        seconds % 60,
        now.subsec_millis()
    )
}
