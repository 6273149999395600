//! Rust expressions, laid out much as rustfmt would. Rustfmt itself leaves alone whatever holds a
//! long string or a `json!`.

use std::collections::BTreeSet;

const WIDTH: usize = 100;
const INDENT: usize = 4;

#[derive(Clone)]
pub enum Code {
    /// A variable, a path or a number.
    Word(String),
    /// A string literal: the only place for the template's own text.
    Text(String),
    /// Items between commas, such as the arguments of a call.
    Group { open: String, items: Vec<Code>, close: &'static str },
    /// `key: value` in a `json!`.
    Entry(Box<[Code; 2]>),
    /// A value, and the methods that are called on it in turn.
    Chain(Box<Code>, Vec<Code>),
}

impl Code {
    pub fn word(word: impl ToString) -> Self {
        Self::Word(word.to_string())
    }

    /// A raw literal where that is easier to read, and hides no character.
    pub fn text(text: &str) -> Self {
        let is_plain = |c: char| "\n\"'\\".contains(c) || c.escape_debug().len() == 1;
        let has_lines = text.trim().contains('\n');
        let hides_spaces = text.contains(" \n");
        if !(has_lines || text.contains(['"', '\\'])) || hides_spaces || !text.chars().all(is_plain)
        {
            return Self::Text(format!("{text:?}"));
        }
        let fences = (0..8).map(|length| "#".repeat(length));
        Self::Text(match fences.into_iter().find(|fence| !text.contains(&format!("\"{fence}"))) {
            Some(fence) => format!("r{fence}\"{text}\"{fence}"),
            None => format!("{text:?}"),
        })
    }

    pub fn group(open: &str, items: impl IntoIterator<Item = Self>, close: &'static str) -> Self {
        Self::Group { open: open.to_owned(), items: items.into_iter().collect(), close }
    }

    pub fn call(function: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::group(&format!("{function}("), arguments, ")")
    }

    pub fn method(self, name: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        let call = Self::call(&format!(".{name}"), arguments);
        match self {
            Self::Chain(head, mut calls) => {
                calls.push(call);
                Self::Chain(head, calls)
            }
            head => Self::Chain(Box::new(head), vec![call]),
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Word(word) => Self::Word(format!("!{word}")),
            Self::Group { open, items, close } => {
                Self::Group { open: format!("!{open}"), items, close }
            }
            Self::Chain(head, calls) => Self::Chain(Box::new(head.negated()), calls),
            other => other,
        }
    }

    /// Adds the variables that it reads, and the first part of each path.
    pub fn names<'a>(&'a self, variables: &mut BTreeSet<&'a str>, paths: &mut BTreeSet<&'a str>) {
        let parts = match self {
            Self::Word(word) => {
                variables.insert(word.trim_start_matches(['&', '!']));
                return;
            }
            Self::Text(_) => return,
            Self::Group { open, items, .. } => {
                paths.extend(open.trim_start_matches('!').split_once("::").map(|(first, _)| first));
                items.as_slice()
            }
            Self::Entry(parts) => parts.as_slice(),
            Self::Chain(head, calls) => {
                head.names(variables, paths);
                calls.as_slice()
            }
        };
        parts.iter().for_each(|part| part.names(variables, paths));
    }

    /// No less than how deeply `json!` calls itself for it: once for each item, at each level.
    pub fn recursion(&self) -> usize {
        let deepest = |parts: &[Self]| parts.iter().map(Self::recursion).max().unwrap_or(0);
        match self {
            Self::Word(_) | Self::Text(_) => 0,
            Self::Group { items, .. } => items.len() + 1 + deepest(items),
            Self::Entry(parts) => deepest(parts.as_slice()),
            Self::Chain(head, calls) => head.recursion().max(deepest(calls)),
        }
    }

    /// The statement that starts with `start`, with its line ending.
    pub fn statement(&self, start: &str, indent: usize) -> String {
        let mut out = format!("{:indent$}{start}", "");
        let flat = self.flat();
        if !fits(&out, &flat, 1) && !start.is_empty() && fits("", &flat, indent + INDENT + 1) {
            out.pop();
            new_line(&mut out, indent + INDENT);
        }
        self.write(&mut out, indent, 1);
        out + ";\n"
    }

    fn flat(&self) -> String {
        match self {
            Self::Word(text) | Self::Text(text) => text.clone(),
            Self::Group { open, items, close } => {
                let space = if open == "{" && !items.is_empty() { " " } else { "" };
                let items: Vec<_> = items.iter().map(Self::flat).collect();
                format!("{open}{space}{}{space}{close}", items.join(", "))
            }
            Self::Entry(parts) => format!("{}: {}", parts[0].flat(), parts[1].flat()),
            Self::Chain(head, calls) => {
                head.flat() + &String::from_iter(calls.iter().map(Self::flat))
            }
        }
    }

    /// `after` characters will follow on its last line.
    fn write(&self, out: &mut String, indent: usize, after: usize) {
        let flat = self.flat();
        if fits(out, &flat, after) {
            return out.push_str(&flat);
        }
        match self {
            Self::Word(_) | Self::Text(_) => out.push_str(&flat),
            Self::Group { open, items, close } => {
                out.push_str(open);
                match items.as_slice() {
                    [] => {}
                    [only] if open == "json!(" || (open.ends_with('(') && only.can_hang(out)) => {
                        only.write(out, indent, after + close.len());
                    }
                    _ => {
                        for item in items {
                            new_line(out, indent + INDENT);
                            item.write(out, indent + INDENT, 1);
                            out.push(',');
                        }
                        new_line(out, indent);
                    }
                }
                out.push_str(close);
            }
            Self::Entry(parts) => {
                out.push_str(&parts[0].flat());
                out.push_str(": ");
                parts[1].write(out, indent, after);
            }
            Self::Chain(head, calls) => {
                if let [call @ Self::Group { open, .. }] = calls.as_slice()
                    && fits(out, &(head.flat() + open), 0)
                {
                    out.push_str(&head.flat());
                    return call.write(out, indent, after);
                }
                let start = out.len();
                head.write(out, indent, 0);
                let is_broken = out[start..].contains('\n');
                let indent = if is_broken { indent } else { indent + INDENT };
                for (index, call) in calls.iter().enumerate() {
                    new_line(out, indent);
                    call.write(out, indent, if index + 1 == calls.len() { after } else { 0 });
                }
            }
        }
    }

    /// Whether, as a lone argument, it starts on the line of its call.
    fn can_hang(&self, out: &str) -> bool {
        matches!(self, Self::Group { open, .. } if fits(out, open, 0))
    }
}

fn fits(out: &str, text: &str, after: usize) -> bool {
    let line = out.rsplit('\n').next().unwrap_or_default();
    !text.contains('\n') && line.chars().count() + text.chars().count() + after <= WIDTH
}

fn new_line(out: &mut String, indent: usize) {
    out.push('\n');
    out.extend(std::iter::repeat_n(' ', indent));
}
