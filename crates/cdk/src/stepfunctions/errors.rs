//! What a state does when it fails.

use std::time::Duration;

use super::paths::checked;
use super::{Chain, StateRef};
use crate::fields::{Fields, fields, whole_seconds};
use crate::{Json, json};

const ALL: &str = "States.ALL";

fn error_names<E: Into<String>>(errors: impl IntoIterator<Item = E>) -> Json {
    let names: Vec<String> = errors.into_iter().map(Into::into).collect();
    match names.len() == 1 || (names.len() > 1 && !names.contains(&ALL.into())) {
        true => names.into(),
        false => Json::invalid(format!("name one error or more, or `{ALL}` alone")),
    }
}

/// The rules in the order that they are tried in, where that for all errors must be the last.
pub(super) fn in_turn<'a>(rules: impl Iterator<Item = &'a Fields>) -> Vec<&'a Fields> {
    let mut rules = Vec::from_iter(rules);
    rules.sort_by_key(|rule| rule.get("ErrorEquals") == Some(&json!([ALL])));
    rules
}

/// A retry policy. By default a state retries three times, after 1, 2 and 4 seconds.
#[derive(Clone, Debug)]
#[must_use]
pub struct Retry {
    pub(super) fields: Fields,
}

impl Retry {
    pub(super) const ORDER: &str =
        "ErrorEquals IntervalSeconds MaxAttempts BackoffRate MaxDelaySeconds";

    /// After any error.
    pub fn all() -> Self {
        Self::on([ALL])
    }

    /// After the errors of these names, such as `States.Timeout`.
    pub fn on<E: Into<String>>(errors: impl IntoIterator<Item = E>) -> Self {
        let mut fields = Fields::default();
        fields.set("ErrorEquals", error_names(errors));
        Self { fields }
    }

    fields! { fields;
        /// How long it waits before the first retry.
        interval: Duration => "IntervalSeconds", whole_seconds(interval);
        /// The maximum number of retries. With 0 it does not retry.
        max_attempts: u32 => "MaxAttempts";
        /// What each wait is multiplied by, from 1 up.
        backoff_rate: Into<f64> => "BackoffRate", match backoff_rate >= 1.0 {
            true => backoff_rate.into(),
            false => Json::invalid(format!("a backoff rate must be 1 or more, not {backoff_rate}")),
        };
        /// The longest that it waits.
        max_delay: Duration => "MaxDelaySeconds", whole_seconds(max_delay);
        /// Whether it waits a random part of each time.
        jitter: bool => "JitterStrategy", if jitter { "FULL" } else { "NONE" };
    }
}

/// A catcher: the state to transition to when a state fails.
#[derive(Clone, Debug)]
#[must_use]
pub struct Catch {
    pub(super) fields: Fields,
    handler: StateRef,
}

impl Catch {
    pub(super) const ORDER: &str = "Output Assign ErrorEquals ResultPath";

    /// Transitions to the handler after any error.
    pub fn all(handler: impl Into<Chain>) -> Self {
        Self::on([ALL], handler)
    }

    /// Transitions to the handler after the errors of these names.
    pub fn on<E: Into<String>>(
        errors: impl IntoIterator<Item = E>,
        handler: impl Into<Chain>,
    ) -> Self {
        let (mut fields, handler) = (Retry::on(errors).fields, handler.into().first);
        fields.set("Next", &handler.name);
        Self { fields, handler }
    }

    fields! { fields;
        /// JSONPath: where in the state's input the error is put. By default it replaces the input.
        result_path: &str => "ResultPath", checked(result_path);
        /// JSONata: what the handler is given.
        output: Into<Json> => "Output";
        /// Sets variables, by an object of their names and values.
        assign: Json => "Assign";
    }

    /// JSONPath: discards the error, and passes the state's input to the handler.
    pub fn discard_result(mut self) -> Self {
        self.fields.set("ResultPath", json!(null));
        self
    }

    pub(super) fn handler(&self) -> &StateRef {
        &self.handler
    }
}
