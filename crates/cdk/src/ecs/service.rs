//! The description of a service.

use std::marker::PhantomData;
use std::time::Duration;

use super::launch::{enabled, launch_type};
use super::placement::strategy;
use super::service_handle::Own;
use super::{
    CapacityShare, CloudMap, ClusterRef, Ec2, Fargate, Launch, NetworkMode, PlacementConstraint,
    PlacementStrategy, ServiceConnect, ServiceRef, TaskDefinitionRef, flags,
};
use crate::author::{Validate, setters};
use crate::cfn::ecs::{self as cfn, service as shape};
use crate::network::{Connectable, Connections, SecurityGroup, SecurityGroupRef, Subnets};
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Existing, Expr, Json, Scope};

named_values! {
    /// The Fargate platform version.
    pub enum PlatformVersion {
        /// The newest, which is the default.
        Latest = "LATEST",
        /// 1.4.0, for Linux.
        V1_4 = "1.4.0",
        /// 1.0.0, for Windows.
        V1_0 = "1.0.0",
    }

    /// Whose tags the tasks of a service get.
    pub enum TagSource {
        /// The service's.
        Service = "SERVICE",
        /// The task definition's.
        TaskDefinition = "TASK_DEFINITION",
    }

    /// The deployment controller, which replaces the tasks of a service when it changes.
    pub enum DeploymentController {
        /// ECS itself, which is the default.
        Ecs = "ECS",
        /// CodeDeploy. The service then names the task definition's family, not a revision.
        CodeDeploy = "CODE_DEPLOY",
    }
}

/// The deployment circuit breaker: what ECS does when new tasks keep failing. Without it, a
/// deployment can take hours to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CircuitBreaker {
    /// It fails the deployment.
    Stop,
    /// It also goes back to the last deployment that worked.
    RollBack,
}

/// A service whose tasks run on Fargate.
pub type FargateService = Service<Fargate>;

/// A service whose tasks run on its cluster's instances.
pub type Ec2Service = Service<Ec2>;

/// A [`FargateService`] or an [`Ec2Service`]: it keeps copies of a task running.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Service<L> {
    /// A pattern fills these in.
    pub(super) parts: Option<(ClusterRef, TaskDefinitionRef)>,
    properties: Properties<cfn::Service>,
    name: Option<Expr<String>>,
    min_healthy_percent: Option<u32>,
    max_healthy_percent: Option<u32>,
    circuit_breaker: Option<CircuitBreaker>,
    controller: Option<DeploymentController>,
    alarms: Vec<Expr<String>>,
    alarm_rollback: Option<bool>,
    health_check_grace_period: Option<Duration>,
    exec: Option<bool>,
    zone_rebalancing: Option<bool>,
    cloud_map: Option<CloudMap>,
    service_connect: Option<ServiceConnect>,
    shares: Vec<CapacityShare>,
    subnets: Option<Subnets>,
    security_groups: Vec<SecurityGroupRef>,
    assign_public_ip: Option<bool>,
    daemon: Option<bool>,
    strategies: Vec<PlacementStrategy>,
    constraints: Vec<PlacementConstraint>,
    launch: PhantomData<L>,
}

impl<L: Launch> Service<L> {
    /// A service that runs this task in this cluster.
    pub fn new(cluster: &ClusterRef, task: &TaskDefinitionRef) -> Self {
        Self { parts: Some((cluster.clone(), task.clone())), ..Self::blank() }
    }

    /// The service of this name, which exists outside the app.
    pub fn existing(cluster: &ClusterRef, name: impl Into<Expr<String>>) -> Existing<ServiceRef> {
        ServiceRef::existing(cluster.clone(), name.into())
    }

    pub(super) fn blank() -> Self {
        Self {
            parts: None,
            properties: Properties::default(),
            name: None,
            min_healthy_percent: None,
            max_healthy_percent: None,
            circuit_breaker: None,
            controller: None,
            alarms: Vec::new(),
            alarm_rollback: None,
            health_check_grace_period: None,
            exec: None,
            zone_rebalancing: None,
            cloud_map: None,
            service_connect: None,
            shares: Vec::new(),
            subnets: None,
            security_groups: Vec::new(),
            assign_public_ip: None,
            daemon: None,
            strategies: Vec::new(),
            constraints: Vec::new(),
            launch: PhantomData,
        }
    }

    properties! {
        /// How many tasks it runs. By default it starts with one, and an update keeps the number.
        desired_count: Into<Expr<i64>> => desired_count;
        /// Whose tags its tasks get.
        propagate_tags: TagSource => propagate_tags;
        /// Whether ECS tags its tasks with the names of the cluster and the service.
        managed_tags: bool => enable_ecs_managed_tags;
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The percentage of its tasks that keep running during a deployment; 50 by default.
        min_healthy_percent: u32;
        /// The percentage that may run at once during a deployment; 200 by default.
        max_healthy_percent: u32;
        /// What ECS does when new tasks keep failing.
        circuit_breaker: CircuitBreaker;
        /// Its deployment controller; ECS by default.
        controller: DeploymentController;
        /// Whether an [alarm](Self::deployment_alarm) rolls the deployment back, as by default.
        alarm_rollback: bool;
        /// How long a new task may fail its health checks; a minute by default behind a balancer.
        health_check_grace_period: Duration;
        /// Whether `aws ecs execute-command` can run commands in its containers.
        exec: bool;
        /// Whether ECS rebalances its tasks across Availability Zones.
        zone_rebalancing: bool;
        /// The subnets of its tasks, in the network mode `AwsVpc`. They are the private ones by
        /// default, and the public ones if the tasks have public addresses.
        subnets: Subnets;
        /// Registers its tasks in DNS. The namespace and the task's ports must be there already.
        cloud_map: CloudMap;
        /// Enables Service Connect, so that it reaches other services, and is reached, through a
        /// proxy in each task. The namespace and the task's ports must have been added already.
        service_connect: ServiceConnect;
    }

    /// Adds a security group for its tasks, in the network mode `AwsVpc`. It makes one by default.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.security_groups.push(group.clone());
        self
    }

    /// Adds an entry to its capacity provider strategy.
    pub fn capacity(mut self, share: CapacityShare) -> Self {
        self.shares.push(share);
        self
    }

    /// Fails a deployment during which the alarm of this name fires. If the alarm is on a metric of
    /// this service, give the name as a literal string, since a reference would be a circular
    /// dependency.
    pub fn deployment_alarm(mut self, name: impl Into<Expr<String>>) -> Self {
        self.alarms.push(name.into());
        self
    }
}

impl Service<Fargate> {
    properties! {
        /// The Fargate platform version.
        platform_version: PlatformVersion => platform_version;
    }

    setters! {
        /// Whether each task has a public address, and so needs no NAT gateway.
        assign_public_ip: bool;
    }
}

impl Service<Ec2> {
    setters! {
        /// Whether it runs one task on every instance.
        daemon: bool;
    }

    /// Adds a way to choose among instances. Each breaks the ties of those before it.
    pub fn placement_strategy(mut self, strategy: PlacementStrategy) -> Self {
        self.strategies.push(strategy);
        self
    }

    /// Adds a condition on the instances that can run its tasks.
    pub fn placement_constraint(mut self, constraint: PlacementConstraint) -> Self {
        self.constraints.push(constraint);
        self
    }
}

/// Whether aws-cdk-lib takes ECS to have deployment alarms in the stack's region.
fn has_alarms(scope: &Scope) -> bool {
    let region = scope.region().to_string();
    !["cn-", "us-gov-", "us-iso-", "us-isob-"].iter().any(|start| region.starts_with(start))
}

impl<L> Service<L> {
    fn is_daemon(&self) -> bool {
        self.daemon == Some(true)
    }

    fn deployment(&self, scope: &Scope) -> shape::DeploymentConfiguration {
        let (least, most) = if self.is_daemon() { (0, 100) } else { (50, 200) };
        let least = self.min_healthy_percent.unwrap_or(least);
        let most = self.max_healthy_percent.unwrap_or(most);
        if least >= most || least > 100 || most < 100 {
            scope.error(format!(
                "the healthy percentages, {least} and {most}, must differ and have 100 between them"
            ));
        }
        if self.is_daemon() && most != 100 {
            scope.error("the `max_healthy_percent` of a daemon must be 100");
        }
        if self.zone_rebalancing == Some(true) && most == 100 {
            scope.error("`zone_rebalancing` needs a `max_healthy_percent` over 100");
        }
        let is_by_ecs = self.controller != Some(DeploymentController::CodeDeploy);
        if !is_by_ecs && (self.circuit_breaker.is_some() || !self.alarms.is_empty()) {
            scope.error("a circuit breaker or a deployment alarm needs ECS as the controller");
        }
        if self.alarm_rollback.is_some() && self.alarms.is_empty() {
            scope.error("`alarm_rollback` needs a `deployment_alarm`");
        }
        let is_watched = !self.alarms.is_empty();
        let says_none = is_by_ecs && has_alarms(scope) && !scope.flag(flags::NO_DEFAULT_ALARM);
        let rolls_back = is_watched && self.alarm_rollback != Some(false);
        let alarms = shape::DeploymentAlarms::new(&self.alarms, is_watched, rolls_back);
        let breaker =
            |it| shape::DeploymentCircuitBreaker::new(true, it == CircuitBreaker::RollBack);
        shape::DeploymentConfiguration::new()
            .alarms((is_watched || says_none).then_some(alarms))
            .deployment_circuit_breaker(self.circuit_breaker.map(breaker))
            .maximum_percent(most)
            .minimum_healthy_percent(least)
    }

    fn place(&self, scope: &Scope, cluster: &ClusterRef, resource: cfn::Service) -> cfn::Service {
        if self.is_daemon() && (self.properties.has("desired_count") || !self.strategies.is_empty())
        {
            scope.error("a daemon runs on every instance, so it takes no count and no strategy");
        }
        let fights_zones = self.strategies.first().is_some_and(|first| !first.is_by_zone())
            || self.constraints.iter().any(PlacementConstraint::is_by_zone);
        if self.zone_rebalancing == Some(true) && fights_zones {
            scope.error(
                "with `zone_rebalancing`, the first strategy must be `SpreadAcrossZones`, \
                 and no constraint can name a zone",
            );
        }
        let (cluster, needs_instances) = (cluster.clone(), !self.is_daemon());
        scope.validate(move |scope| {
            if needs_instances && !cluster.state.has_instances.get() {
                scope.error("its cluster has no instances; call the cluster's `add_capacity`");
            }
        });
        resource
            .placement_constraints(unless_empty(self.constraints.iter().map(|it| it.render())))
            .placement_strategies(unless_empty(self.strategies.iter().map(|it| it.render())))
            .scheduling_strategy(if self.is_daemon() { "DAEMON" } else { "REPLICA" })
    }

    /// Gives the tasks their own network interfaces, and tells their security groups.
    fn own_network(
        &self,
        scope: &Scope,
        cluster: &ClusterRef,
    ) -> (Connections, shape::NetworkConfiguration) {
        let is_public = self.assign_public_ip == Some(true);
        let usual = if is_public { Subnets::public() } else { Subnets::default() };
        let subnets = cluster.vpc().select(scope, self.subnets.as_ref().unwrap_or(&usual));
        let own = || vec![scope.part("SecurityGroup", SecurityGroup::new(cluster.vpc()))];
        let groups = unless_empty(self.security_groups.clone()).unwrap_or_else(own);
        let network = shape::AwsVpcConfiguration::new()
            .assign_public_ip(enabled(is_public))
            .security_groups(groups.iter().map(SecurityGroupRef::id))
            .subnets(subnets.ids());
        (Connections::new(groups), shape::NetworkConfiguration::new().awsvpc_configuration(network))
    }

    /// The security groups of the cluster's instances. Those of another stack get a stand-in here,
    /// so that the rules for this service do not make the cluster's stack depend on this one.
    fn instance_network(&self, scope: &Scope, cluster: &ClusterRef) -> Connections {
        if self.subnets.is_some() || !self.security_groups.is_empty() {
            scope.error("only a task in the network mode `AwsVpc` has subnets and security groups");
        }
        let mut numbers = 1..;
        Connections::new(cluster.connections().security_groups().into_iter().map(|group| {
            if group.stack().node() == scope.stack().node() {
                return group;
            }
            let stand_in = SecurityGroup::existing(group.id());
            let id = format!("SecurityGroup{}", numbers.next().unwrap_or_default());
            scope.part(id, stand_in.allow_all_outbound(group.allows_all_outbound()))
        }))
    }
}

impl<L: Launch> Construct for Service<L> {
    type Ref = ServiceRef;

    fn build(self, scope: &Scope) -> ServiceRef {
        let (cluster, task) = self.parts.clone().expect("a pattern fills in its blank service");
        scope.check_name(self.name.as_ref(), 1..=255, "_-");
        task.check_launch::<L>(scope);
        let is_explicit = self.circuit_breaker.is_some() && !scope.flag(flags::IMPLICIT_CONTROLLER);
        let controller = self.controller.or(is_explicit.then_some(DeploymentController::Ecs));
        let is_by_family = controller == Some(DeploymentController::CodeDeploy);
        let grace = |time| scope.seconds("the grace period", time, 0..=i32::MAX as u32);
        let no_balancers = Vec::<shape::LoadBalancer>::new();
        let mut resource = cfn::Service::new()
            .availability_zone_rebalancing(self.zone_rebalancing.map(enabled))
            .capacity_provider_strategy(
                (!self.shares.is_empty()).then(|| strategy(scope, &self.shares)),
            )
            .cluster(cluster.name())
            .deployment_configuration(self.deployment(scope))
            .deployment_controller(
                controller.map(|it| shape::DeploymentController::new().r#type(it)),
            )
            .enable_ecs_managed_tags(false)
            .enable_execute_command(self.exec)
            .health_check_grace_period_seconds(self.health_check_grace_period.map(grace))
            .launch_type(self.shares.is_empty().then_some(launch_type(L::IS_FARGATE)))
            .load_balancers(scope.flag(flags::EMPTY_BALANCERS).then_some(no_balancers))
            .service_name(self.name.as_ref())
            .task_definition(if is_by_family { task.family() } else { task.arn() });
        if !L::IS_FARGATE {
            resource = self.place(scope, &cluster, resource);
        }
        let resource = scope.part("Service", self.properties.apply(resource, scope));
        scope.depends_on(&task.task_role());
        if is_by_family {
            scope.depends_on(&task);
        }
        let (entry, registry) =
            self.cloud_map.as_ref().and_then(|it| it.bind(scope, &cluster, &task)).unzip();
        if let Some(registry) = registry {
            resource.set_property("ServiceRegistries", Json::list([registry]));
        }
        if let Some(connect) = &self.service_connect {
            let configuration = connect.bind(scope, &cluster, &task);
            resource.set_property("ServiceConnectConfiguration", configuration);
        }
        if self.exec == Some(true) {
            cluster.state.exec.grant(scope, &(&task).into());
        }
        let connections = if task.network_mode() == NetworkMode::AwsVpc {
            let (connections, network) = self.own_network(scope, &cluster);
            resource.set_property("NetworkConfiguration", network);
            connections
        } else {
            self.instance_network(scope, &cluster)
        };
        ServiceRef::new(scope, cluster, connections, Own::new(resource, task, entry))
    }
}
