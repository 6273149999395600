//! Keeps text from templates, apps and AWS from steering the terminal or a CI runner.

use std::borrow::Cow;
use std::fmt::Display;

use kumiki_template::runner_commands;
use serde::de::IgnoredAny;

/// Spells out control characters and direction overrides. Line breaks and tabs stay.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (letter.is_control() && letter != '\n' && letter != '\t') {
            cleaned.extend(letter.escape_default());
        } else {
            cleaned.push(letter);
        }
    }
    cleaned
}

/// `text` and a newline, cleaned of everything but colour codes.
pub(super) fn styled_line(text: impl Display) -> String {
    let text = text.to_string();
    let mut pieces = text.split("\x1b[");
    let mut line = clean(pieces.next().unwrap_or_default());
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        line += if after_numbers.starts_with('m') { "\x1b[" } else { r"\u{1b}[" };
        line += &clean(piece);
    }
    line + "\n"
}

/// Breaks up each command for a CI runner with a backslash. JSON can hold one only inside a string,
/// and there it gets an escape that means the same. Our YAML has been escaped already.
pub(super) fn without_runner_commands(text: &str) -> Cow<'_, str> {
    let mut offsets = runner_commands(text).peekable();
    if offsets.peek().is_none() {
        return text.into();
    }
    let is_json = serde_json::from_str::<IgnoredAny>(text).is_ok();
    let (mut safe, mut done) = (String::new(), 0);
    for offset in offsets {
        safe.extend([&text[done..offset], if is_json { r"\u005b" } else { r"\" }]);
        done = offset + usize::from(is_json);
    }
    (safe + &text[done..]).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_for_a_runner_are_broken_up_and_nothing_else() {
        for (text, safe) in [
            ("a\n  ::error::b\r::stop-commands::c", "a\n  \\::error::b\r\\::stop-commands::c"),
            ("a ###[b] ##vso[c] ##teamcity[d]", r"a ###\[b] ##vso\[c] ##teamcity\[d]"),
            (r#"["a ##vso[b]"]"#, r#"["a ##vso\u005bb]"]"#),
            ("AWS::S3::Bucket\n::/0\n## Title [a]", "AWS::S3::Bucket\n::/0\n## Title [a]"),
        ] {
            assert_eq!(without_runner_commands(text), safe);
        }
    }

    #[test]
    fn data_loses_every_code_and_log_lines_keep_only_colour() {
        assert_eq!(clean("a\x1b[8m\r\u{202e}組\r\n"), "a\\u{1b}[8m\\r\\u{202e}組\n");
        assert_eq!(styled_line("\x1b[1;31mred\x1b[2J\x07"), "\x1b[1;31mred\\u{1b}[2J\\u{7}\n");
    }
}
