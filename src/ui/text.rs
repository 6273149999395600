//! Keeps text from templates, apps and AWS from steering the terminal.

use std::fmt::Display;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_loses_every_code_and_log_lines_keep_only_colour() {
        assert_eq!(clean("a\x1b[8m\r\u{202e}組\r\n"), "a\\u{1b}[8m\\r\\u{202e}組\n");
        assert_eq!(styled_line("\x1b[1;31mred\x1b[2J\x07"), "\x1b[1;31mred\\u{1b}[2J\\u{7}\n");
    }
}
