//! One subnet, and its routes.

use super::SubnetRef;
use crate::cfn::ec2 as cfn;
use crate::properties::{Properties, properties};
use crate::{Construct, Expr, Scope};

/// Where a route sends its traffic. Each variant holds an id.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Router {
    /// An internet gateway or a virtual private gateway.
    Gateway(Expr<String>),
    /// An egress-only internet gateway, for IPv6.
    EgressOnlyGateway(Expr<String>),
    /// A NAT gateway.
    NatGateway(Expr<String>),
    /// A transit gateway.
    TransitGateway(Expr<String>),
    /// A connection to a peered VPC.
    Peering(Expr<String>),
    /// An instance.
    Instance(Expr<String>),
    /// A network interface.
    NetworkInterface(Expr<String>),
    /// A VPC endpoint, such as that of a firewall.
    Endpoint(Expr<String>),
}

/// An entry of a subnet's route table.
#[derive(Clone, Debug)]
#[must_use]
pub struct Route {
    router: Router,
    destination: Expr<String>,
    is_ipv6: bool,
    needs: Vec<Scope>,
}

impl Route {
    /// The default route of IPv4, through this router.
    pub fn via(router: Router) -> Self {
        Self { router, destination: "0.0.0.0/0".into(), is_ipv6: false, needs: Vec::new() }
    }

    /// Makes it the route to this IPv4 CIDR block.
    pub fn to(self, cidr: impl Into<Expr<String>>) -> Self {
        Self { destination: cidr.into(), is_ipv6: false, ..self }
    }

    /// Makes it the route to this IPv6 CIDR block.
    pub fn to_ipv6(self, cidr: impl Into<Expr<String>>) -> Self {
        Self { destination: cidr.into(), is_ipv6: true, ..self }
    }

    /// Makes it depend on this construct, such as the attachment of its gateway.
    pub fn after(mut self, construct: &Scope) -> Self {
        self.needs.push(construct.clone());
        self
    }

    pub(super) fn add_to(self, holder: &Scope, id: &str, table: Option<Expr<String>>) -> Scope {
        let route = cfn::Route::new(table);
        let route = if self.is_ipv6 {
            route.destination_ipv6_cidr_block(self.destination)
        } else {
            route.destination_cidr_block(self.destination)
        };
        let route = match self.router {
            Router::Gateway(id) => route.gateway_id(id),
            Router::EgressOnlyGateway(id) => route.egress_only_internet_gateway_id(id),
            Router::NatGateway(id) => route.nat_gateway_id(id),
            Router::TransitGateway(id) => route.transit_gateway_id(id),
            Router::Peering(id) => route.vpc_peering_connection_id(id),
            Router::Instance(id) => route.instance_id(id),
            Router::NetworkInterface(id) => route.network_interface_id(id),
            Router::Endpoint(id) => route.vpc_endpoint_id(id),
        };
        let route = holder.part(id, route);
        self.needs.iter().for_each(|need| route.depends_on(need));
        Scope::clone(&route)
    }
}

/// A subnet with a route table of its own, outside the layout of a [`Vpc`](super::Vpc). Pass it to
/// constructs with [`Subnets::only`](super::Subnets::only).
///
/// ```
/// use kumiki_cdk::ec2::{Route, Router, Subnet};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let way_out = Route::via(Router::TransitGateway("tgw-0a1b".into()));
/// let subnet = Subnet::new("vpc-0a1b", "eu-west-1a", "10.0.200.0/24").way_out("DefaultRoute", way_out);
/// stack.add("Extra", subnet);
///
/// Template::of(&stack).has_properties("AWS::EC2::Route", json!({ "TransitGatewayId": "tgw-0a1b" }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Subnet {
    properties: Properties<cfn::Subnet>,
    vpc_id: Expr<String>,
    zone: Expr<String>,
    cidr: Expr<String>,
    /// Each with its id, and whether what runs in the subnet waits for it.
    routes: Vec<(String, Route, bool)>,
    has_nat_gateway: bool,
}

impl Subnet {
    /// A new subnet of the VPC with this id.
    pub fn new(
        vpc_id: impl Into<Expr<String>>,
        availability_zone: impl Into<Expr<String>>,
        cidr: impl Into<Expr<String>>,
    ) -> Self {
        let (properties, routes, has_nat_gateway) = Default::default();
        let (vpc_id, zone, cidr) = (vpc_id.into(), availability_zone.into(), cidr.into());
        Self { properties, vpc_id, zone, cidr, routes, has_nat_gateway }
    }

    properties! {
        /// Whether instances in it get a public IPv4 address.
        map_public_ip_on_launch: bool => map_public_ip_on_launch;
        /// Its IPv6 CIDR block.
        ipv6_cidr: Into<Expr<String>> => ipv6_cidr_block;
        /// Whether network interfaces in it get an IPv6 address.
        assign_ipv6_address: bool => assign_ipv6_address_on_creation;
    }

    /// Adds a route under this id.
    pub fn route(mut self, id: impl Into<String>, route: Route) -> Self {
        self.routes.push((id.into(), route, false));
        self
    }

    /// Adds a route to the internet, which resources in the subnet then depend on. aws-cdk-lib's id
    /// for it is `DefaultRoute`.
    pub fn way_out(mut self, id: impl Into<String>, route: Route) -> Self {
        self.routes.push((id.into(), route, true));
        self
    }

    /// Whether it holds a NAT gateway, with an Elastic IP address.
    pub fn nat_gateway(self, has_nat_gateway: bool) -> Self {
        Self { has_nat_gateway, ..self }
    }
}

impl Construct for Subnet {
    type Ref = SubnetRef;

    fn build(self, scope: &Scope) -> SubnetRef {
        scope.tag("Name", scope.path());
        let resource =
            cfn::Subnet::new(&self.vpc_id).availability_zone(&self.zone).cidr_block(&self.cidr);
        let id = scope.part("Subnet", self.properties.apply(resource, scope)).reference();
        let table = scope.part("RouteTable", cfn::RouteTable::new(self.vpc_id)).reference();
        let association = cfn::SubnetRouteTableAssociation::new(&table, &id);
        let association = scope.part("RouteTableAssociation", association);
        let mut subnet = SubnetRef {
            id,
            zone: self.zone,
            kind: None,
            group: None,
            cidr: Some(self.cidr),
            route_table_id: Some(table),
            nat_gateway_id: None,
            scope: Some(scope.clone()),
            routes: vec![Scope::clone(&association)],
        };
        for (id, route, is_way_out) in self.routes {
            let route = route.add_to(scope, &id, subnet.route_table_id());
            subnet.routes.extend(is_way_out.then_some(route));
        }
        if self.has_nat_gateway {
            subnet.add_nat_gateway(None);
        }
        subnet
    }
}

/// These are for a subnet that this app makes.
impl SubnetRef {
    pub(super) fn add_way_out(&mut self, id: &str, route: Route) {
        let route = self.scope().map(|scope| route.add_to(scope, id, self.route_table_id()));
        self.routes.extend(route);
    }

    pub(super) fn add_nat_gateway(&mut self, allocation_id: Option<Expr<String>>) {
        let Some(scope) = self.scope() else { return };
        let own_address = || scope.part("EIP", cfn::EIP::new().domain("vpc")).attr_allocation_id();
        let gateway =
            cfn::NatGateway::new().allocation_id(allocation_id.unwrap_or_else(own_address));
        let gateway = scope.part("NATGateway", gateway.subnet_id(self.id()));
        self.routes.iter().for_each(|route| gateway.depends_on(route));
        self.nat_gateway_id = Some(gateway.reference());
    }
}
