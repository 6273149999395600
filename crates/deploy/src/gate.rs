//! Which of a plan's changes need consent, and when that is asked for. Nothing here asks.
//!
//! Consent is asked for once, for all stacks, before anything changes. It is asked for again only
//! if a change set, or a stack that has moved meanwhile, shows more than was approved.

use kumiki_diff::{Grant, Level, RiskKind, Risks, StackDiff};

use crate::read::has_transforms;
use crate::{Method, Plan, Request};

/// The gate's word on a plan that is about to be carried out.
pub(crate) struct Verdict {
    /// Everything that the level stops.
    pub stopped: Risks,
    /// Those of them that have not been approved yet.
    pub to_ask: Risks,
    /// The losses of data that the level lets through, which are still worth a warning.
    pub to_warn_of: Risks,
}

fn stops(plan: &Plan, changes: &StackDiff, request: &Request) -> Risks {
    let stopped = request.gate.stops(&plan.stack.id, changes);
    if !(changes.is_takeover && request.guards_takeover) {
        return stopped;
    }
    let unaccepted = request.gate.unaccepted(&plan.stack.id, changes);
    unaccepted.filter(|risk| risk.kind == RiskKind::Takeover || stopped.iter().any(|it| it == risk))
}

/// The risks that can be judged from the templates alone.
pub(crate) fn up_front(plan: &Plan, request: &Request) -> Risks {
    // Preparing changes nothing, and a change set that exists may hold anything.
    if matches!(request.method, Method::Prepare | Method::Execute) {
        return Risks::default();
    }
    let changes = plan.changes();
    let risks = stops(plan, &changes, request).settled();
    // Where all that is wrong is that we cannot see, the change set will let us.
    let only_unseen = match request.gate.has(Level::AnyChange) {
        true => !changes.has_changes(),
        false => {
            let unseen = |kind: &_| matches!(kind, RiskKind::Unreadable | RiskKind::Broadening(_));
            let mut broadened = changes.permissions.iter().filter(|it| it.broadens);
            has_transforms(&plan.wanted)
                && risks.iter().all(|it| unseen(&it.kind))
                && broadened.all(|it| matches!(it.grant, Grant::Unreadable { .. }))
        }
    };
    if only_unseen { Risks::default() } else { risks }
}

/// The last look before a stack changes.
pub(crate) fn verdict(plan: &Plan, approved: &Risks, request: &Request) -> Verdict {
    let changes = plan.changes();
    let (all, stopped) = (changes.risks(), stops(plan, &changes, request));
    Verdict { to_ask: stopped.beyond(approved), to_warn_of: all.losses().beyond(&stopped), stopped }
}
