//! Application and network load balancers. It needs the Cargo feature `elasticloadbalancingv2`.
//!
//! A load balancer has listeners, a listener has actions and rules, and these forward to target
//! groups. A [`Target`] that has security groups, such as a service, gets rules that allow traffic
//! from the application load balancers in front of it.
//!
//! ```
//! use kumiki_cdk::elasticloadbalancingv2::*;
//! use kumiki_cdk::{assertions::Template, ec2, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let vpc = stack.add("Vpc", ec2::Vpc::new());
//! let balancer = stack.add("Web", ApplicationLoadBalancer::new(&vpc).internet_facing(true));
//! let listener = balancer.add_listener("Http", ApplicationListener::new().port(80));
//! let servers = ApplicationTargetGroup::new().port(8080).target(&IpTarget::new("10.0.200.7"));
//! listener.add_targets("Servers", servers.health_check(HealthCheck::new().path("/up")));
//!
//! let expected = json!({ "HealthCheckPath": "/up", "TargetType": "ip" });
//! Template::of(&stack).has_properties("AWS::ElasticLoadBalancingV2::TargetGroup", expected);
//! ```

mod action;
mod application;
mod attributes;
mod authentication;
mod balancer;
mod existing;
mod group;
mod group_handle;
mod health;
mod listener;
mod listener_handle;
mod logs;
#[cfg(feature = "cloudwatch")]
mod metrics;
mod network;
mod rule;
mod target;
mod values;

pub use action::{Action, FixedResponse, Redirect};
pub use application::{ApplicationLoadBalancer, ApplicationLoadBalancerRef};
pub use authentication::{Authentication, Unauthenticated};
pub use existing::ExistingLoadBalancer;
pub use group::{ApplicationTargetGroup, NetworkTargetGroup};
pub use group_handle::TargetGroupRef;
pub use health::HealthCheck;
pub use listener::{ApplicationListener, NetworkListener};
pub use listener_handle::{ApplicationListenerRef, NetworkListenerRef};
pub use network::{NetworkLoadBalancer, NetworkLoadBalancerRef};
pub use rule::{Condition, Rule, RuleRef};
pub use target::{InstanceTarget, IpTarget, Registration, Target};
pub use values::{
    Algorithm, AlpnPolicy, ApplicationProtocol, ClientRouting, DesyncMitigation, ForwardedFor,
    HealthProtocol, IpAddressType, NetworkProtocol, ProtocolVersion, SslPolicy, TargetType,
};

use crate::cfn::elasticloadbalancingv2 as cfn;
