//! The two halves of a rule: which traffic, and with whom.

use std::net::{Ipv4Addr, Ipv6Addr};

use super::SecurityGroupRef;
use crate::{Expr, Json, Scope};

/// The protocol and ports of a security group rule.
#[derive(Clone, Debug)]
#[must_use]
pub struct Port {
    pub(super) protocol: &'static str,
    pub(super) range: Option<(Expr<i64>, Expr<i64>)>,
    /// What aws-cdk-lib calls it in the ids of rules.
    pub(super) label: String,
    pub(super) description: Option<Expr<String>>,
}

fn known(number: &Expr<i64>) -> Option<i64> {
    Json::from(number).as_i64()
}

fn label(port: &Expr<i64>) -> String {
    known(port).map_or("{IndirectPort}".to_owned(), |port| port.to_string())
}

impl Port {
    fn new(
        protocol: &'static str,
        first: impl Into<Expr<i64>>,
        last: impl Into<Expr<i64>>,
        label: impl Into<String>,
    ) -> Self {
        let range = Some((first.into(), last.into()));
        Self { protocol, range, label: label.into(), description: None }
    }

    fn over_udp(self) -> Self {
        Self { protocol: "udp", label: format!("UDP {}", self.label), ..self }
    }

    /// A TCP port.
    pub fn tcp(port: impl Into<Expr<i64>>) -> Self {
        let port = port.into();
        Self::new("tcp", &port, &port, label(&port))
    }

    /// The TCP ports from `first` to `last`.
    pub fn tcp_range(first: impl Into<Expr<i64>>, last: impl Into<Expr<i64>>) -> Self {
        let (first, last) = (first.into(), last.into());
        Self::new("tcp", &first, &last, format!("{}-{}", label(&first), label(&last)))
    }

    /// Every TCP port.
    pub fn all_tcp() -> Self {
        Self::new("tcp", 0, u16::MAX, "ALL PORTS")
    }

    /// A UDP port.
    pub fn udp(port: impl Into<Expr<i64>>) -> Self {
        Self::tcp(port).over_udp()
    }

    /// The UDP ports from `first` to `last`.
    pub fn udp_range(first: impl Into<Expr<i64>>, last: impl Into<Expr<i64>>) -> Self {
        Self::tcp_range(first, last).over_udp()
    }

    /// Every UDP port.
    pub fn all_udp() -> Self {
        Self::all_tcp().over_udp()
    }

    /// ICMP messages of this type and, if one is given, this code.
    pub fn icmp(kind: u8, code: Option<u8>) -> Self {
        match code {
            Some(code) => Self::new("icmp", kind, code, format!("ICMP Type {kind} Code {code}")),
            None => Self::new("icmp", kind, -1, format!("ICMP Type {kind}")),
        }
    }

    /// The echo requests of `ping`.
    pub fn icmp_ping() -> Self {
        Self::icmp(8, None)
    }

    /// Every ICMP message.
    pub fn all_icmp() -> Self {
        Self::new("icmp", -1, -1, "ALL ICMP")
    }

    /// Every ICMPv6 message.
    pub fn all_icmpv6() -> Self {
        Self::new("icmpv6", -1, -1, "ALL ICMPv6")
    }

    /// Every protocol and port.
    pub fn all_traffic() -> Self {
        Self { protocol: "-1", range: None, label: "ALL TRAFFIC".into(), description: None }
    }

    /// Gives the rules for it this description, in place of one that names the peer and the port.
    pub fn described(self, description: impl Into<Expr<String>>) -> Self {
        Self { description: description.into().given(), ..self }
    }

    pub(super) fn is_known(&self) -> bool {
        self.range.iter().all(|(first, last)| known(first).and(known(last)).is_some())
    }

    pub(super) fn check(&self, scope: &Scope) {
        if let Some((first, last)) = &self.range
            && let Some((first, last)) = known(first).zip(known(last))
            && matches!(self.protocol, "tcp" | "udp")
            && !(0 <= first && first <= last && last <= 65_535)
        {
            let label = &self.label;
            scope.error(format!("ports are from 0 to 65535, the lower one first, not {label}"));
        }
    }
}

/// The other end of a connection when it is not a construct of the app, such as a CIDR block.
#[derive(Clone, Debug)]
#[must_use]
pub struct Peer(pub(super) End);

#[derive(Clone, Debug)]
pub(super) enum End {
    Ipv4(Expr<String>),
    Ipv6(Expr<String>),
    PrefixList(Expr<String>),
    GroupId { id: Expr<String>, owner: Option<Expr<String>> },
    Group(SecurityGroupRef),
}

impl Peer {
    /// An IPv4 CIDR block, such as `10.0.0.0/16`.
    pub fn ipv4(cidr: impl Into<Expr<String>>) -> Self {
        Self(End::Ipv4(cidr.into()))
    }

    /// Every IPv4 address.
    pub fn any_ipv4() -> Self {
        Self::ipv4("0.0.0.0/0")
    }

    /// An IPv6 CIDR block, such as `2001:db8::/32`.
    pub fn ipv6(cidr: impl Into<Expr<String>>) -> Self {
        Self(End::Ipv6(cidr.into()))
    }

    /// Every IPv6 address.
    pub fn any_ipv6() -> Self {
        Self::ipv6("::/0")
    }

    /// The ranges of the prefix list with this id.
    pub fn prefix_list(id: impl Into<Expr<String>>) -> Self {
        Self(End::PrefixList(id.into()))
    }

    /// The security group with this id, whose own rules are left alone.
    pub fn security_group_id(id: impl Into<Expr<String>>) -> Self {
        Self(End::GroupId { id: id.into(), owner: None })
    }

    /// A security group of another account, in a peered VPC.
    pub fn security_group_of(
        account: impl Into<Expr<String>>,
        id: impl Into<Expr<String>>,
    ) -> Self {
        Self(End::GroupId { id: id.into(), owner: Some(account.into()) })
    }
}

impl End {
    /// What it is called in the ids and descriptions of rules.
    pub fn name(&self) -> Expr<String> {
        match self {
            Self::Ipv4(name) | Self::Ipv6(name) | Self::PrefixList(name) => name.clone(),
            Self::GroupId { id, .. } => id.clone(),
            Self::Group(group) => group.unique_id().into(),
        }
    }

    /// Its properties in a rule.
    pub fn properties(&self, is_inbound: bool) -> Vec<(String, Expr<String>)> {
        let side = if is_inbound { "Source" } else { "Destination" };
        let group = format!("{side}SecurityGroupId");
        match self {
            Self::Ipv4(cidr) => vec![("CidrIp".into(), cidr.clone())],
            Self::Ipv6(cidr) => vec![("CidrIpv6".into(), cidr.clone())],
            Self::PrefixList(id) => vec![(format!("{side}PrefixListId"), id.clone())],
            Self::GroupId { id, owner: Some(owner) } if is_inbound => {
                vec![(group, id.clone()), ("SourceSecurityGroupOwnerId".into(), owner.clone())]
            }
            Self::GroupId { id, .. } => vec![(group, id.clone())],
            Self::Group(other) => vec![(group, other.id())],
        }
    }

    pub fn check(&self, scope: &Scope) {
        match self {
            Self::Ipv4(cidr) => check_range::<Ipv4Addr>(scope, cidr, "IPv4", 32),
            Self::Ipv6(cidr) => check_range::<Ipv6Addr>(scope, cidr, "IPv6", 128),
            Self::GroupId { id, .. } => super::check_id(scope, id, "security group", "sg-"),
            Self::PrefixList(_) | Self::Group(_) => {}
        }
    }
}

fn check_range<A: std::str::FromStr>(scope: &Scope, cidr: &Expr<String>, family: &str, bits: u8) {
    let Some(cidr) = cidr.as_literal().filter(|text| !text.contains("{{resolve:")) else { return };
    let is_range = cidr.split_once('/').is_some_and(|(address, mask)| {
        address.parse::<A>().is_ok() && mask.parse().is_ok_and(|mask: u8| mask <= bits)
    });
    if cidr.parse::<A>().is_ok() {
        scope.error(format!("{cidr:?} has no mask; for that one address, write \"{cidr}/{bits}\""));
    } else if !is_range {
        scope.error(format!("{cidr:?} is not an {family} range in CIDR notation"));
    }
}
