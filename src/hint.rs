//! Advice that goes with one of the binary's own errors.

use std::fmt;

/// An error together with advice, which is printed on a line of its own.
#[derive(Debug)]
pub struct Hinted {
    error: anyhow::Error,
    pub hint: String,
}

impl fmt::Display for Hinted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.error)
    }
}

impl std::error::Error for Hinted {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.error.as_ref())
    }
}

/// Adds advice to an error: `anyhow!("no app").hint("add one to cdk.json")`.
pub trait Hint {
    fn hint(self, hint: impl Into<String>) -> anyhow::Error;
}

impl<E: Into<anyhow::Error>> Hint for E {
    fn hint(self, hint: impl Into<String>) -> anyhow::Error {
        Hinted { error: self.into(), hint: hint.into() }.into()
    }
}
