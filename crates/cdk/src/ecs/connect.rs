//! Service Connect, which puts a proxy beside each task.

use std::time::Duration;

use super::{ClusterRef, Logging, TaskDefinitionRef};
use crate::author::{Validate, setters};
use crate::cfn::ecs::service as shape;
use crate::properties::unless_empty;
use crate::{Expr, Json, Scope};

/// The settings of [`Service::service_connect`](super::Service::service_connect). With no
/// [`port`](Self::port), the service is only a client of the others in its namespace.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ServiceConnect {
    namespace: Option<Expr<String>>,
    logging: Option<Logging>,
    ports: Vec<ConnectPort>,
}

impl ServiceConnect {
    /// Joins the cluster's default namespace.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The name or the ARN of the namespace, in place of the cluster's default.
        namespace: Into<Expr<String>>;
        /// Where the output of the proxy goes.
        logging: Into<Logging>;
    }

    /// Offers a port to the other services of the namespace.
    pub fn port(mut self, port: ConnectPort) -> Self {
        self.ports.push(port);
        self
    }

    pub(super) fn bind(
        &self,
        scope: &Scope,
        cluster: &ClusterRef,
        task: &TaskDefinitionRef,
    ) -> shape::ServiceConnectConfiguration {
        let usual = || Some(cluster.needed_namespace(scope)?.name());
        // A service's log configuration has the same form as a container's.
        let logging = self.logging.clone().and_then(|logging| logging.bind(scope, task));
        let logging = logging.map(|it| Json::from(it).cast::<shape::LogConfiguration>());
        shape::ServiceConnectConfiguration::new(true)
            .log_configuration(logging)
            .namespace(self.namespace.clone().or_else(usual))
            .services(unless_empty(self.ports.iter().map(|port| port.render(scope, task))))
    }
}

/// A port that a service offers through [`ServiceConnect`].
#[derive(Clone, Debug)]
#[must_use]
pub struct ConnectPort {
    name: String,
    discovery_name: Option<Expr<String>>,
    dns_name: Option<Expr<String>>,
    client_port: Option<u16>,
    ingress_port: Option<u16>,
    idle_timeout: Option<Duration>,
    request_timeout: Option<Duration>,
}

impl ConnectPort {
    /// The port of the task that has this [name](super::PortMapping::name).
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            discovery_name: None,
            dns_name: None,
            client_port: None,
            ingress_port: None,
            idle_timeout: None,
            request_timeout: None,
        }
    }

    setters! {
        /// Its name in Cloud Map; the port's name by default.
        discovery_name: Into<Expr<String>>;
        /// The host that clients call; by default the discovery name, a dot and the namespace.
        dns_name: Into<Expr<String>>;
        /// The port that clients call; the container's by default.
        client_port: u16;
        /// The ingress port override: the port that the proxy listens on, so that other traffic can
        /// bypass it.
        ingress_port: u16;
        /// How long a silent connection is kept. Zero keeps it forever.
        idle_timeout: Duration;
        /// How long a request may take; 15 seconds by default. Zero sets no limit.
        request_timeout: Duration;
    }

    fn render(&self, scope: &Scope, task: &TaskDefinitionRef) -> shape::ServiceConnectService {
        let own = task.ports().into_iter().find(|port| port.name.as_ref() == Some(&self.name));
        if own.is_none() {
            scope.error(format!("its task has no port named {:?} for Service Connect", self.name));
        }
        if [self.client_port, self.ingress_port].contains(&Some(0)) {
            scope.error("Service Connect cannot use port 0");
        }
        let port = self.client_port.or(own.map(|own| own.port)).unwrap_or_default();
        let seconds = |time| scope.seconds("the timeout", time, 0..=i32::MAX as u32);
        let timeouts = shape::TimeoutConfiguration::new()
            .idle_timeout_seconds(self.idle_timeout.map(seconds))
            .per_request_timeout_seconds(self.request_timeout.map(seconds));
        let alias = shape::ServiceConnectClientAlias::new(port).dns_name(self.dns_name.as_ref());
        shape::ServiceConnectService::new(&self.name)
            .client_aliases([alias])
            .discovery_name(self.discovery_name.as_ref())
            .ingress_port_override(self.ingress_port)
            .timeout(self.idle_timeout.or(self.request_timeout).map(|_| timeouts))
    }
}
