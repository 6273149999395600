//! Tasks that run on a schedule.

use super::workload::{Source, Workload, workload_setters};
use super::{ClusterRef, Container, Ec2, Fargate, Launch, RunTask, TaskDefinitionRef};
use crate::author::handles;
use crate::events::{Rule, RuleRef, Schedule};
use crate::network::{Connectable, Connections};
use crate::{Construct, Scope};

/// Runs a task on Fargate on a schedule.
pub type ScheduledFargateTask = ScheduledTask<Fargate>;

/// Runs a task on a cluster's instances on a schedule.
pub type ScheduledEc2Task = ScheduledTask<Ec2>;

/// A [`ScheduledFargateTask`] or a [`ScheduledEc2Task`]: a rule, and the task that it runs.
///
/// ```
/// use kumiki_cdk::ecs::{Container, Image, ScheduledFargateTask};
/// use kumiki_cdk::{assertions::Template, events::Schedule, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let report = Container::new(Image::registry("example/report:1"));
/// let nightly = ScheduledFargateTask::new(Schedule::expression("cron(0 4 * * ? *)"), report);
/// stack.add("Nightly", nightly.task(|task| task.memory_mib(2048)));
///
/// Template::of(&stack).has_properties("AWS::ECS::TaskDefinition", json!({ "Memory": "2048" }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ScheduledTask<L> {
    workload: Workload<L>,
    rule: Rule,
    run: RunTask,
}

impl<L: Launch> ScheduledTask<L> {
    /// Runs this container, whose output goes to CloudWatch Logs unless it says otherwise.
    pub fn new(schedule: Schedule, container: Container) -> Self {
        Self::of(schedule, Source::Container(container.into()))
    }

    /// Runs this task.
    pub fn from_task(schedule: Schedule, task: &TaskDefinitionRef) -> Self {
        Self::of(schedule, Source::Task(task.clone()))
    }

    fn of(schedule: Schedule, source: Source) -> Self {
        let rule = Rule::new().schedule(schedule);
        Self { workload: Workload::new(source), rule, run: RunTask::blank() }
    }

    workload_setters!();

    /// Changes the rule, to name it or to turn it off.
    pub fn rule(self, change: impl FnOnce(Rule) -> Rule) -> Self {
        Self { rule: change(self.rule), ..self }
    }

    /// Changes how the task is run: how many copies, and in which subnets and security groups.
    pub fn run(self, change: impl FnOnce(RunTask) -> RunTask) -> Self {
        Self { run: change(self.run), ..self }
    }
}

impl<L: Launch> Construct for ScheduledTask<L> {
    type Ref = ScheduledTaskRef;

    fn build(self, scope: &Scope) -> ScheduledTaskRef {
        let cluster = self.workload.cluster(scope);
        let rule = scope.part("ScheduledEventRule", self.rule);
        let task = self.workload.task(scope, "ScheduledTaskDef", "ScheduledContainer");
        task.check_launch::<L>(scope);
        let mut run = self.run;
        run.parts = Some((cluster.clone(), task.clone()));
        rule.add_target(&run);
        ScheduledTaskRef { scope: scope.clone(), cluster, rule, task, run }
    }
}

/// A handle to a scheduled task.
#[derive(Clone, Debug)]
pub struct ScheduledTaskRef {
    scope: Scope,
    cluster: ClusterRef,
    rule: RuleRef,
    task: TaskDefinitionRef,
    run: RunTask,
}

handles!(ScheduledTaskRef);

impl Connectable for ScheduledTaskRef {
    fn connections(&self) -> Connections {
        self.run.connections()
    }
}

impl ScheduledTaskRef {
    /// The cluster that it runs in.
    pub fn cluster(&self) -> &ClusterRef {
        &self.cluster
    }

    /// The rule that runs it.
    pub fn rule(&self) -> &RuleRef {
        &self.rule
    }

    /// Its task definition. Permissions granted to it go to the task role.
    pub fn task_definition(&self) -> &TaskDefinitionRef {
        &self.task
    }
}
