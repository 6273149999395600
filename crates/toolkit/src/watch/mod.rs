//! `watch`: running a round of work now and after each change to the project.

mod changes;
mod filter;
mod pattern;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use kumiki_assembly::Stack;

use self::changes::Changes;
use self::filter::Filter;
use crate::logs::LogTail;
use crate::{Event, Notice, Toolkit};

#[derive(Default)]
pub struct WatchRequest {
    /// Globs, relative to the project; with none, everything.
    pub include: Vec<String>,
    pub exclude: Vec<String>,
    /// A file that each round writes, beside the assembly.
    pub written: Option<PathBuf>,
    /// Between rounds, report the logs of the stacks that the last round gave.
    pub logs: bool,
}

impl Toolkit {
    /// Returns only when a round has been interrupted. A round that fails is reported.
    pub async fn watch(
        &self,
        request: &WatchRequest,
        mut round: impl AsyncFnMut() -> Result<Vec<Arc<Stack>>>,
    ) -> Result<()> {
        // Watching starts first, so that a file saved during a round is not missed.
        let (mut changes, idle) = Changes::watch(Filter::load(&self.project, request)?)?;
        idle.iter().for_each(|pattern| self.notice(Notice::NothingToWatch(pattern)));
        let mut logs = LogTail::since(Duration::ZERO);
        loop {
            match round().await {
                Ok(stacks) if request.logs => logs.follow(stacks),
                Ok(_) => {}
                Err(error) => self.host.emit(Event::Failure(&error)),
            }
            if self.interrupt.requested().now_or_never().is_some() {
                return Ok(());
            }
            self.notice(Notice::Watching);
            let changed = tokio::select! {
                biased;
                changed = changes.next() => changed?,
                never = logs.report(self).boxed_local() => match never {},
            };
            self.notice(Notice::Changed(&changed));
        }
    }
}
