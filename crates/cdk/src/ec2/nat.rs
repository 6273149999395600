//! What gives a VPC's private subnets their way out.

use super::{
    Connectable, Instance, InstanceType, MachineImage, Peer, Port, Route, Router, SecurityGroup,
    SecurityGroupRef, SubnetKind, SubnetRef, Subnets, Topology, UserData,
};
use crate::cfn::ec2 as cfn;
use crate::{Expr, Json, Scope};

/// aws-cdk-lib's commands. Others would restart the NAT instances of a ported app.
const FORWARDING: [&str; 8] = [
    "yum install iptables-services -y",
    "systemctl enable iptables",
    "systemctl start iptables",
    "echo \"net.ipv4.ip_forward=1\" > /etc/sysctl.d/custom-ip-forwarding.conf",
    "sudo sysctl -p /etc/sysctl.d/custom-ip-forwarding.conf",
    "sudo /sbin/iptables -t nat -A POSTROUTING -o $(route | awk '/^default/{print $NF}') -j MASQUERADE",
    "sudo /sbin/iptables -F FORWARD",
    "sudo service iptables save",
];

/// The NAT provider for a VPC's private subnets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Nat {
    /// NAT gateways, each with a new Elastic IP address.
    #[default]
    Gateways,
    /// NAT gateways with the Elastic IP addresses that have these allocation ids.
    GatewaysAt(Vec<Expr<String>>),
    /// One regional NAT gateway, which serves every Availability Zone and needs no public subnet.
    Regional,
    /// NAT instances of this type, running Amazon Linux 2023. They cost less than gateways and are
    /// less available. They take no traffic until you allow it on
    /// [`VpcRef::nat_security_group`](super::VpcRef::nat_security_group).
    Instances(InstanceType),
    /// NAT instances that accept traffic from every IPv4 address, as those of aws-cdk-lib do by
    /// default.
    OpenInstances(InstanceType),
}

/// A router, and the zone that it is in.
type Placed = (Json, Router);

impl Nat {
    /// Puts a router in each of `hosts`, and routes the private subnets through them. It gives the
    /// security group of the routers, if they have one.
    pub(super) fn build(
        &self,
        scope: &Scope,
        vpc: &mut Topology,
        hosts: &[SubnetRef],
    ) -> Option<SecurityGroupRef> {
        let (routers, group) = match self {
            Self::Gateways => (gateways(scope, vpc, hosts, None), None),
            Self::GatewaysAt(addresses) => (gateways(scope, vpc, hosts, Some(addresses)), None),
            Self::Regional => (vec![regional(scope, vpc)], None),
            Self::Instances(kind) | Self::OpenInstances(kind) => {
                let group = SecurityGroup::new(vpc).description("Security Group for NAT instances");
                let group = scope.part("NatSecurityGroup", group);
                if matches!(self, Self::OpenInstances(_)) {
                    group.allow_port_from(&Peer::any_ipv4(), Port::all_traffic());
                }
                (
                    hosts.iter().filter_map(|host| instance(vpc, host, kind, &group)).collect(),
                    Some(group),
                )
            }
        };
        // A subnet uses the router in its own zone. Those in zones without one take them in turn.
        let mut in_turn = routers.iter().cycle();
        for subnet in vpc.subnets.iter_mut().filter(|it| it.kind == Some(SubnetKind::Private)) {
            let near = routers.iter().rfind(|(zone, _)| *zone == Json::from(&subnet.zone));
            if let Some((_, router)) = near.or_else(|| in_turn.next()) {
                subnet.add_way_out("DefaultRoute", Route::via(router.clone()));
            }
        }
        group
    }
}

fn gateways(
    scope: &Scope,
    vpc: &mut Topology,
    hosts: &[SubnetRef],
    addresses: Option<&[Expr<String>]>,
) -> Vec<Placed> {
    if let Some(given) = addresses.map(<[_]>::len).filter(|given| *given < hosts.len()) {
        scope.error(format!("{} NAT gateways need as many addresses, not {given}", hosts.len()));
    }
    let place = |(index, host): (usize, &SubnetRef)| {
        let host = vpc.subnets.iter_mut().find(|it| Json::from(&it.id) == Json::from(&host.id))?;
        host.add_nat_gateway(addresses.and_then(|all| all.get(index)).cloned());
        Some((Json::from(&host.zone), Router::NatGateway(host.nat_gateway_id()?)))
    };
    hosts.iter().enumerate().filter_map(place).collect()
}

fn regional(scope: &Scope, vpc: &Topology) -> Placed {
    let gateway = cfn::NatGateway::new().availability_mode("regional").connectivity_type("public");
    let gateway = scope.part("RegionalNatGateway", gateway.vpc_id(&vpc.id));
    vpc.routes.iter().for_each(|route| gateway.depends_on(route));
    (Json::default(), Router::NatGateway(gateway.attr_nat_gateway_id()))
}

fn instance(
    vpc: &Topology,
    host: &SubnetRef,
    kind: &InstanceType,
    group: &SecurityGroupRef,
) -> Option<Placed> {
    let instance =
        Instance::new(vpc, kind.clone(), MachineImage::amazon_linux_2023(kind.architecture()))
            .subnets(Subnets::only([host]))
            .security_group(group)
            .source_dest_check(false)
            .user_data(&UserData::linux().with(FORWARDING));
    let instance = host.scope()?.part("NatInstance", instance);
    Some((Json::from(&host.zone), Router::Instance(instance.id())))
}
