//! Which risks stop a deploy for approval, or fail a diff.

use std::fmt;
use std::str::FromStr;

use crate::change::StackDiff;
use crate::risk::{Risk, Risks};

/// A kind of change to stop at. The levels are not ordered: `Destructive` lets broadened
/// permissions pass, as in the official CLI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Never,
    AnyChange,
    Broadening,
    Destructive,
    DataLoss,
    WillFail,
}

impl Level {
    pub const ALL: [Self; 6] = [
        Self::Never,
        Self::AnyChange,
        Self::Broadening,
        Self::Destructive,
        Self::DataLoss,
        Self::WillFail,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::AnyChange => "any-change",
            Self::Broadening => "broadening",
            Self::Destructive => "destructive",
            Self::DataLoss => "data-loss",
            Self::WillFail => "will-fail",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A word that names no [`Level`].
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not one of never, any-change, broadening, destructive, data-loss and will-fail")]
pub struct UnknownLevel(pub String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let known = Self::ALL.into_iter().find(|level| level.as_str() == text);
        known.ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}

/// A set of levels, written with commas between them. It stops what any of them stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels(u8);

impl Levels {
    pub fn iter(self) -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(move |level| self.contains(*level))
    }

    pub fn contains(self, level: Level) -> bool {
        self.0 & Self::from(level).0 != 0
    }
}

impl From<Level> for Levels {
    fn from(level: Level) -> Self {
        Self(1 << level as u8)
    }
}

impl FromStr for Levels {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let mut words = text.split(',').map(str::trim);
        words.try_fold(Self(0), |all, word| Ok(Self(all.0 | Self::from(word.parse::<Level>()?).0)))
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Level::as_str).collect::<Vec<_>>().join(","))
    }
}

/// A risk that the user knows of, written `[LEVEL:]PATH`: what that level stops, or any risk, in
/// the construct at that path and in those below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AcceptedRisk {
    level: Option<Level>,
    path: String,
}

/// Text that is no [`AcceptedRisk`].
#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is not a construct path such as Api/Orders, with or without one of broadening:, \
     destructive:, data-loss: and will-fail: before it"
)]
pub struct InvalidAcceptedRisk(pub String);

impl FromStr for AcceptedRisk {
    type Err = InvalidAcceptedRisk;

    fn from_str(text: &str) -> Result<Self, InvalidAcceptedRisk> {
        let invalid = || InvalidAcceptedRisk(text.to_owned());
        // Construct ids may hold colons, but a stack's id does not.
        let (level, path) = match text.split_once(':').filter(|(word, _)| !word.contains('/')) {
            Some((word, path)) => (Some(word.parse().map_err(|_| invalid())?), path),
            None => (None, text),
        };
        let path = path.trim_matches('/').to_owned();
        if path.is_empty() || matches!(level, Some(Level::Never | Level::AnyChange)) {
            return Err(invalid());
        }
        Ok(Self { level, path })
    }
}

impl AcceptedRisk {
    fn covers(&self, risk: &Risk, paths: &[String]) -> bool {
        let is_within = |path: &String| {
            path.strip_prefix(&self.path).is_some_and(|it| it.is_empty() || it.starts_with('/'))
        };
        risk.is_more_than_a_change()
            && self.level.is_none_or(|level| risk.is_stopped_by(Some(level)))
            && paths.iter().any(is_within)
    }
}

/// What the user wants to be stopped at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gate {
    /// `None` is the default of a deploy: broadened permissions, lost data, and a stack
    /// that is deleted or taken over.
    pub levels: Option<Levels>,
    pub accepted: Vec<AcceptedRisk>,
}

impl From<Level> for Gate {
    fn from(level: Level) -> Self {
        Self { levels: Some(level.into()), accepted: Vec::new() }
    }
}

impl Gate {
    pub fn has(&self, level: Level) -> bool {
        self.levels.is_some_and(|levels| levels.contains(level))
    }

    /// Whether it stops nothing at all.
    pub fn is_off(&self) -> bool {
        self.levels == Some(Level::Never.into())
    }

    /// The risks of a stack that are not accepted. `stack` is the stack's construct path.
    pub fn unaccepted(&self, stack: &str, diff: &StackDiff) -> Risks {
        diff.risks().filter(|risk| !self.accepts(stack, diff, risk))
    }

    /// Those of them that one of the levels stops.
    pub fn stops(&self, stack: &str, diff: &StackDiff) -> Risks {
        self.unaccepted(stack, diff).filter(|risk| match self.levels {
            Some(levels) => levels.iter().any(|level| risk.is_stopped_by(Some(level))),
            None => risk.is_stopped_by(None),
        })
    }

    fn accepts(&self, stack: &str, diff: &StackDiff, risk: &Risk) -> bool {
        if self.accepted.is_empty() || !risk.is_more_than_a_change() {
            return false;
        }
        // A plain template has no constructs, so logical ids below the stack do too.
        let by_id = format!("{stack}/{}", risk.resource);
        let paths: Vec<String> =
            [by_id].into_iter().chain(diff.path_of(&risk.resource).map(str::to_owned)).collect();
        self.accepted.iter().any(|accepted| accepted.covers(risk, &paths))
    }
}
