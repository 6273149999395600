//! The stream of YAML events, with libyaml's rough edges kept out of sight.

use std::sync::LazyLock;

use libyaml_safer::{EventData, Mark, Parser};
use regex_lite::Regex;

use super::{ParseError, Problem};

/// Unicode reserves these two for a program's internal use, so no template holds them.
const TAB: &str = "\u{fdd0}";
const NOTHING: &str = "\u{fdd1}";

/// A place in the text, counted from 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn error(self, problem: Problem) -> ParseError {
        ParseError { line: self.line, column: self.column, problem }
    }
}

impl From<Mark> for Place {
    fn from(mark: Mark) -> Self {
        Self { line: mark.line as usize + 1, column: mark.column as usize + 1 }
    }
}

/// Rewrites three valid things that the parser cannot take; [`Events`] undoes it in the values.
///
/// They are: a literal block that starts with a tab (the official CLI deploys such text), a tag
/// with no value before a comma, and a last line with no line break.
pub(super) fn prepare(text: &str) -> Result<String, ParseError> {
    static LEADING_TAB: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\|[+-]?[ \r\n]*\n +)\t").expect("a valid pattern"));
    static BARE_TAG: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"([\s\[{,:?]!(?:<[^\s>]*>|[^\s,\["]*)),"#).expect("a valid pattern")
    });

    check_characters(text)?;
    let mut prepared = text.to_owned();
    if text.contains(" \t") {
        prepared = LEADING_TAB.replace_all(&prepared, format!("${{1}}{TAB}")).into_owned();
    }
    if text.contains('!') {
        prepared = BARE_TAG.replace_all(&prepared, format!("${{1}} {NOTHING},")).into_owned();
    }
    if !prepared.ends_with(['\n', '\r']) {
        prepared.push('\n');
    }
    Ok(prepared)
}

/// The parser refuses these too, but does not say where they are.
fn check_characters(text: &str) -> Result<(), ParseError> {
    let forbidden = |c: char| {
        (c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\u{85}'))
            || matches!(c, '\u{fdd0}' | '\u{fdd1}' | '\u{fffe}' | '\u{ffff}')
    };
    let Some((offset, character)) = text.char_indices().find(|(_, c)| forbidden(*c)) else {
        return Ok(());
    };
    let before = &text[..offset];
    let place = Place {
        line: before.matches('\n').count() + 1,
        column: before.chars().rev().take_while(|c| *c != '\n').count() + 1,
    };
    let code = u32::from(character);
    Err(place.error(Problem::Syntax(format!("YAML does not allow the character U+{code:04X}"))))
}

pub(super) struct Events<'a> {
    text: &'a str,
    parser: Parser<&'a [u8]>,
}

impl<'a> Events<'a> {
    /// `text` comes from [`prepare`].
    pub fn new(text: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_encoding(libyaml_safer::Encoding::Utf8);
        parser.set_input(text.as_bytes());
        Self { text, parser }
    }

    pub fn next(&mut self) -> Result<(EventData, Place), ParseError> {
        let mut event = self.parser.parse().map_err(|error| self.explain(&error))?;
        if let EventData::Scalar { value, .. } = &mut event.data
            && !value.is_ascii()
        {
            *value =
                value.replace(TAB, "\t").replace(&format!(" {NOTHING}"), "").replace(NOTHING, "");
        }
        Ok((event.data, event.start_mark.into()))
    }

    fn explain(&self, error: &libyaml_safer::Error) -> ParseError {
        let mark = error.problem_mark().unwrap_or_default();
        let rest = self.text.get(mark.index as usize..).unwrap_or_default();
        let mut message = format!("not valid YAML: {}", error.problem());
        if let (Some(context), Some(start)) = (error.context(), error.context_mark()) {
            message += &format!(" ({context} from line {})", Place::from(start).line);
        }
        if rest.starts_with('\t') {
            message += "; indent with spaces, not tabs";
        } else if rest.starts_with('!') {
            message += "; one short form cannot follow another, so write the outer one in full";
        }
        Place::from(mark).error(Problem::Syntax(message))
    }
}
