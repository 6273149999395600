//! The few lines that a person must see before saying yes.

use std::collections::BTreeSet;

use kumiki_diff::{Risk, RiskKind, Risks, StackDiff};

use super::text::risk_lines;
use super::words::{self, one_line};

/// How many resources a line names before it counts the rest.
const NAMED: usize = 3;

/// The kinds of risk, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    Loss,
    Failure,
    Access,
    Other,
}

impl Concern {
    pub fn label(self) -> &'static str {
        match self {
            Self::Loss => "Data loss",
            Self::Failure => "Failure",
            Self::Access => "Broader access",
            Self::Other => "Destructive change",
        }
    }
}

/// A line for each of `risks`, and one for all that broaden access.
pub fn concerns(diff: &StackDiff, risks: &Risks) -> Vec<(Concern, String)> {
    let concern = |risk: &Risk| match risk.kind {
        _ if risk.is_loss() => Concern::Loss,
        RiskKind::Failure { .. } => Concern::Failure,
        _ => Concern::Other,
    };
    let mut all = Vec::from_iter(broadening(diff, risks).map(|line| (Concern::Access, line)));
    for kind in [Concern::Loss, Concern::Failure, Concern::Other] {
        let lines = risk_lines(diff, &risks.filter(|risk| concern(risk) == kind));
        all.extend(lines.into_iter().map(|line| (kind, line)));
    }
    all
}

fn broadening(root: &StackDiff, risks: &Risks) -> Option<String> {
    let at_risk = risks.iter().filter(|risk| matches!(risk.kind, RiskKind::Broadening(_)));
    let at_risk: BTreeSet<&str> = at_risk.map(|risk| risk.resource.as_str()).collect();
    let mut names = BTreeSet::new();
    for (trail, diff) in root.flatten() {
        let ids = diff.permissions.iter().map(|permission| permission.logical_id.as_str());
        let ids = ids
            .filter(|id| at_risk.contains([trail.as_slice(), &[id]].concat().join("/").as_str()));
        names.extend(ids.map(|id| words::name(diff, id)));
    }
    let named = names.iter().take(NAMED).copied().collect::<Vec<_>>().join(", ");
    let rest = names.len().saturating_sub(NAMED);
    let rest = if rest == 0 { String::new() } else { format!(" and {rest} more") };
    (!names.is_empty()).then(|| one_line(&format!("permissions are broadened by {named}{rest}")))
}
