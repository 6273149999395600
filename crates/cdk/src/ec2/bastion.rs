//! An instance to reach a VPC through.

use super::{
    Architecture, BlockDevice, Init, Instance, InstanceRef, InstanceType, MachineImage, Network,
    SecurityGroupRef, Subnets,
};
use crate::author::setters;
use crate::iam::Statement;
use crate::{Construct, Expr, Output, Scope};

const AMAZON_LINUX_2023: &str = "@aws-cdk/aws-ec2:bastionHostUseAmazonLinux2023ByDefault";

/// A `t3.nano` with Amazon Linux, in a private subnet, that Session Manager can open a shell or a
/// tunnel on. It takes no connections until you allow some. An output gives its id.
///
/// ```
/// use kumiki_cdk::ec2::{BastionHostLinux, Connectable, Port, SecurityGroup, Vpc};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", Vpc::new());
/// let bastion = stack.add("Bastion", BastionHostLinux::new(&vpc));
/// stack.add("Database", SecurityGroup::new(&vpc)).allow_port_from(&bastion, Port::tcp(5432));
///
/// Template::of(&stack).has_count("AWS::EC2::Instance", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct BastionHostLinux {
    instance: Instance,
    instance_type: Option<InstanceType>,
    image: Option<MachineImage>,
}

/// Writes setters that are the instance's own.
macro_rules! passed_on {
    ($($name:ident: $kind:ty;)*) => {$(
        #[doc = concat!("As [`Instance::", stringify!($name), "`].")]
        pub fn $name(self, $name: $kind) -> Self {
            Self { instance: self.instance.$name($name), ..self }
        }
    )*};
}

impl BastionHostLinux {
    /// A new bastion host in this VPC.
    pub fn new(vpc: &impl Network) -> Self {
        let image = MachineImage::amazon_linux_2(Architecture::X86_64);
        let instance = Instance::new(vpc, "t3.nano", image).name("BastionHost");
        Self { instance, instance_type: None, image: None }
    }

    setters! {
        /// Its type.
        instance_type: Into<InstanceType>;
        /// Its AMI. The default is Amazon Linux 2023 if the feature flag
        /// `bastionHostUseAmazonLinux2023ByDefault` is set, and otherwise Amazon Linux 2.
        image: MachineImage;
    }

    passed_on! {
        name: impl Into<Expr<String>>;
        subnets: Subnets;
        availability_zone: impl Into<Expr<String>>;
        security_group: &SecurityGroupRef;
        block_device: BlockDevice;
        init: Init;
        require_imdsv2: bool;
        user_data_causes_replacement: bool;
    }
}

impl Construct for BastionHostLinux {
    type Ref = InstanceRef;

    fn build(self, scope: &Scope) -> InstanceRef {
        let mut instance = self.instance;
        instance.instance_type = self.instance_type.unwrap_or(instance.instance_type);
        let architecture = instance.instance_type.architecture();
        instance.image = self.image.unwrap_or_else(|| {
            if scope.flag(AMAZON_LINUX_2023) {
                MachineImage::amazon_linux_2023(architecture)
            } else {
                MachineImage::amazon_linux_2(architecture)
            }
        });
        let mut host = scope.part("Resource", instance);
        let actions = ["ssmmessages:*", "ssm:UpdateInstanceInformation", "ec2messages:*"];
        host.role().add_to_policy(Statement::allow(actions).on("*"));
        let about = "Instance ID of the bastion host. Use this to connect via SSM Session Manager";
        scope.part("BastionHostId", Output::new(host.id()).description(about));
        host.scope = scope.clone();
        host
    }
}
