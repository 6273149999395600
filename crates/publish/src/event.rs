//! What a publisher reports while it works.

use std::sync::Arc;

/// Receives events, from any thread.
pub type OnEvent = Arc<dyn Fn(Event) + Send + Sync>;

#[derive(Clone, Debug)]
pub struct Event {
    pub task: Arc<Task>,
    pub step: Step,
}

/// One piece of work on one asset.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Task {
    /// The asset's display name, else the start of its id.
    pub asset: String,
    /// An `s3://` URL, or an image's name and tag.
    pub destination: String,
}

/// Work opens with `Uploading`, `Building` or `Pushing`, and then always reaches `Ended`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    AlreadyPublished,
    /// Progress is counted in bytes of the source, `size` in all, as a zip's size is not yet known.
    Uploading {
        size: u64,
        zipping: bool,
    },
    /// This much of the source has been zipped so far.
    Zipped(u64),
    /// This much more of the source has arrived.
    Sent(u64),
    Building,
    Pushing,
    /// A program starts. Secret arguments are masked.
    Running(String),
    /// A line that the program printed.
    Output(String),
    Built,
    /// With the size of the object; an image has none.
    Published(Option<u64>),
    /// The work is over, whether it succeeded, failed or was stopped.
    Ended,
    Warning(String),
}

/// Reports the steps of one task.
#[derive(Clone)]
pub(crate) struct Reporter {
    on_event: OnEvent,
    task: Arc<Task>,
}

impl Reporter {
    pub(crate) fn new(on_event: &OnEvent, asset: &str, destination: String) -> Self {
        let task = Arc::new(Task { asset: asset.to_owned(), destination });
        Self { on_event: on_event.clone(), task }
    }

    pub(crate) fn step(&self, step: Step) {
        (self.on_event)(Event { task: self.task.clone(), step });
    }

    pub(crate) fn warn(&self, warning: impl ToString) {
        self.step(Step::Warning(warning.to_string()));
    }

    /// Reports an opening step now, and `Ended` when the result is dropped.
    pub(crate) fn begin(&self, step: Step) -> Begun<'_> {
        self.step(step);
        Begun(self)
    }
}

#[must_use]
pub(crate) struct Begun<'a>(&'a Reporter);

impl Drop for Begun<'_> {
    fn drop(&mut self) {
        self.0.step(Step::Ended);
    }
}
