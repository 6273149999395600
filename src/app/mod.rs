//! From the settings to the stacks that a command works on: [`synthesize`], [`select`], [`validate`].

mod findings;
mod host;
mod project;
mod selection;
mod synthesis;
pub mod trouble;

pub use kumiki_synth::{Bundling, Synthesized};

pub use self::findings::{report_findings, validate};
pub use self::host::Terminal;
pub use self::project::{context_sources, is_template, program};
pub use self::selection::{Selection, select};
pub use self::synthesis::{explain, synthesize, synthesize_with};
