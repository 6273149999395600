//! The glob dialect of stack ids and context keys.
//!
//! People's scripts use shell groups such as `Prod/@(Api|Web)` and `!(Legacy*)`, which glob
//! crates lack. Matching carries a set of positions through the pattern and never backtracks.

use std::collections::BTreeSet;

/// Brackets nested deeper than this are ordinary characters.
const MAX_NESTING: usize = 4;

/// A glob in which `*` stops at `/` and `**` crosses it, with `?`, `[a-z]`, `{a,b}`, `(a|b)` and
/// the shell's `@(..)`, `?(..)`, `*(..)`, `+(..)` and `!(..)`.
#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    negated: bool,
    parts: Vec<Part>,
}

#[derive(Clone, Debug)]
enum Part {
    Literal(char),
    /// One character other than `/`.
    Class {
        ranges: Vec<(char, char)>,
        inverted: bool,
    },
    Star,
    /// `**/`: any number of whole segments.
    Segments,
    /// `**` as the last segment.
    Rest,
    Group {
        operator: char,
        choices: Vec<Vec<Part>>,
    },
}

impl Pattern {
    /// Any text is a pattern: a bracket that is never closed stands for itself.
    pub fn new(text: &str) -> Self {
        let positive = text.strip_prefix('!').filter(|rest| !rest.starts_with('('));
        let text = positive.unwrap_or(text);
        let characters: Vec<char> = text.chars().collect();
        Self { text: text.to_owned(), negated: positive.is_some(), parts: parse(&characters, 0) }
    }

    /// Whether the pattern begins with a `!` that inverts it.
    pub fn is_negated(&self) -> bool {
        self.negated
    }

    pub fn matches(&self, text: &str) -> bool {
        self.refers_to(text) != self.negated
    }

    /// Like [`matches`](Self::matches), ignoring a leading `!`.
    pub(crate) fn refers_to(&self, text: &str) -> bool {
        if text == self.text {
            return true;
        }
        let text: Vec<char> = text.chars().collect();
        advance(&self.parts, &text, Positions::from([0])).contains(&text.len())
    }
}

fn parse(pattern: &[char], depth: usize) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut at = 0;
    while at < pattern.len() {
        let starts_segment = at == 0 || pattern[at - 1] == '/';
        let rest = &pattern[at..];
        let (part, length) = parse_group(rest, depth).unwrap_or_else(|| match rest {
            ['\\', escaped, ..] => (Part::Literal(*escaped), 2),
            ['*', '*', '/', ..] if starts_segment => (Part::Segments, 3),
            ['*', '*'] if starts_segment => (Part::Rest, 2),
            ['/', '*', '*'] => {
                let choices = vec![vec![Part::Literal('/'), Part::Rest]];
                (Part::Group { operator: '?', choices }, 3)
            }
            ['*', ..] => (Part::Star, 1),
            ['?', ..] => (Part::Class { ranges: Vec::new(), inverted: true }, 1),
            ['[', ..] => parse_class(rest).unwrap_or((Part::Literal('['), 1)),
            _ => (Part::Literal(rest[0]), 1),
        });
        parts.push(part);
        at += length;
    }
    parts
}

/// The group at the start of `pattern`, and its length.
fn parse_group(pattern: &[char], depth: usize) -> Option<(Part, usize)> {
    let (operator, start, separator, close) = match pattern {
        _ if depth >= MAX_NESTING => return None,
        ['{', low, '.', '.', high, '}', ..] => {
            return Some((Part::Class { ranges: vec![(*low, *high)], inverted: false }, 6));
        }
        [operator @ ('@' | '?' | '*' | '+' | '!'), '(', ..] => (*operator, 2, '|', ')'),
        ['(', ..] => ('@', 1, '|', ')'),
        ['{', ..] => ('@', 1, ',', '}'),
        _ => return None,
    };
    let mut choices = Vec::new();
    let mut choice_start = start;
    let mut open = 0_usize;
    for (at, &character) in pattern.iter().enumerate().skip(start) {
        if open == 0 && (character == separator || character == close) {
            choices.push(&pattern[choice_start..at]);
            choice_start = at + 1;
            if character == close {
                let is_group = close == ')' || choices.len() > 1;
                let choices = choices.iter().map(|choice| parse(choice, depth + 1));
                return is_group
                    .then(|| (Part::Group { operator, choices: choices.collect() }, at + 1));
            }
        } else if matches!(character, '(' | '{') {
            open += 1;
        } else if matches!(character, ')' | '}') {
            open = open.saturating_sub(1);
        }
    }
    None
}

/// The `[...]` at the start of `pattern`, and its length.
fn parse_class(pattern: &[char]) -> Option<(Part, usize)> {
    let inverted = pattern.get(1) == Some(&'^');
    let start = 1 + usize::from(inverted);
    let close = (start + 1..pattern.len()).find(|&at| pattern[at] == ']')?;
    let mut ranges = Vec::new();
    let mut members = &pattern[start..close];
    while let [first, rest @ ..] = members {
        let (last, rest) = match rest {
            ['-', last, rest @ ..] => (last, rest),
            _ => (first, rest),
        };
        ranges.push((*first, *last));
        members = rest;
    }
    Some((Part::Class { ranges, inverted }, close + 1))
}

type Positions = BTreeSet<usize>;

/// Every position in `text` at which `parts` can end, having begun at one of `starts`.
fn advance(parts: &[Part], text: &[char], starts: Positions) -> Positions {
    let mut positions = starts;
    for part in parts {
        let Some(&first) = positions.first() else { break };
        let one = |accepts: &dyn Fn(char) -> bool| -> Positions {
            let accepted =
                positions.iter().filter(|&&at| text.get(at).is_some_and(|&c| accepts(c)));
            accepted.map(|at| at + 1).collect()
        };
        positions = match part {
            Part::Literal(literal) => one(&|character| character == *literal),
            Part::Class { ranges, inverted } => one(&|character| {
                let listed = ranges.iter().any(|&(low, high)| (low..=high).contains(&character));
                character != '/' && listed != *inverted
            }),
            Part::Star => within_segment(text, &positions),
            Part::Segments => {
                let after_slash = (first + 1..=text.len()).filter(|at| text[at - 1] == '/');
                after_slash.chain(positions).collect()
            }
            Part::Rest => (first..=text.len()).collect(),
            Part::Group { operator, choices } => advance_group(*operator, choices, text, positions),
        };
    }
    positions
}

/// The positions that can be reached from `starts` without passing a `/`.
fn within_segment(text: &[char], starts: &Positions) -> Positions {
    let mut ends = Positions::new();
    for &start in starts {
        let mut at = start;
        while ends.insert(at) && text.get(at).is_some_and(|&character| character != '/') {
            at += 1;
        }
    }
    ends
}

fn advance_group(
    operator: char,
    choices: &[Vec<Part>],
    text: &[char],
    starts: Positions,
) -> Positions {
    let once = |from: &Positions| -> Positions {
        choices.iter().flat_map(|choice| advance(choice, text, from.clone())).collect()
    };
    if operator == '!' {
        let each = starts.into_iter().map(|start| Positions::from([start]));
        return each.flat_map(|start| &within_segment(text, &start) - &once(&start)).collect();
    }
    let mut ends = once(&starts);
    if matches!(operator, '*' | '+') {
        let mut new = ends.clone();
        while !new.is_empty() {
            new = &once(&new) - &ends;
            ends.extend(&new);
        }
    }
    if matches!(operator, '*' | '?') {
        ends.extend(starts);
    }
    ends
}

#[cfg(test)]
mod tests {
    use super::Pattern;

    #[test]
    fn matches_as_the_official_cli_does() {
        let ids = ["Api", "Api2", "Web", "Prod/Api", "Prod/Eu/Web", "a[b", "日本"];
        let cases: &[(&str, &[&str])] = &[
            ("Api", &["Api"]),
            ("api", &[]),
            ("*", &["Api", "Api2", "Web", "a[b", "日本"]),
            ("**", &ids),
            ("Prod*", &[]),
            ("Prod**", &[]),
            ("Prod/*", &["Prod/Api"]),
            ("Prod/**", &["Prod/Api", "Prod/Eu/Web"]),
            ("Api/**", &["Api"]),
            ("**/Web", &["Web", "Prod/Eu/Web"]),
            ("Api?", &["Api2"]),
            ("??", &["日本"]),
            ("Api[0-9]", &["Api2"]),
            ("[^A]??", &["Web", "a[b"]),
            ("Api{1..3}", &["Api2"]),
            ("{Web,Prod/{Api,Db}}", &["Web", "Prod/Api"]),
            ("(Api|Web)", &["Api", "Web"]),
            ("Api?(2)", &["Api", "Api2"]),
            ("+(A|p|i)", &["Api"]),
            ("!(Api*)", &["Web", "a[b", "日本"]),
            ("!**/Api*", &["Web", "Prod/Eu/Web", "a[b", "日本"]),
            ("a[*", &["a[b"]),
        ];
        for (text, expected) in cases {
            let pattern = Pattern::new(text);
            let matched: Vec<_> = ids.into_iter().filter(|id| pattern.matches(id)).collect();
            assert_eq!(&matched, expected, "{text}");
        }
    }

    #[test]
    fn a_pattern_that_would_backtrack_for_ever_ends() {
        assert!(!Pattern::new(&format!("{}b", "*a".repeat(60))).matches(&"a".repeat(200)));
    }
}
