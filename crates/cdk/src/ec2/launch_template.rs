//! The settings that instances are launched with.

use super::machine::metadata;
use super::{
    Connectable, Connections, CpuCredits, InstanceType, Machine, MachineImage, MetadataOptions,
    OperatingSystem, SecurityGroupRef, ShutdownBehavior, UserData, machine_setters, volume,
};
use crate::author::{handles, setters};
use crate::cfn::ec2::{self as cfn, launch_template as shape};
use crate::iam::{InstanceProfileRef, RoleRef};
use crate::kms::KeyRef;
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Existing, Expr, Scope};

pub(crate) const GENERATE_LAUNCH_TEMPLATE: &str =
    "@aws-cdk/aws-autoscaling:generateLaunchTemplateInsteadOfLaunchConfig";
const DEFAULT_USER_DATA: &str = "@aws-cdk/aws-ec2:launchTemplateDefaultUserData";

named_values! {
    /// What happens to a Spot Instance when EC2 needs it back.
    pub enum SpotInterruption {
        /// It is terminated.
        Terminate = "terminate",
        /// It is stopped.
        Stop = "stop",
        /// It hibernates.
        Hibernate = "hibernate",
    }
}

/// The options of a Spot Instance request.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Spot {
    max_price: Option<f64>,
    interruption: Option<SpotInterruption>,
    persistent: Option<bool>,
}

impl Spot {
    /// One request, for up to the on-demand price.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The most that an hour may cost, in US dollars.
        max_price: f64;
        /// What happens to an instance when EC2 needs it back.
        interruption: SpotInterruption;
        /// Whether the request is made again after an interruption.
        persistent: bool;
    }

    fn options(self) -> shape::InstanceMarketOptions {
        let has_terms =
            self.max_price.is_some() || self.interruption.is_some() || self.persistent.is_some();
        let terms = shape::SpotOptions::new()
            .instance_interruption_behavior(self.interruption)
            .max_price(self.max_price)
            .spot_instance_type(
                self.persistent.map(|it| if it { "persistent" } else { "one-time" }),
            );
        shape::InstanceMarketOptions::new()
            .market_type("spot")
            .spot_options(has_terms.then_some(terms))
    }
}

/// A launch template. It has no role and no security group unless it is given them. Its tags reach
/// the instances and volumes that are made from it.
///
/// ```
/// use kumiki_cdk::ec2::{Architecture, BlockDevice, LaunchTemplate, MachineImage};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let template = LaunchTemplate::new()
///     .instance_type("m7g.large")
///     .image(MachineImage::amazon_linux_2023(Architecture::Arm64))
///     .block_device(BlockDevice::ebs("/dev/xvda", 50).encrypted(true));
/// stack.add("Workers", template.require_imdsv2(true));
///
/// Template::of(&stack).has_count("AWS::EC2::LaunchTemplate", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct LaunchTemplate {
    pub(crate) machine: Machine,
    /// The ARN of a profile that holds the machine's role already.
    pub(crate) profile_arn: Option<Expr<String>>,
    properties: Properties<shape::LaunchTemplateData>,
    name: Option<Expr<String>>,
    version_description: Option<Expr<String>>,
    instance_type: Option<InstanceType>,
    image: Option<MachineImage>,
    instance_profile: Option<InstanceProfileRef>,
    metadata: Option<MetadataOptions>,
}

impl LaunchTemplate {
    /// A new template.
    pub fn new() -> Self {
        Self::default()
    }

    /// This version of the template with this id, which exists outside the app.
    pub fn existing(
        id: impl Into<Expr<String>>,
        version: impl Into<Expr<String>>,
    ) -> Existing<LaunchTemplateRef> {
        let (id, version) = (id.into(), version.into());
        Existing::new(move |scope| LaunchTemplateRef::bare(scope, id.clone(), version.clone()))
    }

    machine_setters!();

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The description of its first version.
        version_description: Into<Expr<String>>;
        /// The type of its instances.
        instance_type: Into<InstanceType>;
        /// Their image.
        image: MachineImage;
        /// Their profile, in place of a role.
        instance_profile: Handle<InstanceProfileRef>;
        /// The settings of their metadata service.
        metadata: MetadataOptions;
    }

    properties! {
        /// Asks for Spot Instances.
        spot: Spot => instance_market_options, |_| spot.options();
        /// The credit option of a burstable instance type.
        cpu_credits: CpuCredits => credit_specification,
            |_| shape::CreditSpecification::new().cpu_credits(cpu_credits);
        /// Whether its instances can hibernate.
        hibernation: bool => hibernation_options,
            |_| shape::HibernationOptions::new().configured(hibernation);
        /// The name of their placement group.
        placement_group: Into<Expr<String>> => placement,
            |_| shape::Placement::new().group_name(placement_group);
        /// Whether its instances are EBS-optimized.
        ebs_optimized: bool => ebs_optimized;
        /// Whether EC2 refuses to terminate them.
        termination_protection: bool => disable_api_termination;
        /// The instance-initiated shutdown behavior.
        shutdown_behavior: ShutdownBehavior => instance_initiated_shutdown_behavior;
    }

    /// The role, if it is known, and the ARN of the profile.
    fn identity(&self, scope: &Scope) -> (Option<RoleRef>, Option<Expr<String>>) {
        let role = self.machine.role.clone();
        if let Some(profile) = &self.instance_profile {
            if role.is_some() {
                scope.error("call either `instance_profile` or `role`, not both");
            }
            return (profile.role().cloned(), Some(profile.arn()));
        }
        let new = |role: &RoleRef| {
            scope.part("Profile", crate::cfn::iam::InstanceProfile::new([role.name()])).attr_arn()
        };
        let arn = self.profile_arn.clone().or_else(|| role.as_ref().map(new));
        (role, arn)
    }

    fn metadata_options(&self, scope: &Scope) -> Option<shape::MetadataOptions> {
        let mut options = self.metadata.clone();
        if self.machine.require_imdsv2
            && options.get_or_insert_default().require_tokens.replace(true) == Some(false)
        {
            scope.error("`require_imdsv2(true)` cannot go with `require_tokens(false)`");
        }
        options.map(|options| metadata!(scope, options, shape::MetadataOptions::new()))
    }

    fn data(&self, scope: &Scope, connections: Option<Connections>) -> shape::LaunchTemplateData {
        let machine = &self.machine;
        let devices = machine.devices(scope, |device| {
            let key = device.encryption_key.as_ref().map(KeyRef::arn);
            let ebs = shape::Ebs::new().kms_key_id(key).throughput(device.throughput_mibps);
            shape::BlockDeviceMapping::new()
                .device_name(&device.name)
                .ebs(volume!(device, ebs))
                .no_device(device.is_suppressed.then_some(""))
                .virtual_name(device.virtual_name.as_ref())
        });
        let groups = connections.map(|all| {
            let ids =
                move || Vec::from_iter(all.security_groups().iter().map(SecurityGroupRef::id));
            scope.computed::<Vec<String>, _>(ids)
        });
        let data = shape::LaunchTemplateData::new()
            .block_device_mappings(devices)
            .image_id(self.image.as_ref().map(|image| image.image_id(scope)))
            .instance_type(self.instance_type.as_ref().map(|name| name.checked(scope)))
            .key_name(machine.key_name.as_ref())
            .metadata_options(self.metadata_options(scope))
            .monitoring(machine.detailed_monitoring.map(|on| shape::Monitoring::new().enabled(on)));
        let data = match machine.public_ip {
            Some(is_public) => data.network_interfaces([shape::NetworkInterface::new()
                .associate_public_ip_address(is_public)
                .device_index(0)
                .groups(groups)]),
            None => data.security_group_ids(groups),
        };
        self.properties.apply(data, scope)
    }
}

/// The tags of the scopes above, as `describe` lays them out.
fn tags<T, V: Into<Expr<T>> + 'static>(
    scope: &Scope,
    describe: fn(Option<Vec<crate::cfn::Tag>>) -> V,
) -> Expr<T> {
    let own = scope.clone();
    let tag = |(key, value)| crate::cfn::Tag::new(key, value);
    scope.computed(move || describe(unless_empty(own.tags().into_iter().map(tag))))
}

impl Construct for LaunchTemplate {
    type Ref = LaunchTemplateRef;

    fn build(self, scope: &Scope) -> LaunchTemplateRef {
        let description = self.version_description.as_ref().and_then(Expr::as_literal);
        if description.is_some_and(|text| text.chars().count() > 255) {
            scope.error("the version's description must be at most 255 characters");
        }
        let (role, profile_arn) = self.identity(scope);
        let connections =
            self.machine.security_group.clone().map(|group| Connections::new([group]));
        let os = self.image.as_ref().map(MachineImage::os);
        let has_script = scope.flag(DEFAULT_USER_DATA) || scope.flag(GENERATE_LAUNCH_TEMPLATE);
        let usual_script =
            || self.image.as_ref().filter(|_| has_script).map(MachineImage::empty_user_data);
        let user_data = self.machine.user_data.clone().or_else(usual_script);
        let launched: Expr<Vec<shape::TagSpecification>> = tags(scope, |tags| {
            let of = |kind| shape::TagSpecification::new().resource_type(kind).tags(tags.clone());
            ["instance", "volume"].map(|kind| tags.is_some().then(|| of(kind)))
        });
        let own: Expr<Vec<shape::LaunchTemplateTagSpecification>> = tags(scope, |tags| {
            let own = shape::LaunchTemplateTagSpecification::new().resource_type("launch-template");
            [tags.map(|tags| own.tags(tags))]
        });
        let data = self
            .data(scope, connections.clone())
            .iam_instance_profile(profile_arn.map(|arn| shape::IamInstanceProfile::new().arn(arn)))
            .tag_specifications(launched)
            .user_data(user_data.as_ref().map(|script| script.encoded(scope)));
        let resource = cfn::LaunchTemplate::new(data)
            .launch_template_name(self.name)
            .tag_specifications(own)
            .version_description(self.version_description);
        let resource = scope.part("Resource", resource);
        role.iter().for_each(|role| resource.depends_on(role));
        scope.tag("Name", scope.path());
        let (id, version) = (resource.reference(), resource.attr_latest_version_number());
        LaunchTemplateRef {
            role,
            user_data,
            os,
            connections,
            lacks: [
                self.image.is_none().then_some("image"),
                self.instance_type.is_none().then_some("instance_type"),
            ],
            ..LaunchTemplateRef::bare(scope, id, version)
        }
    }
}

/// A handle to a launch template.
#[derive(Clone, Debug)]
pub struct LaunchTemplateRef {
    scope: Scope,
    id: Expr<String>,
    version: Expr<String>,
    role: Option<RoleRef>,
    user_data: Option<UserData>,
    os: Option<OperatingSystem>,
    pub(crate) connections: Option<Connections>,
    /// The setters of the image and of the type, where it is known that they were not called.
    #[cfg_attr(not(feature = "autoscaling"), allow(dead_code))]
    pub(crate) lacks: [Option<&'static str>; 2],
}

handles!(LaunchTemplateRef);

impl LaunchTemplateRef {
    fn bare(scope: &Scope, id: Expr<String>, version: Expr<String>) -> Self {
        let (role, user_data, os, connections, lacks) = Default::default();
        Self { scope: scope.clone(), id, version, role, user_data, os, connections, lacks }
    }

    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// The number of its latest version, or the version that an existing one was given.
    pub fn version(&self) -> Expr<String> {
        self.version.clone()
    }

    /// The role of its instances, if the app knows of one.
    pub fn role(&self) -> Option<&RoleRef> {
        self.role.as_ref()
    }

    /// Their script, if the app knows of one.
    pub fn user_data(&self) -> Option<&UserData> {
        self.user_data.as_ref()
    }

    /// What its image runs, if the app knows of one.
    pub fn os(&self) -> Option<OperatingSystem> {
        self.os
    }

    /// Puts its instances in another security group too.
    pub fn add_security_group(&self, group: &SecurityGroupRef) {
        self.connections().add_security_group(group);
    }
}

impl Connectable for LaunchTemplateRef {
    fn connections(&self) -> Connections {
        self.connections.clone().unwrap_or_else(|| {
            self.error("the app knows no security group of this template; call `security_group`");
            Connections::default()
        })
    }
}
