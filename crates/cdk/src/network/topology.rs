//! What constructs need to know of a VPC, whoever made it.

use crate::lookup::{self, Answer, SubnetKind};
use crate::{Expr, Json, Scope};

/// A VPC, whether it was looked up or is made by a construct.
pub trait Network {
    /// Its id, addresses and subnets.
    fn topology(&self) -> Topology;

    /// Its id.
    fn vpc_id(&self) -> Expr<String> {
        self.topology().id
    }
}

/// A VPC's id, CIDR block and subnets. Create one yourself for a VPC that cannot be looked up:
///
/// ```
/// use kumiki_cdk::intrinsics::import_value;
/// use kumiki_cdk::network::{SubnetKind, SubnetRef, Topology};
///
/// let subnet = SubnetRef::new(import_value("SubnetA"), "eu-west-1a", SubnetKind::Private);
/// let vpc = Topology::new(import_value("VpcId"), [subnet]).with_cidr("10.0.0.0/16");
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Topology {
    /// The VPC's id.
    pub id: Expr<String>,
    /// Its primary CIDR block, if the app knows it.
    pub cidr: Option<Expr<String>>,
    /// Its subnets, ordered by subnet group.
    pub subnets: Vec<SubnetRef>,
    /// Whether this is the placeholder of a lookup, whose subnets say nothing of the real ones.
    pub is_pending: bool,
    /// What connects it to the internet, if this app makes that.
    #[cfg_attr(not(feature = "ec2"), allow(dead_code))]
    pub(crate) routes: Vec<Scope>,
    /// The id of its construct, if it was added to the app.
    #[cfg_attr(not(feature = "ecs"), allow(dead_code))]
    pub(crate) construct_id: Option<String>,
}

impl Topology {
    /// The VPC with this id and these subnets.
    pub fn new(id: impl Into<Expr<String>>, subnets: impl IntoIterator<Item = SubnetRef>) -> Self {
        let subnets = subnets.into_iter().collect();
        let (cidr, is_pending, routes, construct_id) = Default::default();
        Self { id: id.into(), cidr, subnets, is_pending, routes, construct_id }
    }

    /// Sets its primary CIDR block, from which an interface endpoint accepts connections.
    #[must_use]
    pub fn with_cidr(self, cidr: impl Into<Expr<String>>) -> Self {
        Self { cidr: cidr.into().given(), ..self }
    }

    /// Whether it has subnets of this kind.
    pub fn has(&self, kind: SubnetKind) -> bool {
        self.subnets.iter().any(|subnet| subnet.kind == Some(kind))
    }

    /// The Availability Zones that it has subnets in.
    pub fn zones(&self) -> Vec<Expr<String>> {
        let mut zones: Vec<Expr<String>> = Vec::new();
        for zone in self.subnets.iter().map(SubnetRef::availability_zone) {
            if !zones.iter().any(|known| is_same(known, &zone)) {
                zones.push(zone);
            }
        }
        zones
    }
}

pub(super) fn is_same(a: &Expr<String>, b: &Expr<String>) -> bool {
    Json::from(a) == Json::from(b)
}

/// A subnet of a [`Network`].
#[derive(Clone, Debug)]
pub struct SubnetRef {
    pub(crate) id: Expr<String>,
    pub(crate) zone: Expr<String>,
    pub(crate) kind: Option<SubnetKind>,
    pub(crate) group: Option<String>,
    pub(crate) cidr: Option<Expr<String>>,
    pub(crate) route_table_id: Option<Expr<String>>,
    pub(crate) nat_gateway_id: Option<Expr<String>>,
    pub(crate) scope: Option<Scope>,
    /// What gives it its way out. Whatever runs in it depends on these.
    pub(crate) routes: Vec<Scope>,
}

impl SubnetRef {
    /// The subnet with this id, which exists outside the app.
    pub fn new(
        id: impl Into<Expr<String>>,
        availability_zone: impl Into<Expr<String>>,
        kind: SubnetKind,
    ) -> Self {
        let (cidr, route_table_id, nat_gateway_id, scope, routes) = Default::default();
        let (id, zone) = (id.into(), availability_zone.into());
        let (kind, group) = (Some(kind), Some(format!("{kind:?}")));
        Self { id, zone, kind, group, cidr, route_table_id, nat_gateway_id, scope, routes }
    }

    /// Names the group that it is in, which is its kind by default.
    #[must_use]
    pub fn in_group(self, name: impl Into<String>) -> Self {
        Self { group: Some(name.into()), ..self }
    }

    /// Sets its CIDR block.
    #[must_use]
    pub fn with_cidr(self, cidr: impl Into<Expr<String>>) -> Self {
        Self { cidr: cidr.into().given(), ..self }
    }

    /// Gives its route table, which a gateway endpoint needs.
    #[must_use]
    pub fn with_route_table(self, id: impl Into<Expr<String>>) -> Self {
        Self { route_table_id: id.into().given(), ..self }
    }

    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its Availability Zone.
    pub fn availability_zone(&self) -> Expr<String> {
        self.zone.clone()
    }

    /// Whether it is public, private or isolated. A subnet that was added by itself, outside a
    /// VPC's subnet groups, has no kind.
    pub fn kind(&self) -> Option<SubnetKind> {
        self.kind
    }

    /// Its CIDR block, if the app knows it.
    pub fn cidr(&self) -> Option<Expr<String>> {
        self.cidr.clone()
    }

    /// The id of its route table, if the app knows it.
    pub fn route_table_id(&self) -> Option<Expr<String>> {
        self.route_table_id.clone()
    }

    /// The id of the NAT gateway that this app puts in it, if any.
    pub fn nat_gateway_id(&self) -> Option<Expr<String>> {
        self.nat_gateway_id.clone()
    }

    /// Its construct, if this app makes it. The resource is the child `Subnet`.
    pub fn scope(&self) -> Option<&Scope> {
        self.scope.as_ref()
    }
}

impl Network for Topology {
    fn topology(&self) -> Topology {
        self.clone()
    }
}

impl Network for lookup::Vpc {
    fn topology(&self) -> Topology {
        let subnets = self.subnets.iter().map(|subnet| {
            SubnetRef::new(&subnet.id, &subnet.availability_zone, subnet.kind)
                .in_group(&subnet.group)
                .with_cidr(&subnet.cidr)
                .with_route_table(&subnet.route_table_id)
        });
        Topology::new(&self.id, subnets).with_cidr(self.cidr.as_ref())
    }
}

impl<N: Network> Network for Answer<N> {
    fn topology(&self) -> Topology {
        Topology { is_pending: self.is_pending(), ..(**self).topology() }
    }
}

/// So that whatever once dereferenced to a `&lookup::Vpc` is a network.
macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<N: Network + ?Sized> Network for $pointer {
            fn topology(&self) -> Topology {
                (**self).topology()
            }
        }
    )*};
}

pointers!(&N, &mut N, Box<N>, std::rc::Rc<N>, std::sync::Arc<N>, std::cell::Ref<'_, N>);
