//! Strict JSON, with errors that name the place and the usual causes.

use std::path::{Path, PathBuf};

use serde_json::Value;

/// The deepest nesting that is read: `serde_json`'s limit.
pub const MAX_JSON_DEPTH: usize = 127;

/// Why a JSON file could not be read.
#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("{}:{line}:{column}: {cause}", path.display())]
    Syntax { path: PathBuf, line: usize, column: usize, cause: String },
}

impl JsonError {
    /// Whether the file does not exist.
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == std::io::ErrorKind::NotFound)
    }
}

/// Reads a JSON file in any encoding that [`crate::read_text`] takes.
pub fn read_json(path: &Path) -> Result<Value, JsonError> {
    parse_json(&crate::read_text(path)?, path)
}

/// Parses `text`, which came from `path`.
pub fn parse_json(text: &str, path: &Path) -> Result<Value, JsonError> {
    serde_json::from_str(text).map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let (before, rest) =
            line.split_at(line.floor_char_boundary(error.column().saturating_sub(1)));
        JsonError::Syntax {
            path: path.to_owned(),
            line: error.line(),
            column: before.chars().count() + 1,
            cause: cause(&error, text, line, rest),
        }
    })
}

/// Words the error for someone who edits the file by hand. `rest` is the line from the error on.
fn cause(error: &serde_json::Error, text: &str, line: &str, rest: &str) -> String {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    if text.trim().is_empty() {
        "the file is empty; write {} in it".into()
    } else if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker)) {
        "unresolved merge conflict; keep one side and remove the marker lines".into()
    } else if ["//", "/*", "#"].iter().any(|opening| rest.starts_with(opening)) {
        "JSON allows no comments; remove this one".into()
    } else if message == "trailing comma" {
        "JSON allows no trailing comma; remove the one before this bracket".into()
    } else if rest.starts_with(['\'', '‘', '’', '“', '”']) {
        "JSON strings need straight double quotes".into()
    } else if message == "invalid escape" {
        r"invalid escape; write a backslash as \\".into()
    } else if message == "recursion limit exceeded" {
        format!("nested deeper than the limit of {MAX_JSON_DEPTH} levels")
    } else if let Some(space) = rest.chars().next().filter(|c| c.is_whitespace() && !c.is_ascii()) {
        format!("U+{:04X} is not a plain space; replace it with one", u32::from(space))
    } else {
        format!("invalid JSON: {message}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        parse_json(text, Path::new("f")).unwrap_err().to_string()
    }

    #[test]
    fn errors_give_the_place_and_the_cause() {
        assert_eq!(error("{\n  // why\n}"), "f:2:3: JSON allows no comments; remove this one");
        assert!(error("{\"組\": 1,}").starts_with("f:1:9: JSON allows no trailing comma"));
        assert!(error("{\r\n<<<<<<< HEAD\r\n").starts_with("f:2:1: unresolved merge conflict"));
        assert!(error("{“a”: 1}").contains("straight double quotes"));
        assert!(error(" ").contains("the file is empty"));
    }

    #[test]
    fn nesting_is_limited() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(parse_json(&nested(MAX_JSON_DEPTH), Path::new("f")).is_ok());
        assert!(error(&nested(MAX_JSON_DEPTH + 1)).contains("limit of 127 levels"));
    }
}
