//! Waiting for an operation that was started elsewhere, or by an earlier run.

use std::sync::Arc;
use std::time::Duration;

use kumiki_assembly::Stack;
use kumiki_aws::Wait;
use kumiki_aws::stacks::Description;

use crate::end::End;
use crate::event_log::EventLog;
use crate::schedule::{Schedule, drive};
use crate::token::Intent;
use crate::{Access, Deployer, Ending, Error, Outcome, Step, Target, Token, Warning};

/// How long the first event of an operation that has begun may take to show.
const FIRST_EVENT_LAG: Duration = Duration::from_secs(4);

impl Deployer {
    /// Reports how an operation on each stack ends: the one with `token`, else the last one from
    /// this machine if its outcome was left open, else the latest. Without `token`, a success
    /// that a later operation has overtaken gives way to that one's outcome.
    pub async fn attach(
        &self,
        stacks: &[Arc<Stack>],
        token: Option<&Token>,
    ) -> Result<Vec<Outcome>, Error> {
        let work = async |index: usize| {
            let result = self.attach_one(&stacks[index], token).await;
            self.conclude(&stacks[index], &result);
            result
        };
        drive(Schedule::new(stacks.len()), stacks, stacks.len(), work).await
    }

    async fn attach_one(
        &self,
        stack: &Arc<Stack>,
        token: Option<&Token>,
    ) -> Result<Outcome, Error> {
        let target = self.target(stack, Access::Read).await?;
        if let Some(own) = token.cloned().or_else(|| target.remembered()) {
            tracing::debug!("{}: looking for the operation {own}", stack.id);
            let (outcome, is_overtaken) = self.attach_to(&target, own).await?;
            if !is_overtaken {
                return Ok(outcome);
            }
            if token.is_some() {
                self.warn(&target, Warning::Overtaken);
                return Ok(outcome);
            }
        }
        let found = target.describe().await?.filter(|found| !found.status.is_in_review());
        let found = found.ok_or(Error::NoStack)?;
        let end = self.observe(&target, &found, None).await?;
        let is_deleting = found.status.as_str() == "DELETE_IN_PROGRESS";
        end.outcome(stack, &found, if is_deleting { Intent::Delete } else { Intent::Deploy })
    }

    /// The outcome of that operation, and whether another has followed it.
    async fn attach_to(&self, target: &Target, token: Token) -> Result<(Outcome, bool), Error> {
        let wait = Wait::start().at_least(Duration::from_millis(200)).up_to(FIRST_EVENT_LAG);
        loop {
            let found = target.describe().await?;
            if let Some(found) = &found {
                let mut log = EventLog::new(target, &found.id, Some(&token));
                log.catch_up_with_retries().await?;
                if !log.events.is_empty() {
                    let intent = token.intent;
                    let end = self.observe(target, found, Some(token)).await?;
                    return Ok((end.outcome(&target.stack, found, intent)?, end.is_overtaken));
                }
            } else if token.intent == Intent::Delete {
                target.forget(&token);
                return Ok((Outcome::new(&target.stack, Ending::Deleted, None), false));
            }
            if wait.pause_or_give_up().await.is_err() {
                // Until the stack moves on, its last success must not pass for this operation's.
                if found.is_some_and(|it| {
                    !it.status.is_in_review() && it.changed_at() > (token.made_at + 1) * 1000
                }) {
                    target.forget(&token);
                }
                return Err(Error::NeverBegan);
            }
        }
    }

    /// The stack once nothing is running on it, starting from how it was last seen.
    pub(crate) async fn wait_until_idle(
        &self,
        target: &Target,
        mut seen: Option<Description>,
    ) -> Result<Option<Description>, Error> {
        while let Some(busy) = seen.as_ref().filter(|seen| seen.status.is_busy()) {
            seen = self.observe(target, busy, None).await?.stack;
            self.step(target, Step::Idle);
        }
        Ok(seen)
    }

    async fn observe(
        &self,
        target: &Target,
        seen: &Description,
        token: Option<Token>,
    ) -> Result<End, Error> {
        if seen.status.is_busy() {
            self.step(target, Step::Waiting(seen.status.clone()));
        }
        self.watch(target, seen, token).follow().await
    }
}

impl End {
    /// The outcome of an operation that was only watched, from when the stack was `seen`.
    fn outcome(
        &self,
        stack: &Arc<Stack>,
        seen: &Description,
        intent: Intent,
    ) -> Result<Outcome, Error> {
        Ok(match intent {
            Intent::Delete if self.stack.is_none() => Outcome::new(stack, Ending::Deleted, None),
            Intent::RollBack if self.is_rolled_back() => {
                Outcome::new(stack, Ending::RolledBack, None)
            }
            Intent::Delete | Intent::RollBack => return Err(self.failure()),
            Intent::Deploy => {
                let now = self.deployed()?;
                let is_last = !seen.status.is_busy() && now.status.is_success();
                Outcome::new(
                    stack,
                    if is_last { Ending::AtRest } else { Ending::Deployed },
                    Some(now),
                )
            }
        })
    }
}
