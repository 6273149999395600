//! Making a stack's swaps, or undoing them, and keeping the record true while that happens.

use futures_util::{StreamExt, stream};
use kumiki_aws::stacks::Description;
use serde_json::Value;

use super::address::{Address, nested};
use super::prepare::{Prepared, undoing};
use super::record::UNKNOWN;
use super::{Files, Record, Swap};
use crate::{
    Access, Deployer, Ending, Error, Event, Method, Outcome, Plan, Request, SwapStep, Target,
};

const SWAPS_AT_ONCE: usize = 10;

impl Deployer {
    /// Makes the swaps of an approved plan. Their assets must have been published.
    pub(crate) async fn hotswap(&self, plan: &Plan, prepared: &Prepared) -> Result<Outcome, Error> {
        let hotswap = plan.hotswap.clone().unwrap_or_default();
        if !prepared.ready.is_empty() {
            let target = self.target(&plan.stack, Access::Own).await?;
            self.apply(&target, plan, plan.record.clone(), prepared, false).await?;
        }
        let ending = match hotswap.is_empty() {
            true => Ending::Unchanged,
            false => Ending::Hotswapped(Box::new(hotswap)),
        };
        Ok(Outcome::new(
            &plan.stack,
            ending,
            plan.deployed.as_ref().filter(|_| plan.before.is_some()),
        ))
    }

    /// Undoes the swaps that `approved` lists, after CloudFormation has done its part, and forgets
    /// the rest of the record. Gives the number of resources that were restored.
    pub(crate) async fn undo(
        &self,
        target: &Target,
        approved: &Plan,
        updated: Option<Description>,
        request: &Request,
    ) -> Result<usize, Error> {
        // A change set that was made earlier may leave alone a nested stack that we did not read.
        let is_unread = |address: &Address| {
            request.method == Method::Execute
                && nested(&approved.wanted, &address.nesting).is_none()
        };
        let unread: Vec<_> =
            approved.record.iter().map(|it| it.0).filter(|it| is_unread(it)).collect();
        if approved.undo.is_empty() && unread.is_empty() {
            Files::of(&approved.stack, &approved.environment).remove()?;
            return Ok(0);
        }
        let mut fresh = None;
        if updated.is_some() {
            // Another look at the stack could lag behind the one that showed the update's end.
            let mut plan = self.read_plan(target, request).await?;
            plan.deployed = updated;
            fresh = Some(plan);
        }
        let plan = fresh.as_ref().unwrap_or(approved);
        let mut record = Record::default();
        if let Some(deployed) = &plan.before {
            let undone = approved.undo.iter().flat_map(Swap::addresses);
            for address in undone.chain(unread.iter().copied().cloned()) {
                record.set(deployed, address, UNKNOWN.into());
            }
        }

        let target = self.target(&plan.stack, Access::Own).await?;
        let prepared = undoing(&target.clients, plan, &approved.undo).await?;
        self.apply(&target, plan, record, &prepared, true).await?;
        if !prepared.refused.is_empty() && !request.revert_drift {
            return Err(Error::NotUndone(prepared.refused));
        }
        if unread.is_empty() {
            Files::of(&plan.stack, &plan.environment).remove()?;
        }
        Ok(prepared.ready.len())
    }

    /// Makes every swap, even after one has failed.
    async fn apply(
        &self,
        target: &Target,
        plan: &Plan,
        mut record: Record,
        prepared: &Prepared,
        undoing: bool,
    ) -> Result<(), Error> {
        let Some(deployed) = &plan.before else { return Ok(()) };
        self.check_not_halted()?;
        let files = Files::of(&plan.stack, &plan.environment);
        // Recorded beforehand, so that a swap which is cut short is made again, or undone.
        for address in prepared.ready.iter().flat_map(|(swap, _)| swap.addresses()) {
            record.set(deployed, address, UNKNOWN.into());
        }
        files.save(&record, plan)?;

        let tell = |swap, step| self.driver.emit(&plan.stack, Event::Swap { swap, undoing, step });
        let mut failed = Vec::new();
        let (first, rest): (Vec<_>, Vec<_>) =
            prepared.ready.iter().partition(|it| it.1.goes_first());
        for batch in [first, rest] {
            let running = batch.into_iter().map(async |(swap, action)| {
                tell(swap, SwapStep::Started);
                (swap, Box::pin(action.apply(&target.clients)).await)
            });
            let mut running = stream::iter(running).buffer_unordered(SWAPS_AT_ONCE);
            while let Some((swap, outcome)) = running.next().await {
                if let Err(error) = outcome {
                    tell(swap, SwapStep::Failed(error));
                    failed.push(swap.id());
                    continue;
                }
                for address in swap.addresses().filter(|_| !swap.reads_undeployed) {
                    match address.value_in(&plan.wanted).filter(|_| !undoing) {
                        Some(value) => record.set(deployed, address, Value::clone(value)),
                        None => record.forget(&address),
                    }
                }
                tracing::debug!("{}: finished {swap}", plan.stack.id);
            }
        }
        files.save(&record, plan)?;
        if failed.is_empty() { Ok(()) } else { Err(Error::Swaps(failed)) }
    }
}
