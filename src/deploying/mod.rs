//! The terminal's side of a deploy: progress, questions, Ctrl-C and remedies.

mod explain;
mod guard;
mod progress;
mod questions;
mod terminal;

use std::sync::Arc;

use kumiki_deploy::Deployer;
use kumiki_publish::Publisher;

pub use self::explain::explain;
pub use self::guard::guarded;
pub use self::progress::Progress;
use self::terminal::Terminal;
use crate::invocation::Invocation;
use crate::publishing;

/// How a [`deployer`] shows its work.
#[derive(Clone, Copy, Default)]
pub struct Display {
    /// `None` is bars on a terminal, and a line for each event elsewhere.
    pub progress: Option<Progress>,
    /// Log each deployed stack's outputs, and print its ARN on stdout.
    pub results: bool,
}

/// A deployer that reports to the user. Run its work under [`guarded`].
pub fn deployer(
    cx: &Invocation,
    publishing: kumiki_publish::Options,
    display: Display,
) -> Deployer {
    let publisher = Publisher::new(cx.aws().clone(), publishing, publishing::reporter(cx));
    Deployer::new(cx.aws().clone(), publisher, Arc::new(Terminal::new(cx, display)))
}
