//! The state that branches, and its conditions.

use super::paths::{checked, path_of};
use super::state::{State, state_setters};
use super::{Chain, StateRef};
use crate::{Construct, Expr, Json, Scope, json};

/// A test on the input of a [`Choice`]. The value that a path is compared with may be another path,
/// given by [`at`](super::at). `!condition` is the opposite of a condition.
#[derive(Clone, Debug)]
#[must_use]
pub struct Condition(pub(super) Json);

macro_rules! comparisons {
    ($($(#[$doc:meta])* $method:ident $operator:literal;)*) => {$(
        $(#[$doc])*
        pub fn $method(path: &str, value: impl Into<Json>) -> Self {
            Self::compare(path, $operator, value.into())
        }
    )*};
}

macro_rules! tests {
    ($($(#[$doc:meta])* $method:ident $operator:literal;)*) => {$(
        $(#[$doc])*
        pub fn $method(path: &str, expected: bool) -> Self {
            Self(json!({ "Variable": checked(path), $operator: expected }))
        }
    )*};
}

impl Condition {
    /// A JSONata expression, between `{%` and `%}`. All other conditions are JSONPath.
    pub fn jsonata(expression: impl Into<Expr<String>>) -> Self {
        let expression = expression.into().to_string();
        let expression = match expression.starts_with("{%") && expression.ends_with("%}") {
            true => expression.into(),
            false => Json::invalid("a JSONata expression is written between `{%` and `%}`"),
        };
        Self(json!({ "Condition": expression }))
    }

    comparisons! {
        /// The string at the path equals the value.
        string_equals "StringEquals";
        /// The string at the path is less than the value.
        string_less_than "StringLessThan";
        /// The string at the path is at most the value.
        string_less_than_equals "StringLessThanEquals";
        /// The string at the path is greater than the value.
        string_greater_than "StringGreaterThan";
        /// The string at the path is at least the value.
        string_greater_than_equals "StringGreaterThanEquals";
        /// The number at the path equals the value.
        number_equals "NumericEquals";
        /// The number at the path is less than the value.
        number_less_than "NumericLessThan";
        /// The number at the path is at most the value.
        number_less_than_equals "NumericLessThanEquals";
        /// The number at the path is greater than the value.
        number_greater_than "NumericGreaterThan";
        /// The number at the path is at least the value.
        number_greater_than_equals "NumericGreaterThanEquals";
        /// The time at the path is the value.
        timestamp_equals "TimestampEquals";
        /// The time at the path is before the value.
        timestamp_less_than "TimestampLessThan";
        /// The time at the path is not after the value.
        timestamp_less_than_equals "TimestampLessThanEquals";
        /// The time at the path is after the value.
        timestamp_greater_than "TimestampGreaterThan";
        /// The time at the path is not before the value.
        timestamp_greater_than_equals "TimestampGreaterThanEquals";
        /// The boolean at the path equals the value.
        boolean_equals "BooleanEquals";
    }

    /// The string at the path has this form, in which `*` stands for anything.
    pub fn string_matches(path: &str, pattern: impl Into<Expr<String>>) -> Self {
        Self(json!({ "Variable": checked(path), "StringMatches": pattern.into() }))
    }

    tests! {
        /// Whether there is something at the path.
        is_present "IsPresent";
        /// Whether what is there is `null`.
        is_null "IsNull";
        /// Whether it is text.
        is_string "IsString";
        /// Whether it is a number.
        is_numeric "IsNumeric";
        /// Whether it is a boolean.
        is_boolean "IsBoolean";
        /// Whether it is a time.
        is_timestamp "IsTimestamp";
    }

    /// All of these hold.
    pub fn all(conditions: impl IntoIterator<Item = Self>) -> Self {
        Self::joined("And", conditions)
    }

    /// One of these holds, at least.
    pub fn any(conditions: impl IntoIterator<Item = Self>) -> Self {
        Self::joined("Or", conditions)
    }

    fn joined(operator: &str, conditions: impl IntoIterator<Item = Self>) -> Self {
        let all: Vec<_> = conditions.into_iter().map(Self::operand).collect();
        let why = "`all` and `any` need at least one condition";
        Self(json!({ operator: if all.is_empty() { Json::invalid(why) } else { all.into() } }))
    }

    fn operand(self) -> Json {
        match self.0.get("Condition") {
            Some(_) => Json::invalid("JSONata conditions are combined inside their expression"),
            None => self.0,
        }
    }

    fn compare(path: &str, operator: &str, value: Json) -> Self {
        if let Some(other) = path_of(&value) {
            return Self(json!({ "Variable": checked(path), (format!("{operator}Path")): other }));
        }
        let kinds: &[&str] = match (value.as_str(), value.as_f64(), value.as_bool()) {
            (Some(_), ..) => &["String", "Timestamp"],
            (_, Some(_), _) => &["Numeric"],
            (.., Some(_)) => &["Boolean"],
            _ => &[""],
        };
        let value = match kinds.iter().any(|kind| operator.starts_with(kind)) {
            true => value,
            false => Json::invalid(format!("{operator} cannot compare {path} with {value}")),
        };
        Self(json!({ "Variable": checked(path), operator: value }))
    }
}

impl std::ops::Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        Self(json!({ "Not": self.operand() }))
    }
}

/// A `Choice` state, which transitions to the state of the first condition that is true. See the
/// [module](super).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Choice {
    state: State,
}

impl Default for Choice {
    fn default() -> Self {
        let order = "Type QueryLanguage Comment InputPath OutputPath Output Choices Default";
        Self { state: State::new("Choice", order) }
    }
}

impl Choice {
    /// A choice that has no condition yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Transitions to `next` if the condition holds.
    pub fn when(mut self, condition: Condition, next: impl Into<Chain>) -> Self {
        self.state.choices.push((condition, next.into().first));
        self
    }

    /// Transitions to `next` if none holds. Without this, the execution then fails.
    pub fn otherwise(mut self, next: impl Into<Chain>) -> Self {
        self.state.otherwise = Some(next.into().first);
        self
    }

    state_setters!(data variables);
}

impl Construct for Choice {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        if self.state.choices.is_empty() {
            scope.error("a choice needs at least one `when`");
        }
        self.state.add_to(scope)
    }
}
