//! Clusters.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::placement::strategy;
use super::{CapacityShare, Exec};
use crate::author::{Validate, handles, setters};
use crate::cfn::ecs::{self as cfn, cluster as shape};
use crate::ec2::Vpc;
use crate::iam::Principal;
use crate::metrics::metrics;
use crate::network::{Connectable, Connections, Network, Topology};
use crate::properties::{Properties, named_values, properties};
use crate::servicediscovery::NamespaceRef;
use crate::{Construct, Existing, Expr, Json, Scope};

named_values! {
    /// The Container Insights setting of a cluster.
    pub enum ContainerInsights {
        /// Only the usual metrics of ECS.
        Disabled = "disabled",
        /// Metrics of the cluster and its services.
        Enabled = "enabled",
        /// Those, and metrics of each task and container.
        Enhanced = "enhanced",
    }
}

/// An ECS cluster. Unless it is given a VPC it makes one in two Availability Zones, with two NAT
/// gateways, which cost money by the hour. It can run Fargate tasks as it is.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Cluster {
    properties: Properties<cfn::Cluster>,
    name: Option<Expr<String>>,
    vpc: Option<Topology>,
    exec: Option<Exec>,
    fargate_capacity_providers: Option<bool>,
}

impl Cluster {
    /// A new cluster.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cluster of this name, which exists outside the app, with the VPC for its tasks. If it
    /// has instances, add their security groups to its [`connections`](Connectable::connections).
    pub fn existing(name: impl Into<Expr<String>>, vpc: &impl Network) -> Existing<ClusterRef> {
        let (name, vpc) = (name.into(), vpc.topology());
        Existing::new(move |scope| {
            scope.check_name(Some(&name), 1..=255, "_-");
            let arn = scope.arn_of("ecs", format!("cluster/{name}"));
            let state = State::new(name.clone(), arn, vpc.clone());
            let state = State { is_existing: true, has_instances: true.into(), ..state };
            ClusterRef { scope: scope.clone(), state: state.into() }
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// How ECS Exec sessions in its containers are encrypted and logged.
        exec: Exec;
        /// Whether it has the Fargate and Fargate Spot capacity providers, so that services can
        /// name them in a [`CapacityShare`].
        fargate_capacity_providers: bool;
    }

    properties! {
        /// Its Container Insights setting; the account's by default.
        container_insights: ContainerInsights => cluster_settings,
            |_| [shape::ClusterSettings::new().name("containerInsights").value(container_insights)];
    }

    /// The VPC that its tasks and instances run in.
    pub fn vpc(self, vpc: &impl Network) -> Self {
        Self { vpc: Some(vpc.topology()), ..self }
    }
}

impl Construct for Cluster {
    type Ref = ClusterRef;

    fn build(self, scope: &Scope) -> ClusterRef {
        scope.check_name(self.name.as_ref(), 1..=255, "_-");
        let configuration = self.exec.as_ref().map(|exec| {
            shape::ClusterConfiguration::new().execute_command_configuration(exec.render(scope))
        });
        let resource = cfn::Cluster::new().cluster_name(self.name).configuration(configuration);
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        let vpc = self.vpc.unwrap_or_else(|| scope.part("Vpc", Vpc::new().max_zones(2)).topology());
        let state = State::new(resource.reference(), resource.attr_arn(), vpc);
        let state = State { exec: self.exec.unwrap_or_default(), ..state };
        let cluster = ClusterRef { scope: scope.clone(), state: state.into() };
        if self.fargate_capacity_providers == Some(true) {
            cluster.associate("FARGATE".into());
            cluster.associate("FARGATE_SPOT".into());
        }
        cluster
    }
}

#[derive(Debug)]
pub(super) struct State {
    name: Expr<String>,
    arn: Expr<String>,
    vpc: Topology,
    connections: Connections,
    providers: RefCell<Vec<Expr<String>>>,
    default_shares: RefCell<Vec<CapacityShare>>,
    pub namespace: OnceCell<NamespaceRef>,
    pub exec: Exec,
    pub is_existing: bool,
    pub has_instances: Cell<bool>,
}

impl State {
    fn new(name: Expr<String>, arn: Expr<String>, vpc: Topology) -> Self {
        let (providers, default_shares, exec, is_existing, has_instances) = Default::default();
        let connections = Connections::new([]);
        Self {
            name,
            arn,
            vpc,
            connections,
            providers,
            default_shares,
            namespace: OnceCell::new(),
            exec,
            is_existing,
            has_instances,
        }
    }
}

/// A handle to a cluster. Its connections are those of its instances' security groups.
#[derive(Clone, Debug)]
pub struct ClusterRef {
    scope: Scope,
    pub(super) state: Rc<State>,
}

handles!(ClusterRef);

impl ClusterRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.state.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.state.arn.clone()
    }

    /// The VPC that its tasks and instances run in.
    pub fn vpc(&self) -> &Topology {
        &self.state.vpc
    }

    /// Sets the default capacity provider strategy, for tasks that name no launch type. The
    /// providers must be the cluster's. This library's services always name a launch type, unless
    /// they are given a strategy of their own.
    pub fn set_default_capacity(&self, shares: impl IntoIterator<Item = CapacityShare>) {
        let shares = Vec::from_iter(shares);
        if self.state.is_existing {
            return self.error("this exists outside the app, so its capacity cannot be changed");
        }
        self.check_shares(shares.clone());
        if !self.state.default_shares.replace(shares).is_empty() {
            self.error("it has a default capacity already");
        }
    }

    /// Allows a task to protect itself from being stopped by scaling or a deployment.
    pub fn grant_task_protection(&self, grantee: impl Into<Principal>) {
        let tasks = self.arn_of("ecs", format!("task/{}/*", self.name()));
        if !grantee.into().allow(&["ecs:UpdateTaskProtection"], [tasks]) {
            self.error("only a role, a user or a group can be allowed to protect tasks");
        }
    }

    pub(super) fn has_provider(&self, name: &Expr<String>) -> bool {
        self.state.providers.borrow().iter().any(|own| Json::from(own) == Json::from(name))
    }

    /// Reports, once the app is final, the shares whose providers are not the cluster's.
    fn check_shares(&self, shares: Vec<CapacityShare>) {
        let cluster = self.clone();
        self.validate(move |scope| {
            for share in shares.iter().filter(|share| !cluster.has_provider(&share.provider)) {
                scope.error(format!(
                    "{:?} is not a capacity provider of the cluster; call \
                     `fargate_capacity_providers` or `add_capacity_provider`",
                    share.provider
                ));
            }
        });
    }

    /// Makes the capacity provider of this name one of its own.
    pub(super) fn associate(&self, provider: Expr<String>) {
        self.state.providers.borrow_mut().push(provider);
        if self.state.providers.borrow().len() > 1 {
            return;
        }
        let (state, cluster) = (self.state.clone(), self.clone());
        let providers = self.computed::<Vec<String>, _>(move || state.providers.borrow().clone());
        let shares = self.computed::<Vec<_>, Expr<_>>(move || {
            strategy(&cluster, &cluster.state.default_shares.borrow())
        });
        let associations = cfn::ClusterCapacityProviderAssociations::new(self.name(), shares);
        let scope = self.scope.clone();
        // aws-cdk-lib adds it last, and gives it the cluster's own id.
        self.when_finished(move || {
            scope.part(scope.node().id(), associations.capacity_providers(providers));
        });
    }
}

impl Connectable for ClusterRef {
    fn connections(&self) -> Connections {
        self.state.connections.clone()
    }
}

metrics! {
    ClusterRef, "AWS/ECS", |cluster| [("ClusterName", cluster.name())];
    /// The percentage of its instances' CPU that tasks have reserved.
    metric_cpu_reservation: "CPUReservation", Average;
    /// The percentage of its instances' CPU that is in use.
    metric_cpu_utilization: "CPUUtilization", Average;
    /// The percentage of its instances' memory that tasks have reserved.
    metric_memory_reservation: "MemoryReservation", Average;
    /// The percentage of its instances' memory that is in use.
    metric_memory_utilization: "MemoryUtilization", Average;
}
