//! Builders for the patterns of filters.

use std::fmt;

use crate::{Expr, Json};

/// How a field or a column is compared with a value. Text can only be equal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operator {
    /// `=`.
    Equal,
    /// `!=`.
    NotEqual,
    /// `<`.
    Below,
    /// `<=`.
    AtMost,
    /// `>`.
    Above,
    /// `>=`.
    AtLeast,
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["=", "!=", "<", "<=", ">", ">="][*self as usize])
    }
}

/// Text that fails synthesis wherever it is used.
fn invalid(why: impl Into<String>) -> String {
    Json::invalid(why).cast::<String>().into()
}

fn quoted(term: impl Into<Expr<String>>) -> String {
    format!("\"{}\"", term.into().to_string().replace('\\', "\\\\").replace('"', "\\\""))
}

fn text_test(name: &str, operator: Operator, operand: String) -> String {
    match operator {
        Operator::Equal | Operator::NotEqual => format!("{name} {operator} {operand}"),
        _ => invalid(format!("text can be compared with `Equal` or `NotEqual`, not {operator:?}")),
    }
}

/// Builds the pattern of a [`MetricFilter`](super::MetricFilter) or a
/// [`SubscriptionFilter`](super::SubscriptionFilter), and quotes the text in it.
///
/// ```
/// use kumiki_cdk::logs::{FilterPattern, Operator};
/// use kumiki_cdk::prelude::*;
///
/// let slow_errors = FilterPattern::all([
///     FilterPattern::text("$.level", Operator::Equal, "error"),
///     FilterPattern::number("$.time", Operator::Above, 500),
/// ]);
/// let text = r#"{ ($.level = "error") && ($.time > 500) }"#;
/// assert_eq!(Expr::from(slow_errors).as_literal(), Some(text));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct FilterPattern;

/// A test on events that are JSON. [`FilterPattern`] builds it.
#[derive(Clone, Debug)]
#[must_use]
pub struct JsonPattern(String);

impl From<JsonPattern> for Expr<String> {
    fn from(pattern: JsonPattern) -> Self {
        format!("{{ {} }}", pattern.0).into()
    }
}

impl FilterPattern {
    /// Every event.
    pub fn all_events() -> Expr<String> {
        "".into()
    }

    /// The events that have all of these in their text.
    pub fn all_terms<T: Into<Expr<String>>>(terms: impl IntoIterator<Item = T>) -> Expr<String> {
        terms.into_iter().map(quoted).collect::<Vec<_>>().join(" ").into()
    }

    /// The events that have one of these in their text.
    pub fn any_term<T: Into<Expr<String>>>(terms: impl IntoIterator<Item = T>) -> Expr<String> {
        match &terms.into_iter().map(quoted).collect::<Vec<_>>()[..] {
            [] => invalid("`any_term` needs at least one term").into(),
            [only] => only.into(),
            terms => format!("?{}", terms.join(" ?")).into(),
        }
    }

    /// Matches space-delimited events with these columns. One name may be `...`, for any number of
    /// columns.
    pub fn columns<N: Into<String>>(names: impl IntoIterator<Item = N>) -> Columns {
        Columns(names.into_iter().map(|name| (name.into(), Vec::new())).collect())
    }

    /// Compares the field at a path, such as `$.level`, with text, in which `*` is a wildcard.
    pub fn text(path: &str, operator: Operator, text: impl Into<Expr<String>>) -> JsonPattern {
        JsonPattern(text_test(path, operator, quoted(text)))
    }

    /// Compares a field with a regular expression.
    pub fn regex(path: &str, operator: Operator, regex: &str) -> JsonPattern {
        JsonPattern(text_test(path, operator, format!("%{regex}%")))
    }

    /// Compares a field with a number.
    pub fn number(path: &str, operator: Operator, number: impl Into<Expr<f64>>) -> JsonPattern {
        JsonPattern(format!("{path} {operator} {}", number.into()))
    }

    /// A field has this boolean value.
    pub fn boolean(path: &str, value: bool) -> JsonPattern {
        JsonPattern(format!("{path} IS {}", if value { "TRUE" } else { "FALSE" }))
    }

    /// A field is `null`.
    pub fn is_null(path: &str) -> JsonPattern {
        JsonPattern(format!("{path} IS NULL"))
    }

    /// A field is there.
    pub fn exists(path: &str) -> JsonPattern {
        Self::text(path, Operator::Equal, "*")
    }

    /// A field is not there.
    pub fn not_exists(path: &str) -> JsonPattern {
        JsonPattern(format!("{path} NOT EXISTS"))
    }

    /// All of these hold.
    pub fn all(tests: impl IntoIterator<Item = JsonPattern>) -> JsonPattern {
        Self::joined(") && (", tests)
    }

    /// One of these holds, at least.
    pub fn any(tests: impl IntoIterator<Item = JsonPattern>) -> JsonPattern {
        Self::joined(") || (", tests)
    }

    fn joined(between: &str, tests: impl IntoIterator<Item = JsonPattern>) -> JsonPattern {
        JsonPattern(match &tests.into_iter().map(|test| test.0).collect::<Vec<_>>()[..] {
            [] => invalid("`all` and `any` need at least one pattern"),
            [only] => only.clone(),
            tests => format!("({})", tests.join(between)),
        })
    }
}

/// A pattern for space-delimited events. [`FilterPattern::columns`] starts one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Columns(Vec<(String, Vec<String>)>);

impl Columns {
    const REST: &str = "...";

    /// Compares a column with text, in which `*` is a wildcard.
    pub fn text(self, column: &str, operator: Operator, text: impl Into<Expr<String>>) -> Self {
        self.test(column, text_test(column, operator, quoted(text)))
    }

    /// Compares a column with a number.
    pub fn number(self, column: &str, operator: Operator, number: impl Into<Expr<f64>>) -> Self {
        self.test(column, format!("{column} {operator} {}", number.into()))
    }

    fn test(mut self, column: &str, test: String) -> Self {
        match self.0.iter_mut().find(|(name, _)| name == column && name != Self::REST) {
            Some((_, tests)) => tests.push(test),
            None => {
                let mistake = invalid(format!("the pattern has no column named {column:?}"));
                self.0.push(("unknown".into(), vec![mistake]));
            }
        }
        self
    }
}

impl From<Columns> for Expr<String> {
    fn from(Columns(columns): Columns) -> Self {
        let in_name = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        let names = columns.iter().map(|(name, _)| name.as_str());
        let others: Vec<_> =
            names.filter(|name| name.is_empty() || !name.chars().all(in_name)).collect();
        if !others.is_empty() && others != [Columns::REST] {
            return invalid("columns are named by letters, digits, `_` and `-`; one may be `...`")
                .into();
        }
        let column = |(name, tests): (String, Vec<String>)| match tests.is_empty() {
            true => name,
            false => tests.join(" && "),
        };
        format!("[{}]", columns.into_iter().map(column).collect::<Vec<_>>().join(", ")).into()
    }
}
