//! JSON templates. `serde_json` checks the syntax and builds the value; a scan of the tokens
//! finds what it does not report: duplicate keys, lines, and the spelling of numbers.

use std::collections::HashSet;
use std::ops::Range;

use serde::de::IgnoredAny;

use super::scalar::looks_like_text;
use super::{Document, MAX_DEPTH, Note, Origin, ParseError, Problem};

pub(super) fn read(text: &str, origin: Origin) -> Result<Document, ParseError> {
    let mut scan = Scan { text, line: 1, ..Scan::default() };
    if origin == Origin::Author {
        serde_json::from_str::<IgnoredAny>(text).map_err(|error| syntax_error(text, &error))?;
        scan.run()?;
    }
    let value = serde_json::from_str(text).map_err(|error| syntax_error(text, &error))?;
    Ok(Document { value, ..scan.document })
}

fn syntax_error(text: &str, error: &serde_json::Error) -> ParseError {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let (before, rest) = line.split_at(line.floor_char_boundary(error.column().saturating_sub(1)));
    let message = error.to_string();
    let cause = if rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#') {
        "JSON does not allow comments"
    } else if rest.starts_with(['}', ']']) && message.starts_with("key must be a string") {
        "trailing comma"
    } else {
        message.split(" at line ").next().unwrap_or(&message)
    };
    ParseError {
        line: error.line(),
        column: before.chars().count() + 1,
        problem: Problem::Syntax(format!("not valid JSON: {cause}")),
    }
}

/// One pass over text that is known to be valid JSON.
#[derive(Default)]
struct Scan<'a> {
    text: &'a str,
    line: usize,
    line_start: usize,
    /// The keys seen so far in each open object or array.
    open: Vec<HashSet<String>>,
    in_resources: bool,
    document: Document,
}

impl Scan<'_> {
    fn run(&mut self) -> Result<(), ParseError> {
        let bytes = self.text.as_bytes();
        let mut last_string = 0..0;
        let mut at = 0;
        while let Some(byte) = bytes.get(at) {
            let mut end = at + 1;
            match byte {
                b'\n' => (self.line, self.line_start) = (self.line + 1, end),
                b'{' | b'[' if self.open.len() == MAX_DEPTH => {
                    return Err(self.error(at, Problem::TooDeep));
                }
                b'{' | b'[' => self.open.push(HashSet::new()),
                b'}' | b']' => drop(self.open.pop()),
                b'"' => {
                    while bytes[end] != b'"' {
                        end += if bytes[end] == b'\\' { 2 } else { 1 };
                    }
                    end += 1;
                    last_string = at..end;
                }
                b':' => self.key(last_string.clone())?,
                b'-' | b'0'..=b'9' => {
                    end +=
                        bytes[end..].iter().take_while(|b| b"0123456789.eE+-".contains(b)).count();
                    self.number(at..end);
                }
                _ => {}
            }
            at = end;
        }
        Ok(())
    }

    fn key(&mut self, range: Range<usize>) -> Result<(), ParseError> {
        let source = &self.text[range.clone()];
        let key: String = serde_json::from_str(source).unwrap_or_else(|_| source.to_owned());
        match self.open.len() {
            1 => self.in_resources = key == "Resources",
            2 if self.in_resources => {
                self.document.resource_lines.insert(key.clone(), self.line);
            }
            _ => {}
        }
        match self.open.last_mut().and_then(|keys| keys.replace(key)) {
            Some(duplicate) => Err(self.error(range.start, Problem::DuplicateKey(duplicate))),
            None => Ok(()),
        }
    }

    fn number(&mut self, range: Range<usize>) {
        let number = &self.text[range];
        if looks_like_text(number)
            && let Ok(value) = serde_json::from_str(number)
        {
            self.document.notes.push(Note::read_as(self.line, number, &value));
        }
    }

    fn error(&self, offset: usize, problem: Problem) -> ParseError {
        let before = self.text.get(self.line_start..offset).unwrap_or_default();
        ParseError { line: self.line, column: before.chars().count() + 1, problem }
    }
}
