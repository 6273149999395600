//! Load balancers and their listeners.

use super::{Query, text, texts};
use crate::json;

/// The placeholders are aws-cdk-lib's, since other lookups may be made with them.
const PLACEHOLDER: &str = "arn:aws:elasticloadbalancing:us-west-2:123456789012";

/// A load balancer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadBalancer {
    /// Its ARN.
    pub arn: String,
    /// Its host name.
    pub dns_name: String,
    /// The hosted zone to name in an alias record.
    pub hosted_zone_id: String,
    /// The id of its VPC.
    pub vpc_id: String,
    /// The ids of its security groups.
    pub security_group_ids: Vec<String>,
    /// `ipv4` or `dualstack`.
    pub ip_address_type: String,
}

fn load_balancer(kind: &str) -> Query<LoadBalancer> {
    let arn = format!("{PLACEHOLDER}:loadbalancer/{kind}/my-load-balancer/50dc6c495c0c9188");
    let placeholder = json!({
        "ipAddressType": "dualstack",
        "loadBalancerArn": arn,
        "loadBalancerCanonicalHostedZoneId": "Z3DZXE0EXAMPLE",
        "loadBalancerDnsName": "my-load-balancer-123456789012.us-west-2.elb.amazonaws.com",
        "securityGroupIds": ["sg-1234"],
        "vpcId": "vpc-12345",
    });
    Query::new("load-balancer", json!({ "loadBalancerType": kind }), placeholder, |_, found| {
        Some(LoadBalancer {
            arn: text(&found["loadBalancerArn"])?,
            dns_name: text(&found["loadBalancerDnsName"])?,
            hosted_zone_id: text(&found["loadBalancerCanonicalHostedZoneId"])?,
            vpc_id: text(&found["vpcId"])?,
            security_group_ids: texts(&found["securityGroupIds"]).unwrap_or_default(),
            ip_address_type: text(&found["ipAddressType"])?,
        })
    })
}

/// The one application load balancer with the ARN or the tags that are added to this query.
pub fn application_load_balancer() -> Query<LoadBalancer> {
    load_balancer("application")
}

/// The one network load balancer with the ARN or the tags that are added to this query.
pub fn network_load_balancer() -> Query<LoadBalancer> {
    load_balancer("network")
}

impl Query<LoadBalancer> {
    /// With this ARN.
    pub fn arn(self, arn: &str) -> Self {
        self.with(&["loadBalancerArn"], arn)
    }

    /// With this tag.
    pub fn tag(self, key: &str, value: &str) -> Self {
        self.appended(&["loadBalancerTags"], json!({ "key": key, "value": value }))
    }
}

/// A listener of a load balancer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listener {
    /// Its ARN.
    pub arn: String,
    /// Its port.
    pub port: u16,
    /// The ids of its load balancer's security groups.
    pub security_group_ids: Vec<String>,
}

fn listener(kind: &str) -> Query<Listener> {
    let name = "my-load-balancer/50dc6c495c0c9188/f2f7dc8efc522ab2";
    let placeholder = json!({
        "listenerArn": format!("{PLACEHOLDER}:listener/{kind}/{name}"),
        "listenerPort": 80,
        "securityGroupIds": ["sg-123456789012"],
    });
    let props = json!({ "loadBalancerType": kind });
    Query::new("load-balancer-listener", props, placeholder, |_, found| {
        Some(Listener {
            arn: text(&found["listenerArn"])?,
            port: found["listenerPort"].as_i64()?.try_into().ok()?,
            security_group_ids: texts(&found["securityGroupIds"]).unwrap_or_default(),
        })
    })
}

/// The one listener of an application load balancer that matches what is added to this query.
pub fn application_listener() -> Query<Listener> {
    listener("application")
}

/// The one listener of a network load balancer that matches what is added to this query.
pub fn network_listener() -> Query<Listener> {
    listener("network")
}

impl Query<Listener> {
    /// With this ARN.
    pub fn arn(self, arn: &str) -> Self {
        self.with(&["listenerArn"], arn)
    }

    /// Of the load balancer with this ARN.
    pub fn load_balancer_arn(self, arn: &str) -> Self {
        self.with(&["loadBalancerArn"], arn)
    }

    /// Of a load balancer with this tag.
    pub fn load_balancer_tag(self, key: &str, value: &str) -> Self {
        self.appended(&["loadBalancerTags"], json!({ "key": key, "value": value }))
    }

    /// On this port.
    pub fn port(self, port: u16) -> Self {
        self.with(&["listenerPort"], port)
    }

    /// With this protocol, such as `HTTPS`.
    pub fn protocol(self, protocol: &str) -> Self {
        self.with(&["listenerProtocol"], protocol)
    }
}
