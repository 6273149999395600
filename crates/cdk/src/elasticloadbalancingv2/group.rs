//! The descriptions of target groups.

use std::rc::Rc;
use std::time::Duration;

use super::attributes::Attributes;
use super::target::Waiting;
use super::values::{check_name, check_port, protocol_and_port};
use super::{
    Algorithm, ApplicationProtocol, HealthCheck, NetworkProtocol, ProtocolVersion, Target,
    TargetGroupRef, TargetType, cfn,
};
use crate::author::{Validate, setters};
use crate::network::{Network, Topology};
use crate::{Construct, Existing, Expr, Scope};

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub vpc: Option<Topology>,
    name: Option<Expr<String>>,
    target_type: Option<TargetType>,
    health_check: Option<HealthCheck>,
    deregistration_delay: Option<Duration>,
    cross_zone: Option<bool>,
    ipv6: Option<bool>,
    targets: Vec<Waiting>,
}

/// Writes the setters of both kinds.
macro_rules! shared_setters {
    ($is_application:literal) => {
        /// The group with this ARN, which exists outside the app. It takes only targets that
        /// register themselves, and opens no security group for them.
        pub fn existing(arn: impl Into<Expr<String>>) -> Existing<TargetGroupRef> {
            let arn = arn.into();
            Existing::new(move |scope| TargetGroupRef::outside(scope, &arn, $is_application))
        }

        crate::properties::setters_in! { settings;
            /// Its name. By default, CloudFormation generates one.
            name: Into<Expr<String>>;
            /// The type of its targets: by default that of the first.
            target_type: TargetType;
            /// Its health check.
            health_check: HealthCheck;
            /// The deregistration delay, in which a target may finish its requests; five minutes by
            /// default.
            deregistration_delay: Duration;
            /// Whether traffic crosses Availability Zones. By default the load balancer decides.
            cross_zone: bool;
            /// Whether its targets are reached by IPv6 and not by IPv4.
            ipv6: bool;
        }

        /// The VPC of its targets. A listener's `add_targets` sets this.
        pub fn vpc(mut self, vpc: &impl Network) -> Self {
            self.settings.vpc = Some(vpc.topology());
            self
        }

        /// Adds a target.
        pub fn target(mut self, target: &(impl Target + Clone + 'static)) -> Self {
            self.settings.targets.push(Waiting(Rc::new(target.clone())));
            self
        }
    };
}

impl Settings {
    /// `write` sets the attributes that only one kind has.
    fn build(
        self,
        scope: &Scope,
        resource: cfn::TargetGroup,
        port: Option<Expr<i64>>,
        is_application: bool,
        write: impl FnOnce(&Attributes),
    ) -> TargetGroupRef {
        check_name(scope, self.name.as_ref());
        let resource = resource
            .ip_address_type(self.ipv6.map(|is_ipv6| if is_ipv6 { "ipv6" } else { "ipv4" }))
            .name(self.name)
            .port(port.clone())
            .vpc_id(self.vpc.as_ref().map(Network::vpc_id));
        let resource = scope.part("Resource", resource);
        let attributes = Attributes::of(&resource, "TargetGroupAttributes");
        let delay = |time| scope.seconds("the deregistration delay", time, 0..=3_600);
        attributes
            .set("deregistration_delay.timeout_seconds", self.deregistration_delay.map(delay));
        attributes.set("load_balancing.cross_zone.enabled", self.cross_zone);
        write(&attributes);

        let group = TargetGroupRef::own(scope, &resource, attributes, port, is_application);
        if let Some(kind) = self.target_type {
            group.set_target_type(kind);
        }
        if let Some(check) = self.health_check {
            group.set_health_check(check);
        }
        self.targets.iter().for_each(|target| group.add_target(&*target.0));
        group
    }
}

/// Targets that an application load balancer sends requests to. Unless they are a function, it
/// needs a port or a protocol. The [module](super) has an example.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ApplicationTargetGroup {
    pub(super) settings: Settings,
    port: Option<Expr<i64>>,
    protocol: Option<ApplicationProtocol>,
    protocol_version: Option<ProtocolVersion>,
    slow_start: Option<Duration>,
    sticky_for: Option<Duration>,
    sticky_cookie: Option<Expr<String>>,
    algorithm: Option<Algorithm>,
    anomaly_mitigation: Option<bool>,
    multi_value_headers: Option<bool>,
}

impl ApplicationTargetGroup {
    /// A new group.
    pub fn new() -> Self {
        Self::default()
    }

    shared_setters!(true);

    setters! {
        /// The port of its targets: by default 80 for HTTP and 443 for HTTPS.
        port: Into<Expr<i64>>;
        /// Their protocol: by default HTTP on 80, 8000, 8008 and 8080, and HTTPS on 443 and 8443.
        protocol: ApplicationProtocol;
        /// What the load balancer speaks to them.
        protocol_version: ProtocolVersion;
        /// How long a new target's share of the requests takes to grow: 30 to 900 seconds, or 0.
        slow_start: Duration;
        /// Enables sticky sessions: how long a cookie keeps a client with one target.
        sticky_for: Duration;
        /// The app's own cookie for [`sticky_for`](Self::sticky_for), in place of the load
        /// balancer's.
        sticky_cookie: Into<Expr<String>>;
        /// How it picks a target.
        algorithm: Algorithm;
        /// Whether [`Algorithm::WeightedRandom`] sends less to a target that fails more.
        anomaly_mitigation: bool;
        /// Whether a function gets and gives each header as a list.
        multi_value_headers: bool;
    }

    fn check(&self, scope: &Scope) {
        let is_random = self.algorithm == Some(Algorithm::WeightedRandom);
        if self.slow_start.is_some() && is_random {
            scope.error("`slow_start` cannot go with `Algorithm::WeightedRandom`");
        }
        if self.anomaly_mitigation == Some(true) && !is_random {
            scope.error("`anomaly_mitigation` needs `Algorithm::WeightedRandom`");
        }
        if self.sticky_cookie.is_some() && self.sticky_for.is_none() {
            scope.error("`sticky_cookie` needs `sticky_for`");
        }
        let cookie = self.sticky_cookie.as_ref().and_then(Expr::as_literal);
        if cookie.is_some_and(|name| name.is_empty() || name.starts_with("AWSALB")) {
            scope.error("the name of the cookie cannot be empty or begin with `AWSALB`");
        }
    }

    fn write(&self, scope: &Scope, to: &Attributes) {
        let slow_start = self.slow_start.map(|time| {
            let least = if time.is_zero() { 0 } else { 30 };
            scope.seconds("the slow start", time, least..=900)
        });
        to.set("slow_start.duration_seconds", slow_start);
        to.set("stickiness.enabled", self.sticky_for.is_some());
        if let Some(time) = self.sticky_for {
            let kind = if self.sticky_cookie.is_some() { "app_cookie" } else { "lb_cookie" };
            to.set("stickiness.type", kind);
            to.set("stickiness.app_cookie.cookie_name", self.sticky_cookie.clone());
            let seconds = scope.seconds("the stickiness", time, 1..=604_800);
            to.set(&format!("stickiness.{kind}.duration_seconds"), seconds);
        }
        to.set("load_balancing.algorithm.type", self.algorithm);
        to.turn_on("lambda.multi_value_headers.enabled", self.multi_value_headers);
        let mitigation = self.anomaly_mitigation.map(|is_on| if is_on { "on" } else { "off" });
        to.set("load_balancing.algorithm.anomaly_mitigation", mitigation);
    }
}

impl Construct for ApplicationTargetGroup {
    type Ref = TargetGroupRef;

    fn build(mut self, scope: &Scope) -> TargetGroupRef {
        self.check(scope);
        let (protocol, port) = protocol_and_port(scope, self.protocol, self.port.take()).unzip();
        let resource =
            cfn::TargetGroup::new().protocol(protocol).protocol_version(self.protocol_version);
        let settings = std::mem::take(&mut self.settings);
        let group = settings.build(scope, resource, port, true, |to| self.write(scope, to));
        let handle = group.clone();
        scope.validate(move |scope| {
            let is_function = handle.target_type() == Some(TargetType::Lambda);
            if self.multi_value_headers == Some(true) && !is_function {
                scope.error("`multi_value_headers` is for a group whose target is a function");
            }
            if self.sticky_for.is_some() && is_function {
                scope.error("a group whose target is a function has no stickiness");
            }
        });
        group
    }
}

/// Targets that a [network load balancer](super::NetworkLoadBalancer) sends connections to.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct NetworkTargetGroup {
    pub(super) settings: Settings,
    port: Expr<i64>,
    pub(super) protocol: Option<NetworkProtocol>,
    proxy_protocol_v2: Option<bool>,
    preserve_client_ip: Option<bool>,
    terminate_connections: Option<bool>,
}

impl NetworkTargetGroup {
    /// A new group, whose targets are on this port.
    pub fn new(port: impl Into<Expr<i64>>) -> Self {
        Self {
            settings: Settings::default(),
            port: port.into(),
            protocol: None,
            proxy_protocol_v2: None,
            preserve_client_ip: None,
            terminate_connections: None,
        }
    }

    shared_setters!(false);

    setters! {
        /// The protocol of its targets; TCP by default.
        protocol: NetworkProtocol;
        /// Whether each connection begins with a header that names the client.
        proxy_protocol_v2: bool;
        /// Whether targets see the client's address and not the load balancer's.
        preserve_client_ip: bool;
        /// Whether connections are closed when the deregistration delay ends.
        terminate_connections: bool;
    }
}

impl Construct for NetworkTargetGroup {
    type Ref = TargetGroupRef;

    fn build(self, scope: &Scope) -> TargetGroupRef {
        check_port(scope, &self.port);
        let resource =
            cfn::TargetGroup::new().protocol(self.protocol.unwrap_or(NetworkProtocol::Tcp));
        self.settings.build(scope, resource, Some(self.port), false, |to| {
            to.set("proxy_protocol_v2.enabled", self.proxy_protocol_v2);
            to.set("preserve_client_ip.enabled", self.preserve_client_ip);
            to.set(
                "deregistration_delay.connection_termination.enabled",
                self.terminate_connections,
            );
        })
    }
}
