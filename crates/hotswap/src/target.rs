//! One deployed stack, to plan and make swaps in.

use futures_util::{StreamExt, stream};
use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_aws::{Aws, Clients};

use crate::Error;
use crate::deployed::Deployed;
use crate::kinds::Purpose;
use crate::plan::{Leftover, Plan, Planner, Reason, Request, Swap};
use crate::record::{self, Files, Record, UNKNOWN};
use crate::resolve::HIDDEN;
use crate::templates::Templates;

const PARALLEL_SWAPS: usize = 10;

pub enum Event<'a> {
    Started(&'a Swap),
    Done(&'a Swap),
    Failed(&'a Swap, &'a Error),
}

pub struct Target<'a> {
    stack: &'a Stack,
    /// The user's own, since the deploy role may touch nothing but CloudFormation.
    clients: Clients,
    deployed: Deployed,
    record: Record,
}

impl<'a> Target<'a> {
    /// `None` when the stack is not deployed.
    pub async fn read(aws: &Aws, stack: &'a Stack) -> Result<Option<Self>, Error> {
        let environment =
            aws.environment(stack.account.as_deref(), stack.region.as_deref()).await?;
        let clients = aws.clients(&environment, None).await?;
        let Some(deployed) = Deployed::read(&clients, &stack.name).await? else {
            return Ok(None);
        };
        let record = Record::load(Files::of(stack, &environment), &deployed);
        Ok(Some(Self { stack, clients, deployed, record }))
    }

    /// Like [`Self::read`], but `None`, and no call, when the stack has no record of swaps.
    pub async fn recorded(aws: &Aws, stack: &'a Stack) -> Result<Option<Self>, Error> {
        if !record::folder(stack).exists() {
            return Ok(None);
        }
        let environment =
            aws.environment(stack.account.as_deref(), stack.region.as_deref()).await?;
        let files = Files::of(stack, &environment);
        if !files.exist() {
            return Ok(None);
        }
        let target = Self::read(aws, stack).await?;
        if target.is_none() {
            files.remove()?;
        }
        Ok(target)
    }

    pub fn arn(&self) -> &str {
        self.deployed.id()
    }

    /// The properties that may differ from CloudFormation's template, as `Code of Function`.
    pub fn swapped(&self) -> Vec<String> {
        self.record.addresses().map(ToString::to_string).collect()
    }

    /// The outputs as of the last full deployment.
    pub fn outputs(&self) -> IndexMap<String, String> {
        self.deployed.outputs().map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
    }

    /// Changes nothing.
    pub async fn plan(&self, request: &Request) -> Result<Plan, Error> {
        let status = self.deployed.status();
        if status.ends_with("_IN_PROGRESS") {
            return Ok(Plan::refused(format!("CloudFormation is working on it ({status})")));
        }
        let (live, wanted) = (self.record.live(), Templates::of(self.stack)?);
        let purpose = Purpose::Swap(&request.ecs);
        let mut plan = self.compare(&live, &wanted, &request.asset_parameters, purpose).await?;
        let changed = self.changed_settings(request).into_iter();
        plan.leftovers.extend(changed.map(|subject| Leftover { subject, reason: Reason::Changed }));
        Ok(plan)
    }

    /// Makes every swap, even after one has failed. Their assets must have been published.
    pub async fn apply(&mut self, swaps: &[Swap], on: impl Fn(Event<'_>)) -> Result<(), Error> {
        // Recorded beforehand, so that a swap which is cut short is made again, or undone.
        for (address, _) in swaps.iter().flat_map(|swap| &swap.changes) {
            self.record.set(address.clone(), UNKNOWN.into());
        }
        self.record.save()?;

        let mut failed = Vec::new();
        let (first, rest): (Vec<_>, Vec<_>) = swaps.iter().partition(|it| it.action.goes_first());
        for batch in [first, rest] {
            let start = |swap| {
                on(Event::Started(swap));
                let applying = swap.action.apply(&self.clients);
                async move { (swap, applying.await) }
            };
            let mut running = stream::iter(batch).map(start).buffer_unordered(PARALLEL_SWAPS);
            while let Some((swap, outcome)) = running.next().await {
                if let Err(error) = outcome {
                    on(Event::Failed(swap, &error));
                    failed.push(swap.id.clone());
                    continue;
                }
                for (address, value) in &swap.changes {
                    self.record.set(address.clone(), value.clone());
                }
                on(Event::Done(swap));
            }
        }
        self.record.save()?;
        if failed.is_empty() { Ok(()) } else { Err(Error::Swaps(failed)) }
    }

    /// Undoes every swap on record. What could not be undone is left over, and stays on record.
    pub async fn restore(mut self, on: impl Fn(Event<'_>)) -> Result<Plan, Error> {
        let mut wanted = self.deployed.templates();
        wanted.mend(&Templates::of(self.stack)?);
        let mut live = wanted.clone();
        for address in self.record.addresses() {
            live.set(address, UNKNOWN.into());
        }
        let plan = self.compare(&live, &wanted, &IndexMap::new(), Purpose::Restore).await?;
        self.apply(&plan.swaps, on).await?;
        if plan.leftovers.is_empty() {
            self.record.remove()?;
        }
        Ok(plan)
    }

    async fn compare(
        &self,
        live: &Templates,
        wanted: &Templates,
        asset_parameters: &IndexMap<String, String>,
        purpose: Purpose<'_>,
    ) -> Result<Plan, Error> {
        let Self { clients, deployed, .. } = self;
        let nesting = Vec::new();
        let planner =
            Planner { clients, deployed, live, wanted, nesting, asset_parameters, purpose };
        let mut plan = Plan::default();
        planner.add_to(&mut plan).await?;
        Ok(plan)
    }

    /// What differs outside the template.
    fn changed_settings(&self, request: &Request) -> Vec<String> {
        let deployed = &self.deployed.description;
        let mut changed = Vec::new();
        for parameter in deployed.parameters() {
            let name = parameter.parameter_key().unwrap_or_default();
            let differs = |given: &String| {
                parameter.parameter_value().is_none_or(|value| value != given || value == HIDDEN)
            };
            if request.parameters.get(name).is_some_and(differs) {
                changed.push(format!("the value of parameter {name}"));
            }
        }
        let tags = deployed.tags().iter().filter_map(|tag| tag.key.clone().zip(tag.value.clone()));
        if tags.collect::<IndexMap<_, _>>() != request.tags {
            changed.push("the stack's tags".to_owned());
        }
        if deployed.enable_termination_protection().unwrap_or(false)
            != self.stack.termination_protection
        {
            changed.push("termination protection".to_owned());
        }
        changed
    }
}
