//! What a group launches its instances from.

use std::cell::RefCell;
use std::rc::Rc;

use crate::author::{Validate, setters};
use crate::cfn::autoscaling::{self as cfn, auto_scaling_group as shape, launch_configuration};
use crate::ec2::{
    Connections, GENERATE_LAUNCH_TEMPLATE, InstanceType, LaunchTemplate, LaunchTemplateRef,
    Machine, MachineImage, OperatingSystem, Spot, Topology, UserData, volume,
};
use crate::iam::RoleRef;
use crate::properties::{named_values, unless_empty};
use crate::{Expr, Maybe, Scope};

named_values! {
    /// The Spot allocation strategy, which chooses the pools that Spot Instances come from.
    pub enum SpotAllocation {
        /// The cheapest of those that are least likely to be interrupted.
        PriceCapacityOptimized = "price-capacity-optimized",
        /// Those that are least likely to be interrupted.
        CapacityOptimized = "capacity-optimized",
        /// Those that are least likely to be interrupted, preferring earlier instance types.
        CapacityOptimizedPrioritized = "capacity-optimized-prioritized",
        /// The cheapest.
        LowestPrice = "lowest-price",
    }
}

/// A mix of instance types, and of on-demand and Spot Instances.
#[derive(Clone, Debug)]
#[must_use]
pub struct MixedInstances {
    template: LaunchTemplateRef,
    types: Vec<(InstanceType, Option<u32>)>,
    on_demand_base: Option<u32>,
    on_demand_percent: Option<u32>,
    spot_allocation: Option<SpotAllocation>,
    spot_max_price: Option<f64>,
}

impl MixedInstances {
    /// On-demand instances from this template.
    pub fn new(template: &LaunchTemplateRef) -> Self {
        let (types, on_demand_base, on_demand_percent, spot_allocation, spot_max_price) =
            Default::default();
        let template = template.clone();
        Self { template, types, on_demand_base, on_demand_percent, spot_allocation, spot_max_price }
    }

    /// Adds a type, in place of the template's. Earlier ones are preferred.
    pub fn instance_type(mut self, instance_type: impl Into<InstanceType>) -> Self {
        self.types.push((instance_type.into(), None));
        self
    }

    /// Adds a type, each instance of which counts as this much capacity.
    pub fn weighted_type(mut self, instance_type: impl Into<InstanceType>, weight: u32) -> Self {
        self.types.push((instance_type.into(), Some(weight)));
        self
    }

    setters! {
        /// How much capacity is always on demand.
        on_demand_base: u32;
        /// The percentage of the rest that is on demand; all by default.
        on_demand_percent: u32;
        /// Which pools Spot Instances come from.
        spot_allocation: SpotAllocation;
        /// The most that an hour of one may cost, in US dollars.
        spot_max_price: f64;
    }

    fn policy(&self, scope: &Scope) -> shape::MixedInstancesPolicy {
        let types = self.types.iter().map(|(name, weight)| {
            let weight = weight.map(|weight| scope.within("the weight", weight, 1..=999));
            shape::LaunchTemplateOverrides::new()
                .instance_type(name.checked(scope))
                .weighted_capacity(weight)
        });
        let template = shape::LaunchTemplate::new(specification(&self.template));
        let percent = self.on_demand_percent.map(|it| scope.within("the percentage", it, 0..=100));
        let distribution = shape::InstancesDistribution::new()
            .on_demand_base_capacity(self.on_demand_base)
            .on_demand_percentage_above_base_capacity(percent)
            .spot_allocation_strategy(self.spot_allocation)
            .spot_max_price(self.spot_max_price);
        let is_set = self.on_demand_base.or(percent).is_some()
            || self.spot_allocation.is_some()
            || self.spot_max_price.is_some();
        shape::MixedInstancesPolicy::new(template.overrides(unless_empty(types)))
            .instances_distribution(is_set.then_some(distribution))
    }
}

fn specification(template: &LaunchTemplateRef) -> shape::LaunchTemplateSpecification {
    shape::LaunchTemplateSpecification::new(template.version()).launch_template_id(template.id())
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Instances(InstanceType, MachineImage),
    Template(LaunchTemplateRef),
    Mixed(MixedInstances),
}

/// The settings of the instances, which a group with a template of the user's cannot have.
pub(super) struct Launch<'a> {
    pub vpc: &'a Topology,
    pub machine: &'a Machine,
    pub allow_all_outbound: Option<bool>,
    pub spot_price: Option<f64>,
}

/// What the app knows of a group's instances.
#[derive(Clone, Debug, Default)]
pub(super) struct Launched {
    pub role: Option<RoleRef>,
    pub user_data: Option<UserData>,
    pub os: Option<OperatingSystem>,
    pub connections: Option<Connections>,
    /// The security groups of a launch configuration. Those of a template are its connections'.
    pub group_ids: Option<Rc<RefCell<Vec<Expr<String>>>>>,
}

impl From<&LaunchTemplateRef> for Launched {
    fn from(template: &LaunchTemplateRef) -> Self {
        Self {
            role: template.role().cloned(),
            user_data: template.user_data().cloned(),
            os: template.os(),
            connections: template.connections.clone(),
            group_ids: None,
        }
    }
}

impl Launch<'_> {
    pub fn bind(
        &self,
        scope: &Scope,
        source: Option<&Source>,
        group: cfn::AutoScalingGroup,
    ) -> (cfn::AutoScalingGroup, Launched) {
        match source {
            Some(Source::Instances(kind, image)) => self.own(scope, kind, image, group),
            Some(Source::Template(template)) => {
                self.check_given(scope, &template.lacks);
                (group.launch_template(specification(template)), template.into())
            }
            Some(Source::Mixed(mix)) => {
                self.check_given(scope, &mix.template.lacks[..1]);
                (group.mixed_instances_policy(mix.policy(scope)), (&mix.template).into())
            }
            None => {
                scope.error("a group needs `instances`, `launch_template` or `mixed_instances`");
                (group, Launched::default())
            }
        }
    }

    fn check_given(&self, scope: &Scope, lacks: &[Option<&str>]) {
        for setter in lacks.iter().flatten() {
            scope.error(format!("its launch template needs `{setter}`"));
        }
        let machine = self.machine;
        let called = [
            ("role", machine.role.is_some()),
            ("security_group", machine.security_group.is_some()),
            ("allow_all_outbound", self.allow_all_outbound.is_some()),
            ("user_data", machine.user_data.is_some()),
            ("key_name", machine.key_name.is_some()),
            ("block_device", !machine.block_devices.is_empty()),
            ("public_ip", machine.public_ip.is_some()),
            ("detailed_monitoring", machine.detailed_monitoring.is_some()),
            ("require_imdsv2", machine.require_imdsv2),
            ("spot_price", self.spot_price.is_some()),
        ];
        for (setter, _) in called.iter().filter(|(_, is_called)| *is_called) {
            scope.error(format!("`{setter}` does not reach a launch template; set it there"));
        }
    }

    fn own(
        &self,
        scope: &Scope,
        kind: &InstanceType,
        image: &MachineImage,
        group: cfn::AutoScalingGroup,
    ) -> (cfn::AutoScalingGroup, Launched) {
        scope.tag("Name", scope.path());
        let mut machine = self.machine.clone();
        let security_group = machine.group(scope, self.vpc, [self.allow_all_outbound, None]);
        let role = machine.role(scope);
        let profile =
            scope.part("InstanceProfile", crate::cfn::iam::InstanceProfile::new([role.name()]));
        if scope.flag(GENERATE_LAUNCH_TEMPLATE) {
            (machine.role, machine.security_group) = (Some(role), Some(security_group));
            machine.detailed_monitoring.get_or_insert(false);
            let mut template =
                LaunchTemplate::new().instance_type(kind.clone()).image(image.clone()).maybe(
                    self.spot_price.map(|price| Spot::new().max_price(price)),
                    LaunchTemplate::spot,
                );
            (template.machine, template.profile_arn) = (machine, Some(profile.attr_arn()));
            let template = scope.part("LaunchTemplate", template);
            return (group.launch_template(specification(&template)), (&template).into());
        }
        let user_data = machine.user_data.clone().unwrap_or_else(|| image.empty_user_data());
        let group_ids = Rc::new(RefCell::new(vec![security_group.id()]));
        let all_ids = group_ids.clone();
        let configuration = self
            .configuration(scope, kind, image)
            .iam_instance_profile(profile.reference())
            .security_groups(scope.computed::<Vec<String>, _>(move || all_ids.borrow().clone()))
            .user_data(user_data.encoded(scope));
        let configuration = scope.part("LaunchConfig", configuration);
        configuration.depends_on(&role);
        let launched = Launched {
            role: Some(role),
            user_data: Some(user_data),
            os: Some(image.os()),
            connections: Some(Connections::new([security_group])),
            group_ids: Some(group_ids),
        };
        (group.launch_configuration_name(configuration.reference()), launched)
    }

    fn configuration(
        &self,
        scope: &Scope,
        kind: &InstanceType,
        image: &MachineImage,
    ) -> cfn::LaunchConfiguration {
        use launch_configuration::{BlockDevice, BlockDeviceMapping, MetadataOptions};
        let machine = self.machine;
        let devices = machine.devices(scope, |device| {
            if device.encryption_key.is_some() {
                scope.error(format!("a volume's key needs the flag `{GENERATE_LAUNCH_TEMPLATE}`"));
            }
            let mapping = BlockDeviceMapping::new(&device.name);
            if device.is_suppressed {
                return mapping.no_device(true);
            }
            let ebs = volume!(device, BlockDevice::new().throughput(device.throughput_mibps));
            mapping.ebs(ebs).virtual_name(device.virtual_name.as_ref())
        });
        cfn::LaunchConfiguration::new(image.image_id(scope), kind.checked(scope))
            .associate_public_ip_address(machine.public_ip)
            .block_device_mappings(devices)
            .instance_monitoring(machine.detailed_monitoring)
            .key_name(machine.key_name.as_ref())
            .metadata_options(
                machine.require_imdsv2.then(|| MetadataOptions::new().http_tokens("required")),
            )
            .spot_price(self.spot_price)
    }
}
