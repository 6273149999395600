//! Keeping resources that an app has renamed, moved or let go of.

mod execute;
mod orphan;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_aws::{Environment, stacks};
use kumiki_diff::{Gate, Level, Location, Relocation, RiskKind, StackDiff, judge_together};
use kumiki_refactor::{Blocked, Known, Move, Obstacle, Place, Proposal, Resource, propose};
use kumiki_template::entries;
use serde_json::Value;

pub use self::orphan::Orphans;
use crate::deployer::READS_AT_ONCE;
use crate::{Access, Deployer, Error, Method, Plan, Question, Request, Warning};

/// The plan of a stack refactor: the stacks of one environment, and what moves between them.
pub struct Refactor {
    pub environment: Environment,
    pub proposal: Proposal,
    plans: Vec<Plan>,
    known: Known,
    /// The moves that involve a nested stack.
    nested: Vec<Blocked>,
    physical_ids: BTreeMap<Place, String>,
}

/// What a deploy did not move, and so would replace.
#[derive(Debug)]
pub struct Unmoved {
    /// The ids of the stacks that were compared, if something moves in them or they import it.
    pub stacks: Vec<String>,
    pub proposal: Proposal,
}

impl fmt::Display for Unmoved {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Proposal { moves, blocked, ambiguities, .. } = &self.proposal;
        let named = |it: &Move| format!("{} {} → {}", it.from.resource_type, it.from, it.to);
        let list =
            |all: &[Resource]| all.iter().map(Resource::to_string).collect::<Vec<_>>().join(", ");
        let blocked = blocked.iter().filter(|it| it.wanted.stateful || moves.is_empty());
        let mut lines: Vec<_> =
            blocked.map(|it| format!("{}: {}", named(&it.wanted), it.obstacle)).collect();
        for alike in ambiguities.iter().filter(|it| it.stateful || !self.proposal.moves_data()) {
            let (resource_type, old, new) =
                (&alike.old[0].resource_type, list(&alike.old), list(&alike.new));
            lines
                .push(format!("{resource_type} {old} → {new}: it is ambiguous which became which"));
        }
        let problem = match lines.is_empty() {
            true => "moving them needs approval, and there is no terminal on which to ask",
            false => "they cannot be moved as things are, and replacing them needs approval",
        };
        if lines.is_empty() {
            lines.extend(
                moves.iter().filter(|it| it.stateful || !self.proposal.moves_data()).map(named),
            );
        }
        write!(
            formatter,
            "a deploy would replace these renamed or moved resources; {problem}:\n  {}",
            lines.join("\n  ")
        )
    }
}

impl Refactor {
    /// The stacks that the refactor changes.
    pub fn stacks(&self) -> impl Iterator<Item = &Arc<Stack>> {
        let all = self.plans.iter().map(|plan| &plan.stack);
        all.filter(|stack| self.proposal.templates.contains_key(&stack.name))
    }

    /// The stacks that import an export which the app changes or drops in one of [`Self::stacks`].
    /// The CDK names an export after its resource's logical id, so a rename drops it.
    pub fn importers(&self) -> impl Iterator<Item = &Arc<Stack>> {
        let is_changed = |plan: &&Plan| self.proposal.templates.contains_key(&plan.stack.name);
        let exports = self.plans.iter().filter(is_changed).flat_map(|it| &it.diff.exports.changed);
        let imports_one = move |plan: &&Plan| {
            exports.clone().any(|export| plan.diff.exports.imported_before.contains(&export.name))
        };
        self.plans.iter().filter(imports_one).map(|plan| &plan.stack)
    }

    /// The moves with the stacks that it takes to find them again.
    pub fn unmoved(&self) -> Unmoved {
        let Proposal { moves, blocked, ambiguities, templates, .. } = &self.proposal;
        let moves = moves.iter().chain(blocked.iter().map(|it| &it.wanted));
        let alike = ambiguities.iter().flat_map(|it| it.old.iter().chain(&it.new));
        let ends: Vec<_> = moves.flat_map(|it| [&it.from, &it.to]).chain(alike).collect();
        let stacks = self.plans.iter().map(|plan| &plan.stack).filter(|stack| {
            templates.contains_key(&stack.name)
                || ends.iter().any(|it| it.place.stack == stack.name)
                || self.importers().any(|it| it.name == stack.name)
        });
        let stacks = stacks.map(|stack| stack.id.clone()).collect();
        Unmoved { stacks, proposal: self.proposal.clone() }
    }

    /// Where nobody can be asked, the error says what would have been asked about.
    fn explain(&self, error: Error) -> Error {
        match error {
            Error::Unanswered(_) => Error::Unmoved(Box::new(self.unmoved())),
            other => other,
        }
    }

    fn propose(&mut self) {
        let sides = self.plans.iter().map(|plan| kumiki_refactor::Stack {
            name: plan.stack.name.clone(),
            deployed: plan.before.as_ref().map(|it| Value::clone(&it.template)).unwrap_or_default(),
            wanted: Value::clone(&plan.wanted.template),
            paths: plan
                .wanted
                .origins
                .iter()
                .map(|(id, it)| (id.clone(), it.path.clone()))
                .collect(),
        });
        self.proposal = propose(&sides.collect::<Vec<_>>(), &self.known);
        self.proposal.blocked.extend(self.nested.iter().cloned());
    }
}

impl Deployer {
    /// Finds what has moved among the stacks, for each environment. `named` are the user's own
    /// pairs for one. Changes nothing.
    pub async fn plan_refactors(
        &self,
        stacks: &[Arc<Stack>],
        named: impl Fn(&Environment) -> Vec<(String, String)>,
        request: &Request,
    ) -> Result<Vec<Refactor>, Error> {
        let reads = stacks.iter().map(async |stack| {
            let read =
                async { self.plan_idle(&self.target(stack, request.access).await?, request).await };
            Box::pin(read).await.map_err(|error| error.of(stack))
        });
        let plans: Vec<_> = stream::iter(reads).buffered(READS_AT_ONCE).try_collect().await?;
        let mut refactors = Vec::new();
        for (environment, plans) in by_environment(&plans) {
            let known = Known { named: named(environment), ..Known::default() };
            let relocations = judge(&plans).0;
            refactors.push(self.plan_refactor(&plans, &relocations, known, request.access).await?);
        }
        Ok(refactors)
    }

    /// Before a deploy, offers to move each stateful resource that it would replace only because
    /// the resource was renamed or moved. True if something was moved, so that the plans are old.
    pub(crate) async fn keep_data(&self, plans: &[Plan], request: &Request) -> Result<bool, Error> {
        let loses_data = |plan: &Plan| {
            let diffs = plan.diff.flatten();
            let mut changes = diffs.iter().flat_map(|(_, diff)| &diff.resources);
            changes.any(|it| it.stateful && it.impact.is_destructive())
        };
        if matches!(request.method, Method::Prepare | Method::Execute)
            || !plans.iter().any(loses_data)
        {
            return Ok(false);
        }
        let mut has_moved = false;
        for (_, plans) in by_environment(plans) {
            let (mut relocations, diffs) = judge(&plans);
            // Nothing is moved where the user has said that the loss is fine.
            let mut known = Known::default();
            let usual = Gate { levels: None, ..request.gate.clone() };
            let is_gated =
                relocations.iter().any(|it| is_stopped(&it.from, &plans, &diffs, &request.gate));
            relocations.retain(|it| {
                let is_stopped =
                    !request.gate.is_off() && is_stopped(&it.from, &plans, &diffs, &usual);
                known.staying.extend((!is_stopped).then(|| resource(&it.from).place));
                is_stopped
            });
            if !relocations.is_empty() {
                let mut refactor =
                    self.plan_refactor(&plans, &relocations, known, request.access).await?;
                has_moved |= self.offer(&mut refactor, is_gated, request).await?;
            }
        }
        Ok(has_moved)
    }

    /// After a no to the move the deploy goes on, and its gate asks about the loss. `is_gated` is
    /// false at a level that says nothing about data, which must not stop a pipeline for it.
    async fn offer(
        &self,
        refactor: &mut Refactor,
        is_gated: bool,
        request: &Request,
    ) -> Result<bool, Error> {
        let mut answer = Ok(());
        if refactor.proposal.strands_data() {
            answer = self.consent(Question::LeaveUnmoved(refactor)).await;
        }
        if answer.is_ok() && refactor.proposal.moves_data() {
            match self.consent(Question::Move(refactor)).await {
                Ok(()) => return self.make_moves(refactor, request).await.map(|()| true),
                Err(Error::Declined) => answer = self.check_not_halted(),
                Err(error) => answer = Err(error),
            }
        }
        match answer {
            Err(Error::Unanswered(_)) if !is_gated => {
                let warning = Warning::Unmoved(Box::new(refactor.unmoved()));
                self.driver.emit(&refactor.plans[0].stack, crate::Event::Warning(warning));
                Ok(false)
            }
            answer => answer.map(|()| false).map_err(|it| refactor.explain(it)),
        }
    }

    /// Makes the moves, after asking if `ask` says so or one of them is a guess.
    pub async fn refactor(
        &self,
        refactor: &mut Refactor,
        ask: bool,
        request: &Request,
    ) -> Result<(), Error> {
        if ask || refactor.proposal.moves.iter().any(|it| it.guessed) {
            self.consent(Question::Move(refactor)).await.map_err(|it| refactor.explain(it))?;
        }
        self.make_moves(refactor, request).await
    }

    async fn make_moves(&self, refactor: &mut Refactor, request: &Request) -> Result<(), Error> {
        let mut is_prepared = false;
        loop {
            let reason = match Box::pin(self.execute_refactor(refactor, is_prepared, request)).await
            {
                Err(Error::RefactorRefused(reason)) => reason,
                result => return result,
            };
            // AWS's list of types that it cannot move is incomplete. One that holds no data need
            // not hold up those that do: a deploy replaces it, and the gate judges that.
            let mut words = reason.split(|it: char| !it.is_alphanumeric() && it != ':');
            let moves = &refactor.proposal.moves;
            let refused =
                words.find_map(|word| moves.iter().find(|it| it.from.resource_type == word));
            let Some(refused) = refused.filter(|_| reason.contains("not support")).cloned() else {
                return Err(Error::RefactorRefused(reason));
            };
            let starts = refactor.proposal.starts.clone();
            refactor.known.refused_types.push(refused.from.resource_type.clone());
            refactor.propose();
            let Proposal { moves, starts: now, .. } = &refactor.proposal;
            if refused.stateful || moves.is_empty() {
                return Err(Error::Unmoved(Box::new(refactor.unmoved())));
            } else if now.iter().any(|(stack, start)| starts.get(stack) != Some(start)) {
                return Err(Error::RefactorRefused(reason));
            }
            let warning = Warning::TypeNotMoved(refused.from.resource_type);
            self.driver.emit(&refactor.plans[0].stack, crate::Event::Warning(warning));
            is_prepared = true;
        }
    }

    async fn plan_refactor(
        &self,
        plans: &[&Plan],
        relocations: &[Relocation],
        mut known: Known,
        access: Access,
    ) -> Result<Refactor, Error> {
        let mut nested = Vec::new();
        for Relocation { from, to, certain, .. } in relocations {
            let is_nested = !from.nesting.is_empty() || !to.nesting.is_empty();
            let (from, to) = (resource(from), resource(to));
            if !is_nested {
                let pairs = if *certain { &mut known.certain } else { &mut known.likely };
                pairs.push((from.place, to.place));
            } else if *certain && from.resource_type == to.resource_type {
                let wanted = Move { from, to, stateful: true, guessed: false };
                nested.push(Blocked { wanted, obstacle: Obstacle::Nested });
            }
        }
        let mut physical_ids = BTreeMap::new();
        for plan in plans {
            let (Some(deployed), Some(before)) = (&plan.deployed, &plan.before) else { continue };
            let mut leaving: Vec<_> = entries(&before.template["Resources"]).keys().collect();
            leaving.retain(|id| plan.wanted.template["Resources"][id].is_null());
            if leaving.is_empty() {
                continue;
            }
            let target = self.target(&plan.stack, access).await?;
            let listed =
                target.read_widely(|it| async move { stacks::resources(&it, &deployed.id).await });
            let listed = listed.await?;
            for id in leaving {
                let place = Place::new(&plan.stack.name, id);
                // One whose condition is false does not exist, and so cannot be moved.
                match listed.get(id).and_then(|it| it.physical_id.clone()) {
                    Some(physical_id) => drop(physical_ids.insert(place, physical_id)),
                    None => drop(known.staying.insert(place)),
                }
            }
        }
        let mut refactor = Refactor {
            environment: plans[0].environment.clone(),
            proposal: Proposal::default(),
            plans: plans.iter().copied().cloned().collect(),
            known,
            nested,
            physical_ids,
        };
        refactor.propose();
        Ok(refactor)
    }

    /// Deploys an edit of the deployed template, with the deployed parameters and settings. The
    /// user has agreed to the edit, so the gate stops only a loss of data that comes of it.
    async fn deploy_edited(
        &self,
        plan: &Plan,
        template: Value,
        request: &Request,
    ) -> Result<crate::Outcome, Error> {
        let mut stack = Stack::clone(&plan.stack).with_template(template);
        let deployed = plan.deployed.as_ref().ok_or(Error::NoStack)?;
        stack.tags = deployed.tags.clone().into_iter().collect();
        stack.termination_protection = deployed.termination_protection;
        stack.notification_arns = None;
        stack.parameters.clear();
        stack.dependencies.clear();
        let request = Request {
            gate: Level::DataLoss.into(),
            // CloudFormation may see nothing to do in a change set that only sets policies.
            method: Method::Direct,
            role_arn: request.role_arn.clone(),
            ..Request::default()
        };
        let outcomes = Box::pin(self.deploy(&[Arc::new(stack)], &request)).await?;
        outcomes.into_iter().next().ok_or(Error::NoStack)
    }

    /// Fails if the stack has changed since the plan was made, as it may during a question.
    async fn check_unchanged(&self, plan: &Plan) -> Result<(), Error> {
        let now = self.target(&plan.stack, Access::Write).await?.describe().await?;
        match (now, &plan.deployed) {
            (None, None) => Ok(()),
            (Some(now), Some(then)) if !now.has_moved_since(then) => Ok(()),
            _ => Err(Error::ChangedMeanwhile.of(&plan.stack)),
        }
    }
}

fn by_environment(plans: &[Plan]) -> BTreeMap<&Environment, Vec<&Plan>> {
    let mut all: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for plan in plans.iter().filter(|plan| plan.hotswap.is_none()) {
        all.entry(&plan.environment).or_default().push(plan);
    }
    all
}

/// The stateful resources that move, and each plan's diff with them marked.
fn judge(plans: &[&Plan]) -> (Vec<Relocation>, Vec<StackDiff>) {
    let mut diffs: Vec<_> = plans.iter().map(|plan| plan.diff.clone()).collect();
    let names = plans.iter().map(|plan| plan.stack.name.as_str());
    let relocations = judge_together(&mut names.zip(&mut diffs).collect::<Vec<_>>()).relocations;
    (relocations, diffs)
}

fn is_stopped(lost: &Location, plans: &[&Plan], diffs: &[StackDiff], gate: &Gate) -> bool {
    let id = resource(lost).place.logical_id;
    plans.iter().zip(diffs).filter(|(plan, _)| plan.stack.name == lost.stack).any(|(plan, diff)| {
        let stopped = gate.stops(&plan.stack.id, diff);
        stopped
            .iter()
            .any(|it| it.resource == id && matches!(it.kind, RiskKind::Destructive { .. }))
    })
}

fn resource(location: &Location) -> Resource {
    let ids = [&location.nesting[..], std::slice::from_ref(&location.logical_id)].concat();
    Resource {
        place: Place::new(&location.stack, &ids.join("/")),
        resource_type: location.resource_type.clone(),
        path: location.path.clone(),
    }
}
