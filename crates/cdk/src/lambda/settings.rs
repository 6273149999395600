//! The choices among a function's settings.

/// Which invocations of a function X-Ray traces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tracing {
    /// A sample of all invocations.
    Active,
    /// Those whose caller is being traced.
    PassThrough,
}

impl Tracing {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Active => "Active",
            Self::PassThrough => "PassThrough",
        }
    }
}

/// How Lambda writes a function's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LogFormat {
    /// Plain lines, Lambda's default.
    Text,
    /// JSON objects, which Lambda can filter by level.
    Json,
}

impl LogFormat {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Text => "Text",
            Self::Json => "JSON",
        }
    }
}

/// The least severe kind of message that is logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum LogLevel {
    /// Everything.
    Trace,
    /// Details for debugging.
    Debug,
    /// Ordinary events.
    Info,
    /// What may become a failure.
    Warn,
    /// Failures.
    Error,
    /// Failures that stop the function.
    Fatal,
}

impl LogLevel {
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}
