//! The descriptions of listeners.

use std::time::Duration;

use super::attributes::Attributes;
use super::balancer::Balancer;
use super::existing::look_up_group;
use super::listener_handle::Listener;
use super::values::{check_port, protocol_and_port};
use super::{
    Action, AlpnPolicy, ApplicationListenerRef, ApplicationLoadBalancerRef, ApplicationProtocol,
    IpAddressType, NetworkListenerRef, NetworkLoadBalancerRef, NetworkProtocol, SslPolicy, cfn,
};
use crate::author::{Validate, setters};
use crate::certificatemanager::CertificateRef;
use crate::lookup::{self, Query};
use crate::network::{Connectable, Connections, Peer, Port, SecurityGroupRef};
use crate::{Construct, Existing, Expr, Json, Scope};

const POST_QUANTUM: &str = "@aws-cdk/aws-elasticloadbalancingv2:usePostQuantumTlsPolicy";
const OPENS_IPV6: &str =
    "@aws-cdk/aws-elasticloadbalancingV2:albDualstackWithoutPublicIpv4SecurityGroupRulesDefault";
const NO_BALANCER: &str = "a listener needs a load balancer; call `load_balancer`";

#[derive(Clone, Debug, Default)]
struct Settings {
    balancer: Option<Balancer>,
    certificates: Vec<CertificateRef>,
    ssl_policy: Option<Expr<String>>,
    default_action: Option<Action>,
}

/// Writes the setters of both kinds.
macro_rules! shared_setters {
    ($balancer:ty) => {
        crate::properties::setters_in! { settings;
            /// The versions of TLS and the ciphers that it accepts: an [`SslPolicy`], or a name.
            ssl_policy: Into<Expr<String>>;
            /// What it does unless a rule says otherwise. The handle's `add_targets` sets this too.
            default_action: Action;
        }

        /// Adds a certificate. The first is the default, for clients that do not use SNI.
        pub fn certificate(mut self, certificate: &CertificateRef) -> Self {
            self.settings.certificates.push(certificate.clone());
            self
        }

        /// Its load balancer, for a listener that is not added with that one's `add_listener`.
        pub fn load_balancer(mut self, balancer: &$balancer) -> Self {
            self.settings.balancer = Some(balancer.0.clone());
            self
        }
    };
}

impl Settings {
    /// `describe` adds the protocol and whatever else only one kind has.
    fn build(
        self,
        scope: &Scope,
        port: Expr<i64>,
        is_secure: bool,
        describe: impl FnOnce(cfn::Listener) -> cfn::Listener,
    ) -> Listener {
        let Some(balancer) = self.balancer else {
            scope.error(NO_BALANCER);
            return Listener::outside(scope, "".into());
        };
        if self.ssl_policy.is_some() && !is_secure {
            scope.error("only a listener for HTTPS or TLS has an SSL policy");
        }
        let is_post_quantum = is_secure && scope.flag(POST_QUANTUM);
        let usual = is_post_quantum.then(|| SslPolicy::Tls13And12PostQuantum.into());
        let no_actions = Json::list([false; 0]).cast();
        let resource = cfn::Listener::new(no_actions, &balancer.arn)
            .port(&port)
            .ssl_policy(self.ssl_policy.or(usual));
        let resource = scope.part("Resource", describe(resource));
        let listener = Listener::own(scope, &resource, balancer, port, is_secure);
        listener.add_certificates("DefaultCertificates", &self.certificates);
        listener
    }
}

/// A port on which an application load balancer takes requests. It is open to anyone by default.
///
/// ```
/// use kumiki_cdk::elasticloadbalancingv2::*;
/// use kumiki_cdk::{assertions::Template, certificatemanager::Certificate, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", ec2::Vpc::new());
/// let certificate = stack.add("Certificate", Certificate::new("example.com").validate_by_dns());
/// let balancer = stack.add("Web", ApplicationLoadBalancer::new(&vpc).internet_facing(true));
/// let listener = ApplicationListener::new().port(443).certificate(&certificate);
/// let not_found = Action::respond(FixedResponse::new(404));
/// balancer.add_listener("Https", listener.default_action(not_found));
/// balancer.add_redirect(80, 443);
///
/// Template::of(&stack).has_count("AWS::ElasticLoadBalancingV2::Listener", 2);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ApplicationListener {
    settings: Settings,
    port: Option<Expr<i64>>,
    protocol: Option<ApplicationProtocol>,
    open: Option<bool>,
}

impl ApplicationListener {
    /// A new listener. It needs a port, a protocol or both.
    pub fn new() -> Self {
        Self::default()
    }

    /// The listener with this ARN, which exists outside the app, and its load balancer's security
    /// group. It takes rules and more certificates.
    pub fn existing(
        arn: impl Into<Expr<String>>,
        security_group: &SecurityGroupRef,
    ) -> Existing<ApplicationListenerRef> {
        let (arn, group) = (arn.into(), security_group.clone());
        Existing::new(move |scope| ApplicationListenerRef {
            listener: Listener::outside(scope, arn.clone()),
            connections: Connections::new([group.clone()]),
        })
    }

    /// The listener that [`lookup::application_listener`] finds, with its security groups.
    pub fn lookup(query: Query<lookup::Listener>) -> Existing<ApplicationListenerRef> {
        Existing::new(move |scope| {
            let found = scope.lookup(query.clone());
            let groups = found.security_group_ids.iter().map(|id| look_up_group(scope, id, id));
            ApplicationListenerRef {
                listener: Listener::outside(scope, (&found.arn).into()),
                connections: Connections::new(groups).with_default_port(Port::tcp(found.port)),
            }
        })
    }

    setters! {
        /// Its port: by default 80 for HTTP and 443 for HTTPS.
        port: Into<Expr<i64>>;
        /// Its protocol: by default HTTP on 80, 8000, 8008 and 8080, and HTTPS on 443 and 8443.
        protocol: ApplicationProtocol;
        /// Whether any address may connect. If not, name the clients with `allow_from`.
        open: bool;
    }

    shared_setters!(ApplicationLoadBalancerRef);
}

impl Construct for ApplicationListener {
    type Ref = ApplicationListenerRef;

    fn build(mut self, scope: &Scope) -> ApplicationListenerRef {
        let (protocol, port) =
            protocol_and_port(scope, self.protocol, self.port).unwrap_or_else(|| {
                scope.error("a listener needs a `port` or a `protocol`");
                (ApplicationProtocol::Http, 80.into())
            });
        let balancer = self.settings.balancer.clone();
        let groups = balancer.iter().flat_map(|balancer| balancer.connections.security_groups());
        let connections = Connections::new(groups).with_default_port(Port::tcp(&port));
        let open = Port::tcp(&port).described(format!("Allow from anyone on port {port}"));

        let action = self.settings.default_action.take();
        let is_secure = protocol == ApplicationProtocol::Https;
        let listener = self.settings.build(scope, port, is_secure, |it| it.protocol(protocol));
        let listener = ApplicationListenerRef { listener, connections };
        let Some(balancer) = balancer else { return listener };
        if let Some(action) = action {
            listener.set_default_action(action);
        }
        if self.open != Some(false) {
            listener.allow_port_from(&Peer::any_ipv4(), open.clone());
            let has_ipv6 = match balancer.ip_address_type {
                Some(IpAddressType::DualStackWithoutPublicIpv4) => scope.flag(OPENS_IPV6),
                other => other == Some(IpAddressType::DualStack),
            };
            if has_ipv6 {
                listener.allow_port_from(&Peer::any_ipv6(), open);
            }
        }
        listener
    }
}

/// A port on which a [network load balancer](super::NetworkLoadBalancer) takes connections.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct NetworkListener {
    settings: Settings,
    port: Expr<i64>,
    protocol: Option<NetworkProtocol>,
    alpn_policy: Option<AlpnPolicy>,
    idle_timeout: Option<Duration>,
}

impl NetworkListener {
    /// A new listener on this port.
    pub fn new(port: impl Into<Expr<i64>>) -> Self {
        let (settings, port) = (Settings::default(), port.into());
        Self { settings, port, protocol: None, alpn_policy: None, idle_timeout: None }
    }

    /// The listener with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<NetworkListenerRef> {
        let arn = arn.into();
        Existing::new(move |scope| NetworkListenerRef {
            listener: Listener::outside(scope, arn.clone()),
            protocol: None,
        })
    }

    setters! {
        /// Its protocol: by default TLS if it has a certificate, and otherwise TCP.
        protocol: NetworkProtocol;
        /// The versions of HTTP that it negotiates over TLS.
        alpn_policy: AlpnPolicy;
        /// The idle timeout of TCP connections; 350 seconds by default.
        idle_timeout: Duration;
    }

    shared_setters!(NetworkLoadBalancerRef);

    fn check(&self, scope: &Scope, protocol: NetworkProtocol) {
        check_port(scope, &self.port);
        if self.alpn_policy.is_some() && protocol != NetworkProtocol::Tls {
            scope.error("only a listener for TLS has an ALPN policy");
        }
        if self.idle_timeout.is_some() && protocol == NetworkProtocol::Udp {
            scope.error("a listener for UDP has no idle timeout");
        }
        if let Some(balancer) = &self.settings.balancer
            && let Some(Attributes { resource, .. }) = &balancer.attributes
            && matches!(protocol, NetworkProtocol::Udp | NetworkProtocol::TcpUdp)
            && balancer.ip_address_type == Some(IpAddressType::DualStack)
            && resource.property("EnablePrefixForIpv6SourceNat") != Some("on".into())
        {
            scope.error("UDP on a dual-stack load balancer needs its `ipv6_source_nat(true)`");
        }
    }
}

impl Construct for NetworkListener {
    type Ref = NetworkListenerRef;

    fn build(mut self, scope: &Scope) -> NetworkListenerRef {
        use NetworkProtocol::{Tcp, Tls};
        let usual = if self.settings.certificates.is_empty() { Tcp } else { Tls };
        let protocol = self.protocol.unwrap_or(usual);
        self.check(scope, protocol);
        let action = self.settings.default_action.take();
        let listener = self.settings.build(scope, self.port, protocol == Tls, |resource| {
            resource.protocol(protocol).alpn_policy(self.alpn_policy.map(|policy| [policy]))
        });
        let listener = NetworkListenerRef { listener, protocol: Some(protocol) };
        let Some(own) = &listener.listener.own else { return listener };
        let seconds = |time| scope.seconds("the idle timeout", time, 60..=6_000);
        own.attributes.set("tcp.idle_timeout.seconds", self.idle_timeout.map(seconds));
        if let Some(action) = action {
            listener.set_default_action(action);
        }
        listener
    }
}
