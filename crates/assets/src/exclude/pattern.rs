//! The wildcard matcher behind all three kinds of exclude pattern.
//!
//! It follows every position that a pattern can have reached at once, so that no run of
//! wildcards makes it backtrack.

use std::collections::BTreeSet;

#[derive(Debug, Clone)]
pub(super) enum Token {
    Char(char),
    /// Any one character of a name.
    One,
    Class(Class),
    /// Any characters of one name.
    Star,
    /// Any number of whole folder names, each with its slash.
    Folders {
        hidden: bool,
    },
    /// All that is left of the path.
    Rest,
    /// Takes nothing, and fails before a dot.
    NotHidden,
    /// One of several patterns.
    Group {
        choices: Vec<Vec<Token>>,
        optional: bool,
        repeated: bool,
    },
    /// Takes nothing, and fails where one of these patterns, followed by the tokens up to the
    /// next slash, matches the rest of the name.
    Unless(Vec<Vec<Token>>),
}

/// A set of characters in square brackets.
#[derive(Debug, Clone)]
pub(super) struct Class {
    negated: bool,
    ranges: Vec<(char, char)>,
}

const NAMED_CLASSES: [(&str, &[(char, char)]); 7] = [
    ("[:alpha:]", &[('a', 'z'), ('A', 'Z')]),
    ("[:alnum:]", &[('a', 'z'), ('A', 'Z'), ('0', '9')]),
    ("[:digit:]", &[('0', '9')]),
    ("[:lower:]", &[('a', 'z')]),
    ("[:upper:]", &[('A', 'Z')]),
    ("[:space:]", &[(' ', ' '), ('\t', '\r')]),
    ("[:xdigit:]", &[('0', '9'), ('a', 'f'), ('A', 'F')]),
];

impl Class {
    /// Reads the text after an opening bracket, and returns what follows the closing one.
    pub(super) fn parse<'a>(text: &'a str, negators: &[char]) -> Option<(Self, &'a str)> {
        let mut rest = text.strip_prefix(negators).unwrap_or(text);
        let mut class = Self { negated: rest.len() < text.len(), ranges: Vec::new() };
        loop {
            if let Some(after) = rest.strip_prefix(']').filter(|_| !class.ranges.is_empty()) {
                return Some((class, after));
            }
            if let Some((name, ranges)) = NAMED_CLASSES.iter().find(|it| rest.starts_with(it.0)) {
                class.ranges.extend_from_slice(ranges);
                rest = &rest[name.len()..];
                continue;
            }
            let (low, after) = literal(rest)?;
            let (high, after) = match after.strip_prefix('-') {
                Some(end) if !end.starts_with(']') => literal(end)?,
                _ => (low, after),
            };
            class.ranges.push((low, high));
            rest = after;
        }
    }

    /// The character that a class such as `[.]` merely quotes.
    pub(super) fn only_member(&self) -> Option<char> {
        match self.ranges[..] {
            [(low, high)] if low == high && !self.negated => Some(low),
            _ => None,
        }
    }

    fn contains(&self, found: char, case: Case) -> bool {
        let listed = self.ranges.iter().any(|&(low, high)| {
            case.spellings(found).iter().any(|spelling| (low..=high).contains(spelling))
        });
        listed != self.negated
    }
}

/// Splits off the first character, which a backslash may quote.
pub(super) fn literal(text: &str) -> Option<(char, &str)> {
    let unquoted = text.strip_prefix('\\').filter(|rest| !rest.is_empty());
    let mut chars = unquoted.unwrap_or(text).chars();
    Some((chars.next()?, chars.as_str()))
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Case {
    Exact,
    Any,
}

impl Case {
    fn spellings(self, letter: char) -> [char; 2] {
        match self {
            Self::Exact => [letter; 2],
            Self::Any => [letter.to_lowercase().next(), letter.to_uppercase().next()]
                .map(|spelling| spelling.unwrap_or(letter)),
        }
    }
}

/// A path, ready to be matched.
pub(super) struct Subject {
    chars: Vec<char>,
    case: Case,
}

impl Subject {
    pub(super) fn new(path: &str, case: Case) -> Self {
        Self { chars: path.chars().collect(), case }
    }

    pub(super) fn matches(&self, pattern: &[Token]) -> bool {
        self.advance(pattern, vec![0]).last() == Some(&self.chars.len())
    }

    /// Whether the pattern matches the path or a folder above it.
    pub(super) fn is_within(&self, pattern: &[Token]) -> bool {
        self.advance(pattern, vec![0]).into_iter().any(|at| self.name_ends(at))
    }

    /// Where `tokens` can end when they start at any of `positions`. Both lists are ascending.
    fn advance(&self, tokens: &[Token], mut positions: Vec<usize>) -> Vec<usize> {
        for (index, token) in tokens.iter().enumerate() {
            let Some(&first) = positions.first() else { break };
            match token {
                Token::Char(wanted) => self.take_one(&mut positions, |found| {
                    found == *wanted || self.case.spellings(found).contains(wanted)
                }),
                Token::One => self.take_one(&mut positions, |found| found != '/'),
                Token::Class(class) => self.take_one(&mut positions, |found| {
                    found != '/' && class.contains(found, self.case)
                }),
                Token::Star => positions = self.within_names(&positions),
                Token::Folders { hidden } => positions = self.past_folders(&positions, *hidden),
                Token::Rest => positions = (first..=self.chars.len()).collect(),
                Token::NotHidden => positions.retain(|&at| !self.is_dot(at)),
                Token::Group { choices, optional, repeated } => {
                    let mut reached = self.past_choices(choices, &positions, *repeated);
                    if *optional {
                        reached.extend(positions);
                    }
                    positions = reached.into_iter().collect();
                }
                Token::Unless(choices) => {
                    // The star that stands for the excluded text comes right after this token.
                    let after = &tokens[index + 2..];
                    let mut names = after.split(|token| matches!(token, Token::Char('/')));
                    let tail = names.next().unwrap_or_default();
                    positions.retain(|&at| {
                        let starts = self.past_choices(choices, &[at], false);
                        let ends = self.advance(tail, starts.into_iter().collect());
                        !ends.into_iter().any(|end| self.name_ends(end))
                    });
                }
            }
        }
        positions
    }

    fn take_one(&self, positions: &mut Vec<usize>, accept: impl Fn(char) -> bool) {
        positions.retain_mut(|at| {
            *at += 1;
            self.chars.get(*at - 1).is_some_and(|&found| accept(found))
        });
    }

    fn within_names(&self, starts: &[usize]) -> Vec<usize> {
        let mut reached = Vec::new();
        for &start in starts {
            if reached.last().is_none_or(|&last| last < start) {
                reached.extend(start..=self.end_of_name(start));
            }
        }
        reached
    }

    fn past_folders(&self, starts: &[usize], hidden: bool) -> Vec<usize> {
        let mut reached = BTreeSet::new();
        for &start in starts {
            let mut at = start;
            while at <= self.chars.len() && reached.insert(at) && (hidden || !self.is_dot(at)) {
                at = self.end_of_name(at) + 1;
            }
        }
        reached.into_iter().collect()
    }

    fn past_choices(
        &self,
        choices: &[Vec<Token>],
        starts: &[usize],
        repeated: bool,
    ) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        let mut fresh = starts.to_vec();
        while !fresh.is_empty() {
            let ends = choices.iter().flat_map(|choice| self.advance(choice, fresh.clone()));
            fresh = ends.filter(|&end| reached.insert(end) && repeated).collect();
            fresh.sort_unstable();
        }
        reached
    }

    fn end_of_name(&self, start: usize) -> usize {
        start + self.chars[start..].iter().take_while(|&&found| found != '/').count()
    }

    fn name_ends(&self, at: usize) -> bool {
        self.chars.get(at).is_none_or(|&found| found == '/')
    }

    fn is_dot(&self, at: usize) -> bool {
        self.chars.get(at) == Some(&'.')
    }
}
