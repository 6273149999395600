//! The steps of running the app, and what its own checks found.
//!
//! All of it goes to stderr, even in CI, since stdout may be a template on its way to a file.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use console::{Style, style};
use kumiki_assembly::{Finding, Severity};
use kumiki_synth::{CONTEXT_FILE, Event, Miss};

use crate::ui::{Ui, clean};

pub fn show(ui: &Ui, event: Event<'_>) {
    let note = |text: String| ui.alert(style(clean(&text)).dim());
    match event {
        Event::WaitingForLock { pid, file, writing } => {
            let doing = if writing { "synthesizing" } else { "using the last assembly" };
            let file = clean(&file.display().to_string());
            ui.alert(format!("Waiting for process {pid}, which is {doing} and holds {file}"));
            ui.hint("to run side by side, give each command its own --output");
        }
        Event::BlankContextFile => ui.warn(format!("{CONTEXT_FILE} is empty; reading it as {{}}")),
        Event::Running { command } => ui.debug(format!("running {}", clean(command))),
        Event::AppStderr(bytes) => relay(io::stderr(), bytes),
        Event::AppStdout(bytes) => relay(io::stdout(), bytes),
        Event::StandbyUnused(why) => note(format!("The standby was not used: {why}")),
        Event::LookingUp { requests, app_failed } => {
            let why = if app_failed { "failed for lack of" } else { "used dummies for" };
            ui.alert(format!("The app {why} this context; looking it up to run the app again:"));
            requests.iter().for_each(|request| note(format!("  {}", request.key)));
        }
        Event::CacheHit { watched } => {
            note(format!("Synth cache hit: nothing changed in {}", watched.display()));
        }
        Event::UnwatchedAsset { asset, watched } => {
            let watched = watched.display();
            ui.warn(clean(&format!(
                "the cache cannot see what {asset} was made from, and may reuse it after an edit \
                 outside {watched}"
            )));
            ui.hint(r#"list such folders in kumiki.cache.inputs, or ["."] if there are none"#);
        }
        Event::CacheMiss(why) => note(format!("Synth cache miss: {why}")),
        Event::NotCached(why) => {
            note(format!("Not kept in the synth cache: {why}"));
            match why {
                Miss::ChangedDuringRun(_) => {
                    ui.hint("if the app always writes there, list it in kumiki.cache.exclude");
                }
                Miss::NoSuchInput(_) => {
                    ui.hint("kumiki.cache.inputs takes files and folders, not globs");
                }
                _ => {}
            }
        }
        Event::CleanedUp(count) => note(format!("Removed unused staged assets: {count}")),
        Event::CleanUpFailed(error) => {
            ui.warn(clean(&format!("could not remove unused staged assets: {error}")));
        }
    }
}

/// A Windows console refuses what is not UTF-8, such as the messages of `cmd` in most languages.
fn relay(mut stream: impl Write + IsTerminal, bytes: &[u8]) {
    let text = (cfg!(windows) && stream.is_terminal()).then(|| String::from_utf8_lossy(bytes));
    let bytes = text.as_deref().map_or(bytes, str::as_bytes);
    let _ = stream.write_all(bytes).and_then(|()| stream.flush());
}

pub fn describe(finding: &Finding, project: &Path) -> String {
    let (label, colour) = match finding.severity {
        Severity::Fatal => ("fatal", Style::new().red()),
        Severity::Error => ("error", Style::new().red()),
        Severity::Warning => ("warning", Style::new().yellow()),
        Severity::Info => ("info", Style::new().blue()),
        Severity::Custom => (finding.custom_severity.as_deref().unwrap_or("info"), Style::new()),
    };
    let label = colour.bold().apply_to(format!("{}:", clean(label)));
    let mut text = format!("{label} {}", clean(finding.message.trim_end()).replace('\n', "\n  "));

    let construct = match (&finding.construct_path, &finding.logical_id) {
        (Some(path), Some(logical_id)) => Some(format!("{path} ({logical_id})")),
        (path, logical_id) => path.clone().or_else(|| logical_id.clone()),
    };
    let details = [
        ("in", construct),
        ("at", finding.source.as_deref().map(|source| near_path(source, project))),
        ("fix", finding.suggested_fix.clone()),
        ("rule", finding.rule.clone()),
        ("from", finding.plugin.clone().filter(|_| finding.rule.is_none())),
    ];
    for (name, detail) in details {
        if let Some(detail) = detail {
            text += &format!("\n  {} {}", style(name).dim(), clean(&detail));
        }
    }
    text
}

/// A source location, relative to the project if it is inside it.
fn near_path(location: &str, project: &Path) -> String {
    let path = Path::new(location);
    path.strip_prefix(project).unwrap_or(path).display().to_string()
}
