//! Which changes need a person's consent.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::change::{Action, Impact, StackDiff};
use crate::deploy_time::Stake;

/// The kind of change that stops a deploy for approval, or fails a diff. The levels are not
/// ordered: `Destructive` lets broadened permissions pass, as in the official CLI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Never,
    AnyChange,
    Broadening,
    Destructive,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Never, Self::AnyChange, Self::Broadening, Self::Destructive];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::AnyChange => "any-change",
            Self::Broadening => "broadening",
            Self::Destructive => "destructive",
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
#[error("`{0}` is not one of never, any-change, broadening and destructive")]
pub struct UnknownLevel(pub String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let known = Self::ALL.into_iter().find(|level| level.as_str() == text);
        known.ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}

/// One thing that a person may want to approve.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Risk {
    /// The logical id, after those of the nested stacks that hold it, joined by `/`. Empty for the
    /// stack as a whole.
    pub resource: String,
    pub kind: RiskKind,
}

/// The kinds of [`Risk`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RiskKind {
    /// Any change at all.
    Change,
    /// A permission or network rule that allows more, in words that tell it from any other.
    Broadening(String),
    /// The resource is replaced, destroyed or orphaned.
    Destructive { impact: Impact, loses_state: bool },
    /// Existing resources may change in ways that cannot be seen.
    Unreadable,
    /// A transform, or a value that is read during the deploy, may affect this. A change set tells.
    Unsettled(Stake),
    /// The whole stack is deleted, because its template is empty.
    StackDeletion,
}

impl Risk {
    /// Whether this is a loss that needs approval when no level is set.
    pub fn is_loss(&self) -> bool {
        matches!(
            self.kind,
            RiskKind::Destructive { loses_state: true, .. } | RiskKind::StackDeletion
        )
    }

    fn is_stopped_by(&self, level: Option<Level>) -> bool {
        use RiskKind::{Broadening, Change, Unreadable, Unsettled};
        let broadens =
            matches!(self.kind, Broadening(_) | Unreadable | Unsettled(Stake::Permissions));
        match level {
            None => broadens || self.is_loss() || self.kind == Unsettled(Stake::Data),
            Some(Level::Never) => false,
            Some(Level::AnyChange) => true,
            Some(Level::Broadening) => broadens,
            Some(Level::Destructive) => {
                !matches!(self.kind, Change | Broadening(_) | Unsettled(Stake::Permissions))
            }
        }
    }
}

/// The risks of one stack, nested stacks included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Risks(BTreeSet<Risk>);

impl Risks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Risk> {
        self.0.iter()
    }

    /// Those that need approval at `level`. With no level, these are broadened permissions, the
    /// loss of a stateful resource and the deletion of the stack.
    pub fn stopped_by(&self, level: Option<Level>) -> Self {
        self.filter(|risk| risk.is_stopped_by(level))
    }

    /// The stateful losses and the stack's deletion, which deserve a warning at any level.
    pub fn losses(&self) -> Self {
        self.filter(Risk::is_loss)
    }

    /// All but those that a change set will confirm or rule out.
    pub fn settled(&self) -> Self {
        self.filter(|risk| !matches!(risk.kind, RiskKind::Unsettled(_)))
    }

    /// Those that approving `approved` did not cover. A milder fate for the same resource is
    /// covered; a replacement that was only possible and is now certain is not.
    pub fn beyond(&self, approved: &Self) -> Self {
        self.filter(|risk| !approved.covers(risk))
    }

    fn covers(&self, risk: &Risk) -> bool {
        let RiskKind::Destructive { impact, loses_state } = risk.kind else {
            return self.0.contains(risk);
        };
        let first = Risk { resource: risk.resource.clone(), kind: RiskKind::Change };
        let same_resource = self.0.range(first..).take_while(|it| it.resource == risk.resource);
        same_resource.into_iter().any(|approved| match approved.kind {
            RiskKind::Destructive { impact: worst, loses_state: lost } => {
                worst >= impact && (lost || !loses_state)
            }
            _ => false,
        })
    }

    fn filter(&self, keep: impl Fn(&Risk) -> bool) -> Self {
        Self(self.0.iter().filter(|risk| keep(risk)).cloned().collect())
    }
}

impl StackDiff {
    /// Everything here that some approval level stops. Empty exactly when the diff is.
    pub fn risks(&self) -> Risks {
        let mut risks = BTreeSet::new();
        let mut add = |resource: String, kind| risks.insert(Risk { resource, kind });
        if !self.is_empty() {
            add(String::new(), RiskKind::Change);
        }
        if self.action == Action::Delete {
            add(String::new(), RiskKind::StackDeletion);
        }
        for stake in &self.reach.stakes {
            add(String::new(), RiskKind::Unsettled(*stake));
        }
        for (trail, diff) in self.flatten() {
            let qualified = |id: &str| [trail.as_slice(), &[id]].concat().join("/");
            for permission in diff.permissions.iter().filter(|permission| permission.broadens) {
                add(qualified(&permission.logical_id), RiskKind::Broadening(permission.identity()));
            }
            for resource in diff.resources.iter().filter(|resource| !resource.is_cdk_metadata()) {
                let name = qualified(&resource.logical_id);
                let impact = resource.impact;
                if impact.is_destructive() {
                    let loses_state = resource.loses_state();
                    add(name.clone(), RiskKind::Destructive { impact, loses_state });
                }
                if resource.unreadable && impact >= Impact::Update && impact != Impact::Orphan {
                    add(name.clone(), RiskKind::Unreadable);
                }
                add(name, RiskKind::Change);
            }
        }
        Risks(risks)
    }
}
