//! How constructs meet in a VPC, whichever crate made them.
//!
//! A construct that runs in a VPC takes any [`Network`], and its handle is [`Connectable`].
//!
//! ```
//! use kumiki_cdk::network::{Connectable, Port, SecurityGroupRef};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let database = stack.add("Database", SecurityGroupRef::existing("sg-0a1b2c3d"));
//! let servers = stack.add("Servers", SecurityGroupRef::existing("sg-4e5f6a7b"));
//! database.allow_from(&servers, Port::tcp(5432));
//!
//! Template::of(&stack).has_properties("AWS::EC2::SecurityGroupIngress", json!({ "ToPort": 5432 }));
//! ```

use crate::author::handles;
use crate::lookup::{self, Answer, SubnetKind};
use crate::{Existing, Expr, Json, Resource, Scope, json};

/// A VPC, whether it was looked up or is made by a construct.
pub trait Network {
    /// Its id.
    fn vpc_id(&self) -> Expr<String>;

    /// Its subnets of this kind.
    fn subnets_of(&self, kind: SubnetKind) -> Vec<Subnet>;
}

/// A subnet of a [`Network`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Subnet {
    /// Its id.
    pub id: Expr<String>,
    /// Its zone.
    pub availability_zone: Expr<String>,
    /// What gives it its way out, such as routes. Whatever runs in it depends on these.
    pub routes: Vec<Scope>,
}

impl Subnet {
    /// The subnet with this id, whose routes are there already.
    pub fn new(id: impl Into<Expr<String>>, availability_zone: impl Into<Expr<String>>) -> Self {
        Self { id: id.into(), availability_zone: availability_zone.into(), routes: Vec::new() }
    }
}

impl Network for lookup::Vpc {
    fn vpc_id(&self) -> Expr<String> {
        (&self.id).into()
    }

    fn subnets_of(&self, kind: SubnetKind) -> Vec<Subnet> {
        let subnets = self.subnets.iter().filter(|subnet| subnet.kind == kind);
        subnets.map(|subnet| Subnet::new(&subnet.id, &subnet.availability_zone)).collect()
    }
}

/// So that whatever once dereferenced to a `&lookup::Vpc` is a network.
macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<N: Network> Network for $pointer {
            fn vpc_id(&self) -> Expr<String> {
                (**self).vpc_id()
            }

            fn subnets_of(&self, kind: SubnetKind) -> Vec<Subnet> {
                (**self).subnets_of(kind)
            }
        }
    )*};
}

pointers!(Answer<N>, &N, Box<N>, std::rc::Rc<N>);

/// The traffic that a rule of a security group is about.
#[derive(Clone, Debug)]
pub struct Port {
    protocol: &'static str,
    range: Option<(Expr<i64>, Expr<i64>)>,
    /// What aws-cdk-lib calls it in the ids of rules.
    label: String,
}

impl Port {
    /// A TCP port.
    pub fn tcp(port: impl Into<Expr<i64>>) -> Self {
        let port = port.into();
        let known = Json::from(&port).as_i64();
        let label = known.map_or("{IndirectPort}".to_owned(), |port| port.to_string());
        Self { protocol: "tcp", range: Some((port.clone(), port)), label }
    }

    /// The TCP ports from `first` to `last`.
    pub fn tcp_range(first: u16, last: u16) -> Self {
        let label = format!("{first}-{last}");
        Self { protocol: "tcp", range: Some((first.into(), last.into())), label }
    }

    /// A UDP port.
    pub fn udp(port: impl Into<Expr<i64>>) -> Self {
        let tcp = Self::tcp(port);
        Self { protocol: "udp", label: format!("UDP {}", tcp.label), ..tcp }
    }

    /// Every protocol and port.
    pub fn all_traffic() -> Self {
        Self { protocol: "-1", range: None, label: "ALL TRAFFIC".into() }
    }
}

/// A security group that rules can be added to.
#[derive(Clone, Debug)]
pub struct SecurityGroupRef {
    scope: Scope,
    id: Expr<String>,
    limits_outbound: bool,
}

handles!(SecurityGroupRef);

impl SecurityGroupRef {
    /// For authors: the group with this id, whose rules are added below `scope`. It is taken to
    /// let all traffic out.
    pub fn new(scope: &Scope, id: impl Into<Expr<String>>) -> Self {
        Self { scope: scope.clone(), id: id.into(), limits_outbound: false }
    }

    /// The group with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<Self> {
        let id = id.into();
        Existing::new(move |scope| Self::new(scope, &id))
    }

    /// Says that it does not let all traffic out, so each connection from it needs a rule.
    #[must_use]
    pub fn limiting_outbound(self) -> Self {
        Self { limits_outbound: true, ..self }
    }

    /// Its id in EC2.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// A rule between two stacks goes into the stack of the group that asked for it, so that only
    /// that stack refers to the other.
    fn add_rule(&self, is_inbound: bool, peer: &Self, port: &Port, was_asked_by_peer: bool) {
        let (word, opposite) = if is_inbound { ("from", "to") } else { ("to", "from") };
        let description = format!("{word} {}:{}", peer.unique_id(), port.label);
        let (holder, id) = if was_asked_by_peer && self.stack().node() != peer.stack().node() {
            (peer, format!("{}:{} {opposite}", self.unique_id(), port.label))
        } else {
            (self, description.clone())
        };
        if holder.child(&id).is_some() || !(is_inbound || self.limits_outbound) {
            return;
        }
        let (first, last) = port.range.clone().unzip();
        let properties = json!({
            "Description": description,
            "DestinationSecurityGroupId": (!is_inbound).then_some(&peer.id),
            "FromPort": first,
            "GroupId": &self.id,
            "IpProtocol": port.protocol,
            "SourceSecurityGroupId": is_inbound.then_some(&peer.id),
            "ToPort": last,
        });
        // The generated types of EC2 are too many to compile for every function.
        let direction = if is_inbound { "Ingress" } else { "Egress" };
        holder
            .part(id, Resource::typed(&format!("AWS::EC2::SecurityGroup{direction}"), properties));
    }
}

impl From<&SecurityGroupRef> for Expr<String> {
    fn from(group: &SecurityGroupRef) -> Self {
        group.id()
    }
}

/// Something in a VPC, whose traffic security groups govern.
pub trait Connectable {
    /// Its groups. If it is in no VPC, it reports that and gives none.
    fn security_groups(&self) -> Vec<SecurityGroupRef>;

    /// The port that it serves on, if it has one.
    fn default_port(&self) -> Option<Port> {
        None
    }

    /// Lets `client` connect to it. Across stacks, the rules go into this one's.
    fn allow_from(&self, client: &dyn Connectable, port: Port) {
        for (own, other) in pairs(self.security_groups(), client) {
            own.add_rule(true, &other, &port, false);
            other.add_rule(false, &own, &port, true);
        }
    }

    /// Lets it connect to `server`. Across stacks, the rules go into this one's.
    fn allow_to(&self, server: &dyn Connectable, port: Port) {
        for (own, other) in pairs(self.security_groups(), server) {
            own.add_rule(false, &other, &port, false);
            other.add_rule(true, &own, &port, true);
        }
    }
}

fn pairs(
    own: Vec<SecurityGroupRef>,
    other: &dyn Connectable,
) -> impl Iterator<Item = (SecurityGroupRef, SecurityGroupRef)> {
    let others = other.security_groups();
    own.into_iter().flat_map(move |own| others.clone().into_iter().map(move |it| (own.clone(), it)))
}

impl Connectable for SecurityGroupRef {
    fn security_groups(&self) -> Vec<SecurityGroupRef> {
        vec![self.clone()]
    }
}
