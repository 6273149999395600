//! VPCs and EC2 instances. It needs the Cargo feature `ec2`.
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
mod bastion;
mod block_device;
mod default_group;
mod endpoint;
mod flow_log;
mod image;
mod init;
mod instance;
mod instance_handle;
mod instance_type;
mod key_pair;
mod launch_template;
mod layout;
mod machine;
mod nat;
mod subnet;
mod user_data;
mod vpc;

pub use crate::network::*;
pub use bastion::BastionHostLinux;
pub use block_device::{BlockDevice, VolumeType};
pub use endpoint::{EndpointRef, GatewayEndpoint, GatewayService, InterfaceEndpoint};
pub use flow_log::{FlowLog, FlowLogFiles, FlowLogRef, Traffic};
pub use image::{MachineImage, OperatingSystem};
pub use init::Init;
pub use instance::Instance;
pub use instance_handle::InstanceRef;
pub use instance_type::{Architecture, InstanceType};
pub use key_pair::{KeyFormat, KeyPair, KeyPairRef, KeyType};
pub use launch_template::{LaunchTemplate, LaunchTemplateRef, Spot, SpotInterruption};
pub use layout::SubnetGroup;
pub use machine::{CpuCredits, MetadataOptions, ShutdownBehavior};
pub use nat::Nat;
pub use subnet::{Route, Router, Subnet};
pub use user_data::UserData;
pub use vpc::{Tenancy, Vpc, VpcRef};

pub(crate) use block_device::volume;
#[cfg(feature = "autoscaling")]
pub(crate) use launch_template::GENERATE_LAUNCH_TEMPLATE;
pub(crate) use machine::{Machine, SESSION_POLICY, iso_time, machine_setters};
