//! Glob excludes, as aws-cdk-lib reads them through minimatch.

use super::braces;
use super::pattern::{Case, Class, Subject, Token, literal};
use super::{Rule, Target};
use crate::Error;

/// Matching time grows with the power of this number.
const MAX_GROUPS: usize = 8;

pub(super) fn rules(line: &str) -> Result<Vec<Rule>, String> {
    if line.is_empty() || line.starts_with('#') {
        return Ok(Vec::new());
    }
    let text = line.trim_start_matches('!');
    let rule = |pattern: &String| {
        let names = names(pattern);
        let target = if names.len() == 1 { Target::BaseName } else { Target::Path };
        Rule { tokens: path_tokens(&names), target, excludes: text.len() == line.len() }
    };
    Ok(alternatives(text)?.iter().map(rule).collect())
}

/// The patterns that the braces of `text` stand for.
fn alternatives(text: &str) -> Result<Vec<String>, String> {
    if GROUP_OPENERS.iter().map(|opener| text.matches(opener).count()).sum::<usize>() > MAX_GROUPS {
        return Err(format!("has more than {MAX_GROUPS} groups"));
    }
    braces::expand(text)
}

/// One glob for whole paths, with braces, classes and groups such as `+(a|b)`.
#[derive(Debug)]
pub struct Glob {
    paths: Vec<Vec<Token>>,
    /// For each folder on the way to a match.
    folders: Vec<Vec<Token>>,
}

impl Glob {
    pub fn new(pattern: &str) -> Result<Self, Error> {
        let expanded = super::check_length(pattern).and_then(|()| alternatives(pattern));
        let expanded =
            expanded.map_err(|problem| Error::Pattern { pattern: pattern.to_owned(), problem })?;
        let (mut paths, mut folders) = (Vec::new(), Vec::new());
        for names in expanded.iter().map(|pattern| names(pattern)) {
            paths.push(path_tokens(&names));
            let depth =
                names.iter().position(|name| *name == "**").map_or(names.len() - 1, |at| at + 1);
            folders.extend((1..=depth).map(|count| path_tokens(&names[..count])));
        }
        Ok(Self { paths, folders })
    }

    /// `path` has slashes between its names.
    pub fn matches(&self, path: &str) -> bool {
        let path = Subject::new(path, Case::Exact);
        self.paths.iter().any(|tokens| path.matches(tokens))
    }

    /// Whether a path inside this folder could match.
    pub fn may_match_in(&self, folder: &str) -> bool {
        let folder = Subject::new(folder, Case::Exact);
        self.folders.iter().any(|tokens| folder.matches(tokens))
    }
}

/// The parts between slashes. An empty first or last part stays, and makes the pattern match
/// nothing: `/dist` and `dist/` exclude nothing in aws-cdk-lib either.
fn names(pattern: &str) -> Vec<&str> {
    let mut names: Vec<&str> = Vec::new();
    for name in pattern.split('/') {
        if names.len() > 1 && names.last() == Some(&"") {
            names.pop();
        }
        if name == ".." && names.last().is_some_and(|last| !["", ".", "..", "**"].contains(last)) {
            names.pop();
        } else {
            names.push(name);
        }
    }
    names
}

fn path_tokens(names: &[&str]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let last = index + 1 == names.len();
        if *name == "**" {
            tokens.push(Token::Folders { hidden: false });
            if last {
                tokens.extend([Token::NotHidden, Token::Star]);
            }
        } else {
            tokens.extend(name_tokens(name, true));
            if !last {
                tokens.push(Token::Char('/'));
            }
        }
    }
    tokens
}

const GROUP_OPENERS: [&str; 5] = ["@(", "?(", "*(", "+(", "!("];

fn name_tokens(mut text: &str, mut at_start: bool) -> Vec<Token> {
    let mut tokens = Vec::new();
    while let Some((token, rest)) = first_token(text, at_start) {
        if at_start && !matches!(token, Token::Char(_) | Token::Group { .. }) {
            tokens.push(Token::NotHidden);
        }
        let negated = matches!(token, Token::Unless(_));
        tokens.push(token);
        if negated {
            tokens.push(Token::Star);
        }
        text = rest;
        at_start = false;
    }
    tokens
}

fn first_token(text: &str, at_start: bool) -> Option<(Token, &str)> {
    if let Some(group) = group(text, at_start) {
        return Some(group);
    }
    let class = text.strip_prefix('[').and_then(|inside| Class::parse(inside, &['!', '^']));
    if let Some((class, rest)) = class {
        return Some((class.only_member().map_or(Token::Class(class), Token::Char), rest));
    }
    match text.chars().next()? {
        '*' => Some((Token::Star, &text[1..])),
        '?' => Some((Token::One, &text[1..])),
        _ => literal(text).map(|(found, rest)| (Token::Char(found), rest)),
    }
}

fn group(text: &str, at_start: bool) -> Option<(Token, &str)> {
    let opener = GROUP_OPENERS.into_iter().find(|opener| text.starts_with(opener))?;
    let (items, rest) = braces::split_list(&text[opener.len()..], ['(', '|', ')'])?;
    let choices = items.into_iter().map(|item| name_tokens(item, at_start)).collect();
    let token = match opener {
        "!(" => Token::Unless(choices),
        _ => Token::Group {
            choices,
            optional: matches!(opener, "?(" | "*("),
            repeated: matches!(opener, "+(" | "*("),
        },
    };
    Some((token, rest))
}
