//! Shows a synthesis, and answers its lookups from AWS.
//!
//! All of it goes to stderr, even in CI, since stdout may be a template on its way to a file.

use std::io::Write;

use console::style;
use futures_util::FutureExt;
use kumiki_assembly::MissingContext;
use kumiki_aws::LookupError;
use kumiki_synth::{CONTEXT_FILE, Driver, Event, LookupFailure, Miss};
use serde_json::Value;

use crate::invocation::Invocation;
use crate::ui::clean;

pub struct Terminal<'a>(pub &'a Invocation);

impl Driver for Terminal<'_> {
    fn emit(&self, event: Event<'_>) {
        let ui = &self.0.ui;
        let note = |text: String| ui.alert(style(clean(&text)).dim());
        match event {
            Event::WaitingForLock { pid, file, writing } => {
                let doing = if writing { "synthesizing" } else { "using the last assembly" };
                let file = clean(&file.display().to_string());
                ui.alert(format!("Waiting for process {pid}, which is {doing} and holds {file}"));
                ui.hint("to run side by side, give each command its own --output");
            }
            Event::BlankContextFile => {
                ui.warn(format!("{CONTEXT_FILE} is empty; reading it as {{}}"))
            }
            Event::Running { command } => ui.debug(format!("running {}", clean(command))),
            Event::AppStderr(bytes) => drop(std::io::stderr().write_all(bytes)),
            Event::LookingUp { requests, app_failed } => {
                let why = if app_failed { "failed for lack of" } else { "used dummies for" };
                ui.alert(format!(
                    "The app {why} this context; looking it up to run the app again:"
                ));
                requests.iter().for_each(|request| note(format!("  {}", request.key)));
            }
            Event::CacheHit { watched } => {
                note(format!("Synth cache hit: nothing changed in {}", watched.display()));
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

    async fn look_up(&self, request: &MissingContext) -> Result<Value, LookupFailure> {
        let answer = kumiki_aws::lookup(self.0.aws(), &request.provider, &request.props).boxed();
        answer.await.map_err(|error| match error {
            LookupError::UnknownProvider(_) => LookupFailure::Unsupported(error.to_string()),
            _ => LookupFailure::Failed(error.to_string()),
        })
    }
}
