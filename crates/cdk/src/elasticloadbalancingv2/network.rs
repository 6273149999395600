//! Network load balancers.

use super::balancer::{Balancer, Settings, shared_handle, shared_setters};
use super::{
    ClientRouting, ExistingLoadBalancer, IpAddressType, NetworkListener, NetworkListenerRef, cfn,
    existing,
};
use crate::author::setters;
use crate::lookup::{self, Query};
use crate::network::{Network, SecurityGroupRef, Subnets, Topology};
use crate::s3::BucketRef;
use crate::{Construct, Existing, Expr, Scope};

const GROUP_BY_DEFAULT: &str =
    "@aws-cdk/aws-elasticloadbalancingv2:networkLoadBalancerWithSecurityGroupByDefault";

/// A load balancer for TCP, TLS and UDP.
///
/// With the feature flag `networkLoadBalancerWithSecurityGroupByDefault` it gets a security group,
/// which lets nothing through until you allow its clients and its targets.
///
/// ```
/// use kumiki_cdk::elasticloadbalancingv2::*;
/// use kumiki_cdk::{assertions::Template, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", ec2::Vpc::new());
/// let balancer = stack.add("Mail", NetworkLoadBalancer::new(&vpc).cross_zone(true));
/// let listener = balancer.add_listener("Smtp", NetworkListener::new(25));
/// let relay = NetworkTargetGroup::new(2525).target(&IpTarget::new("10.0.200.7"));
/// listener.add_targets("Relay", relay);
///
/// let expected = json!({ "Port": 25, "Protocol": "TCP" });
/// Template::of(&stack).has_properties("AWS::ElasticLoadBalancingV2::Listener", expected);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct NetworkLoadBalancer {
    vpc: Topology,
    settings: Settings,
    own_security_group: Option<bool>,
    filter_private_link: Option<bool>,
    ipv6_source_nat: Option<bool>,
    client_routing: Option<ClientRouting>,
    zonal_shift: Option<bool>,
}

impl NetworkLoadBalancer {
    /// A new one in this VPC.
    pub fn new(vpc: &impl Network) -> Self {
        Self {
            vpc: vpc.topology(),
            settings: Settings::default(),
            own_security_group: None,
            filter_private_link: None,
            ipv6_source_nat: None,
            client_routing: None,
            zonal_shift: None,
        }
    }

    /// The one with this ARN and the security groups with these ids, which exist outside the app.
    pub fn existing(
        arn: impl Into<Expr<String>>,
        security_group_ids: &[Expr<String>],
    ) -> ExistingLoadBalancer<NetworkLoadBalancerRef> {
        let existing = ExistingLoadBalancer::new(arn.into(), NetworkLoadBalancerRef);
        security_group_ids.iter().enumerate().fold(existing, |existing, (index, id)| {
            existing.group(format!("SecurityGroup-{index}"), id.clone())
        })
    }

    /// The one that [`lookup::network_load_balancer`] finds, with its VPC and security groups.
    pub fn lookup(query: Query<lookup::LoadBalancer>) -> Existing<NetworkLoadBalancerRef> {
        Existing::new(move |scope| {
            let suffix = |index: usize, _: &str| index.to_string();
            NetworkLoadBalancerRef(existing::look_up(scope, query.clone(), suffix))
        })
    }

    shared_setters!();

    setters! {
        /// Whether it gets a security group if it is given none, whatever the feature flag says.
        /// One that was created without a group cannot be given one later.
        own_security_group: bool;
        /// Whether its security groups apply to traffic from PrivateLink; true by default.
        filter_private_link: bool;
        /// Whether it uses an IPv6 prefix for source NAT, which UDP on a dual-stack one needs.
        ipv6_source_nat: bool;
        /// Which Availability Zone's address a client in the VPC gets.
        client_routing: ClientRouting;
        /// Whether zonal shift is enabled, so that Application Recovery Controller may move its
        /// traffic away from an Availability Zone.
        zonal_shift: bool;
    }
}

impl Construct for NetworkLoadBalancer {
    type Ref = NetworkLoadBalancerRef;

    fn build(self, scope: &Scope) -> NetworkLoadBalancerRef {
        if self.settings.ip_address_type == Some(IpAddressType::DualStackWithoutPublicIpv4) {
            scope.error("`DualStackWithoutPublicIpv4` is for application load balancers");
        }
        if self.own_security_group.is_some() && !self.settings.security_groups.is_empty() {
            scope.error("call either `security_group` or `own_security_group`, not both");
        }
        let switch = |is_on| if is_on { "on" } else { "off" };
        let resource = cfn::LoadBalancer::new()
            .r#type("network")
            .enable_prefix_for_ipv6_source_nat(self.ipv6_source_nat.map(switch))
            .enforce_security_group_inbound_rules_on_private_link_traffic(
                self.filter_private_link.map(switch),
            );
        let needs_group = self.own_security_group.unwrap_or_else(|| scope.flag(GROUP_BY_DEFAULT));
        let balancer = self.settings.build(scope, self.vpc, resource, needs_group);
        if let Some(attributes) = &balancer.attributes {
            attributes.set("dns_record.client_routing_policy", self.client_routing);
            attributes.set("zonal_shift.config.enabled", self.zonal_shift);
        }
        NetworkLoadBalancerRef(balancer)
    }
}

/// A handle to a network load balancer.
#[derive(Clone, Debug)]
pub struct NetworkLoadBalancerRef(pub(super) Balancer);

shared_handle!(NetworkLoadBalancerRef);

impl NetworkLoadBalancerRef {
    /// Adds a listener.
    #[track_caller]
    pub fn add_listener(
        &self,
        id: impl AsRef<str>,
        listener: NetworkListener,
    ) -> NetworkListenerRef {
        self.add(id, listener.load_balancer(self))
    }

    /// Logs the connections of its TLS listeners in this bucket, under a prefix that may be empty.
    /// The stack must have a region.
    pub fn log_access(&self, bucket: &BucketRef, prefix: &str) {
        self.0.log("access_logs", bucket, prefix);
    }
}
