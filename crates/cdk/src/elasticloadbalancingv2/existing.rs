//! Load balancers that exist outside the app.

use super::IpAddressType;
use super::balancer::{Balancer, full_name_in};
use crate::author::{arn_name, setters};
use crate::lookup::{self, Query};
use crate::network::{Connections, Network, SecurityGroup, SecurityGroupRef, Topology};
use crate::{Construct, Expr, Maybe, Scope};

/// A load balancer that exists outside the app. Adding it returns the handle `R` and creates
/// nothing.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ExistingLoadBalancer<R> {
    arn: Expr<String>,
    /// The id of each security group's construct, and the group's own id.
    groups: Vec<(String, Expr<String>)>,
    allows_all_outbound: Option<bool>,
    dns: Option<(Expr<String>, Expr<String>)>,
    vpc: Option<Topology>,
    handle: fn(Balancer) -> R,
}

impl<R> ExistingLoadBalancer<R> {
    pub(super) fn new(arn: Expr<String>, handle: fn(Balancer) -> R) -> Self {
        Self { arn, groups: Vec::new(), allows_all_outbound: None, dns: None, vpc: None, handle }
    }

    pub(super) fn group(mut self, child: String, id: Expr<String>) -> Self {
        self.groups.push((child, id));
        self
    }

    setters! {
        /// Whether its security groups allow all outbound traffic, as is assumed. If not, each
        /// target adds a rule to them.
        allows_all_outbound: bool;
    }

    /// Its host name and hosted zone, which an alias record needs.
    pub fn dns(
        self,
        name: impl Into<Expr<String>>,
        hosted_zone_id: impl Into<Expr<String>>,
    ) -> Self {
        Self { dns: Some((name.into(), hosted_zone_id.into())), ..self }
    }

    /// Its VPC, which its listeners' `add_targets` needs.
    pub fn vpc(self, vpc: &impl Network) -> Self {
        Self { vpc: Some(vpc.topology()), ..self }
    }
}

impl<R> Construct for ExistingLoadBalancer<R> {
    type Ref = R;

    fn build(self, scope: &Scope) -> R {
        let groups = self.groups.into_iter().map(|(child, id)| {
            let group = SecurityGroup::existing(id);
            scope.part(
                child,
                group.maybe(self.allows_all_outbound, |it, all| it.allow_all_outbound(all)),
            )
        });
        let balancer = outside(scope, self.arn, Connections::new(groups));
        (self.handle)(Balancer { dns: self.dns, vpc: self.vpc, ..balancer })
    }
}

fn outside(scope: &Scope, arn: Expr<String>, connections: Connections) -> Balancer {
    // For its report of what is no ARN.
    arn_name(scope, &arn);
    let name = match arn.as_literal() {
        Some(arn) => arn.split('/').nth(2).unwrap_or_default().into(),
        None => arn.split("/").select(2),
    };
    Balancer {
        scope: scope.clone(),
        full_name: full_name_in(&arn),
        name,
        arn,
        dns: None,
        vpc: None,
        ip_address_type: None,
        connections,
        attributes: None,
    }
}

/// `suffix` ends the id of a security group's construct, given the group's place and its id.
pub(super) fn look_up(
    scope: &Scope,
    query: Query<lookup::LoadBalancer>,
    suffix: fn(usize, &str) -> String,
) -> Balancer {
    let found = scope.lookup(query);
    let vpc = scope.lookup(lookup::vpc().id(&found.vpc_id));
    let groups = found.security_group_ids.iter().enumerate();
    let groups = groups.map(|(index, id)| look_up_group(scope, &suffix(index, id), id));
    let ip_address_type = match found.ip_address_type.as_str() {
        "dualstack" => IpAddressType::DualStack,
        "dualstack-without-public-ipv4" => IpAddressType::DualStackWithoutPublicIpv4,
        _ => IpAddressType::Ipv4,
    };
    Balancer {
        dns: Some(((&found.dns_name).into(), (&found.hosted_zone_id).into())),
        vpc: Some(vpc.topology()),
        ip_address_type: Some(ip_address_type),
        ..outside(scope, (&found.arn).into(), Connections::new(groups))
    }
}

pub(super) fn look_up_group(scope: &Scope, suffix: &str, id: &str) -> SecurityGroupRef {
    let group = SecurityGroup::looked_up(&scope.lookup(lookup::security_group(id)));
    scope.part(format!("SecurityGroup-{suffix}"), group)
}
