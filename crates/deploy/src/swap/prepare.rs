//! Working out the calls for a plan's swaps, with the values that they need.

use std::sync::Arc;

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_aws::stacks::{self, Description, Parameters, Resource};
use kumiki_aws::{AwsError, Clients};
use kumiki_diff::{StackDiff, StackState, compare};
use kumiki_hotswap::{Action, Change, Obstacle, Purpose, Resolver, Users};
use kumiki_template::{entries, restore_text};
use serde_json::Value;

use super::select::passes_anew;
use super::{Hotswap, HotswapRequest, Leftover, Swap, select};
use crate::{Access, Deployer, Error, Plan, Request};

/// Swaps with their calls. These hold evaluated values, so they are never printed or stored.
#[derive(Default)]
pub(crate) struct Prepared {
    pub(super) ready: Vec<(Swap, Action)>,
    /// The swaps that turned out to need CloudFormation.
    pub(super) refused: Vec<Leftover>,
}

impl Deployer {
    /// Reads the stack and plans a hotswap of it. Changes nothing.
    pub(crate) async fn plan_hotswap(
        &self,
        stack: &Arc<Stack>,
        request: &Request,
        options: &HotswapRequest,
    ) -> Result<(Plan, Prepared), Error> {
        // The deploy role may touch nothing but CloudFormation.
        let target = &self.target(stack, Access::Own).await?;
        let (plan, resources) = tokio::join!(
            self.read_plan(target, request),
            stacks::resources(&target.clients, &target.stack.name)
        );
        let mut plan = plan?;
        let (Some(stack), Some(deployed)) = (&plan.deployed, &plan.before) else {
            plan.choose(Hotswap::refused("it is not deployed"));
            return Ok((plan, Prepared::default()));
        };
        if stack.status.is_busy() {
            let why = format!("CloudFormation is working on it ({})", stack.status);
            plan.choose(Hotswap::refused(why));
            return Ok((plan, Prepared::default()));
        }

        let live = plan.record.over(deployed);
        let diff = compare(Some(&live), &plan.wanted, &plan.options);
        let mut hotswap = select(&diff, (&live, &plan.record), &plan.wanted);
        if request.revert_drift {
            hotswap.leftovers.extend(Hotswap::refused("its drift is to be reverted").leftovers);
        }
        let preparer = Preparer {
            clients: &target.clients,
            swaps: &hotswap.swaps,
            purpose: Purpose::Swap(&options.ecs),
        };
        let level =
            Level { nesting: Vec::new(), live: &live, wanted: &plan.wanted, diff: Some(&diff) };
        let mut prepared = Prepared::default();
        preparer.stack(level, stack, &resources?, &plan.parameters(), &mut prepared).await?;

        hotswap.swaps = prepared.ready.iter().map(|(swap, _)| swap.clone()).collect();
        hotswap.leftovers.append(&mut prepared.refused);
        plan.choose(hotswap);
        Ok((plan, prepared))
    }
}

/// The calls that give the properties of `swaps` the values of the template that `plan` has read.
pub(super) async fn undoing(
    clients: &Clients,
    plan: &Plan,
    swaps: &[Swap],
) -> Result<Prepared, Error> {
    let mut prepared = Prepared::default();
    let (Some(stack), Some(deployed)) = (&plan.deployed, &plan.before) else { return Ok(prepared) };
    let template = &restored(deployed, &plan.wanted);
    let level = Level { nesting: Vec::new(), live: template, wanted: template, diff: None };
    let resources = stacks::resources(clients, &stack.id).await?;
    let preparer = Preparer { clients, swaps, purpose: Purpose::Restore };
    preparer.stack(level, stack, &resources, &stack.parameters, &mut prepared).await?;
    Ok(prepared)
}

/// `deployed` with the text that CloudFormation returns as question marks.
fn restored(deployed: &StackState, wanted: &StackState) -> StackState {
    let nested = deployed.nested.iter().map(|(id, child)| {
        (id.clone(), wanted.nested.get(id).map_or_else(|| child.clone(), |it| restored(child, it)))
    });
    let template = restore_text(&deployed.template, &wanted.template);
    StackState { nested: nested.collect(), ..StackState::new(template) }
}

struct Preparer<'a> {
    clients: &'a Clients,
    swaps: &'a [Swap],
    purpose: Purpose<'a>,
}

/// One stack's templates, root or nested.
struct Level<'a> {
    nesting: Vec<String>,
    live: &'a StackState,
    wanted: &'a StackState,
    diff: Option<&'a StackDiff>,
}

impl Preparer<'_> {
    /// Prepares the swaps in one stack and in those below it.
    async fn stack(
        &self,
        level: Level<'_>,
        stack: &Description,
        resources: &IndexMap<String, Resource>,
        parameters: &Parameters,
        prepared: &mut Prepared,
    ) -> Result<(), AwsError> {
        let template = &*level.wanted.template;
        let mut resolver = Resolver::new(self.clients, stack, resources, template, parameters);
        let users = Users::index(template);
        for swap in self.swaps.iter().filter(|swap| swap.nesting == level.nesting) {
            let change = Change {
                id: &swap.logical_id,
                resource_type: &swap.resource_type,
                names: &swap.properties,
                properties: level.properties_after(swap),
                users: &users,
                purpose: self.purpose,
            };
            match Box::pin(kumiki_hotswap::prepare(&change, &mut resolver)).await {
                Ok(action) => prepared.ready.push((swap.clone(), action)),
                Err(Obstacle::Refused(why)) => prepared.refused.push(swap.left_over(why)),
                Err(Obstacle::Aws(error)) => return Err(error),
            }
        }

        for id in level.wanted.nested.keys() {
            let Some(child) = level.child(id) else { continue };
            let mut inside =
                self.swaps.iter().filter(|it| it.nesting.starts_with(&child.nesting)).peekable();
            if inside.peek().is_none() {
                continue;
            }
            let read = match resolver.physical_id(id) {
                Ok(arn) => Some(tokio::try_join!(
                    stacks::describe(self.clients, arn),
                    stacks::resources(self.clients, arn)
                )?),
                Err(_) => None,
            };
            let Some((Some(stack), resources)) = read else {
                prepared
                    .refused
                    .extend(inside.map(|it| it.left_over(format!("{id} has not been created"))));
                continue;
            };
            let parameters = level.passed_to(id, &stack.parameters, &mut resolver).await?;
            Box::pin(self.stack(child, &stack, &resources, &parameters, prepared)).await?;
        }
        Ok(())
    }
}

impl Level<'_> {
    fn child(&self, id: &str) -> Option<Self> {
        let change =
            self.diff.and_then(|diff| diff.resources.iter().find(|it| it.logical_id == id));
        Some(Self {
            nesting: [&self.nesting[..], &[id.to_owned()]].concat(),
            live: self.live.nested.get(id)?,
            wanted: self.wanted.nested.get(id)?,
            diff: change.and_then(|change| change.nested.as_deref()),
        })
    }

    /// All of a resource's properties once it is swapped: the wanted ones, and the live for the rest.
    fn properties_after(&self, swap: &Swap) -> Value {
        let [live, wanted] = [self.live, self.wanted]
            .map(|state| &state.template["Resources"][&swap.logical_id]["Properties"]);
        let live = restore_text(live, wanted);
        let kept = entries(&live).iter().filter(|(name, _)| !swap.properties.contains(name));
        let taken = entries(wanted).iter().filter(|(name, _)| swap.properties.contains(name));
        kept.chain(taken).map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    /// The values that a full deployment would give the parameters of the nested stack `id`.
    async fn passed_to(
        &self,
        id: &str,
        deployed: &Parameters,
        resolver: &mut Resolver<'_>,
    ) -> Result<Parameters, AwsError> {
        let change =
            self.diff.and_then(|diff| diff.resources.iter().find(|it| it.logical_id == id));
        let Some(change) = change else { return Ok(deployed.clone()) };
        let passed = &self.wanted.template["Resources"][id]["Properties"]["Parameters"];
        let mut parameters = Parameters::default();
        for (name, declaration) in entries(&self.wanted.nested[id].template["Parameters"]) {
            let kept = deployed.given.get(name).filter(|_| !passes_anew(change, name));
            let value = match (passed.get(name), kept) {
                (Some(_), Some(kept)) => Some(kept.clone()),
                (Some(expression), None) => match resolver.text(expression).await {
                    Ok(value) => Some(value),
                    Err(Obstacle::Refused(_)) => None,
                    Err(Obstacle::Aws(error)) => return Err(error),
                },
                // A function may stand for all of the parameters.
                (None, _) if kumiki_template::intrinsic(passed).is_some() => kept.cloned(),
                (None, _) => kumiki_template::scalar_text(&declaration["Default"]),
            };
            parameters.given.insert(name.clone(), value.unwrap_or(Parameters::HIDDEN.to_owned()));
        }
        Ok(parameters.resolved_as(deployed))
    }
}
