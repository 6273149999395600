//! One instance.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use md5::{Digest, Md5};

use super::machine::metadata;
use super::{
    Connections, CpuCredits, Init, InstanceRef, InstanceType, Machine, MachineImage,
    MetadataOptions, Network, SESSION_POLICY, Selection, ShutdownBehavior, SubnetKind, SubnetRef,
    Subnets, Topology, iso_time, machine_setters, volume,
};
use crate::author::setters;
use crate::cfn::ec2::{self as cfn, instance as shape, launch_template};
use crate::iam::{InstanceProfileRef, RoleRef};
use crate::kms::KeyRef;
use crate::properties::{Properties, properties};
use crate::{Construct, Expr, Json, ResourceRef, Scope, json};

const SUM_TIMEOUTS: &str = "@aws-cdk/aws-ec2:ec2SumTImeoutEnabled";
const UNIQUE_TEMPLATE_NAME: &str = "@aws-cdk/aws-ec2:uniqueImdsv2TemplateName";

/// An EC2 instance, with a role and a security group of its own. It runs in the first of its
/// subnets, which are the private ones by default.
///
/// ```
/// use kumiki_cdk::ec2::{Architecture, Instance, MachineImage, Vpc};
/// use kumiki_cdk::{assertions::Template, prelude::*, s3};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", Vpc::new());
/// let image = MachineImage::amazon_linux_2023(Architecture::Arm64);
/// let server = stack.add("Server", Instance::new(&vpc, "t4g.small", image).session_manager(true));
/// server.user_data().add_commands(["dnf install -y nginx"]);
/// stack.add("Files", s3::Bucket::new()).grant_read(&server);
///
/// Template::of(&stack).has_properties("AWS::EC2::Instance", json!({ "InstanceType": "t4g.small" }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Instance {
    pub(super) vpc: Topology,
    pub(super) instance_type: InstanceType,
    pub(super) image: MachineImage,
    machine: Machine,
    properties: Properties<cfn::Instance>,
    name: Option<Expr<String>>,
    subnets: Option<Subnets>,
    availability_zone: Option<Expr<String>>,
    private_ip: Option<Expr<String>>,
    instance_profile: Option<InstanceProfileRef>,
    allow_all_outbound: Option<bool>,
    allow_all_ipv6_outbound: Option<bool>,
    session_manager: Option<bool>,
    user_data_causes_replacement: Option<bool>,
    signal_timeout: Option<Duration>,
    init: Option<Init>,
}

impl Instance {
    /// A new instance of this type, such as `"t3.micro"`.
    pub fn new(
        vpc: &impl Network,
        instance_type: impl Into<InstanceType>,
        image: MachineImage,
    ) -> Self {
        Self {
            vpc: vpc.topology(),
            instance_type: instance_type.into(),
            image,
            machine: Machine::default(),
            properties: Properties::default(),
            name: None,
            subnets: None,
            availability_zone: None,
            private_ip: None,
            instance_profile: None,
            allow_all_outbound: None,
            allow_all_ipv6_outbound: None,
            session_manager: None,
            user_data_causes_replacement: None,
            signal_timeout: None,
            init: None,
        }
    }

    machine_setters!();

    setters! {
        /// Its `Name` tag; its construct path by default.
        name: Into<Expr<String>>;
        /// The subnets that it may run in.
        subnets: Subnets;
        /// Runs it in the one of its subnets that is in this Availability Zone.
        availability_zone: Into<Expr<String>>;
        /// Its private IP address in the subnet.
        private_ip: Into<Expr<String>>;
        /// A profile of this app, in place of a role.
        instance_profile: Handle<InstanceProfileRef>;
        /// With `false`, its own security group allows only the outbound connections that you
        /// allow.
        allow_all_outbound: bool;
        /// Whether its own security group allows all outbound IPv6 traffic.
        allow_all_ipv6_outbound: bool;
        /// Whether its role gets the managed policy that Session Manager needs.
        session_manager: bool;
        /// Whether new user data replaces it. Otherwise it restarts, and does not run the script.
        user_data_causes_replacement: bool;
        /// Has CloudFormation wait this long for its [signal](super::UserData::add_signal_on_exit).
        signal_timeout: Duration;
        /// What `cfn-init` sets up on it. A change runs only on a new instance, so you may want
        /// `user_data_causes_replacement` too.
        init: Init;
    }

    properties! {
        /// Whether the source/destination check is on. Set it to false for an instance that
        /// forwards traffic, such as a router.
        source_dest_check: bool => source_dest_check;
        /// Whether its volumes get its tags when they are created.
        tag_volumes: bool => propagate_tags_to_volume_on_creation;
        /// Whether it is EBS-optimized.
        ebs_optimized: bool => ebs_optimized;
        /// Whether EC2 refuses to terminate it.
        termination_protection: bool => disable_api_termination;
        /// The instance-initiated shutdown behavior.
        shutdown_behavior: ShutdownBehavior => instance_initiated_shutdown_behavior;
        /// The credit option of a burstable instance type.
        cpu_credits: CpuCredits => credit_specification,
            |_| shape::CreditSpecification::new().cpu_credits(cpu_credits);
        /// Whether it can hibernate.
        hibernation: bool => hibernation_options,
            |_| shape::HibernationOptions::new().configured(hibernation);
        /// The name of its placement group.
        placement_group: Into<Expr<String>> => placement_group_name;
        /// How many IPv6 addresses it gets.
        ipv6_addresses: u32 => ipv6_address_count;
        /// The settings of its metadata service, in place of `require_imdsv2`.
        metadata: MetadataOptions => metadata_options,
            |scope| metadata!(scope, metadata, shape::MetadataOptions::new());
    }

    fn check(&self, scope: &Scope) {
        let is_burstable = |name: &str| ["t2", "t3", "t4g"].iter().any(|it| name.starts_with(it));
        let name = Expr::from(self.instance_type.clone());
        if self.properties.has("cpu_credits") && !name.as_literal().is_none_or(is_burstable) {
            scope.error("`cpu_credits` is for the burstable types: t2, t3, t3a and t4g");
        }
        if self.properties.has("metadata") && self.machine.require_imdsv2 {
            scope.error("with `metadata`, call its `require_tokens` in place of `require_imdsv2`");
        }
        if self.properties.has("ipv6_addresses") && self.machine.public_ip.is_some() {
            scope.error("call either `ipv6_addresses` or `public_ip`, not both");
        }
        if self.machine.block_devices.iter().any(|device| device.throughput_mibps.is_some()) {
            scope.error("CloudFormation cannot set the throughput of an instance's own volume");
        }
    }

    /// Its role, and the name of the profile that holds that.
    fn identity(&self, scope: &Scope) -> (RoleRef, Expr<String>) {
        if let Some(profile) = &self.instance_profile {
            match (profile.role(), &self.machine.role) {
                (Some(role), None) => return (role.clone(), profile.name()),
                (_, Some(_)) => scope.error("call either `instance_profile` or `role`, not both"),
                (None, _) => {
                    scope.error("the role of an existing profile is not known; call `role`")
                }
            }
        }
        let role = self.machine.role(scope);
        let profile = crate::cfn::iam::InstanceProfile::new([role.name()]);
        (role, scope.part("InstanceProfile", profile).reference())
    }

    fn subnet(&self, scope: &Scope, subnets: &Selection) -> SubnetRef {
        let mut candidates = subnets.subnets.clone();
        let mut is_sound = !candidates.is_empty() || subnets.is_reported;
        if let Some(zone) = &self.availability_zone {
            candidates.retain(|subnet| Json::from(&subnet.zone) == Json::from(zone));
            is_sound = candidates.len() == 1;
        }
        if !is_sound && !self.vpc.has_pending_zones() {
            let count = candidates.len();
            scope.error(format!(
                "its `subnets` and `availability_zone` leave {count} subnets, not one"
            ));
        }
        let stand_in = || SubnetRef::new("s-notfound", "az-notfound", SubnetKind::Private);
        candidates.into_iter().next().unwrap_or_else(stand_in)
    }

    fn creation_policy(&self, scope: &Scope) -> Option<Json> {
        let for_init = self.init.as_ref().map(|it| it.timeout.unwrap_or(Duration::from_secs(300)));
        let time = match self.signal_timeout.zip(for_init) {
            Some((own, for_init)) if scope.flag(SUM_TIMEOUTS) => own.saturating_add(for_init),
            _ => self.signal_timeout.or(for_init)?,
        };
        let timeout = iso_time(scope, "the signal timeout", time);
        Some(json!({ "ResourceSignal": { "Count": for_init.map(|_| 1), "Timeout": timeout } }))
    }

    fn placed(&self, subnet: &SubnetRef, groups: Expr<Vec<String>>) -> cfn::Instance {
        let resource = cfn::Instance::new().availability_zone(subnet.availability_zone());
        let address = self.private_ip.as_ref();
        let Some(is_public) = self.machine.public_ip else {
            return resource
                .private_ip_address(address)
                .security_group_ids(groups)
                .subnet_id(subnet.id());
        };
        let interface = shape::NetworkInterface::new("0").associate_public_ip_address(is_public);
        let interface =
            interface.group_set(groups).private_ip_address(address).subnet_id(subnet.id());
        resource.network_interfaces([interface])
    }
}

/// aws-cdk-lib sets this through a launch template, a change to which would replace the instance.
fn require_imdsv2(scope: &Scope, instance: &ResourceRef) {
    let options = launch_template::MetadataOptions::new().http_tokens("required");
    let data = launch_template::LaunchTemplateData::new().metadata_options(options);
    let template = scope.part("LaunchTemplate", cfn::LaunchTemplate::new(data));
    let name = if scope.flag(UNIQUE_TEMPLATE_NAME) {
        template.unique_id()
    } else {
        format!("{}LaunchTemplate", scope.node().id())
    };
    template.set_property("LaunchTemplateName", &name);
    let chosen = shape::LaunchTemplateSpecification::new(template.attr_latest_version_number());
    instance.set_property("LaunchTemplate", chosen.launch_template_name(name));
}

impl Construct for Instance {
    type Ref = InstanceRef;

    fn build(self, scope: &Scope) -> InstanceRef {
        self.check(scope);
        let machine = &self.machine;
        let outbound = [self.allow_all_outbound, self.allow_all_ipv6_outbound];
        let group = machine.group(scope, &self.vpc, outbound);
        scope.tag("Name", self.name.clone().unwrap_or_else(|| scope.path().into()));
        let (role, profile) = self.identity(scope);
        if self.session_manager == Some(true) {
            role.add_aws_managed_policy(SESSION_POLICY);
        }
        let os = self.image.os();
        let user_data = machine.user_data.clone().unwrap_or_else(|| self.image.empty_user_data());
        let subnets = self.vpc.select(scope, &self.subnets.clone().unwrap_or_default());
        machine.check_public_ip(scope, &self.vpc, &subnets);
        let group_ids = Rc::new(RefCell::new(vec![group.id()]));
        let all_ids = group_ids.clone();
        let devices = machine.devices(scope, |device| {
            let key = device.encryption_key.as_ref().map(KeyRef::arn);
            shape::BlockDeviceMapping::new(&device.name)
                .ebs(volume!(device, shape::Ebs::new().kms_key_id(key)))
                .no_device(device.is_suppressed.then(|| json!({})))
                .virtual_name(device.virtual_name.as_ref())
        });
        let subnet = self.subnet(scope, &subnets);
        let resource = self
            .placed(&subnet, scope.computed(move || all_ids.borrow().clone()))
            .block_device_mappings(devices)
            .iam_instance_profile(profile)
            .image_id(self.image.image_id(scope))
            .instance_type(self.instance_type.checked(scope))
            .key_name(machine.key_name.as_ref())
            .monitoring(machine.detailed_monitoring)
            .user_data(user_data.encoded(scope));
        let resource = scope.part("Resource", self.properties.apply(resource, scope)).resource();
        resource.depends_on(&role);
        if machine.public_ip == Some(true) {
            subnets.precede(&resource);
        }
        self.init.iter().for_each(|init| init.attach(&resource, &role, &user_data, Some(os)));
        resource.set_attribute("CreationPolicy", self.creation_policy(scope));
        if self.user_data_causes_replacement == Some(true) {
            let (own, script) = (resource.clone(), user_data.clone());
            resource.derive_logical_id(move |usual| {
                // A script that signals holds the very id that is being made.
                let (text, id) = (own.fingerprint(script.render()), own.resolve(own.logical_id()));
                let digest = Md5::digest(text.replace(id.as_str().unwrap_or(usual), usual));
                format!("{usual}{}", hex::encode(&digest[..8]))
            });
        }
        if machine.require_imdsv2 {
            require_imdsv2(scope, &resource);
        }
        let connections = Connections::new([group]);
        InstanceRef { scope: scope.clone(), resource, role, user_data, os, connections, group_ids }
    }
}
