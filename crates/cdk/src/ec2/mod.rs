//! Networks and servers. It needs the feature `ec2`.
//!
//! ```
//! use kumiki_cdk::ec2::{Connectable, Peer, Port, SecurityGroup, Vpc};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let vpc = stack.add("Vpc", Vpc::new().max_zones(2).nat_gateways(1));
//! let web = stack.add("Web", SecurityGroup::new(&vpc));
//! web.allow_port_from(&Peer::any_ipv4(), Port::tcp(443));
//!
//! Template::of(&stack).has_count("AWS::EC2::Subnet", 4).has_count("AWS::EC2::NatGateway", 1);
//! ```

mod addresses;
mod default_group;
mod instance_type;
mod layout;
mod nat;
mod subnet;
mod vpc;

pub use crate::network::*;
pub use instance_type::{Architecture, InstanceType};
pub use layout::SubnetGroup;
pub use nat::Nat;
pub use subnet::{Route, Router, Subnet};
pub use vpc::{Tenancy, Vpc, VpcRef};
