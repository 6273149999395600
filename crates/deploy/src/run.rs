//! A whole deploy: plan everything, ask once, then publish and work through the stacks.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::future::{join_all, try_join_all};
use futures_util::{StreamExt, TryStreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_diff::Risks;
use tokio::time::Instant;

use crate::apply::Turn;
use crate::deployer::READS_AT_ONCE;
use crate::exports::{TwoPasses, free_exports};
use crate::schedule::drive;
use crate::swap::Prepared;
use crate::{Deployer, Ending, Error, Event, Outcome, Plan, Request, Step, Target, Warning};

/// A plan that has waited longer than this is checked against the stack before it is acted on.
const FRESH: Duration = Duration::from_secs(2);

/// More stacks than this at once would be throttled, so their calls are spaced out from the start.
const MAX_UNPACED_STACKS: usize = 16;

/// What it takes to carry out a [`Plan`].
struct Means {
    target: Target,
    /// The calls of a hotswap.
    swaps: Prepared,
    read_at: Instant,
}

/// One pass over one stack. A stack whose exports must outlive the first pass has two.
struct Job<'a> {
    plan: &'a Plan,
    means: &'a Means,
    approved: &'a Risks,
    /// The stack with those exports kept, and their names.
    interim: Option<(Arc<Stack>, Vec<String>)>,
    is_second_pass: bool,
    /// Whether the stack's first pass, if it has two, has changed it.
    was_changed: &'a AtomicBool,
}

impl Deployer {
    /// Deploys the stacks and gives their outcomes, in the order they ended.
    pub async fn deploy(
        &self,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<Vec<Outcome>, Error> {
        let (mut plans, mut means) = self.plan_all(stacks, request).await?;
        if Box::pin(self.keep_data(&plans, request)).await? {
            (plans, means) = self.plan_all(stacks, request).await?;
        }
        let usages = self.foresee_with_exports(&mut plans, request).await?;
        self.refuse_failures(&plans, request)?;

        let mut schedule = crate::order::schedule(&plans);
        let two_passes = free_exports(&plans, &usages, &mut schedule);
        let mut job_stacks = stacks.to_vec();
        job_stacks.extend(two_passes.iter().map(|passes| stacks[passes.first].clone()));
        schedule.check(&job_stacks)?;
        let interims = two_passes.iter().map(|passes| interim(&plans[passes.first], passes));
        let interims = interims.collect::<Result<Vec<_>, _>>()?;

        let approved = self.approve_all(&plans, request).await?;
        let changed: Vec<_> = plans.iter().map(|_| AtomicBool::new(false)).collect();
        let job = |at: usize, is_second_pass| Job {
            plan: &plans[at],
            means: &means[at],
            approved: &approved[at],
            interim: None,
            is_second_pass,
            was_changed: &changed[at],
        };
        let mut jobs: Vec<_> = (0..plans.len()).map(|at| job(at, false)).collect();
        for (passes, interim) in two_passes.iter().zip(interims) {
            jobs[passes.first].interim = Some(interim);
            jobs.push(job(passes.first, true));
        }

        let early = self.prebuild(&plans, request).await?;
        let publish_ahead = async {
            // A failure here is met again, and reported, when that stack's turn comes.
            join_all(early.iter().map(|it| self.publisher.publish(&it.stack, &it.environment)))
                .await;
            std::future::pending().await
        };
        let work = async |at: usize| self.run_job(&jobs[at], request).await;
        let outcomes = tokio::select! {
            outcomes = drive(schedule, &job_stacks, request.concurrency, work) => outcomes?,
            never = publish_ahead => never,
        };
        Ok(outcomes.into_iter().flatten().collect())
    }

    /// A plan for each stack: that of a hotswap if one is asked for and will do.
    async fn plan_all(
        &self,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<(Vec<Plan>, Vec<Means>), Error> {
        let swapping = stacks.iter().map(async |stack| {
            Box::pin(self.hotswap_plan(stack, request)).await.map_err(|error| error.of(stack))
        });
        let mut hotswaps: Vec<_> =
            stream::iter(swapping).buffered(READS_AT_ONCE).try_collect().await?;

        let mut falling_back = HashSet::new();
        for (stack, planned) in stacks.iter().zip(&mut hotswaps) {
            let Some(hotswap) = planned.as_ref().and_then(|(plan, _)| plan.hotswap.as_ref()) else {
                continue;
            };
            self.report_leftovers(stack, hotswap);
            // A full deployment may change the exports that the swaps were worked out from.
            let follows = stack.dependencies.iter().any(|id| falling_back.contains(id));
            if request.falls_back() && (follows || hotswap.needs_fallback()) {
                self.driver.emit(stack, Event::FallingBack);
                falling_back.insert(&stack.id);
                *planned = None;
            }
        }

        let is_paced = stacks.len().min(request.concurrency) > MAX_UNPACED_STACKS;
        let planning = stacks.iter().zip(hotswaps).map(async |(stack, hotswap)| match hotswap {
            Some(planned) => Ok(planned),
            None => Box::pin(self.full_plan(stack, request, is_paced))
                .await
                .map_err(|error| error.of(stack)),
        });
        stream::iter(planning).buffered(READS_AT_ONCE).try_collect().await
    }

    fn report_leftovers(&self, stack: &Stack, hotswap: &crate::Hotswap) {
        if !hotswap.leftovers.is_empty() {
            self.driver.emit(stack, Event::Warning(Warning::LeftOver(hotswap.leftovers.clone())));
        }
    }

    /// `None` unless a hotswap is asked for. The assets go up meanwhile, since both wait on the
    /// network and an upload changes no stack.
    async fn hotswap_plan(
        &self,
        stack: &Arc<Stack>,
        request: &Request,
    ) -> Result<Option<(Plan, Means)>, Error> {
        let Some(options) = &request.hotswap else { return Ok(None) };
        let target = self.target(stack, crate::Access::Own).await?;
        let publish = async { Ok(self.publisher.publish(stack, &target.environment).await?) };
        let ((plan, swaps), ()) =
            tokio::try_join!(self.plan_hotswap(stack, request, options), publish)?;
        Ok(Some((plan, Means { target, swaps, read_at: Instant::now() })))
    }

    /// A plan for a stack at rest, after every check that needs no change.
    async fn full_plan(
        &self,
        stack: &Arc<Stack>,
        request: &Request,
        is_paced: bool,
    ) -> Result<(Plan, Means), Error> {
        let target = self.target(stack, request.access).await?;
        if is_paced {
            target.clients.limit_rate();
        }
        let bootstrapped = async {
            let Some(needed) = &stack.bootstrap else { return Ok(()) };
            self.publisher.require_bootstrap(&target.clients, &target.environment, needed).await
        };
        let (plan, bootstrapped) = tokio::join!(self.plan_idle(&target, request), bootstrapped);
        let plan = plan?;
        if plan.is_submitted(request) {
            bootstrapped?;
            plan.check_parameters()?;
            if let Some(stuck) = plan.deployed.as_ref().filter(|it| it.status.is_stuck()) {
                return Err(Error::Stuck(stuck.status.clone()));
            }
        }
        Ok((plan, Means { target, swaps: Prepared::default(), read_at: Instant::now() }))
    }

    /// Builds the images that need not wait for their stack's turn, so that a broken one stops the
    /// deploy before it has changed anything. Gives the stacks whose assets may go up early.
    async fn prebuild<'p>(
        &self,
        plans: &'p [Plan],
        request: &Request,
    ) -> Result<Vec<&'p Plan>, Error> {
        let mut early = Vec::new();
        for plan in plans.iter().filter(|plan| request.prebuild && plan.is_submitted(request)) {
            if plan.stack.dependencies.is_empty() || uses_bootstrap_stores(&plan.stack)? {
                early.push(plan);
            }
        }
        let builds = early.iter().map(async |plan| {
            let built = self.publisher.build(&plan.stack, &plan.environment).await;
            built.map_err(|error| Error::from(error).of(&plan.stack))
        });
        try_join_all(builds).await?;
        Ok(early)
    }

    /// `None` after a first pass, which is no outcome yet.
    async fn run_job(&self, job: &Job<'_>, request: &Request) -> Result<Option<Outcome>, Error> {
        let mut result = Box::pin(self.take_turn(job, request)).await;
        match &mut result {
            Ok(Outcome { ending, .. }) if job.interim.is_some() => {
                job.was_changed.store(!matches!(ending, Ending::Unchanged), Ordering::Relaxed);
                self.step(&job.means.target, Step::Idle);
                return Ok(None);
            }
            Ok(Outcome { ending: ending @ Ending::Unchanged, .. })
                if job.was_changed.load(Ordering::Relaxed) =>
            {
                *ending = Ending::Deployed;
            }
            _ => {}
        }
        self.conclude(&job.plan.stack, &result);
        result.map(Some)
    }

    async fn take_turn(&self, job: &Job<'_>, request: &Request) -> Result<Outcome, Error> {
        self.check_not_halted()?;
        let Job { plan, means, .. } = *job;
        let (mut target, mut approved) = (means.target.clone(), job.approved.clone());
        if plan.hotswap.is_some() {
            return self.swap_turn(plan, means, &mut approved, request).await;
        }
        if plan.is_submitted(request) {
            self.publisher.publish(&plan.stack, &plan.environment).await?;
        }
        let plan = match &job.interim {
            Some((stack, exports)) => {
                self.step(&target, Step::KeepingExports(exports.clone()));
                target.stack = stack.clone();
                self.plan_idle(&target, request).await?.following(plan)
            }
            None if !job.is_second_pass && means.still_hold(plan).await? => plan.clone(),
            None => self.plan_idle(&target, request).await?.following(plan),
        };
        let turn = Turn::new(self, target, plan, approved, request);
        turn.confirming_assets_of(&job.plan.stack).take().await
    }

    async fn swap_turn(
        &self,
        plan: &Plan,
        means: &Means,
        approved: &mut Risks,
        request: &Request,
    ) -> Result<Outcome, Error> {
        let mut fresh = None;
        if let Some(options) = &request.hotswap
            && !means.still_hold(plan).await?
        {
            fresh = Some(self.plan_hotswap(&plan.stack, request, options).await?);
        }
        let (plan, swaps) =
            fresh.as_ref().map_or((plan, &means.swaps), |(plan, swaps)| (plan, swaps));
        if let Some(hotswap) = plan.hotswap.as_ref().filter(|_| fresh.is_some()) {
            self.report_leftovers(&plan.stack, hotswap);
            if request.falls_back() && hotswap.needs_fallback() {
                self.driver.emit(&plan.stack, Event::FallingBack);
                let (plan, Means { target, .. }) =
                    self.full_plan(&plan.stack, request, false).await?;
                return Turn::new(self, target, plan, approved.clone(), request).take().await;
            }
        }
        self.approve_final(plan, approved, request).await?;
        if means.read_at.elapsed() >= FRESH {
            self.publisher.confirm(&plan.stack, &plan.environment).await?;
        }
        self.hotswap(plan, swaps).await
    }
}

impl Means {
    /// Whether nobody has touched the stack since the plan was made.
    async fn still_hold(&self, plan: &Plan) -> Result<bool, Error> {
        if self.read_at.elapsed() < FRESH {
            return Ok(true);
        }
        let holds = match (self.target.describe().await?, &plan.deployed) {
            (Some(now), Some(then)) => {
                !now.has_moved_since(then)
                    && now.termination_protection == then.termination_protection
            }
            (now, then) => now.is_none() && then.is_none(),
        };
        if !holds {
            tracing::debug!(
                "{}: changed while it waited for its turn, so it is compared again",
                plan.stack.id
            );
        }
        Ok(holds)
    }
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

fn interim(plan: &Plan, passes: &TwoPasses) -> Result<(Arc<Stack>, Vec<String>), Error> {
    let exports: Vec<_> = passes.kept.iter().filter_map(|output| output.export.clone()).collect();
    let template = plan.before.as_ref().and_then(|before| {
        crate::interim::keeping(&plan.wanted.template, &before.template, &passes.kept)
    });
    match template {
        Some(template) => {
            Ok((Arc::new(Stack::clone(&plan.stack).with_template(template)), exports))
        }
        None => {
            let importers = passes.importers.clone();
            Err(Error::ExportInUse { export: exports.join(", "), importers }.of(&plan.stack))
        }
    }
}
