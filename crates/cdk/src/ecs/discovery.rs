//! How services find each other by DNS, through Cloud Map.

use std::time::Duration;

use super::{ClusterRef, ContainerRef, NetworkMode, TaskDefinitionRef};
use crate::author::setters;
use crate::cfn::ecs::{cluster::ServiceConnectDefaults, service as shape};
use crate::servicediscovery::{self as map, Namespace, NamespaceRef, RecordType};
use crate::{Expr, Maybe, Scope};

const NO_NAMESPACE: &str = "the cluster has no namespace; call its `add_default_namespace` first";

/// Service discovery.
impl ClusterRef {
    /// Adds the namespace that its services use unless they name another.
    #[track_caller]
    pub fn add_default_namespace(&self, namespace: Namespace) -> NamespaceRef {
        let namespace = self.add("DefaultServiceDiscoveryNamespace", namespace);
        self.state.namespace.get_or_init(|| namespace).clone()
    }

    /// That namespace, if it has one.
    pub fn default_namespace(&self) -> Option<&NamespaceRef> {
        self.state.namespace.get()
    }

    /// Makes that namespace the default of Service Connect for services outside the app too.
    pub fn use_namespace_for_service_connect(&self) {
        if self.state.is_existing {
            return self.error("this exists outside the app, so its defaults cannot be changed");
        }
        if let Some(namespace) = self.needed_namespace(self) {
            let defaults = ServiceConnectDefaults::new().namespace(namespace.arn());
            self.resource().set_property("ServiceConnectDefaults", defaults);
        }
    }

    /// The default namespace, whose lack is reported to `user`.
    pub(super) fn needed_namespace(&self, user: &Scope) -> Option<&NamespaceRef> {
        if self.default_namespace().is_none() {
            user.error(NO_NAMESPACE);
        }
        self.default_namespace()
    }
}

/// The DNS name under which the tasks of a service register, for
/// [`Service::cloud_map`](super::Service::cloud_map). Clients must still be allowed to connect.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CloudMap {
    name: Option<Expr<String>>,
    namespace: Option<NamespaceRef>,
    record_type: Option<RecordType>,
    ttl: Option<Duration>,
    failure_threshold: Option<u32>,
    target: Option<(ContainerRef, u16)>,
}

impl CloudMap {
    /// A name in the cluster's default namespace.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The name that comes before the namespace's name in DNS. By default, CloudFormation
        /// generates one.
        name: Into<Expr<String>>;
        /// The namespace, in place of the cluster's default.
        namespace: Handle<NamespaceRef>;
        /// The record of each task: by default `A` in the network mode `AwsVpc`, else `Srv`.
        record_type: RecordType;
        /// How long resolvers keep a record; a minute by default.
        ttl: Duration;
        /// After how many periods of 30 seconds a failing task counts as unhealthy; one by default.
        failure_threshold: u32;
    }

    /// What an `Srv` record leads to; by default the first port of the first essential container.
    pub fn target(self, container: &ContainerRef, port: u16) -> Self {
        Self { target: Some((container.clone(), port)), ..self }
    }

    /// Adds the Cloud Map service below the service with this scope.
    pub(super) fn bind(
        &self,
        scope: &Scope,
        cluster: &ClusterRef,
        task: &TaskDefinitionRef,
    ) -> Option<(map::ServiceRef, shape::ServiceRegistry)> {
        let namespace = self.namespace.as_ref().or_else(|| cluster.needed_namespace(scope))?;
        let mode = task.network_mode();
        let usual = if mode == NetworkMode::AwsVpc { RecordType::A } else { RecordType::Srv };
        let kind = self.record_type.unwrap_or(usual);
        if mode == NetworkMode::None {
            scope.error("its tasks have no network to be found in");
        } else if kind == RecordType::Cname || mode != NetworkMode::AwsVpc && kind != usual {
            scope.error(format!(
                "a task in the network mode {mode:?} cannot have a {kind:?} record"
            ));
        }
        let service = map::Service::new(namespace)
            .name(self.name.as_ref())
            .record_type(kind)
            .maybe(self.ttl, map::Service::ttl)
            .failure_threshold(self.failure_threshold.unwrap_or(1));
        let service = scope.part("CloudmapService", service);
        let mut registry = shape::ServiceRegistry::new().registry_arn(service.arn());
        if kind == RecordType::Srv {
            let (container, port) = self.srv_target(scope, task)?;
            registry = registry.container_name(container.name()).container_port(port);
        } else if self.target.is_some() {
            scope.error("only an `Srv` record has a `target`");
        }
        Some((service, registry))
    }

    fn srv_target(&self, scope: &Scope, task: &TaskDefinitionRef) -> Option<(ContainerRef, u16)> {
        let first = || task.default_port().map(|(container, first)| (container, first.port));
        let target = self.target.clone().or_else(first).filter(|(container, port)| {
            let has_port = container.state.lists.borrow().ports.iter().any(|it| it.port == *port);
            has_port && container.task.node() == task.node()
        });
        if target.is_none() {
            scope.error(
                "its task has no such port for an `Srv` record; call `port` on the container",
            );
        }
        target
    }
}
