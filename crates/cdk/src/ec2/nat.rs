//! What gives a VPC's private subnets their way out.

use super::{Route, Router, SubnetKind, SubnetRef, Topology};
use crate::{Expr, Json, Scope};

/// What translates the addresses of a VPC's private subnets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Nat {
    /// NAT gateways, each with a new Elastic IP address.
    #[default]
    Gateways,
    /// NAT gateways with the Elastic IP addresses that have these allocation ids.
    GatewaysAt(Vec<Expr<String>>),
}

impl Nat {
    /// Puts a router in each of `hosts`, and routes each private subnet through the one in its own
    /// zone. The subnets of zones without one take the routers in turn.
    pub(super) fn build(self, scope: &Scope, vpc: &mut Topology, hosts: &[SubnetRef]) {
        let zone_of = |subnet: &SubnetRef| Json::from(&subnet.zone);
        let mut routers = Vec::new();
        for (index, host) in hosts.iter().enumerate() {
            let is_host = |subnet: &&mut SubnetRef| Json::from(&subnet.id) == Json::from(&host.id);
            let own = vpc.subnets.iter_mut().find(is_host);
            let Some(host) = own.filter(|subnet| subnet.kind == Some(SubnetKind::Public)) else {
                return scope.error("`nat_subnets` must choose public subnets of this VPC");
            };
            let address = match &self {
                Self::GatewaysAt(addresses) if addresses.len() < hosts.len() => {
                    let (needed, given) = (hosts.len(), addresses.len());
                    return scope.error(format!(
                        "{needed} NAT gateways need as many addresses, not {given}"
                    ));
                }
                Self::GatewaysAt(addresses) => Some(addresses[index].clone()),
                Self::Gateways => None,
            };
            host.add_nat_gateway(address);
            routers.push((zone_of(host), Router::NatGateway(host.nat_gateway_id().into())));
        }
        let mut in_turn = routers.iter().cycle();
        let private = vpc.subnets.iter_mut().filter(|it| it.kind == Some(SubnetKind::Private));
        for subnet in private {
            let near = routers.iter().rfind(|(zone, _)| *zone == zone_of(subnet));
            let Some((_, router)) = near.or_else(|| in_turn.next()) else {
                return scope.error("`nat_subnets` chooses no subnet");
            };
            subnet.add_way_out("DefaultRoute", Route::via(router.clone()));
        }
    }
}
