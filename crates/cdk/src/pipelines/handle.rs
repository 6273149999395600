//! The handles by which stages, waves and steps join a pipeline.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{CodePipeline, FileSet, Step};
use crate::author::{StackDeployment, handles};
use crate::codepipeline::PipelineRef;
use crate::{Scope, StackRef, StageRef};

/// When a step runs, seen from the wave, the stage or the stack that it was added to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Time {
    Before,
    /// Between the creation of a stack's change set and its execution.
    Between,
    After,
}

pub(super) type Steps = RefCell<Vec<(Time, Step)>>;

#[derive(Debug)]
pub(super) struct Wave {
    pub id: String,
    pub steps: Steps,
    pub stages: RefCell<Vec<Rc<Deployment>>>,
}

#[derive(Debug, Default)]
pub(super) struct Deployment {
    pub name: String,
    pub steps: Steps,
    /// Each with the path of its stack.
    pub stack_steps: RefCell<Vec<(String, Time, Step)>>,
    pub stacks: RefCell<Vec<StackDeployment>>,
}

/// All that the app has asked of a pipeline.
#[derive(Debug)]
pub(super) struct Plan {
    pub scope: Scope,
    pub pipeline: PipelineRef,
    pub settings: CodePipeline,
    pub waves: RefCell<Vec<Rc<Wave>>>,
    /// The stages that are yet to be synthesized, and one more until the app is finished.
    awaited: Cell<usize>,
}

impl Plan {
    /// The last thing that it waits for turns it into actions.
    fn arrive(&self) {
        self.awaited.set(self.awaited.get() - 1);
        if self.awaited.get() == 0 {
            super::assemble::run(self);
        }
    }

    fn is_open(&self) -> bool {
        if self.awaited.get() == 0 {
            self.scope.error("a stage or a step was added after the pipeline was laid out");
        }
        self.awaited.get() > 0
    }

    fn add_step(&self, steps: &Steps, time: Time, step: Step) -> Step {
        steps.borrow_mut().extend(self.is_open().then(|| (time, step.clone())));
        step
    }
}

/// A handle to a pipeline. Its actions are added at synthesis.
#[derive(Clone, Debug)]
pub struct CodePipelineRef {
    scope: Scope,
    plan: Rc<Plan>,
}

handles!(CodePipelineRef);

impl CodePipelineRef {
    pub(super) fn new(scope: &Scope, pipeline: PipelineRef, settings: CodePipeline) -> Self {
        let (waves, awaited) = (RefCell::default(), Cell::new(1));
        let plan = Rc::new(Plan { scope: scope.clone(), pipeline, settings, waves, awaited });
        let finished = plan.clone();
        scope.when_finished(move || finished.arrive());
        Self { scope: scope.clone(), plan }
    }

    /// Deploys this stage after the stages and waves that were added before it.
    pub fn add_stage(&self, stage: &StageRef) -> DeploymentRef {
        self.add_wave(&stage.name()).add_stage(stage)
    }

    /// Adds a wave, whose stages deploy in parallel.
    pub fn add_wave(&self, id: &str) -> WaveRef {
        let wave =
            Rc::new(Wave { id: id.into(), steps: Steps::default(), stages: RefCell::default() });
        self.plan.waves.borrow_mut().extend(self.plan.is_open().then(|| wave.clone()));
        WaveRef { plan: self.plan.clone(), wave }
    }

    /// The pipeline underneath, for its name, its role and its events.
    pub fn pipeline(&self) -> &PipelineRef {
        &self.plan.pipeline
    }

    /// The output of the synth step, for other steps to take as an input.
    pub fn cloud_assembly(&self) -> FileSet {
        (&self.plan.settings.synth).into()
    }
}

/// Stages that deploy in parallel.
#[derive(Clone, Debug)]
pub struct WaveRef {
    plan: Rc<Plan>,
    wave: Rc<Wave>,
}

impl WaveRef {
    /// Deploys this stage in the wave.
    pub fn add_stage(&self, stage: &StageRef) -> DeploymentRef {
        let deployment = Rc::new(Deployment { name: stage.name(), ..Deployment::default() });
        if self.plan.is_open() {
            self.wave.stages.borrow_mut().push(deployment.clone());
            self.plan.awaited.update(|count| count + 1);
            let (plan, read, scope) = (self.plan.clone(), deployment.clone(), stage.clone());
            stage.when_synthesized(move |stacks| {
                if stacks.is_empty() {
                    scope.error("a stage of a pipeline needs at least one stack");
                }
                read.stacks.replace(stacks);
                plan.arrive();
            });
        }
        DeploymentRef { plan: self.plan.clone(), stage: stage.clone(), deployment }
    }

    /// Runs a step before any of its stages.
    pub fn add_pre(&self, step: impl Into<Step>) -> Step {
        self.plan.add_step(&self.wave.steps, Time::Before, step.into())
    }

    /// Runs a step after all of them.
    pub fn add_post(&self, step: impl Into<Step>) -> Step {
        self.plan.add_step(&self.wave.steps, Time::After, step.into())
    }
}

/// The deployment of one stage by a pipeline.
#[derive(Clone, Debug)]
pub struct DeploymentRef {
    plan: Rc<Plan>,
    stage: StageRef,
    deployment: Rc<Deployment>,
}

impl DeploymentRef {
    /// Runs a step before any of its stacks.
    pub fn add_pre(&self, step: impl Into<Step>) -> Step {
        self.plan.add_step(&self.deployment.steps, Time::Before, step.into())
    }

    /// Runs a step after all of them.
    pub fn add_post(&self, step: impl Into<Step>) -> Step {
        self.plan.add_step(&self.deployment.steps, Time::After, step.into())
    }

    /// Runs a step before one of its stacks.
    pub fn add_stack_pre(&self, stack: &StackRef, step: impl Into<Step>) -> Step {
        self.add_for_stack(stack, Time::Before, step.into())
    }

    /// Runs a step once that stack's change set is made, and before it is executed.
    pub fn add_change_set_step(&self, stack: &StackRef, step: impl Into<Step>) -> Step {
        if self.plan.settings.change_sets == Some(false) {
            self.plan.scope.error("with `change_sets(false)`, there is no change set to wait at");
        }
        self.add_for_stack(stack, Time::Between, step.into())
    }

    /// Runs a step after one of its stacks, and before those that depend on it.
    pub fn add_stack_post(&self, stack: &StackRef, step: impl Into<Step>) -> Step {
        self.add_for_stack(stack, Time::After, step.into())
    }

    fn add_for_stack(&self, stack: &StackRef, time: Time, step: Step) -> Step {
        let (path, stage) = (stack.path(), self.stage.path());
        if !path.starts_with(&format!("{stage}/")) {
            self.plan.scope.error(format!("{step:?} is for {path}, which is not in {stage}"));
        }
        let entry = self.plan.is_open().then(|| (path, time, step.clone()));
        self.deployment.stack_steps.borrow_mut().extend(entry);
        step
    }
}
