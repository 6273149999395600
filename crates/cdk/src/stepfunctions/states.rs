//! The states that do no work and have no branches.

use std::time::Duration;

use super::paths::{constant, path_of};
use super::state::{State, plain_states, state_setters};
use super::{Catch, Retry};
use crate::Json;
use crate::fields::{fields, whole_seconds};

/// Passes its input on, perhaps changed.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Pass {
    state: State,
}

impl Default for Pass {
    fn default() -> Self {
        let order = "Type QueryLanguage Comment Result ResultPath InputPath Parameters OutputPath \
            Output Next End";
        Self { state: State::new("Pass", order) }
    }
}

impl Pass {
    /// Changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    fields! { state.fields;
        /// JSONPath: a constant that is its result.
        result: Into<Json> => "Result", constant(result, "call `parameters` in place of `result`");
        /// JSONPath: an object that is its result, which may have [`at`](super::at) in it.
        parameters: Json => "Parameters";
    }

    state_setters!(data result variables);
}

/// Waits for a while, or until a time.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Wait {
    state: State,
}

impl Wait {
    /// Waits this long.
    pub fn duration(time: Duration) -> Self {
        Self::seconds(whole_seconds(time))
    }

    /// Waits for the seconds that a number, [`at`](super::at) or a JSONata expression gives.
    pub fn seconds(seconds: impl Into<Json>) -> Self {
        Self::of(["Seconds", "SecondsPath"], seconds.into())
    }

    /// Waits until the time, such as `2030-01-31T09:00:00Z`, that text, [`at`](super::at) or a
    /// JSONata expression gives.
    pub fn until(time: impl Into<Json>) -> Self {
        Self::of(["Timestamp", "TimestampPath"], time.into())
    }

    fn of(keys: [&'static str; 2], value: Json) -> Self {
        let order = "Type QueryLanguage Comment Seconds SecondsPath Timestamp TimestampPath \
            InputPath OutputPath Output Next End";
        let mut state = State::new("Wait", order);
        state.set_or_path(keys, value);
        Self { state }
    }

    state_setters!(data variables);
}

impl State {
    /// Sets the first key to the value, or the second to its path if it is what `at` gave.
    pub(super) fn set_or_path(&mut self, [plain, by_path]: [&'static str; 2], value: Json) {
        let path = path_of(&value).cloned();
        self.fields.set(plain, path.is_none().then_some(value));
        self.fields.set(by_path, path);
    }
}

/// Ends the execution, or its branch, as a success.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Succeed {
    state: State,
}

impl Default for Succeed {
    fn default() -> Self {
        Self { state: State::new("Succeed", "Type QueryLanguage Comment InputPath OutputPath") }
    }
}

impl Succeed {
    /// Has its input as its output.
    pub fn new() -> Self {
        Self::default()
    }

    state_setters!(data);
}

/// Ends the execution, or its branch, as a failure.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Fail {
    state: State,
}

impl Default for Fail {
    fn default() -> Self {
        Self { state: State::new("Fail", "Type QueryLanguage Comment Error ErrorPath") }
    }
}

impl Fail {
    /// Fails with no name for the error.
    pub fn new() -> Self {
        Self::default()
    }

    /// The name of the error: text, [`at`](super::at) or a JSONata expression.
    pub fn error(mut self, error: impl Into<Json>) -> Self {
        self.state.set_or_path(["Error", "ErrorPath"], error.into());
        self
    }

    /// What went wrong, in the same forms.
    pub fn cause(mut self, cause: impl Into<Json>) -> Self {
        self.state.set_or_path(["Cause", "CausePath"], cause.into());
        self
    }

    state_setters!();
}

/// A state written in the Amazon States Language, for what the other states lack. No permissions
/// are added to the state machine's role for it.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct CustomState {
    state: State,
}

impl CustomState {
    /// This object, without `Next`, `End`, `Retry` or `Catch`, which come from the methods.
    pub fn new(state: Json) -> Self {
        let is_ours = |key: &&str| state.get(key).is_some();
        let raw = match ["Next", "End", "Retry", "Catch"].into_iter().find(is_ours) {
            Some(key) => {
                let why =
                    format!("a custom state gets its `{key}` from `next`, `retry` or `catch`");
                Json::object([("Type", Json::invalid(why))])
            }
            None if state.get("Type").is_none() => {
                Json::object([("Type", Json::invalid("a custom state needs a `Type`"))])
            }
            None => {
                let advice = "in a custom state, end the key in `.$`";
                Json::object(state.entries().map(|(key, it)| (key, constant(it.clone(), advice))))
            }
        };
        Self { state: State { order: "Next End Retry Catch", raw: Some(raw), ..State::default() } }
    }

    /// Retries after some errors.
    pub fn retry(mut self, retry: Retry) -> Self {
        self.state.retries.push(retry);
        self
    }

    /// Transitions to another state after some errors, once the retries are spent.
    pub fn catch(mut self, catch: Catch) -> Self {
        self.state.catches.push(catch);
        self
    }
}

plain_states!(Pass Wait Succeed Fail CustomState);
