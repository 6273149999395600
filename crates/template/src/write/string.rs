//! Chooses and writes the style of one string: bare, quoted, or a literal block.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

use super::new_line;

/// A quoted string this long, counted as JSON, shows its line breaks as real ones.
const BREAK_QUOTED_FROM: usize = 40;

const BLANKS: [char; 2] = [' ', '\t'];

pub(super) fn key(text: &str, indent: usize) -> Cow<'_, str> {
    if let Some(escaped) = without_runner_commands(text) {
        return Cow::Owned(escaped);
    }
    let needs_quotes = text.contains('\n') || !can_be_bare(text) || is_marker(text, indent);
    if needs_quotes { Cow::Owned(quoted(text, None)) } else { Cow::Borrowed(text) }
}

pub(super) fn write_value(out: &mut String, text: &str, indent: usize) {
    if let Some(escaped) = without_runner_commands(text) {
        *out += &escaped;
    } else if text.contains('\n') {
        if indent > 0 && can_be_block(text) {
            write_block(out, text, indent);
        } else {
            let is_long = Some(indent).filter(|indent| *indent > 0 && is_long(text));
            *out += &quoted(text, is_long);
        }
    } else if can_be_bare(text) && !is_marker(text, indent) {
        *out += text;
    } else {
        *out += &quoted(text, None);
    }
}

/// The string on one line and escaped, if a CI runner would otherwise find a command in it.
fn without_runner_commands(text: &str) -> Option<String> {
    let escaped = || Value::from(text).to_string().replace('#', r"\u0023");
    let escape =
        |c: char| if needs_escape(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    crate::runner_commands(text).next().map(|_| escaped().chars().map(escape).collect())
}

/// At the start of a line these begin or end a document.
fn is_marker(text: &str, indent: usize) -> bool {
    indent == 0 && (text.starts_with("---") || text.starts_with("..."))
}

/// Characters that only survive as escapes. YAML 1.1 counts U+2028 and U+2029 as line breaks.
fn needs_escape(c: char) -> bool {
    (c.is_control() && c != '\t' && c != '\n')
        || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
        || matches!(c, '\u{fdd0}'..='\u{fdef}')
}

/// Whether one line of text reads back as the same string without quotes.
fn can_be_bare(text: &str) -> bool {
    let starts_like_syntax = text.starts_with(|c| " \t,[]{}#&*!|>'\"%@`".contains(c))
        || text
            .strip_prefix(['-', '?'])
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(BLANKS));
    let holds_syntax = text
        .as_bytes()
        .windows(2)
        .any(|pair| matches!(pair, [b':', b' ' | b'\t'] | [b' ' | b'\t', b'#']));
    !(starts_like_syntax
        || holds_syntax
        || text.ends_with([' ', '\t', ':'])
        || text.contains(needs_escape)
        || is_another_type(text))
}

/// Whether a YAML 1.1 or 1.2 reader would take the bare text for anything but a string.
fn is_another_type(text: &str) -> bool {
    const WORDS: &[&str] = &[
        "", "~", "null", "Null", "NULL", "y", "Y", "yes", "Yes", "YES", "n", "N", "no", "No", "NO",
        "true", "True", "TRUE", "false", "False", "FALSE", "on", "On", "ON", "off", "Off", "OFF",
        ".nan", ".NaN", ".NAN", "=", "<<",
    ];
    static NUMBER_OR_DATE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?x) ^(?:
            [-+]? (?: 0b[01_]+ | 0o[0-7]+ | 0x[0-9a-fA-F_]+ | \.(?:inf|Inf|INF)
                    | \d[\d_]* (?::[0-5]?\d)* (?:\.[\d_]*)?
                    | \.[\d_]*
                    | (?:\d[\d_]*)? (?:\.[\d_]*)? [eE][-+]?\d+ )
          | \d{4}-\d\d?-\d\d?
            (?: (?:[tT]|[\x20\t]+) \d\d?:\d\d?:\d\d? (?:\.\d*)?
                (?:[\x20\t]* (?:Z|[-+]\d\d?(?::\d\d)?))? )?
        )$";
        Regex::new(pattern).expect("a valid pattern")
    });
    let may_be_number = text.starts_with(|c: char| c.is_ascii_digit() || "+-.eE".contains(c));
    WORDS.contains(&text) || (may_be_number && NUMBER_OR_DATE.is_match(text))
}

/// A block cannot end in a line of blanks, nor hold nothing but blanks and line breaks.
fn can_be_block(text: &str) -> bool {
    let ends_in_blank_line =
        text.ends_with(BLANKS) && text.trim_end_matches(BLANKS).ends_with('\n');
    let only_blanks = text.contains(BLANKS) && text.trim_matches([' ', '\t', '\n']).is_empty();
    !(ends_in_blank_line || only_blanks || text.contains(needs_escape))
}

fn write_block(out: &mut String, text: &str, indent: usize) {
    let content = text.trim_end_matches([' ', '\t', '\n']);
    let final_breaks = text[content.len()..].matches('\n').count();
    out.push('|');
    // A reader would otherwise count the text's own leading spaces as indentation.
    if content.trim_start_matches('\n').starts_with(' ') {
        out.push('2');
    }
    match final_breaks {
        0 => out.push('-'),
        1 if !content.is_empty() => {}
        _ => out.push('+'),
    }
    for (position, line) in text.split_terminator('\n').enumerate() {
        new_line(out, if position == 0 || !line.is_empty() { indent } else { 0 });
        *out += line;
    }
}

fn is_long(text: &str) -> bool {
    Value::from(text).to_string().encode_utf16().count() >= BREAK_QUOTED_FROM
}

/// With `break_at`, line breaks are written as real ones and the next line has that indentation.
fn quoted(text: &str, break_at: Option<usize>) -> String {
    let on_one_line = !text.contains(|c| c == '\n' || needs_escape(c));
    if on_one_line && text.contains('"') && !text.contains('\'') {
        return format!("'{text}'");
    }
    let mut out = String::from('"');
    let mut lines = text.split('\n').peekable();
    let mut after_real_break = false;
    while let Some(line) = lines.next() {
        let is_last = lines.peek().is_none();
        write_quoted_line(&mut out, line, after_real_break, is_last);
        if is_last {
            break;
        }
        let ends_text =
            |lines: &std::iter::Peekable<std::str::Split<'_, char>>| lines.clone().eq([""]);
        after_real_break = false;
        match break_at {
            Some(indent) if !ends_text(&lines) => {
                // A reader drops the first break of a run, so one more is written.
                out.push('\n');
                while lines.peek() == Some(&"") && !lines.clone().eq(["", ""]) {
                    lines.next();
                    out.push('\n');
                }
                new_line(&mut out, indent);
                after_real_break = true;
            }
            _ => out += "\\n",
        }
    }
    out + "\""
}

/// Spaces next to a line break are escaped, as a reader trims them around a real one.
fn write_quoted_line(out: &mut String, line: &str, after_real_break: bool, is_last: bool) {
    for (offset, c) in line.char_indices() {
        let at_edge = (offset == 0 && after_real_break) || (offset + 1 == line.len() && !is_last);
        match c {
            ' ' if at_edge => *out += "\\ ",
            '"' => *out += "\\\"",
            '\\' => *out += "\\\\",
            '\0' => *out += "\\0",
            '\u{7}' => *out += "\\a",
            '\u{8}' => *out += "\\b",
            '\t' => *out += "\\t",
            '\u{b}' => *out += "\\v",
            '\u{c}' => *out += "\\f",
            '\r' => *out += "\\r",
            '\u{1b}' => *out += "\\e",
            _ if c.is_control() => *out += &format!("\\x{:02x}", u32::from(c)),
            _ if needs_escape(c) => *out += &format!("\\u{:04x}", u32::from(c)),
            _ => out.push(c),
        }
    }
}
