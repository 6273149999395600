//! The instances of a cluster, which come from Auto Scaling groups.

use std::time::Duration;

use super::launch::enabled;
use super::{CapacityShare, ClusterRef, drain};
use crate::author::{Validate, handles, setters};
use crate::autoscaling::{AutoScalingGroup, AutoScalingGroupRef, UpdatePolicy};
use crate::cfn::ecs::{self as cfn, capacity_provider as shape};
use crate::ec2::{Architecture, InstanceType, MachineImage, OperatingSystem};
use crate::iam::{Principal, Statement};
use crate::kms::KeyRef;
use crate::network::{Connectable, Topology};
use crate::properties::{Properties, properties, setters_in};
use crate::{Construct, Expr, Scope};

/// An ECS-optimized AMI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptimizedImage {
    /// Amazon Linux 2, which is the default, as in aws-cdk-lib. Prefer 2023 for a new cluster.
    AmazonLinux2,
    /// Amazon Linux 2 with NVIDIA's drivers.
    AmazonLinux2Gpu,
    /// Amazon Linux 2023.
    AmazonLinux2023,
    /// Amazon Linux 2023 with NVIDIA's drivers.
    AmazonLinux2023Gpu,
    /// Bottlerocket's variant `aws-ecs-1`.
    Bottlerocket,
    /// Bottlerocket's variant `aws-ecs-2`.
    Bottlerocket2,
}

impl OptimizedImage {
    /// Its newest version for this architecture, for an Auto Scaling group or a launch template.
    pub fn on(self, architecture: Architecture) -> MachineImage {
        let is_arm = architecture == Architecture::Arm64;
        let linux = |version: &str, has_gpu: bool| {
            let [processor, gpu] = [(is_arm, "arm64/"), (has_gpu, "gpu/")]
                .map(|(is_there, folder)| if is_there { folder } else { "" });
            let folder = format!("/aws/service/ecs/optimized-ami/amazon-linux-{version}");
            MachineImage::ssm_parameter(format!("{folder}/{processor}{gpu}recommended/image_id"))
        };
        let bottlerocket = |variant: u8| {
            let processor = if is_arm { "arm64" } else { "x86_64" };
            let folder = format!("/aws/service/bottlerocket/aws-ecs-{variant}");
            MachineImage::ssm_parameter(format!("{folder}/{processor}/latest/image_id"))
                .scriptless()
        };
        match self {
            Self::AmazonLinux2 | Self::AmazonLinux2Gpu => linux("2", self != Self::AmazonLinux2),
            Self::AmazonLinux2023 => linux("2023", false),
            Self::AmazonLinux2023Gpu => linux("2023", true),
            Self::Bottlerocket => bottlerocket(1),
            Self::Bottlerocket2 => bottlerocket(2),
        }
    }
}

/// How the instances of a group join a cluster and leave it.
#[derive(Clone, Debug, Default)]
struct Membership {
    bottlerocket: Option<bool>,
    drain_time: Option<Duration>,
    drain_topic_key: Option<KeyRef>,
    spot_draining: Option<bool>,
}

macro_rules! membership_setters {
    () => {
        setters_in! {
            membership;
            /// How long a function delays the termination of an instance while its tasks drain;
            /// five minutes by default. With zero, no function is added.
            drain_time: Duration;
            /// Encrypts the topic that calls that function.
            drain_topic_key: Handle<KeyRef>;
            /// Whether a Spot Instance drains its tasks when it is about to be interrupted.
            spot_draining: bool;
        }
    };
}

impl Membership {
    /// What the instances run at their start, to join the cluster of this name.
    fn user_data(&self, group: &AutoScalingGroupRef, cluster: &Expr<String>) -> Vec<String> {
        let is_bottlerocket = self.bottlerocket == Some(true);
        let drains = self.spot_draining == Some(true);
        if drains && (is_bottlerocket || group.spot_price().is_none()) {
            group.error(
                "`spot_draining` is for a group with a `spot_price`, and not on Bottlerocket",
            );
        }
        let spot = drains.then_some(("ECS_ENABLE_SPOT_INSTANCE_DRAINING", "true"));
        let name = cluster.to_string();
        if group.os() == Some(OperatingSystem::Windows) {
            let set = |key: &str, value: String| {
                format!("[Environment]::SetEnvironmentVariable({key:?}, {value}, \"Machine\")")
            };
            let start = [
                r"Remove-Item -Recurse C:\ProgramData\Amazon\ECS\Cache".into(),
                "Import-Module ECSTools".into(),
                set("ECS_CLUSTER", format!("\"{name}\"")),
                set("ECS_ENABLE_AWSLOGS_EXECUTIONROLE_OVERRIDE", "\"true\"".into()),
                set("ECS_AVAILABLE_LOGGING_DRIVERS", r#"'["json-file","awslogs"]'"#.into()),
            ];
            let spot = spot.map(|(key, value)| set(key, format!("{value:?}")));
            let last = format!("Initialize-ECSAgent -Cluster '{name}'");
            return start.into_iter().chain(spot).chain([last]).collect();
        }
        if is_bottlerocket {
            return vec!["[settings.ecs]".into(), format!("cluster = \"{name}\"")];
        }
        let settings = [("ECS_CLUSTER", name.as_str())].into_iter().chain(spot);
        settings.map(|(key, value)| format!("echo {key}={value} >> /etc/ecs/ecs.config")).collect()
    }

    fn join(&self, group: &AutoScalingGroupRef, cluster: &ClusterRef) {
        if cluster.state.is_existing {
            return cluster.error("this exists outside the app, so it cannot be given instances");
        }
        cluster.state.has_instances.set(true);
        group.user_data().add_commands(self.user_data(group, &cluster.name()));
        let role = group.role();
        if self.bottlerocket == Some(true) {
            role.add_aws_managed_policy("AmazonSSMManagedInstanceCore");
            role.add_aws_managed_policy("service-role/AmazonEC2ContainerServiceforEC2Role");
        }
        let agent = Principal::from(&role);
        let register =
            ["ecs:DeregisterContainerInstance", "ecs:RegisterContainerInstance", "ecs:Submit*"];
        agent.allow(&register, [cluster.arn()]);
        let poll = Statement::allow(["ecs:Poll", "ecs:StartTelemetrySession"]).on("*");
        agent.add_to_policy(poll.when("ArnEquals", "ecs:cluster", cluster.arn()));
        let anywhere = [
            "ecs:DiscoverPollEndpoint",
            "ecr:GetAuthorizationToken",
            "logs:CreateLogStream",
            "logs:PutLogEvents",
        ];
        agent.allow(&anywhere, ["*"]);
        if self.drain_time != Some(Duration::ZERO) {
            drain::add_hook(group, cluster, self.drain_time, self.drain_topic_key.as_ref());
        } else if self.drain_topic_key.is_some() {
            group.error("there is no function to drain its instances, and so no topic to encrypt");
        }
    }
}

/// Instances for [`ClusterRef::add_capacity`]: one, by default. When their image or type changes,
/// a new group replaces the old.
#[derive(Clone, Debug)]
#[must_use]
pub struct Capacity {
    instance_type: InstanceType,
    group: AutoScalingGroup,
    membership: Membership,
}

impl Capacity {
    /// Instances of this type, such as `m7g.large`.
    pub fn new(instance_type: impl Into<InstanceType>) -> Self {
        // The cluster gives it its VPC.
        let group =
            AutoScalingGroup::new(&Topology::new("", [])).update_policy(UpdatePolicy::Replace);
        Self { instance_type: instance_type.into(), group, membership: Membership::default() }
            .image(OptimizedImage::AmazonLinux2)
    }

    /// Their AMI, in the variant for their architecture.
    pub fn image(mut self, image: OptimizedImage) -> Self {
        let is_bottlerocket =
            matches!(image, OptimizedImage::Bottlerocket | OptimizedImage::Bottlerocket2);
        self.membership.bottlerocket = Some(is_bottlerocket);
        let image = image.on(self.instance_type.architecture());
        Self { group: self.group.instances(self.instance_type.clone(), image), ..self }
    }

    /// Changes their Auto Scaling group: its size, its subnets, or its image to one of your own.
    pub fn group(self, change: impl FnOnce(AutoScalingGroup) -> AutoScalingGroup) -> Self {
        Self { group: change(self.group), ..self }
    }

    membership_setters!();
}

/// Instances.
impl ClusterRef {
    /// Adds a group of instances that run its tasks.
    #[track_caller]
    pub fn add_capacity(&self, id: impl AsRef<str>, capacity: Capacity) -> AutoScalingGroupRef {
        let group = self.add(id, capacity.group.in_vpc(self.vpc()));
        for security_group in group.connections().security_groups() {
            self.connections().add_security_group(&security_group);
        }
        capacity.membership.join(&group, self);
        group
    }

    /// Adds a capacity provider, whose instances join the cluster. As in aws-cdk-lib, their
    /// security groups do not become the cluster's. For a load balancer to reach them, add those
    /// groups to the cluster's [`connections`](Connectable::connections) before you add the
    /// service.
    pub fn add_capacity_provider(&self, provider: &AsgCapacityProviderRef) {
        if !self.has_provider(&provider.name) {
            provider.membership.join(&provider.group, self);
            self.associate(provider.name());
        }
    }
}

/// A capacity provider, with which ECS scales an Auto Scaling group to fit the tasks. Pass it to
/// [`ClusterRef::add_capacity_provider`].
///
/// ```
/// use kumiki_cdk::ecs::{AsgCapacityProvider, Cluster, OptimizedImage};
/// use kumiki_cdk::{assertions::Template, autoscaling::AutoScalingGroup, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let cluster = stack.add("Cluster", Cluster::new());
/// let image = OptimizedImage::AmazonLinux2023.on(ec2::Architecture::X86_64);
/// let fleet = AutoScalingGroup::new(cluster.vpc()).instances("m7i.large", image).max_capacity(10);
/// let provider = stack.add("Provider", AsgCapacityProvider::new(&stack.add("Fleet", fleet)));
/// cluster.add_capacity_provider(&provider);
///
/// Template::of(&stack).has_count("AWS::ECS::ClusterCapacityProviderAssociations", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct AsgCapacityProvider {
    group: AutoScalingGroupRef,
    membership: Membership,
    properties: Properties<shape::ManagedScaling>,
    name: Option<Expr<String>>,
    managed_scaling: Option<bool>,
    termination_protection: Option<bool>,
    managed_draining: Option<bool>,
}

const SCALING_SETTINGS: [&str; 4] = ["target_percent", "min_step", "max_step", "warmup"];

impl AsgCapacityProvider {
    /// A provider of this group's instances.
    pub fn new(group: &AutoScalingGroupRef) -> Self {
        Self {
            group: group.clone(),
            membership: Membership::default(),
            properties: Properties::default(),
            name: None,
            managed_scaling: None,
            termination_protection: None,
            managed_draining: None,
        }
    }

    setters! {
        /// Its name, which cannot start with `aws`, `ecs` or `fargate`.
        name: Into<Expr<String>>;
        /// Whether ECS scales the group, which is the default.
        managed_scaling: bool;
        /// Whether managed termination protection keeps an instance that has tasks from being
        /// terminated on scale-in; true by default.
        termination_protection: bool;
        /// Whether ECS itself moves tasks off an instance that is being terminated.
        managed_draining: bool;
    }

    properties! {
        /// The target capacity, as a percentage; 100 by default, which leaves no spare instances.
        target_percent: u32 => target_capacity,
            |scope| scope.within("the target", target_percent, 1..=100);
        /// The fewest instances that are added in one scaling step.
        min_step: u32 => minimum_scaling_step_size,
            |scope| scope.within("the least step", min_step, 1..=10_000);
        /// The most instances that are added in one scaling step.
        max_step: u32 => maximum_scaling_step_size,
            |scope| scope.within("the greatest step", max_step, 1..=10_000);
        /// The instance warmup period.
        warmup: Duration => instance_warmup_period,
            |scope| scope.seconds("the warmup", warmup, 0..=10_000);
    }

    setters_in! {
        membership;
        /// Whether the instances run Bottlerocket, which is told its cluster in another way.
        bottlerocket: bool;
    }

    membership_setters!();

    /// CloudFormation's own name would start with the stack's, which ECS may refuse.
    fn physical_name(&self, scope: &Scope) -> Option<Expr<String>> {
        let is_reserved =
            |name: &str| ["aws", "ecs", "fargate"].iter().any(|it| name.starts_with(it));
        scope.check_name(self.name.as_ref(), 1..=255, "_-");
        if self.name.as_ref().and_then(Expr::as_literal).is_some_and(is_reserved) {
            scope.error("its name cannot start with `aws`, `ecs` or `fargate`");
        }
        let made_up = scope.node().resource_name_keeping("-_", 252);
        self.name.clone().or_else(|| is_reserved(&made_up).then(|| format!("cp-{made_up}").into()))
    }
}

impl Construct for AsgCapacityProvider {
    type Ref = AsgCapacityProviderRef;

    fn build(mut self, scope: &Scope) -> AsgCapacityProviderRef {
        let scales = self.managed_scaling != Some(false);
        let protects = self.termination_protection != Some(false);
        if !scales && (protects || SCALING_SETTINGS.iter().any(|it| self.properties.has(it))) {
            scope.error(
                "`managed_scaling(false)` needs `termination_protection(false)`, \
                 and takes no settings of scaling",
            );
        }
        if protects {
            self.group.protect_new_instances();
        }
        if protects || self.managed_draining == Some(true) {
            if self.membership.drain_time.is_some_and(|time| !time.is_zero()) {
                scope
                    .error("`drain_time` is for a provider without protection or managed draining");
            }
            self.membership.drain_time = Some(Duration::ZERO);
        }
        let scaling = shape::ManagedScaling::new().status("ENABLED").target_capacity(100);
        let settings = shape::AutoScalingGroupProvider::new(self.group.name())
            .managed_draining(self.managed_draining.map(enabled))
            .managed_scaling(scales.then(|| self.properties.apply(scaling, scope)))
            .managed_termination_protection(enabled(protects));
        let resource = cfn::CapacityProvider::new().auto_scaling_group_provider(settings);
        // aws-cdk-lib gives the resource the provider's own id.
        let name =
            scope.part(scope.node().id(), resource.name(self.physical_name(scope))).reference();
        let Self { group, membership, .. } = self;
        AsgCapacityProviderRef { scope: scope.clone(), name, group, membership }
    }
}

/// A handle to a capacity provider.
#[derive(Clone, Debug)]
pub struct AsgCapacityProviderRef {
    scope: Scope,
    name: Expr<String>,
    group: AutoScalingGroupRef,
    membership: Membership,
}

handles!(AsgCapacityProviderRef);

impl AsgCapacityProviderRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// An entry of a capacity provider strategy that names this provider. Give it a weight.
    pub fn share(&self) -> CapacityShare {
        CapacityShare::of(self.name())
    }
}
