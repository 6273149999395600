//! Tasks that a rule of EventBridge runs.

use super::launch::{enabled, launch_type};
use super::{ClusterRef, NetworkMode, PlatformVersion, TaskDefinitionRef};
use crate::author::{Validate, setters};
use crate::cfn::events::rule as shape;
use crate::events::{Binding, Input, RuleRef, Target};
use crate::iam::{Principal, RoleRef, Statement};
use crate::network::{Connectable, Connections, SecurityGroup, SecurityGroupRef, Subnets};
use crate::properties::unless_empty;
use crate::{Expr, Json, Scope, cfn, json};

/// Overrides for one container when a task is run. Its strings can contain
/// [fields](crate::events::field) of the event.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ContainerOverride {
    name: String,
    command: Option<Expr<Vec<String>>>,
    env: Vec<Json>,
    cpu: Option<u32>,
}

impl ContainerOverride {
    /// Changes to the container of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    setters! {
        /// Replaces its command.
        command: Into<Expr<Vec<String>>>;
        /// Overrides its CPU units.
        cpu: u32;
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.env.push(json!({ "name": name.into(), "value": value.into() }));
        self
    }

    fn render(&self, rule: &Scope, task: &TaskDefinitionRef) -> Json {
        if !task.is_existing() {
            let (task, name) = (task.clone(), self.name.clone());
            rule.validate(move |rule| {
                if task.container(&name).is_none() {
                    rule.error(format!("{} has no container {name:?} to override", task.path()));
                }
            });
        }
        json!({
            "name": &self.name,
            "command": self.command.as_ref(),
            "environment": unless_empty(&self.env),
            "cpu": self.cpu,
        })
    }
}

/// The target of a rule that runs a task for each event.
///
/// ```
/// use kumiki_cdk::ecs::*;
/// use kumiki_cdk::events::{Pattern, Rule, field};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let cluster = stack.add("Cluster", Cluster::new());
/// let task = stack.add("Task", FargateTaskDefinition::new());
/// task.add_container("convert", Container::new(Image::registry("example/convert:1")));
///
/// let key = ContainerOverride::new("convert").env("KEY", field("$.detail.object.key"));
/// let run = RunTask::new(&cluster, &task).container_override(key);
/// stack.add("Uploads", Rule::new().pattern(Pattern::new().source(["aws.s3"])).target(&run));
///
/// Template::of(&stack).has_count("AWS::Events::Rule", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RunTask {
    /// A pattern fills these in.
    pub(super) parts: Option<(ClusterRef, TaskDefinitionRef)>,
    count: Option<u32>,
    subnets: Option<Subnets>,
    security_groups: Vec<SecurityGroupRef>,
    assign_public_ip: Option<bool>,
    platform_version: Option<PlatformVersion>,
    exec: Option<bool>,
    propagate_tags: Option<bool>,
    tags: Vec<cfn::Tag>,
    overrides: Vec<ContainerOverride>,
}

impl RunTask {
    /// Runs this task in this cluster.
    pub fn new(cluster: &ClusterRef, task: &TaskDefinitionRef) -> Self {
        Self { parts: Some((cluster.clone(), task.clone())), ..Self::blank() }
    }

    pub(super) fn blank() -> Self {
        Self {
            parts: None,
            count: None,
            subnets: None,
            security_groups: Vec::new(),
            assign_public_ip: None,
            platform_version: None,
            exec: None,
            propagate_tags: None,
            tags: Vec::new(),
            overrides: Vec::new(),
        }
    }

    setters! {
        /// How many copies run; one by default.
        count: u32;
        /// The subnets, in the network mode `AwsVpc`; the private ones by default.
        subnets: Subnets;
        /// Whether a Fargate task has a public address. By default it has in public subnets.
        assign_public_ip: bool;
        /// The Fargate platform version.
        platform_version: PlatformVersion;
        /// Whether ECS Exec is enabled. The task role needs the `ssmmessages` permissions for it.
        exec: bool;
        /// Whether the task gets the tags of its definition.
        propagate_tags: bool;
    }

    /// Adds a security group, in the network mode `AwsVpc`. By default the task definition gets one.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.security_groups.push(group.clone());
        self
    }

    /// Tags the task.
    pub fn tag(mut self, key: impl Into<Expr<String>>, value: impl Into<Expr<String>>) -> Self {
        self.tags.push(cfn::Tag::new(key, value));
        self
    }

    /// Changes one of the task's containers.
    pub fn container_override(mut self, change: ContainerOverride) -> Self {
        self.overrides.push(change);
        self
    }

    fn parts(&self) -> (ClusterRef, TaskDefinitionRef) {
        self.parts.clone().expect("a pattern fills in its blank run")
    }

    /// The security groups of the task's own network interface.
    fn groups(&self) -> Vec<SecurityGroupRef> {
        let (cluster, task) = self.parts();
        let own = || vec![task.shared_part("SecurityGroup", || SecurityGroup::new(cluster.vpc()))];
        unless_empty(self.security_groups.clone()).unwrap_or_else(own)
    }

    fn network(
        &self,
        rule: &Scope,
        cluster: &ClusterRef,
        task: &TaskDefinitionRef,
    ) -> shape::NetworkConfiguration {
        let subnets =
            cluster.vpc().select(rule, self.subnets.as_ref().unwrap_or(&Subnets::private()));
        let is_public = self.assign_public_ip.unwrap_or(subnets.has_public());
        if is_public && !(subnets.has_public() && task.is_fargate()) {
            rule.error("only a Fargate task in public subnets can have a public address");
        }
        // Late, so that a group of its own follows the rule's role, as in aws-cdk-lib.
        let run = self.clone();
        let ids = move || Vec::from_iter(run.groups().iter().map(SecurityGroupRef::id));
        let network = shape::AwsVpcConfiguration::new(subnets.ids())
            .assign_public_ip(enabled(is_public))
            .security_groups(rule.lazy::<Vec<String>, _>(ids));
        shape::NetworkConfiguration::new().aws_vpc_configuration(network)
    }

    fn parameters(
        &self,
        rule: &Scope,
        cluster: &ClusterRef,
        task: &TaskDefinitionRef,
    ) -> shape::EcsParameters {
        let parameters = shape::EcsParameters::new(task.arn())
            .enable_execute_command(self.exec)
            .propagate_tags((self.propagate_tags == Some(true)).then_some("TASK_DEFINITION"))
            .tag_list(unless_empty(self.tags.clone()))
            .task_count(rule.within("the number of tasks", self.count.unwrap_or(1), 1..=10));
        if self.platform_version.is_some() && !task.is_fargate() {
            rule.error("only a Fargate task has a `platform_version`");
        }
        if task.network_mode() == NetworkMode::AwsVpc {
            return parameters
                .launch_type(launch_type(task.is_fargate()))
                .network_configuration(self.network(rule, cluster, task))
                .platform_version(self.platform_version);
        }
        let has_groups = !self.security_groups.is_empty();
        if has_groups || self.subnets.is_some() || self.assign_public_ip == Some(true) {
            rule.error("only a task in the network mode `AwsVpc` has a network of its own");
        }
        parameters
    }
}

/// Allows a rule's role to run the task.
fn grant(role: &RoleRef, cluster: &ClusterRef, task: &TaskDefinitionRef) {
    let (role, arn) = (Principal::from(role), task.arn());
    let revision = arn.as_literal().and_then(|arn| arn.rsplit(':').next());
    let any_revision = revision.is_some_and(|last| last.parse::<u64>().is_err());
    let run = Statement::allow(["ecs:RunTask"]).when("ArnEquals", "ecs:cluster", cluster.arn());
    role.add_to_policy(run.on(if any_revision { format!("{arn}:*").into() } else { arn }));

    let (partition, region, name) = (cluster.partition(), cluster.region(), cluster.name());
    role.allow(&["ecs:TagResource"], [format!("arn:{partition}:ecs:{region}:*:task/{name}/*")]);
    let pass = Statement::allow(["iam:PassRole"]);
    let execution_role = task.execution_role_for(&role, &pass);
    for arn in execution_role.into_iter().chain(task.is_fargate().then(|| task.task_role().arn())) {
        role.add_to_policy(pass.clone().on(arn));
    }
}

impl Target for RunTask {
    fn bind_to_rule(&self, rule: &RuleRef) -> Binding {
        let (cluster, task) = self.parts();
        let overrides = unless_empty(self.overrides.iter().map(|it| it.render(rule, &task)));
        let parameters = self.parameters(rule, &cluster, &task);
        Binding::new(cluster.arn())
            .resource(&task)
            .input(Input::json(json!({ "containerOverrides": overrides })))
            .with(|target| target.ecs_parameters(parameters))
            .assuming(&task.clone(), move |role| grant(role, &cluster, &task))
    }
}

impl Connectable for RunTask {
    fn connections(&self) -> Connections {
        let (cluster, task) = self.parts();
        match task.network_mode() {
            NetworkMode::AwsVpc => Connections::new(self.groups()),
            _ => cluster.connections(),
        }
    }
}
