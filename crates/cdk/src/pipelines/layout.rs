//! From waves, stages and steps to a graph of jobs. Its top groups become the pipeline's stages.

use std::collections::{HashMap, HashSet};

use super::graph::{Graph, Id, TOP};
use super::handle::{Deployment, Plan, Time, Wave};
use super::step::{State, Step, Work};
use super::tools::Tools;
use crate::author::{AssetDeployment, StackDeployment};

pub(super) enum Job {
    /// With the stacks that it was added before, if it was.
    Step(Step, Vec<StackDeployment>),
    SelfMutate,
    Publish(Vec<(StackDeployment, AssetDeployment)>),
    Prepare(StackDeployment),
    Deploy(StackDeployment),
}

pub(super) struct Layout<'a> {
    plan: &'a Plan,
    pub graph: Graph<Job>,
    /// What the action of a job is called, where that is not the job's name.
    pub labels: HashMap<Id, String>,
    /// The jobs that deploy stacks whose outputs a step reads.
    pub read_stacks: HashSet<Id>,
    steps: HashMap<*const State, Id>,
    /// By the asset's id, and by the stack's path.
    publishers: HashMap<String, Id>,
    deployers: HashMap<String, Id>,
    /// The last job that all stages wait for.
    ready: Id,
}

impl<'a> Layout<'a> {
    pub fn of(plan: &'a Plan) -> Self {
        let (labels, read_stacks, steps, publishers, deployers) = Default::default();
        let (graph, ready) = (Graph::new(), TOP);
        let mut this =
            Self { plan, graph, labels, read_stacks, steps, publishers, deployers, ready };
        let build = this.top_group("Build");
        this.ready = this.step(&plan.settings.synth, build, &[]);
        if plan.settings.self_mutation != Some(false) {
            let group = this.top_group("UpdatePipeline");
            let update = this.add(group, "SelfMutate", Some(Job::SelfMutate));
            this.order(this.ready, update);
            this.ready = update;
        }
        let mut last = this.ready;
        for wave in plan.waves.borrow().iter() {
            let group = this.wave(wave);
            this.order(last, group);
            last = group;
        }
        this.add_needed_steps();
        this
    }

    fn add(&mut self, parent: Id, name: &str, job: Option<Job>) -> Id {
        if self.graph.child(parent, name).is_some() {
            self.plan
                .scope
                .error(format!("two of its stages, stacks or steps are both called {name:?}"));
        }
        self.graph.add(parent, name, job)
    }

    fn order(&mut self, first: Id, second: Id) {
        self.graph.0[second].after.push(first);
    }

    /// One of the pipeline's own stages.
    fn top_group(&mut self, name: &str) -> Id {
        let waves = self.plan.waves.borrow();
        if waves.iter().any(|wave| name_of(wave) == name) {
            self.plan.scope.error(format!("the pipeline has a stage of its own called {name:?}"));
        }
        self.graph.child(TOP, name).unwrap_or_else(|| self.graph.add(TOP, name, None))
    }

    fn step(&mut self, step: &Step, group: Id, before: &[StackDeployment]) -> Id {
        if let Some(known) = self.steps.get(&step.key()) {
            if matches!(step.0.work, Work::Gate(_)) {
                self.plan.scope.error(format!("{step:?} is added twice; give each place a gate"));
            }
            return *known;
        }
        let is_source = matches!(step.0.work, Work::Source(_));
        let group = if is_source { self.top_group("Source") } else { group };
        let id = self.add(group, &step.0.id, Some(Job::Step(step.clone(), before.to_vec())));
        self.steps.insert(step.key(), id);
        id
    }

    /// Puts steps before and after all that the group has so far, and gives those that are before.
    fn surround(
        &mut self,
        group: Id,
        steps: &[(Time, Step)],
        stacks: &[StackDeployment],
    ) -> Vec<Id> {
        let (inside, mut firsts) = (self.graph.children(group), Vec::new());
        for (time, step) in steps {
            if *time == Time::Before {
                let job = self.step(step, group, stacks);
                inside.iter().for_each(|other| self.order(job, *other));
                firsts.push(job);
            } else if *time == Time::After {
                let job = self.step(step, group, &[]);
                inside.iter().for_each(|other| self.order(*other, job));
            }
        }
        firsts
    }

    fn wave(&mut self, wave: &Wave) -> Id {
        let (group, stages) = (self.add(TOP, &name_of(wave), None), wave.stages.borrow());
        for stage in stages.iter() {
            let own = if stages.len() == 1 { group } else { self.add(group, &stage.name, None) };
            self.stage(stage, own);
        }
        let stacks: Vec<_> =
            stages.iter().flat_map(|stage| stage.stacks.borrow().clone()).collect();
        self.surround(group, &wave.steps.borrow(), &stacks);
        group
    }

    fn stage(&mut self, stage: &Deployment, group: Id) {
        let (stacks, mut groups) = (stage.stacks.borrow(), HashMap::new());
        for stack in stacks.iter() {
            // Stacks of one name in several environments are told apart by those.
            let short = stack.name.strip_prefix(&format!("{}-", stage.name)).unwrap_or(&stack.name);
            let mut name = short.to_owned();
            for part in [&stack.account, &stack.region].into_iter().flatten() {
                if self.graph.child(group, &name).is_some() {
                    name = format!("{name}.{part}");
                }
            }
            let own = self.add(group, &name, None);
            let steps = stage.stack_steps.borrow();
            let steps = steps.iter().filter(|(path, ..)| *path == stack.path);
            self.stack(stack, own, &Vec::from_iter(steps.map(|(_, time, it)| (*time, it.clone()))));
            stack
                .after
                .iter()
                .filter_map(|path| groups.get(path))
                .for_each(|it| self.order(*it, own));
            groups.insert(&stack.path, own);
        }
        self.surround(group, &stage.steps.borrow(), &stacks);
    }

    fn stack(&mut self, stack: &StackDeployment, group: Id, steps: &[(Time, Step)]) {
        let deploy = self.add(group, "Deploy", Some(Job::Deploy(stack.clone())));
        if self.deployers.insert(stack.path.clone(), deploy).is_some() {
            self.plan.scope.error(format!("it is to deploy {} twice", stack.path));
        }
        let only = std::slice::from_ref(stack);
        if self.plan.settings.change_sets != Some(false) {
            let first = self.add(group, "Prepare", Some(Job::Prepare(stack.clone())));
            self.order(first, deploy);
            for (_, step) in steps.iter().filter(|(time, _)| *time == Time::Between) {
                let job = self.step(step, group, only);
                self.order(first, job);
                self.order(job, deploy);
            }
        }
        self.surround(group, steps, only);
        for asset in stack.assets.iter().filter(|asset| !asset.is_template) {
            let publisher = self.publisher(stack, asset);
            self.order(publisher, group);
        }
    }

    /// The job that publishes the asset to all its destinations, this stack's among them.
    fn publisher(&mut self, stack: &StackDeployment, asset: &AssetDeployment) -> Id {
        let (group, kind) =
            (self.top_group("Assets"), if asset.is_image { "Docker" } else { "File" });
        let (name, label) =
            match (self.plan.settings.tools(), self.plan.settings.publish_in_parallel) {
                (Tools::Kumiki(_), _) => ("Publish".to_owned(), "Publish".to_owned()),
                (_, Some(false)) => (format!("{kind}Asset"), format!("{kind}Assets")),
                _ => {
                    let names =
                        self.graph.children(group).into_iter().map(|id| &self.graph.0[id].name);
                    let number = names.filter(|name| name.starts_with(kind)).count() + 1;
                    (format!("{kind}Asset{number}"), asset.display_name.clone())
                }
            };
        let known = self.publishers.get(&asset.id).copied().or(self.graph.child(group, &name));
        let id = known.unwrap_or_else(|| {
            let id = self.add(group, &name, Some(Job::Publish(Vec::new())));
            self.labels.insert(id, label);
            self.order(self.ready, id);
            id
        });
        self.publishers.insert(asset.id.clone(), id);
        if let Some(Job::Publish(all)) = &mut self.graph.0[id].job
            && !all.iter().any(|(_, it)| it.id == asset.id && it.destination == asset.destination)
        {
            all.push((stack.clone(), asset.clone()));
        }
        id
    }

    /// Orders each step after those that it needs, and after the stacks whose outputs it reads. A
    /// step that is only needed goes beside the first that needs it.
    fn add_needed_steps(&mut self) {
        let mut seen = HashSet::new();
        loop {
            let jobs = self.graph.jobs(TOP);
            let in_order = self.graph.rounds(&jobs).map(|rounds| rounds.concat());
            let new = in_order.unwrap_or(jobs).into_iter().filter(|id| seen.insert(*id));
            let steps: Vec<_> = new
                .filter_map(|id| match &self.graph.0[id].job {
                    Some(Job::Step(step, _)) => Some((id, step.clone())),
                    _ => None,
                })
                .collect();
            if steps.is_empty() {
                return;
            }
            steps.iter().for_each(|(id, step)| self.add_needs(*id, step));
        }
    }

    fn add_needs(&mut self, id: Id, step: &Step) {
        for needed in step.0.after.borrow().iter() {
            let known = self.steps.get(&needed.key()).copied();
            let needed = known.unwrap_or_else(|| self.step(needed, self.graph.0[id].parent, &[]));
            self.order(needed, id);
        }
        let Work::Shell(shell) = &step.0.work else { return };
        for output in shell.stack_outputs() {
            let Some(deployer) = self.deployers.get(&output.stack().path()).copied() else {
                self.plan.scope.error(format!(
                    "{step:?} reads {}, which is not an output of a stack that it deploys",
                    output.path()
                ));
                continue;
            };
            self.read_stacks.insert(deployer);
            self.order(deployer, id);
        }
    }
}

/// A wave of one stage goes by the stage's name.
fn name_of(wave: &Wave) -> String {
    match &wave.stages.borrow()[..] {
        [only] => only.name.clone(),
        _ => wave.id.clone(),
    }
}
