//! The ports that a container listens on.

use super::NetworkMode;
use crate::Scope;
use crate::author::setters;
use crate::cfn::ecs::task_definition as shape;
use crate::network::Port;
use crate::properties::named_values;

named_values! {
    /// What a named port speaks, for Service Connect's metrics.
    pub enum AppProtocol {
        /// HTTP/1.1.
        Http = "http",
        /// HTTP/2.
        Http2 = "http2",
        /// gRPC.
        Grpc = "grpc",
    }
}

/// A port of a container. A number converts, as a TCP port.
#[derive(Clone, Debug)]
#[must_use]
pub struct PortMapping {
    pub(super) port: u16,
    pub(super) is_udp: bool,
    pub(super) name: Option<String>,
    host_port: Option<u16>,
    app_protocol: Option<AppProtocol>,
}

impl PortMapping {
    /// A TCP port.
    pub fn tcp(port: u16) -> Self {
        Self { port, is_udp: false, name: None, host_port: None, app_protocol: None }
    }

    /// A UDP port.
    pub fn udp(port: u16) -> Self {
        Self { is_udp: true, ..Self::tcp(port) }
    }

    setters! {
        /// The port of the instance that leads to it, in the network mode `Bridge`. By default ECS
        /// picks one, so that an instance can run several copies of the task.
        host_port: u16;
        /// A name that no other port of the task has.
        name: Into<String>;
        /// What it speaks. This needs a name.
        app_protocol: AppProtocol;
    }

    pub(super) fn render(&self, scope: &Scope, mode: NetworkMode) -> shape::PortMapping {
        let is_bridged = mode == NetworkMode::Bridge;
        if self.port == 0 {
            scope.error("a container cannot listen on port 0");
        }
        let is_direct = matches!(mode, NetworkMode::AwsVpc | NetworkMode::Host);
        if is_direct && self.host_port.is_some_and(|port| port != self.port) {
            scope.error(format!("in the network mode {mode:?}, the host port is the container's"));
        }
        if self.name.as_deref() == Some("") || self.name.is_none() && self.app_protocol.is_some() {
            scope.error(format!("port {} needs a name", self.port));
        }
        if self.name.is_some() && !is_bridged && mode != NetworkMode::AwsVpc {
            scope.error(format!("in the network mode {mode:?}, a port cannot have a name"));
        }
        shape::PortMapping::new()
            .app_protocol(self.app_protocol)
            .container_port(self.port)
            .host_port(self.host_port.or(is_bridged.then_some(0)))
            .name(self.name.as_ref())
            .protocol(if self.is_udp { "udp" } else { "tcp" })
    }

    /// What a client must be able to reach.
    pub(super) fn outside(&self, mode: NetworkMode) -> Port {
        let port = match self.host_port {
            Some(port @ 1..) => port,
            _ if mode == NetworkMode::Bridge => return Port::tcp_range(32_768, 65_535),
            _ => self.port,
        };
        if self.is_udp { Port::udp(port) } else { Port::tcp(port) }
    }
}

impl From<u16> for PortMapping {
    fn from(port: u16) -> Self {
        Self::tcp(port)
    }
}
