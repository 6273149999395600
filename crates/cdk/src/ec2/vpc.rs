//! A VPC, and its gateways.

use super::addresses::Addresses;
use super::layout::Layout;
use super::{
    Nat, Network, Route, Router, SecurityGroupRef, Selection, SubnetGroup, SubnetKind, SubnetRef,
    Subnets, Topology, default_group,
};
use crate::author::{handles, setters};
use crate::cfn::ec2 as cfn;
use crate::properties::named_values;
use crate::{Construct, Existing, Expr, Json, Scope};

const RESTRICT_DEFAULT_GROUP: &str = "@aws-cdk/aws-ec2:restrictDefaultSecurityGroup";
const EGRESS_ONLY_IF_PRIVATE: &str =
    "@aws-cdk/aws-ec2:requirePrivateSubnetsForEgressOnlyInternetGateway";

named_values! {
    /// The default tenancy of a VPC's instances.
    pub enum Tenancy {
        /// Hardware that is shared, unless an instance asks for its own.
        Shared = "default",
        /// Hardware that no other account uses.
        Dedicated = "dedicated",
    }
}

/// A VPC. By default it has the CIDR block `10.0.0.0/16` and uses three Availability Zones, each
/// with a public subnet, a NAT gateway and a private subnet. In a stack without an account and a
/// region, it uses two zones.
///
/// ```
/// use kumiki_cdk::ec2::{SubnetGroup, Vpc};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let groups = [SubnetGroup::public("Web").mask(24), SubnetGroup::isolated("Data").mask(28)];
/// stack.add("Vpc", Vpc::new().cidr("10.8.0.0/16").subnet_groups(groups));
///
/// Template::of(&stack).has_properties("AWS::EC2::Subnet", json!({ "CidrBlock": "10.8.2.16/28" }));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Vpc {
    addresses: Option<Addresses>,
    groups: Option<Vec<SubnetGroup>>,
    zones: Option<Vec<Expr<String>>>,
    name: Option<Expr<String>>,
    max_zones: Option<u8>,
    reserved_zones: Option<u8>,
    nat_gateways: Option<u8>,
    nat: Option<Nat>,
    nat_subnets: Option<Subnets>,
    internet_gateway: Option<bool>,
    dual_stack: Option<bool>,
    dns_hostnames: Option<bool>,
    dns_support: Option<bool>,
    tenancy: Option<Tenancy>,
    restrict_default_security_group: Option<bool>,
}

impl Vpc {
    /// A new VPC.
    pub fn new() -> Self {
        Self::default()
    }

    /// A VPC outside the app, from a lookup or a [`Topology`]. Constructs take those as they are;
    /// this gives the VPC a place in the tree, to add endpoints and flow logs to.
    pub fn existing(vpc: &impl Network) -> Existing<VpcRef> {
        let topology = vpc.topology();
        Existing::new(move |scope| VpcRef {
            scope: scope.clone(),
            topology: topology.clone(),
            internet_gateway_id: None,
            nat_group: None,
        })
    }

    /// Its CIDR block, from a /16 to a /28. It must be a literal, since it is divided into subnets
    /// at synthesis.
    pub fn cidr(self, cidr: impl Into<String>) -> Self {
        Self { addresses: Some(Addresses::Range(cidr.into())), ..self }
    }

    /// Takes a range with this mask from an IPAM pool. Each subnet group then needs a mask.
    pub fn ipam_pool(self, id: impl Into<Expr<String>>, mask: u8) -> Self {
        Self { addresses: Some(Addresses::Pool { id: id.into(), mask }), ..self }
    }

    /// Its groups of subnets. Addresses are given out in this order, so add new groups last.
    pub fn subnet_groups(self, groups: impl IntoIterator<Item = SubnetGroup>) -> Self {
        Self { groups: Some(groups.into_iter().collect()), ..self }
    }

    /// Uses these Availability Zones, in place of the region's first.
    pub fn zones(self, zones: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self { zones: Some(zones.into_iter().map(Into::into).collect()), ..self }
    }

    setters! {
        /// Its `Name` tag; its construct path by default.
        name: Into<Expr<String>>;
        /// The maximum number of Availability Zones that it uses, like `maxAzs`; three by default.
        max_zones: u8;
        /// Keeps addresses free for this many more Availability Zones.
        reserved_zones: u8;
        /// How many NAT gateways it has; one in each Availability Zone by default, and at most.
        /// With none, the default layout has isolated subnets in place of private ones.
        nat_gateways: u8;
        /// The NAT provider; NAT gateways by default.
        nat: Nat;
        /// The public subnets that the NAT gateways go in.
        nat_subnets: Subnets;
        /// With `false` it has no internet gateway, no NAT, and no routes to them.
        internet_gateway: bool;
        /// Whether it and its subnets also have IPv6 CIDR blocks, from Amazon's pool.
        dual_stack: bool;
        /// Whether instances with a public address get a public name; true by default.
        dns_hostnames: bool;
        /// Whether Amazon's DNS server answers in it; true by default.
        dns_support: bool;
        /// The default tenancy of its instances.
        tenancy: Tenancy;
        /// Whether a custom resource removes the rules of its default security group. The default
        /// is the feature flag `@aws-cdk/aws-ec2:restrictDefaultSecurityGroup`.
        restrict_default_security_group: bool;
    }

    fn layout(&self, scope: &Scope) -> Layout {
        let mut zones = scope.availability_zones();
        if let Some(wanted) = &self.zones {
            if self.max_zones.is_some() {
                scope.error("call either `zones` or `max_zones`, not both");
            }
            let known = zones.iter().filter(|zone| !is_placeholder(zone));
            let known: Vec<_> = known.filter_map(Expr::as_literal).collect();
            let is_unknown = |zone: &&str| !known.is_empty() && !known.contains(zone);
            if let Some(zone) = wanted.iter().filter_map(Expr::as_literal).find(is_unknown) {
                scope.error(format!("the region has no zone {zone:?}, only {}", known.join(", ")));
            }
            zones.clone_from(wanted);
        } else {
            zones.truncate(self.max_zones.unwrap_or(3).into());
        }
        let groups = self.groups.clone().unwrap_or_else(|| {
            let inner = match self.nat_gateways {
                Some(0) => SubnetGroup::isolated("Isolated"),
                _ => SubnetGroup::private("Private"),
            };
            vec![SubnetGroup::public("Public"), inner]
        });
        if zones.is_empty() && !groups.is_empty() {
            scope.error("subnets need at least one zone; for none, call `subnet_groups([])`");
        }
        let reserved = vec![None; self.reserved_zones.unwrap_or(0).into()];
        Layout { groups, zones: zones.into_iter().map(Some).chain(reserved).collect() }
    }

    /// The subnets that NAT goes in, if the VPC has NAT.
    fn nat_hosts(&self, scope: &Scope, layout: &Layout, vpc: &Topology) -> Option<Vec<SubnetRef>> {
        if matches!(self.nat, Some(Nat::Regional)) {
            if self.nat_gateways.is_some() || self.nat_subnets.is_some() {
                scope.error("a regional NAT gateway takes no `nat_gateways` and no `nat_subnets`");
            }
            return Some(Vec::new());
        }
        let usual = if layout.has(SubnetKind::Private) { usize::MAX } else { 0 };
        let count = self.nat_gateways.map_or(usual, usize::from).min(layout.zones.len());
        if count > 0 && !layout.has(SubnetKind::Public) {
            scope.error("NAT needs public subnets; add a public group, or call `nat_gateways(0)`");
            return None;
        }
        if count == 0 || self.internet_gateway == Some(false) {
            return None;
        }
        let choice = self.nat_subnets.clone().unwrap_or_else(Subnets::public);
        let mut hosts = vpc.select(scope, &choice).subnets;
        let is_unfit =
            |host: &SubnetRef| host.kind != Some(SubnetKind::Public) || host.scope.is_none();
        // While the zones are placeholders, a choice by zone finds nothing.
        if (hosts.is_empty() && !vpc.has_pending_zones()) || hosts.iter().any(is_unfit) {
            scope.error("`nat_subnets` must choose public subnets of this VPC");
            return None;
        }
        hosts.truncate(count);
        Some(hosts)
    }

    /// Adds the internet gateway and the routes to it, and gives its id.
    fn connect(&self, scope: &Scope, layout: &Layout, vpc: &mut Topology) -> Option<Expr<String>> {
        let is_needed = layout.has(SubnetKind::Public) || layout.has(SubnetKind::Private);
        if !is_needed || self.internet_gateway == Some(false) {
            return None;
        }
        let gateway = scope.part("IGW", cfn::InternetGateway::new());
        vpc.routes.push(Scope::clone(&gateway));
        let attachment = cfn::VPCGatewayAttachment::new(&vpc.id);
        let attachment = scope.part("VPCGW", attachment.internet_gateway_id(gateway.reference()));
        let route = Route::via(Router::Gateway(gateway.reference())).after(&attachment);
        for subnet in of_kind(vpc, SubnetKind::Public) {
            subnet.add_way_out("DefaultRoute", route.clone());
            if self.dual_stack == Some(true) {
                subnet.add_way_out("DefaultRoute6", route.clone().to_ipv6("::/0"));
            }
        }
        Some(gateway.reference())
    }
}

/// Whether this is one of the zones that a pending lookup gives.
fn is_placeholder(zone: &Expr<String>) -> bool {
    zone.as_literal().is_some_and(|name| name.starts_with("dummy1"))
}

impl Topology {
    /// Whether its zones are placeholders, so that a choice by zone cannot be judged yet.
    pub(super) fn has_pending_zones(&self) -> bool {
        self.is_pending || self.zones().iter().any(is_placeholder)
    }
}

fn of_kind(vpc: &mut Topology, kind: SubnetKind) -> impl Iterator<Item = &mut SubnetRef> {
    vpc.subnets.iter_mut().filter(move |subnet| subnet.kind == Some(kind))
}

fn connect_private_ipv6(scope: &Scope, vpc: &mut Topology) {
    if vpc.has(SubnetKind::Private) || !scope.flag(EGRESS_ONLY_IF_PRIVATE) {
        let gateway = scope.part("EIGW6", cfn::EgressOnlyInternetGateway::new(&vpc.id));
        let route = Route::via(Router::EgressOnlyGateway(gateway.reference())).to_ipv6("::/0");
        of_kind(vpc, SubnetKind::Private)
            .for_each(|it| it.add_way_out("DefaultRoute6", route.clone()));
    }
}

impl Construct for Vpc {
    type Ref = VpcRef;

    fn build(self, scope: &Scope) -> VpcRef {
        if self.dns_hostnames == Some(true) && self.dns_support == Some(false) {
            scope.error("`dns_hostnames` needs `dns_support`");
        }
        let addresses = self.addresses.clone().unwrap_or(Addresses::Range("10.0.0.0/16".into()));
        let block = addresses.block(scope);
        let resource = match &addresses {
            Addresses::Range(_) => cfn::VPC::new().cidr_block(block.text()),
            Addresses::Pool { id, mask } => {
                cfn::VPC::new().ipv4_ipam_pool_id(id).ipv4_netmask_length(*mask)
            }
        };
        let resource = resource
            .enable_dns_hostnames(self.dns_hostnames != Some(false))
            .enable_dns_support(self.dns_support != Some(false))
            .instance_tenancy(self.tenancy.unwrap_or(Tenancy::Shared));
        let resource = scope.part("Resource", resource);
        scope.tag("Name", self.name.clone().unwrap_or_else(|| scope.path().into()));

        let (id, cidr) = (resource.reference(), resource.attr_cidr_block());
        let ipv6 = (self.dual_stack == Some(true)).then(|| {
            let block = cfn::VPCCidrBlock::new(&id).amazon_provided_ipv6_cidr_block(true);
            scope.part("ipv6cidr", block)
        });
        let layout = self.layout(scope);
        let ranges = addresses.allocate(scope, block, &cidr, &layout.masks());
        let ipv6_range = ipv6.as_ref().map(|_| resource.attr_ipv6_cidr_blocks().select(0));
        let subnets = layout.build(scope, &id, &ranges, ipv6_range.as_ref());
        let mut topology = Topology::new(id, subnets).with_cidr(cidr);
        let internet_gateway_id = self.connect(scope, &layout, &mut topology);
        let hosts =
            self.nat_hosts(scope, &layout, &topology).filter(|_| internet_gateway_id.is_some());
        if hosts.is_none() && (self.nat.is_some() || self.nat_subnets.is_some()) {
            scope.warn("the VPC has no NAT, so `nat` and `nat_subnets` have no effect");
        }
        let nat = self.nat.unwrap_or_default();
        let nat_group = hosts.and_then(|hosts| nat.build(scope, &mut topology, &hosts));
        if let Some(block) = &ipv6 {
            topology
                .subnets
                .iter()
                .filter_map(SubnetRef::scope)
                .for_each(|it| it.depends_on(block));
            connect_private_ipv6(scope, &mut topology);
        }
        if self
            .restrict_default_security_group
            .unwrap_or_else(|| scope.flag(RESTRICT_DEFAULT_GROUP))
        {
            default_group::restrict(scope, &resource.attr_default_security_group());
        }
        VpcRef { scope: scope.clone(), topology, internet_gateway_id, nat_group }
    }
}

/// A handle to a VPC.
#[derive(Clone, Debug)]
pub struct VpcRef {
    scope: Scope,
    topology: Topology,
    internet_gateway_id: Option<Expr<String>>,
    nat_group: Option<SecurityGroupRef>,
}

handles!(VpcRef);

impl VpcRef {
    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.topology.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn_of("ec2", format!("vpc/{}", self.id()))
    }

    /// Its primary CIDR block. For an existing VPC whose CIDR block is not known, using this is an
    /// error.
    pub fn cidr(&self) -> Expr<String> {
        cidr_of(&self.topology)
    }

    /// The id of its internet gateway, if this app makes one.
    pub fn internet_gateway_id(&self) -> Option<Expr<String>> {
        self.internet_gateway_id.clone()
    }

    /// The security group of its NAT instances, if it has those.
    pub fn nat_security_group(&self) -> Option<&SecurityGroupRef> {
        self.nat_group.as_ref()
    }

    /// The subnets that `choice` asks for.
    pub fn subnets(&self, choice: Subnets) -> Selection {
        self.topology.select(self, &choice)
    }

    /// Adds a route to the table of each of these subnets, as the subnet's child `id`.
    pub fn add_route(&self, id: &str, subnets: Subnets, route: &Route) {
        for subnet in self.subnets(subnets).subnets {
            match subnet.scope() {
                Some(holder) => drop(route.clone().add_to(holder, id, subnet.route_table_id())),
                None => return self.error("only a subnet that this app makes can be given routes"),
            }
        }
    }
}

pub(super) fn cidr_of(vpc: &Topology) -> Expr<String> {
    let why = "the VPC's address range is not known; give it with `Topology::with_cidr`, or look \
        the VPC up again after `kumiki context --reset`";
    vpc.cidr.clone().unwrap_or_else(|| Json::invalid(why).cast())
}

impl Network for VpcRef {
    fn topology(&self) -> Topology {
        Topology { construct_id: Some(self.node().id()), ..self.topology.clone() }
    }
}
