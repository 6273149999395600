//! Shows the deployed stacks' logs between rounds.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use console::style;
use kumiki_assembly::Stack;
use kumiki_hotswap::{LogLine, LogTail};

use crate::invocation::Invocation;
use crate::ui::clean;

const PAUSE: Duration = Duration::from_secs(1);

pub struct Logs {
    tail: LogTail,
    /// Their log groups are looked for between rounds, so that no round waits for it.
    unread: Vec<Arc<Stack>>,
    /// A failure that lasts is shown once.
    last_failure: Option<String>,
}

impl Logs {
    pub fn from_now() -> Self {
        Self { tail: LogTail::from_now(), unread: Vec::new(), last_failure: None }
    }

    pub fn follow(&mut self, stacks: Vec<Arc<Stack>>) {
        self.unread = stacks;
    }

    /// Goes on until it is dropped.
    pub async fn show(&mut self, cx: &Invocation) -> Infallible {
        while let Some(stack) = self.unread.last() {
            if let Err(error) = self.tail.follow(cx.aws(), stack).await {
                self.warn(cx, format!("cannot find the logs of {}: {error}", stack.id));
            }
            self.unread.pop();
        }
        loop {
            if let Err(error) = self.tail.poll(|line| cx.ui.info(render(&line))).await {
                self.warn(cx, format!("cannot read logs: {error}"));
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    fn warn(&mut self, cx: &Invocation, failure: String) {
        if self.last_failure.as_ref() != Some(&failure) {
            cx.ui.warn(clean(self.last_failure.insert(failure)));
        }
    }
}

fn render(line: &LogLine) -> String {
    let seconds = line.time / 1000;
    let time = format!("{:02}:{:02}:{:02}Z", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    let group = clean(line.group.trim_start_matches("/aws/lambda/"));
    format!("{} {} {}", style(time).dim(), style(group).cyan(), clean(&line.message))
}
