//! The groups of subnets that a VPC has in each of its zones.

use super::{Subnet, SubnetKind, SubnetRef};
use crate::author::setters;
use crate::{Expr, Maybe, Scope, intrinsics};

/// A group of subnets, one in each Availability Zone of a [`Vpc`](super::Vpc), like an entry of
/// `subnetConfiguration` in aws-cdk-lib.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubnetGroup {
    name: String,
    kind: SubnetKind,
    mask: Option<u8>,
    reserved: Option<bool>,
    map_public_ip_on_launch: Option<bool>,
    assign_ipv6_address: Option<bool>,
}

impl SubnetGroup {
    fn new(name: String, kind: SubnetKind) -> Self {
        let (mask, reserved, map_public_ip_on_launch, assign_ipv6_address) = Default::default();
        Self { name, kind, mask, reserved, map_public_ip_on_launch, assign_ipv6_address }
    }

    /// Subnets that reach the internet directly. The name is in their logical ids.
    pub fn public(name: impl Into<String>) -> Self {
        Self::new(name.into(), SubnetKind::Public)
    }

    /// Subnets that reach the internet through NAT.
    pub fn private(name: impl Into<String>) -> Self {
        Self::new(name.into(), SubnetKind::Private)
    }

    /// Subnets that reach nothing outside the VPC.
    pub fn isolated(name: impl Into<String>) -> Self {
        Self::new(name.into(), SubnetKind::Isolated)
    }

    setters! {
        /// The CIDR mask of each subnet, from 16 to 28. Groups without one share the address space
        /// that the others leave, so adding a group or an Availability Zone replaces their subnets.
        mask: u8;
        /// Whether it only keeps its addresses free, for subnets that are added later.
        reserved: bool;
        /// Whether instances in a public subnet get a public IPv4 address. They do by default,
        /// unless the VPC is dual-stack.
        map_public_ip_on_launch: bool;
        /// Whether network interfaces get an IPv6 address, as they do by default in a dual-stack VPC.
        assign_ipv6_address: bool;
    }

    fn check(&self, scope: &Scope, is_dual_stack: bool) {
        let name = &self.name;
        if self.map_public_ip_on_launch.is_some() && self.kind != SubnetKind::Public {
            scope.error(format!("{name:?} is not public, so it has no `map_public_ip_on_launch`"));
        }
        if self.assign_ipv6_address.is_some() && !is_dual_stack {
            scope.error(format!("{name:?} can assign IPv6 addresses only with `dual_stack(true)`"));
        }
    }
}

/// Each group in each zone, whether it is to be made or only reserved.
pub(super) struct Layout {
    pub groups: Vec<SubnetGroup>,
    /// A reserved zone is `None`.
    pub zones: Vec<Option<Expr<String>>>,
}

impl Layout {
    pub fn has(&self, kind: SubnetKind) -> bool {
        self.groups.iter().any(|group| group.kind == kind && group.reserved != Some(true))
    }

    pub fn masks(&self) -> Vec<Option<u8>> {
        self.groups.iter().flat_map(|group| vec![group.mask; self.zones.len()]).collect()
    }

    /// Adds the subnets. `ranges` go with the [masks](Self::masks), and `ipv6` is the VPC's block.
    pub fn build(
        &self,
        scope: &Scope,
        vpc_id: &Expr<String>,
        ranges: &[Expr<String>],
        ipv6: Option<&Expr<String>>,
    ) -> Vec<SubnetRef> {
        let ipv6_ranges = ipv6.map(|block| intrinsics::cidr(block, ranges.len() as u32, 64));
        let mut subnets = Vec::new();
        let groups = self.groups.iter().enumerate();
        for (number, group) in groups.filter(|(_, group)| group.reserved != Some(true)) {
            group.check(scope, ipv6.is_some());
            let (name, is_public) = (&group.name, group.kind == SubnetKind::Public);
            for (place, zone) in self.zones.iter().flatten().enumerate() {
                let index = number * self.zones.len() + place;
                let subnet = Subnet::new(vpc_id, zone, &ranges[index])
                    .map_public_ip_on_launch(
                        group.map_public_ip_on_launch.unwrap_or(is_public && ipv6.is_none()),
                    )
                    .ipv6_cidr(ipv6_ranges.as_ref().map(|all| all.select(index)))
                    .maybe(
                        ipv6.map(|_| group.assign_ipv6_address != Some(false)),
                        Subnet::assign_ipv6_address,
                    );
                let subnet = scope.part(format!("{name}Subnet{}", place + 1), subnet);
                // Lookups tell a VPC's groups by these tags.
                if let Some(resource) = subnet.scope().and_then(|scope| scope.child("Subnet")) {
                    resource.tag("aws-cdk:subnet-name", name);
                    resource.tag("aws-cdk:subnet-type", format!("{:?}", group.kind));
                }
                subnets.push(SubnetRef { kind: Some(group.kind), ..subnet.in_group(name) });
            }
        }
        subnets
    }
}
