//! The request that CloudFormation sends to a macro, and the response that it accepts.

use std::fmt;
use std::time::Duration;

use serde_json::{Map, Value, json};

/// The most that a Lambda function may return.
pub(crate) const LARGEST_REPLY: usize = 6 * 1024 * 1024;

/// How much of a malformed reply an error shows.
const SHOWN_CHARACTERS: usize = 2000;

/// One call of a macro.
#[derive(Debug)]
pub struct Request {
    pub name: String,
    id: String,
    fragment: Value,
    params: Map<String, Value>,
    parameter_values: Map<String, Value>,
}

/// A macro that gave no usable fragment.
#[derive(Debug, thiserror::Error)]
pub struct MacroError {
    pub name: String,
    pub failure: Failure,
    /// The end of what it logged.
    pub output: String,
}

/// What went wrong in a call of a macro.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("could not be run: {0}")]
    NotRun(String),
    #[error("crashed: {0}")]
    Crashed(String),
    #[error("timed out after {} s", .0.as_secs())]
    TimedOut(Duration),
    #[error("gave a reply larger than the {} MiB that Lambda allows", LARGEST_REPLY >> 20)]
    TooLarge,
    #[error("gave a malformed reply, which {problem}: {reply}")]
    Malformed { problem: &'static str, reply: String },
    #[error("answered with the request id {found} instead of {expected:?}")]
    WrongRequestId { found: Value, expected: String },
    #[error("failed with the status {status:?}: {message}")]
    Status { status: String, message: String },
}

impl Failure {
    pub(crate) fn malformed(problem: &'static str, reply: &str) -> Self {
        let reply = Some(reply.trim()).filter(|reply| !reply.is_empty()).unwrap_or("(nothing)");
        Self::Malformed { problem, reply: reply.chars().take(SHOWN_CHARACTERS).collect() }
    }
}

impl fmt::Display for MacroError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the macro {} {}", self.name, self.failure)?;
        if !self.output.trim().is_empty() {
            write!(formatter, "\nIts output:")?;
            for line in self.output.trim_end().lines() {
                write!(formatter, "\n    {line}")?;
            }
        }
        Ok(())
    }
}

impl Request {
    pub(crate) fn new(
        name: &str,
        fragment: Value,
        params: Map<String, Value>,
        parameter_values: Map<String, Value>,
    ) -> Self {
        let id = uuid::Uuid::new_v4().to_string();
        Self { name: name.to_owned(), id, fragment, params, parameter_values }
    }

    /// The event that the macro's function receives.
    pub fn event(&self, account: &str, region: &str) -> Value {
        json!({
            "region": region,
            "accountId": account,
            "fragment": self.fragment,
            "transformId": format!("{account}::{}", self.name),
            "params": self.params,
            "requestId": self.id,
            "templateParameterValues": self.parameter_values,
        })
    }

    /// Checks the function's reply as CloudFormation does, and takes the new fragment out of it.
    pub fn fragment_of(&self, mut reply: Value) -> Result<Value, Failure> {
        let Some(status) = reply["status"].as_str() else {
            return Err(Failure::malformed("has no `status`", &reply.to_string()));
        };
        if !status.eq_ignore_ascii_case("success") {
            let message = reply["errorMessage"].as_str().unwrap_or("(no errorMessage)").to_owned();
            return Err(Failure::Status { status: status.to_owned(), message });
        }
        if reply["requestId"] != self.id {
            let found = reply["requestId"].take();
            return Err(Failure::WrongRequestId { found, expected: self.id.clone() });
        }
        if reply["fragment"].is_null() {
            return Err(Failure::malformed("has no `fragment`", &reply.to_string()));
        }
        Ok(reply["fragment"].take())
    }

    /// The error for a failure of this call.
    pub fn failed(&self, failure: Failure, output: String) -> MacroError {
        MacroError { name: self.name.clone(), failure, output }
    }
}
