//! The handle of a service: load balancers, scaling and metrics.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{ClusterRef, ContainerRef, NetworkMode, PortMapping, TaskDefinitionRef, flags};
use crate::applicationautoscaling::{
    Namespace, PredefinedMetric, ScalableTarget, ScalableTargetRef, TargetTracking,
};
use crate::author::handles;
use crate::cfn::ecs::{self as cfn, service as shape};
use crate::elasticloadbalancingv2::{Registration, Target, TargetGroupRef, TargetType};
use crate::iam::Role;
use crate::metrics::metrics;
use crate::network::{Connectable, Connections};
use crate::{Existing, Expr, Json, ResourceRef, Scope, servicediscovery};

const GRACE_PERIOD: &str = "HealthCheckGracePeriodSeconds";
const SCALING_ROLE: &str = "aws-service-role/ecs.application-autoscaling.amazonaws.com/\
                            AWSServiceRoleForApplicationAutoScaling_ECSService";

/// What only a service of the app has.
#[derive(Debug)]
pub(super) struct Own {
    resource: cfn::ServiceRef,
    task: TaskDefinitionRef,
    cloud_map: Option<servicediscovery::ServiceRef>,
    balancers: RefCell<Vec<shape::LoadBalancer>>,
    /// Whether anything asked for its security groups.
    is_connected: Cell<bool>,
}

impl Own {
    pub fn new(
        resource: cfn::ServiceRef,
        task: TaskDefinitionRef,
        cloud_map: Option<servicediscovery::ServiceRef>,
    ) -> Self {
        Self {
            resource,
            task,
            cloud_map,
            balancers: RefCell::default(),
            is_connected: false.into(),
        }
    }
}

/// A handle to a service. As the target of a load balancer, it stands for the first port of its
/// first essential container.
#[derive(Clone, Debug)]
pub struct ServiceRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    cluster: ClusterRef,
    connections: Connections,
    own: Option<Rc<Own>>,
}

handles!(ServiceRef);

impl ServiceRef {
    pub(super) fn new(
        scope: &Scope,
        cluster: ClusterRef,
        connections: Connections,
        own: Own,
    ) -> Self {
        let (name, arn) = (own.resource.attr_name(), own.resource.reference());
        let own = Rc::new(own);
        let (state, ends) = (own.clone(), connections.clone());
        scope.validate(move |scope| {
            if state.is_connected.get() && ends.security_groups().is_empty() {
                scope.warn(
                    "its connections got no rules, since the cluster had no security groups; add \
                     those of the instances to the cluster's `connections()` before this service",
                );
            }
        });
        Self { scope: scope.clone(), name, arn, cluster, connections, own: Some(own) }
    }

    pub(super) fn existing(cluster: ClusterRef, name: Expr<String>) -> Existing<Self> {
        Existing::new(move |scope| {
            let place = scope.flag(flags::CLUSTER_IN_ARN).then(|| format!("{}/", cluster.name()));
            Self {
                scope: scope.clone(),
                name: name.clone(),
                arn: scope.arn_of("ecs", format!("service/{}{name}", place.unwrap_or_default())),
                cluster: cluster.clone(),
                connections: Connections::new([]),
                own: None,
            }
        })
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its cluster.
    pub fn cluster(&self) -> &ClusterRef {
        &self.cluster
    }

    /// The task that it runs, unless it exists outside the app.
    pub fn task_definition(&self) -> Option<&TaskDefinitionRef> {
        self.own.as_ref().map(|own| &own.task)
    }

    /// Where its tasks register, if it was given [`cloud_map`](super::Service::cloud_map).
    pub fn cloud_map_service(&self) -> Option<&servicediscovery::ServiceRef> {
        self.own.as_ref()?.cloud_map.as_ref()
    }

    /// Its main resource, whose id is `Service`.
    pub fn resource(&self) -> ResourceRef {
        self.own.as_ref().map_or_else(|| self.scope.resource(), |own| (*own.resource).clone())
    }

    /// One port of one of its containers, as the target of a load balancer.
    pub fn target(
        &self,
        container: &ContainerRef,
        port: impl Into<PortMapping>,
    ) -> ContainerTarget {
        ContainerTarget { service: self.clone(), container: container.clone(), port: port.into() }
    }

    /// Enables auto scaling of its task count within this range. Add scaling policies to the target
    /// that this returns.
    #[track_caller]
    pub fn scale_task_count(&self, range: RangeInclusive<u32>) -> ScalableTargetRef {
        let arn = format!("arn:{}:iam::{}:role/{SCALING_ROLE}", self.partition(), self.account());
        let role = self.shared_part("ScalingRole", || Role::existing(arn));
        let id = format!("service/{}/{}", self.cluster.name(), self.name);
        let target = ScalableTarget::new(Namespace::Ecs, id, "ecs:service:DesiredCount", range);
        self.group("TaskCount").part("Target", target.role(&role))
    }

    /// Has the tasks register this port with the group, and tells how the group is to know them.
    fn attach(
        &self,
        group: &TargetGroupRef,
        port: Option<(ContainerRef, PortMapping)>,
    ) -> Registration {
        let mode = self.task_definition().map_or(NetworkMode::AwsVpc, |task| task.network_mode());
        match (&self.own, port) {
            (None, _) => {
                self.error("this exists outside the app, so it cannot join a target group")
            }
            _ if mode == NetworkMode::None => self.error("its tasks have no network to balance"),
            (_, None) => self.error(format!(
                "its task has no such port for {} to send to; call the container's `port` first",
                group.path()
            )),
            (Some(own), Some((container, port))) => {
                group.register_connectable(self, Some(port.outside(mode)));
                group.order_after_listeners(&own.resource);
                let entry = shape::LoadBalancer::new().container_name(container.name());
                let mut balancers = own.balancers.borrow_mut();
                balancers.push(entry.container_port(port.port).target_group_arn(group.arn()));
                own.resource.set_property("LoadBalancers", Json::list(balancers.iter().cloned()));
                if own.resource.property(GRACE_PERIOD).is_none() {
                    own.resource.set_property(GRACE_PERIOD, 60);
                }
            }
        }
        let has_address = mode == NetworkMode::AwsVpc;
        Registration::new(if has_address { TargetType::Ip } else { TargetType::Instance })
    }
}

impl Target for ServiceRef {
    fn bind_to_group(&self, group: &TargetGroupRef) -> Registration {
        self.attach(group, self.task_definition().and_then(TaskDefinitionRef::default_port))
    }
}

impl TargetTracking {
    /// Keeps the requests that each task gets in a minute through this group near this number.
    pub fn requests_per_target(group: &TargetGroupRef, requests: impl Into<Expr<f64>>) -> Self {
        let label = format!("{}/{}", group.first_load_balancer_full_name(), group.full_name());
        Self::predefined(PredefinedMetric::AlbRequestCountPerTarget, requests).resource_label(label)
    }
}

/// What [`ServiceRef::target`] gives.
#[derive(Clone, Debug)]
pub struct ContainerTarget {
    service: ServiceRef,
    container: ContainerRef,
    port: PortMapping,
}

impl Target for ContainerTarget {
    fn bind_to_group(&self, group: &TargetGroupRef) -> Registration {
        let Self { service, container, port: wanted } = self;
        let is_its_own =
            service.task_definition().is_some_and(|it| it.node() == container.task.node());
        let ports = container.state.lists.borrow().ports.clone();
        let port =
            ports.into_iter().find(|it| (it.port, it.is_udp) == (wanted.port, wanted.is_udp));
        service.attach(group, is_its_own.then(|| container.clone()).zip(port))
    }
}

impl Connectable for ServiceRef {
    fn connections(&self) -> Connections {
        match &self.own {
            Some(own) => own.is_connected.set(true),
            None => {
                self.error("this exists outside the app; connect to its security group instead")
            }
        }
        self.connections.clone()
    }
}

metrics! {
    ServiceRef, "AWS/ECS",
        |service| [("ClusterName", service.cluster.name()), ("ServiceName", service.name())];
    /// The CPU utilization of its tasks, as a percentage of what they reserve.
    metric_cpu_utilization: "CPUUtilization", Average;
    /// The percentage of their memory that its tasks use.
    metric_memory_utilization: "MemoryUtilization", Average;
}
