//! The fixed sets of values, and the checks on ports and names.

use crate::author::Validate;
use crate::properties::named_values;
use crate::{Expr, Json, Scope};

named_values! {
    /// The IP address type of a load balancer.
    pub enum IpAddressType {
        /// IPv4, which is the default.
        Ipv4 = "ipv4",
        /// IPv4 and IPv6.
        DualStack = "dualstack",
        /// IPv6, and private IPv4. For application load balancers that face the internet.
        DualStackWithoutPublicIpv4 = "dualstack-without-public-ipv4",
    }

    /// The protocol of an application listener or target group.
    pub enum ApplicationProtocol {
        /// HTTP.
        Http = "HTTP",
        /// HTTPS.
        Https = "HTTPS",
    }

    /// The protocol of a network listener or target group.
    pub enum NetworkProtocol {
        /// TCP.
        Tcp = "TCP",
        /// TLS over TCP.
        Tls = "TLS",
        /// UDP.
        Udp = "UDP",
        /// TCP and UDP on one port.
        TcpUdp = "TCP_UDP",
    }

    /// The protocol of a health check.
    pub enum HealthProtocol {
        /// HTTP.
        Http = "HTTP",
        /// HTTPS.
        Https = "HTTPS",
        /// A TCP connection. For network target groups.
        Tcp = "TCP",
    }

    /// What an application load balancer speaks to its targets.
    pub enum ProtocolVersion {
        /// HTTP/1.1, which is the default.
        Http1 = "HTTP1",
        /// HTTP/2.
        Http2 = "HTTP2",
        /// gRPC.
        Grpc = "GRPC",
    }

    /// How the targets of a group are named. All targets of a group are of one type.
    pub enum TargetType {
        /// By the id of an EC2 instance.
        Instance = "instance",
        /// By IP address.
        Ip = "ip",
        /// By the ARN of a function.
        Lambda = "lambda",
        /// By the ARN of an application load balancer.
        Alb = "alb",
    }

    /// How an application target group picks a target.
    pub enum Algorithm {
        /// Each in turn, which is the default.
        RoundRobin = "round_robin",
        /// The one with the fewest requests in progress.
        LeastOutstandingRequests = "least_outstanding_requests",
        /// At random.
        WeightedRandom = "weighted_random",
    }

    /// What happens to a request that could be used for request smuggling.
    pub enum DesyncMitigation {
        /// It is let through and counted.
        Monitor = "monitor",
        /// A severe one is blocked, which is the default.
        Defensive = "defensive",
        /// Whatever breaks RFC 7230 is blocked.
        Strictest = "strictest",
    }

    /// What happens to a request's `X-Forwarded-For` header.
    pub enum ForwardedFor {
        /// The client's address is added, which is the default.
        Append = "append",
        /// It stays as it is.
        Preserve = "preserve",
        /// It is removed.
        Remove = "remove",
    }

    /// Which Availability Zone's address a client in the VPC gets for a network load balancer.
    pub enum ClientRouting {
        /// Its own.
        ZoneAffinity = "availability_zone_affinity",
        /// Its own, 85% of the time.
        PartialZoneAffinity = "partial_availability_zone_affinity",
        /// Any, which is the default.
        AnyZone = "any_availability_zone",
    }

    /// The versions of HTTP that a TLS listener negotiates.
    pub enum AlpnPolicy {
        /// HTTP/1 only.
        Http1Only = "HTTP1Only",
        /// HTTP/2 only.
        Http2Only = "HTTP2Only",
        /// Both, with HTTP/1 preferred.
        Http2Optional = "HTTP2Optional",
        /// Both, with HTTP/2 preferred.
        Http2Preferred = "HTTP2Preferred",
        /// It does not negotiate.
        None = "None",
    }

    /// The versions of TLS and the ciphers that a listener accepts. Wherever one is taken, so is
    /// the name of any other of AWS's policies.
    pub enum SslPolicy {
        /// TLS 1.3 and 1.2. This is aws-cdk-lib's `RECOMMENDED_TLS`.
        Tls13And12 = "ELBSecurityPolicy-TLS13-1-2-2021-06",
        /// TLS 1.3, and 1.2 with fewer ciphers.
        Tls13And12Restricted = "ELBSecurityPolicy-TLS13-1-2-Res-2021-06",
        /// TLS 1.3 and 1.2, with post-quantum key exchange.
        Tls13And12PostQuantum = "ELBSecurityPolicy-TLS13-1-2-PQ-2025-09",
        /// TLS 1.3 and 1.2, with a module that is validated to FIPS 140.
        Tls13And12Fips = "ELBSecurityPolicy-TLS13-1-2-FIPS-2023-04",
        /// TLS 1.3 only.
        Tls13 = "ELBSecurityPolicy-TLS13-1-3-2021-06",
        /// TLS 1.2 only.
        Tls12 = "ELBSecurityPolicy-TLS-1-2-2017-01",
        /// TLS 1.0 to 1.2. This is CloudFormation's default, and aws-cdk-lib's `RECOMMENDED`.
        Of2016 = "ELBSecurityPolicy-2016-08",
    }
}

/// The number, if it is known now.
pub(super) fn known(number: &Expr<i64>) -> Option<i64> {
    Json::from(number).as_i64()
}

pub(super) fn check_port(scope: &Scope, port: &Expr<i64>) {
    if let Some(port) = known(port).filter(|port| !(1..=65_535).contains(port)) {
        scope.error(format!("the port must be from 1 to 65535, not {port}"));
    }
}

/// Works out whichever of the two is missing.
pub(super) fn protocol_and_port(
    scope: &Scope,
    protocol: Option<ApplicationProtocol>,
    port: Option<Expr<i64>>,
) -> Option<(ApplicationProtocol, Expr<i64>)> {
    use ApplicationProtocol::{Http, Https};
    let port = port.or(protocol.map(|it| if it == Https { 443 } else { 80 }.into()))?;
    check_port(scope, &port);
    let protocol = protocol.unwrap_or_else(|| match known(&port) {
        Some(80 | 8000 | 8008 | 8080) => Http,
        Some(443 | 8443) => Https,
        _ => {
            scope.error("this port has no usual protocol; call `protocol`");
            Http
        }
    });
    Some((protocol, port))
}

/// Checks the name of a load balancer or a target group.
pub(super) fn check_name(scope: &Scope, name: Option<&Expr<String>>) {
    scope.check_name(name, 1..=32, "-");
    if let Some(name) = name.and_then(Expr::as_literal)
        && (name.starts_with('-') || name.ends_with('-'))
    {
        scope.error(format!("the name {name:?} cannot begin or end with a hyphen"));
    }
}
