//! Asking for the consent that the [gate](crate::gate) calls for.

use kumiki_diff::Risks;

use crate::gate::{self, Verdict};
use crate::{Deployer, Error, Event, Plan, Question, Request, Review};

impl Deployer {
    /// Asks about all the plans in one question, and gives what was approved for each.
    pub(crate) async fn approve_all(
        &self,
        plans: &[Plan],
        request: &Request,
    ) -> Result<Vec<Risks>, Error> {
        let risks: Vec<_> = plans.iter().map(|plan| gate::up_front(plan, request)).collect();
        let reviews = plans.iter().zip(&risks).map(|(plan, risks)| review(plan, risks.clone()));
        let reviews: Vec<_> = reviews.filter(|review| !review.diff.is_empty()).collect();
        if risks.iter().all(Risks::is_empty) {
            tracing::debug!("No change in the templates needs approval");
        } else {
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
        crate::foresight::check(plan, request)?;
        let Verdict { stopped, to_ask, to_warn_of } = gate::verdict(plan, approved, request);
        if !to_ask.is_empty() {
            let (reviews, again) = ([review(plan, to_ask)], !approved.is_empty());
            self.consent(Question::Approve { reviews: &reviews, again }).await?;
            *approved = stopped;
        }
        if !to_warn_of.is_empty() {
            self.driver.emit(&plan.stack, Event::Losses(&review(plan, to_warn_of)));
        }
        Ok(())
    }

    pub(crate) async fn consent(&self, question: Question<'_>) -> Result<(), Error> {
        self.check_not_halted()?;
        if self.driver.ask(question).await? { Ok(()) } else { Err(Error::Declined) }
    }
}

fn review(plan: &Plan, risks: Risks) -> Review<'_> {
    Review { stack: &plan.stack, environment: &plan.environment, diff: plan.changes(), risks }
}
