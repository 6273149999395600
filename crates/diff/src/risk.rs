//! Which changes need a person's consent.

use std::collections::BTreeSet;

use crate::change::{Action, Impact, StackDiff};
use crate::deploy_time::Stake;
use crate::gate::Level;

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
    /// The resource is replaced, destroyed or orphaned, or its update deletes data.
    Destructive { impact: Impact, loses_state: bool },
    /// Existing resources may change in ways that cannot be seen.
    Unreadable,
    /// A transform, or a value that is read during the deploy, may affect this. A change set tells.
    Unsettled(Stake),
    /// The whole stack is deleted, because its template is empty.
    StackDeletion,
    /// The stack seems to be another project's, whose resources would give way to these.
    Takeover,
    /// The deploy will or may fail, for the reason that these words give.
    Failure { reason: String, certain: bool },
}

impl Risk {
    /// Whether this is a loss that needs approval when no level is set.
    pub fn is_loss(&self) -> bool {
        matches!(
            self.kind,
            RiskKind::Destructive { loses_state: true, .. } | RiskKind::StackDeletion
        )
    }

    pub(crate) fn is_more_than_a_change(&self) -> bool {
        self.kind != RiskKind::Change
    }

    pub(crate) fn is_stopped_by(&self, level: Option<Level>) -> bool {
        use RiskKind::{
            Broadening, Destructive, Failure, StackDeletion, Takeover, Unreadable, Unsettled,
        };
        let kind = &self.kind;
        match level {
            None => {
                let levels = [Level::Broadening, Level::DataLoss];
                matches!(kind, StackDeletion | Takeover)
                    || levels.into_iter().any(|it| self.is_stopped_by(Some(it)))
            }
            Some(Level::Never) => false,
            Some(Level::AnyChange) => true,
            Some(Level::Broadening) => {
                matches!(kind, Broadening(_) | Unreadable | Unsettled(Stake::Permissions))
            }
            Some(Level::Destructive) => match kind {
                Destructive { impact, .. } => impact.is_destructive(),
                _ => matches!(
                    kind,
                    StackDeletion | Takeover | Unreadable | Unsettled(Stake::Resource)
                ),
            },
            Some(Level::DataLoss) => matches!(
                kind,
                Destructive { loses_state: true, .. } | Unreadable | Unsettled(Stake::Data)
            ),
            Some(Level::WillFail) => matches!(kind, Failure { .. }),
        }
    }

    /// What is at stake while only a change set can tell whether this risk is real.
    fn stakes(&self) -> Option<&'static [Stake]> {
        match self.kind {
            RiskKind::Broadening(_) => Some(&[Stake::Permissions]),
            RiskKind::Destructive { impact: Impact::Update, .. } => Some(&[Stake::Data]),
            RiskKind::Destructive { loses_state: true, .. } => {
                Some(&[Stake::Resource, Stake::Data])
            }
            RiskKind::Destructive { .. } => Some(&[Stake::Resource]),
            RiskKind::Unreadable => Some(&Stake::ALL),
            RiskKind::Failure { certain: false, .. } => Some(&[]),
            _ => None,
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

    /// The stateful losses and the stack's deletion or takeover, which deserve a warning at any level.
    pub fn losses(&self) -> Self {
        self.filter(|risk| risk.is_loss() || risk.kind == RiskKind::Takeover)
    }

    /// The failures that are certain.
    pub fn certain_failures(&self) -> Self {
        self.filter(|risk| matches!(risk.kind, RiskKind::Failure { certain: true, .. }))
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

    /// The risk if it is one of these, and otherwise what it puts at stake.
    fn unsettle(&self, risk: Risk) -> Vec<Risk> {
        // An orphan may get its successor from another stack, after these were worked out.
        let mut plain = risk.clone();
        if let RiskKind::Destructive { loses_state, .. } = &mut plain.kind {
            *loses_state = false;
        }
        let Some(stakes) = risk.stakes().filter(|_| !self.covers(&plain)) else {
            return vec![risk];
        };
        let unsettled = |stake: &Stake| Risk { kind: RiskKind::Unsettled(*stake), ..risk.clone() };
        stakes.iter().map(unsettled).collect()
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

    /// Those for which `keep` holds.
    #[must_use]
    pub fn filter(&self, keep: impl Fn(&Risk) -> bool) -> Self {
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
        if self.is_takeover {
            add(String::new(), RiskKind::Takeover);
        }
        for stake in &self.reach.stakes {
            add(String::new(), RiskKind::Unsettled(*stake));
        }
        for failure in &self.failures {
            let (reason, certain) = (failure.reason.to_string(), failure.certain);
            add(failure.resource.clone(), RiskKind::Failure { reason, certain });
        }
        for (trail, diff) in self.flatten() {
            let qualified = |id: &str| [trail.as_slice(), &[id]].concat().join("/");
            for permission in diff.permissions.iter().filter(|permission| permission.broadens) {
                add(qualified(&permission.logical_id), RiskKind::Broadening(permission.identity()));
            }
            for resource in diff.resources.iter().filter(|resource| !resource.is_cdk_metadata()) {
                let name = qualified(&resource.logical_id);
                let impact = resource.impact;
                if impact.is_destructive() || resource.loses_state() {
                    let loses_state = resource.loses_state();
                    add(name.clone(), RiskKind::Destructive { impact, loses_state });
                }
                if resource.unreadable && impact >= Impact::Update && impact != Impact::Orphan {
                    add(name.clone(), RiskKind::Unreadable);
                }
                add(name, RiskKind::Change);
            }
        }
        match &self.risks_with_same_secrets {
            Some(known) => Risks(risks.into_iter().flat_map(|it| known.unsettle(it)).collect()),
            None => Risks(risks),
        }
    }
}
