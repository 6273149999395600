//! What can be wrong with an app.

use std::fmt;
use std::panic::Location;

/// Everything that kept an app from being synthesized.
#[derive(Clone)]
pub struct Error {
    pub(crate) problems: Vec<Problem>,
}

/// One synthesis error, and the construct that caused it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub(crate) path: String,
    pub(crate) location: Option<&'static Location<'static>>,
    /// The paths and lines of the constructs that led to it from other source files.
    pub(crate) within: Vec<(String, &'static Location<'static>)>,
    pub(crate) message: String,
}

impl Error {
    /// An error that belongs to no construct.
    pub(crate) fn general(message: impl ToString) -> Self {
        let (path, location, within) = Default::default();
        let problem = Problem { path, location, within, message: message.to_string() };
        Self { problems: vec![problem] }
    }

    /// The problems, in the order in which they were found. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

impl Problem {
    /// The construct's path; empty for the app as a whole.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The line that added the construct.
    pub fn location(&self) -> Option<&'static Location<'static>> {
        self.location
    }

    /// What is wrong, and what to do about it.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)?;
        self.location.map_or(Ok(()), |location| write!(f, "\n  at {location}"))?;
        self.within.iter().try_for_each(|(path, line)| write!(f, "\n  for {path}, at {line}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problems: Vec<_> = self.problems.iter().map(Problem::to_string).collect();
        f.write_str(&problems.join("\n"))
    }
}

/// The same as `Display`, since this is what `unwrap` and `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
