//! A whole deploy: plan everything, ask once, then publish and work through the stacks.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join_all, try_join_all};
use futures_util::{StreamExt, TryStreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_diff::{Action, Risks};

use crate::apply::Turn;
use crate::deployer::READS_AT_ONCE;
use crate::exports::TwoPasses;
use crate::schedule::drive;
use crate::templates::section;
use crate::{Deployer, Error, Event, Method, Outcome, Plan, Request, Step, Target, Warning};

/// A plan that has waited longer than this is checked against the stack before it is acted on.
const FRESH: Duration = Duration::from_secs(2);

/// More stacks than this at once would be throttled, so their calls are spaced out from the start.
const CROWD: usize = 16;

/// One pass over one stack. A stack whose exports must outlive the first pass has two.
struct Job<'a> {
    plan: &'a Plan,
    approved: &'a Risks,
    /// The stack with those exports kept, and their names.
    interim: Option<(Arc<Stack>, Vec<String>)>,
    is_second_pass: bool,
}

impl Deployer {
    /// Deploys the stacks and gives their outcomes, in the order they ended.
    pub async fn deploy(
        &self,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<Vec<Outcome>, Error> {
        self.warn_of_unused_parameters(stacks, request)?;
        let crowded = stacks.len().min(request.concurrency) > CROWD;
        let plans = stacks.iter().map(async |stack| {
            self.checked_plan(stack, request, crowded).await.map_err(|error| error.of(stack))
        });
        let plans: Vec<Plan> = stream::iter(plans).buffered(READS_AT_ONCE).try_collect().await?;

        let mut schedule = crate::order::schedule(&plans);
        let detours = match request.method {
            Method::ChangeSet | Method::Direct => self.free_exports(&plans, &mut schedule).await?,
            Method::Prepare | Method::Execute => Vec::new(),
        };
        let mut job_stacks = stacks.to_vec();
        job_stacks.extend(detours.iter().map(|detour| stacks[detour.first].clone()));
        schedule.check(&job_stacks)?;
        let interims = detours.iter().map(|detour| interim(&plans[detour.first], detour));
        let interims = interims.collect::<Result<Vec<_>, _>>()?;

        let approved = self.approve_all(&plans, request).await?;
        let job = |at: usize, is_second_pass| Job {
            plan: &plans[at],
            approved: &approved[at],
            interim: None,
            is_second_pass,
        };
        let mut jobs: Vec<_> = (0..plans.len()).map(|at| job(at, false)).collect();
        for (detour, interim) in detours.iter().zip(interims) {
            jobs[detour.first].interim = Some(interim);
            jobs.push(job(detour.first, true));
        }

        let early = self.prebuild(&plans, request).await?;
        let publish_ahead = async {
            // A failure here is met again, and reported, when that stack's turn comes.
            join_all(early.iter().map(|target| self.publish(target))).await;
            std::future::pending().await
        };
        let work = async |at: usize| self.run_job(&jobs[at], request).await;
        let outcomes = tokio::select! {
            outcomes = drive(schedule, &job_stacks, request.concurrency, work) => outcomes?,
            never = publish_ahead => never,
        };
        Ok(outcomes.into_iter().flatten().collect())
    }

    /// A plan for a stack at rest, after every check that needs no change.
    async fn checked_plan(
        &self,
        stack: &Arc<Stack>,
        request: &Request,
        crowded: bool,
    ) -> Result<Plan, Error> {
        let target = self.target(stack, request.access).await?;
        if crowded {
            target.clients.limit_rate();
        }
        let bootstrapped = async {
            let Some(needed) = &stack.bootstrap else { return Ok(()) };
            self.publisher.require_bootstrap(&target.clients, &target.environment, needed).await
        };
        let (plan, bootstrapped) =
            tokio::join!(self.plan_idle(target.clone(), request), bootstrapped);
        let plan = plan?;
        if !is_submitted(&plan, request) {
            return Ok(plan);
        }
        bootstrapped?;
        plan.check_parameters()?;
        match &plan.deployed {
            Some(deployed) if deployed.status.is_stuck() => {
                Err(Error::Stuck(deployed.status.clone()))
            }
            _ => Ok(plan),
        }
    }

    pub(crate) async fn plan_idle(&self, target: Target, request: &Request) -> Result<Plan, Error> {
        loop {
            let plan = self.plan_target(target.clone(), request).await?;
            if !plan.deployed.as_ref().is_some_and(|deployed| deployed.status.is_busy()) {
                return Ok(plan);
            }
            self.wait_until_idle(&target, plan.deployed).await?;
        }
    }

    /// Builds the images that need not wait for their stack's turn, so that a broken one stops the
    /// deploy before it has changed anything. Gives the stacks whose assets may go up early.
    async fn prebuild<'p>(
        &self,
        plans: &'p [Plan],
        request: &Request,
    ) -> Result<Vec<&'p Target>, Error> {
        let mut early = Vec::new();
        for plan in plans.iter().filter(|plan| request.prebuild && is_submitted(plan, request)) {
            if plan.stack().dependencies.is_empty() || uses_bootstrap_stores(plan.stack())? {
                early.push(&plan.target);
            }
        }
        let builds = early.iter().map(async |target| {
            let built = self.publisher.build(&target.stack, &target.environment).await;
            built.map_err(|error| Error::from(error).of(&target.stack))
        });
        try_join_all(builds).await?;
        Ok(early)
    }

    async fn publish(&self, target: &Target) -> Result<(), Error> {
        Ok(self.publisher.publish(&target.stack, &target.environment).await?)
    }

    /// `None` after a first pass, which is no outcome yet.
    async fn run_job(&self, job: &Job<'_>, request: &Request) -> Result<Option<Outcome>, Error> {
        let result = self.take_turn(job, request).await;
        match (&job.interim, &result) {
            (Some(_), Ok(_)) => self.step(&job.plan.target, Step::Idle),
            _ => self.conclude(job.plan.stack(), &result),
        }
        Ok(Some(result?).filter(|_| job.interim.is_none()))
    }

    async fn take_turn(&self, job: &Job<'_>, request: &Request) -> Result<Outcome, Error> {
        self.check_not_halted()?;
        let target = &job.plan.target;
        if is_submitted(job.plan, request) {
            self.publish(target).await?;
        }
        let plan = match &job.interim {
            Some((stack, exports)) => {
                self.step(target, Step::KeepingExports(exports.clone()));
                self.plan_idle(Target { stack: stack.clone(), ..target.clone() }, request).await?
            }
            None if !job.is_second_pass && still_holds(job.plan).await? => job.plan.clone(),
            None => self.plan_idle(target.clone(), request).await?,
        };
        let approved = job.approved.clone();
        Turn { deployer: self, plan, approved, request: request.clone() }.take().await
    }

    fn warn_of_unused_parameters(
        &self,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<(), Error> {
        let Some(first) = stacks.first() else { return Ok(()) };
        for parameter in &request.parameters {
            let mut spellings = HashMap::new();
            for stack in stacks {
                for (key, _) in section(stack.template()?, "Parameters") {
                    let name = match parameter.stack {
                        Some(_) => format!("{}:{key}", stack.name),
                        None => key.clone(),
                    };
                    *spellings.entry(name).or_default() |=
                        parameter.applies_to(stack) && *key == parameter.key;
                }
            }
            if !spellings.values().any(|used: &bool| *used) {
                let prefix = parameter.stack.iter().map(|stack| format!("{stack}:"));
                let name = prefix.collect::<String>() + &parameter.key;
                let meant = kumiki_platform::closest(&name, spellings.keys().map(String::as_str));
                let warning = Warning::UnusedParameter { meant: meant.map(str::to_owned), name };
                self.host.emit(first, Event::Warning(warning));
            }
        }
        Ok(())
    }
}

/// Whether the app's template, with its assets and parameters, is what CloudFormation will get.
fn is_submitted(plan: &Plan, request: &Request) -> bool {
    request.method != Method::Execute && matches!(plan.diff.action, Action::Create | Action::Update)
}

/// Whether nobody has touched the stack since the plan was made.
async fn still_holds(plan: &Plan) -> Result<bool, Error> {
    if plan.read_at.elapsed() < FRESH {
        return Ok(true);
    }
    Ok(match (plan.target.describe().await?, &plan.deployed) {
        (Some(now), Some(then)) => {
            !now.has_moved_since(then) && now.is_protected() == then.is_protected()
        }
        (now, then) => now.is_none() && then.is_none(),
    })
}

/// False when assets go to a bucket or repository that an earlier stack of the app may create.
fn uses_bootstrap_stores(stack: &Stack) -> Result<bool, Error> {
    let is_bootstrap = |name: &String| name.starts_with("cdk-") && name.contains("-assets-");
    Ok(stack.asset_manifests()?.iter().all(|manifest| {
        let mut buckets = manifest.files.values().flat_map(|it| it.destinations.values());
        let mut repositories = manifest.images.values().flat_map(|it| it.destinations.values());
        buckets.all(|it| is_bootstrap(&it.bucket_name))
            && repositories.all(|it| is_bootstrap(&it.repository_name))
    }))
}

fn interim(plan: &Plan, detour: &TwoPasses) -> Result<(Arc<Stack>, Vec<String>), Error> {
    let exports: Vec<_> = detour.kept.iter().filter_map(|output| output.export.clone()).collect();
    let template = plan.before.as_ref().and_then(|before| {
        crate::interim::keeping(&plan.wanted.template, &before.template, &detour.kept)
    });
    match template {
        Some(template) => {
            Ok((Arc::new(Stack::clone(plan.stack()).with_template(template)), exports))
        }
        None => {
            let importers = detour.importers.clone();
            Err(Error::ExportInUse { export: exports.join(", "), importers }.of(plan.stack()))
        }
    }
}
