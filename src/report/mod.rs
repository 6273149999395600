//! Renders diffs as text, as Markdown and as JSON.

mod approval;
mod columns;
mod grid;
pub mod inspection;
mod json;
mod lines;
mod markdown;
mod names;
mod permissions;
mod summary;
mod text;
mod values;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use kumiki_diff::StackDiff;
use kumiki_toolkit::{AssetChange, Compared};

pub use self::approval::approval;
pub use self::columns::columns;
pub use self::json::json;
pub use self::markdown::markdown;
pub use self::text::{risk_lines, text};

/// How much to show.
#[derive(Clone, Copy)]
pub struct Options {
    /// Spell out what is otherwise folded to a line.
    pub strict: bool,
    /// Only the tables of permissions and security-group rules.
    pub security_only: bool,
    /// Unchanged lines around a change inside a long value.
    pub context_lines: usize,
    /// Leave out the stacks without differences.
    pub quiet: bool,
    /// The columns of the terminal, if the report goes to one.
    pub width: Option<usize>,
}

impl Default for Options {
    fn default() -> Self {
        Self { strict: false, security_only: false, context_lines: 3, quiet: false, width: None }
    }
}

/// One stack's part of a report.
pub struct Stack<'a> {
    /// As shown, and as selected on the command line.
    pub name: &'a str,
    /// `aws://account/region`.
    pub environment: Option<&'a str>,
    pub diff: &'a StackDiff,
    /// By logical id, after those of the nested stacks that hold the resource, joined by `/`.
    pub assets: Option<&'a BTreeMap<String, AssetChange>>,
    /// All the stacks of the app, by whose constructs imports are named.
    pub app: &'a [Arc<kumiki_assembly::Stack>],
}

impl<'a> Stack<'a> {
    pub fn new(name: &'a str, diff: &'a StackDiff) -> Self {
        Self { name, environment: None, diff, assets: None, app: &[] }
    }

    pub fn of(compared: &'a Compared) -> Self {
        let Compared { stack, environment, diff, assets } = compared;
        Self {
            name: &stack.id,
            environment: environment.as_deref(),
            diff,
            assets: Some(assets),
            app: &[],
        }
    }

    pub fn within(self, app: &'a [Arc<kumiki_assembly::Stack>]) -> Self {
        Self { app, ..self }
    }

    pub fn is_shown(&self, options: &Options) -> bool {
        !options.quiet || self.differs(options)
    }

    fn asset(&self, trail: &[&str], logical_id: &str) -> Option<&'a AssetChange> {
        self.assets?.get(&[trail, &[logical_id]].concat().join("/"))
    }

    /// Whether this stack counts as one with differences.
    pub fn differs(&self, options: &Options) -> bool {
        match options.security_only {
            true => self
                .diff
                .flatten()
                .iter()
                .any(|(_, diff)| diff.permissions.iter().any(|permission| permission.broadens)),
            false => !self.diff.is_empty(),
        }
    }
}
