//! Getting consent: once for everything, and again only for what a change set adds.

use kumiki_diff::{Grant, Level, RiskKind, Risks};

use crate::templates::has_transforms;
use crate::{Deployer, Error, Event, Method, Plan, Question, Request, Review};

impl Deployer {
    /// Asks about all the plans in one question, and gives what was approved for each.
    pub(crate) async fn approve_all(
        &self,
        plans: &[Plan],
        request: &Request,
    ) -> Result<Vec<Risks>, Error> {
        let risks: Vec<_> = plans.iter().map(|plan| up_front(plan, request)).collect();
        let reviews: Vec<_> = plans
            .iter()
            .zip(&risks)
            .filter(|(_, risks)| !risks.is_empty())
            .map(|(plan, risks)| Review {
                stack: plan.stack(),
                diff: &plan.diff,
                risks: risks.clone(),
            })
            .collect();
        if !reviews.is_empty() {
            self.consent(Question::Approve { reviews: &reviews, again: false }).await?;
        }
        Ok(risks)
    }

    /// The last gate before a stack changes.
    pub(crate) async fn approve_final(
        &self,
        plan: &Plan,
        approved: &mut Risks,
        request: &Request,
    ) -> Result<(), Error> {
        let all = plan.diff.risks();
        let stopped = all.stopped_by(request.approval);
        let risks = stopped.beyond(approved);
        if !risks.is_empty() {
            let reviews = [Review { stack: plan.stack(), diff: &plan.diff, risks }];
            let again = !approved.is_empty();
            self.consent(Question::Approve { reviews: &reviews, again }).await?;
            approved.clone_from(&stopped);
        }
        let unasked = all.losses().beyond(&stopped);
        if !unasked.is_empty() {
            let review = Review { stack: plan.stack(), diff: &plan.diff, risks: unasked };
            self.host.emit(plan.stack(), Event::Losses(&review));
        }
        Ok(())
    }

    pub(crate) async fn consent(&self, question: Question<'_>) -> Result<(), Error> {
        self.check_not_halted()?;
        if self.host.ask(question).await? { Ok(()) } else { Err(Error::Declined) }
    }
}

/// The risks that can be judged from the templates alone.
fn up_front(plan: &Plan, request: &Request) -> Risks {
    // Preparing changes nothing, and a change set that exists may hold anything.
    if matches!(request.method, Method::Prepare | Method::Execute) {
        return Risks::default();
    }
    let risks = plan.diff.risks().stopped_by(request.approval).settled();
    // Where all that is wrong is that we cannot see, the change set will let us.
    let only_unseen = match request.approval {
        Some(Level::AnyChange) => !plan.diff.has_changes(),
        _ => {
            let unseen = |kind: &_| matches!(kind, RiskKind::Unreadable | RiskKind::Broadening(_));
            let mut broadened = plan.diff.permissions.iter().filter(|it| it.broadens);
            has_transforms(&plan.wanted)
                && risks.iter().all(|it| unseen(&it.kind))
                && broadened.all(|it| matches!(it.grant, Grant::Unreadable { .. }))
        }
    };
    if only_unseen { Risks::default() } else { risks }
}
