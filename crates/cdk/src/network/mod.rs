//! VPCs, subnets and security groups as constructs share them, whichever crate they come from. This
//! module needs no Cargo feature, and the module `ec2` re-exports all of it.
//!
//! A construct that runs in a VPC takes any [`Network`] and a choice of [`Subnets`], and its handle
//! is [`Connectable`].
//!
//! ```
//! use kumiki_cdk::network::{Connectable, Port, SecurityGroup};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let database = stack.add("Database", SecurityGroup::existing("sg-0a1b2c3d"));
//! let servers = stack.add("Servers", SecurityGroup::existing("sg-4e5f6a7b"));
//! database.allow_port_from(&servers, Port::tcp(5432));
//!
//! Template::of(&stack).has_properties("AWS::EC2::SecurityGroupIngress", json!({ "ToPort": 5432 }));
//! ```

// These write untyped resources: the generated types of EC2 are too many to compile for every app.
mod connections;
mod group;
mod rules;
mod selection;
mod topology;
mod traffic;

pub use crate::lookup::SubnetKind;
pub use connections::{Connectable, Connections};
pub use group::{ExistingSecurityGroup, GroupOrId, SecurityGroup, SecurityGroupRef};
pub use selection::{Selection, Subnets};
pub use topology::{Network, SubnetRef, Topology};
pub use traffic::{Peer, Port};

pub(crate) use group::{GivenGroup, check_id};
