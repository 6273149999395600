//! The lines of `.gitignore` and `.dockerignore`, as aws-cdk-lib reads them.

use super::pattern::{Class, Token, literal};
use super::{Rule, Target};

pub(super) fn git_rule(line: &str) -> Option<Rule> {
    if line.starts_with('#') {
        return None;
    }
    let negated = line.strip_prefix('!');
    let text = trim_unquoted_end(negated.unwrap_or(line));
    if text.is_empty() {
        return None;
    }
    let mut tokens = Vec::new();
    if !text.strip_suffix('/').unwrap_or(text).contains('/') {
        tokens.push(Token::Folders { hidden: true });
    }
    let names: Vec<&str> = text.strip_prefix('/').unwrap_or(text).split('/').collect();
    for (index, name) in names.iter().enumerate() {
        let last = index + 1 == names.len();
        match *name {
            "**" if !last => tokens.push(Token::Folders { hidden: true }),
            "**" if index > 0 => tokens.push(Token::Rest),
            mut text => {
                while let Some((token, rest)) = wildcard_or_literal(text, &[]) {
                    tokens.push(token);
                    text = rest;
                }
                if !last {
                    tokens.push(Token::Char('/'));
                }
            }
        }
    }
    let target = if text.ends_with('/') { Target::Folder } else { Target::Path };
    Some(Rule { tokens, target, excludes: negated.is_none() })
}

fn trim_unquoted_end(text: &str) -> &str {
    let trimmed = text.trim_end();
    if trimmed.ends_with('\\') && text[trimmed.len()..].starts_with(' ') {
        &text[..=trimmed.len()]
    } else {
        trimmed
    }
}

/// The line's rule, and for a `!` line, rules that open the folders on the way to its target.
pub(super) fn docker_rules(line: &str) -> Vec<Rule> {
    if line.starts_with('#') {
        return Vec::new();
    }
    let negated = line.trim().strip_prefix('!');
    let names = clean(negated.unwrap_or(line).trim());
    let rule = |depth: usize| Rule {
        tokens: docker_tokens(&names[..depth].join("/")),
        target: if depth == names.len() { Target::Tree } else { Target::Passage },
        excludes: negated.is_none(),
    };
    let shallowest = if negated.is_some() { 1 } else { names.len().max(1) };
    (shallowest..=names.len()).map(rule).collect()
}

/// The names of a path, without the empty ones and with `.` and `..` resolved.
fn clean(path: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for name in path.split('/') {
        match name {
            "" | "." => {}
            ".." if names.last().is_some_and(|last| *last != "..") => drop(names.pop()),
            _ => names.push(name),
        }
    }
    names
}

fn docker_tokens(mut text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    loop {
        let next = match text.strip_prefix("**/").or_else(|| text.strip_prefix("**")) {
            Some("") => Some((Token::Rest, "")),
            Some(rest) => Some((Token::Folders { hidden: true }, rest)),
            None => wildcard_or_literal(text, &['^']),
        };
        let Some((token, rest)) = next else { return tokens };
        tokens.push(token);
        text = rest;
    }
}

/// In aws-cdk-lib the `!` of `[!a]` is a member of the class, and in git mode so is a `^`.
fn wildcard_or_literal<'a>(text: &'a str, negators: &[char]) -> Option<(Token, &'a str)> {
    let class = text.strip_prefix('[').and_then(|inside| Class::parse(inside, negators));
    match (text.chars().next()?, class) {
        (_, Some((class, rest))) => Some((Token::Class(class), rest)),
        ('*', _) => Some((Token::Star, &text[1..])),
        ('?', _) => Some((Token::One, &text[1..])),
        _ => literal(text).map(|(found, rest)| (Token::Char(found), rest)),
    }
}
