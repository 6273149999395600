//! Reads a template, or a piece of one, from JSON or YAML text.

mod events;
mod json;
mod scalar;
#[cfg(test)]
mod tests;
mod yaml;

use std::collections::HashMap;

use serde_json::Value;

/// The longest text that is read, and the most that YAML aliases may add to it.
/// CloudFormation itself stops at 1 MB.
pub const MAX_BYTES: usize = 16 * 1024 * 1024;

/// How deep mappings and lists may nest.
pub const MAX_DEPTH: usize = 100;

/// A template together with what only its text can tell.
#[derive(Debug, Default)]
pub struct Document {
    pub value: Value,
    /// The line on which each entry of `Resources` begins.
    pub resource_lines: HashMap<String, usize>,
    /// Values that probably do not mean what their author thinks.
    pub notes: Vec<Note>,
}

/// A remark about one line of a document that was read successfully.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    pub line: usize,
    pub message: String,
}

/// Why a text is not a template, and where. Lines and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct ParseError {
    pub line: usize,
    pub column: usize,
    pub problem: Problem,
}

/// The cause of a [`ParseError`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Syntax(String),
    #[error("the key {0:?} appears twice in one mapping; remove or rename one of them")]
    DuplicateKey(String),
    #[error("a merge conflict is unresolved here; keep one side and delete the markers")]
    MergeConflict,
    #[error("CloudFormation does not know the tag {0:?}")]
    UnknownTag(String),
    #[error("the alias {0:?} has no finished anchor before it")]
    UnknownAlias(String),
    #[error("a key must be plain text, not a list, a mapping or a function")]
    ComplexKey,
    #[error("the merge key `<<` takes a mapping or a list of mappings")]
    BadMerge,
    #[error("a second YAML document starts here; a template is one document")]
    SecondDocument,
    #[error("the text is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("anchors and aliases expand to more than the limit of {} MiB", MAX_BYTES >> 20)]
    TooManyAliases,
    #[error("values nest deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep,
}

/// Who wrote the text, which decides what to do where CloudFormation would lose something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// A person, who can still fix it: refuse duplicate keys.
    Author,
    /// CloudFormation, which has accepted it already: report the values that it took.
    Service,
}

/// Reads JSON or YAML as CloudFormation does, with short forms written out in full.
///
/// Unlike the service, it refuses a duplicate key. Empty text is `null`.
pub fn parse(text: &str) -> Result<Value, ParseError> {
    read(text).map(|document| document.value)
}

/// Like [`parse`], but also gives the resources' lines and notes on surprising values.
pub fn read(text: &str) -> Result<Document, ParseError> {
    read_from(text, Origin::Author)
}

/// Reads text that CloudFormation takes as it is, such as the body that `GetTemplate` returns.
/// As in the service, the last duplicate key wins.
pub fn parse_deployed(text: &str) -> Result<Value, ParseError> {
    read_from(text, Origin::Service).map(|document| document.value)
}

fn read_from(text: &str, origin: Origin) -> Result<Document, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(ParseError { line: 1, column: 1, problem: Problem::TooLarge });
    }
    let text = text.trim_start_matches('\u{feff}');
    let is_json = text.trim_start().starts_with('{');
    let document = if is_json { json::read(text, origin) } else { yaml::read(text, origin) };
    document.map_err(|error| merge_conflict(text).unwrap_or(error))
}

/// Conflict markers cause all sorts of errors, often far from the marker.
fn merge_conflict(text: &str) -> Option<ParseError> {
    let index = text.lines().position(|line| line.starts_with("<<<<<<< "))?;
    Some(ParseError { line: index + 1, column: 1, problem: Problem::MergeConflict })
}

impl Note {
    /// For a number that may have been meant as text.
    fn read_as(line: usize, text: &str, number: &Value) -> Self {
        let message =
            format!("{text} is read as the number {number}; quote it to keep it as written");
        Self { line, message }
    }
}
