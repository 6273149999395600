//! The description of a group.

use std::time::Duration;

use super::launch::{Launch, Source};
use super::updates::check_healthy_percent;
use super::{
    AutoScalingGroupRef, GroupMetric, HealthCheck, MixedInstances, RollingUpdate, ScalingEvent,
    Signals, TerminationPolicy, UpdatePolicy,
};
use crate::author::{Validate, setters};
use crate::cfn::autoscaling::{self as cfn, auto_scaling_group as shape};
use crate::ec2::{
    Init, InstanceType, LaunchTemplateRef, Machine, MachineImage, Network, SESSION_POLICY, Subnets,
    Topology, machine_setters,
};
use crate::iam::Statement;
use crate::properties::{Properties, properties, unless_empty};
use crate::scaling::seconds;
use crate::sns::TopicRef;
use crate::{Construct, Existing, Expr, Json, ResourceRef, Scope, json, pseudo};

/// An Auto Scaling group, of one instance by default, in the private subnets of a VPC.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct AutoScalingGroup {
    vpc: Topology,
    source: Option<Source>,
    machine: Machine,
    properties: Properties<cfn::AutoScalingGroup>,
    notifications: Vec<shape::NotificationConfiguration>,
    subnets: Option<Subnets>,
    min_capacity: Option<u32>,
    max_capacity: Option<u32>,
    desired_capacity: Option<u32>,
    allow_all_outbound: Option<bool>,
    spot_price: Option<f64>,
    session_manager: Option<bool>,
    update_policy: Option<UpdatePolicy>,
    signals: Option<Signals>,
    init: Option<Init>,
    keep_scheduled_sizes: Option<bool>,
}

impl AutoScalingGroup {
    /// A new group, which needs [`instances`](Self::instances) or a template.
    pub fn new(vpc: &impl Network) -> Self {
        Self {
            vpc: vpc.topology(),
            source: None,
            machine: Machine::default(),
            properties: Properties::default(),
            notifications: Vec::new(),
            subnets: None,
            min_capacity: None,
            max_capacity: None,
            desired_capacity: None,
            allow_all_outbound: None,
            spot_price: None,
            session_manager: None,
            update_policy: None,
            signals: None,
            init: None,
            keep_scheduled_sizes: None,
        }
    }

    /// The group with this name, which exists outside the app. It takes policies, schedules and hooks.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<AutoScalingGroupRef> {
        let name = name.into();
        Existing::new(move |scope| AutoScalingGroupRef::new(scope, name.clone()))
    }

    /// Runs instances of this type and image, with a role and a security group of their own. If the
    /// feature flag `generateLaunchTemplateInsteadOfLaunchConfig` is set, the group creates a
    /// launch template. Otherwise it creates a launch configuration, which AWS refuses in newer
    /// accounts.
    pub fn instances(self, instance_type: impl Into<InstanceType>, image: MachineImage) -> Self {
        Self { source: Some(Source::Instances(instance_type.into(), image)), ..self }
    }

    /// Runs instances from this template, which then has all their settings.
    pub fn launch_template(self, template: &LaunchTemplateRef) -> Self {
        Self { source: Some(Source::Template(template.clone())), ..self }
    }

    /// Runs a mix of instances from one template.
    pub fn mixed_instances(self, mix: MixedInstances) -> Self {
        Self { source: Some(Source::Mixed(mix)), ..self }
    }

    /// Moves it to the VPC of a cluster.
    #[cfg(feature = "ecs")]
    pub(crate) fn in_vpc(self, vpc: &Topology) -> Self {
        Self { vpc: vpc.clone(), ..self }
    }

    machine_setters!();

    setters! {
        /// The subnets that it spreads over.
        subnets: Subnets;
        /// The minimum number of instances.
        min_capacity: u32;
        /// The maximum number of instances. The default is the desired capacity if that is set, and
        /// otherwise the minimum.
        max_capacity: u32;
        /// The desired capacity. A deployment that updates the group resets it to this number.
        desired_capacity: u32;
        /// With `false`, its own security group allows only the outbound connections that you
        /// allow.
        allow_all_outbound: bool;
        /// Runs Spot Instances, for at most this many US dollars an hour.
        spot_price: f64;
        /// Whether its role gets the managed policy that Session Manager needs.
        session_manager: bool;
        /// What a deployment does to running instances when their settings change.
        update_policy: Into<UpdatePolicy>;
        /// Has CloudFormation wait until instances report success, and lets their role do so.
        signals: Signals;
        /// What `cfn-init` sets up on each instance. It needs `signals`, and makes updates rolling by
        /// default.
        init: Init;
        /// With `false`, a deployment resets the sizes that a scheduled action has changed.
        keep_scheduled_sizes: bool;
    }

    properties! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>> => auto_scaling_group_name;
        /// How long it waits between two changes of simple scaling policies.
        cooldown: Duration => cooldown, |scope| seconds(scope, "the cooldown", Some(cooldown));
        /// The default instance warmup: how long until a new instance counts in the metrics of
        /// scaling policies.
        warmup: Duration => default_instance_warmup, |scope| seconds(scope, "the warmup", Some(warmup));
        /// How long after its launch an instance may be unhealthy without being replaced.
        health_check_grace: Duration => health_check_grace_period,
            |scope| seconds(scope, "the grace period", Some(health_check_grace));
        /// How long an instance may run, from 1 to 365 days. Zero takes the limit away.
        max_instance_lifetime: Duration => max_instance_lifetime, |scope| {
            let least = if max_instance_lifetime.is_zero() { 0 } else { 86_400 };
            scope.seconds("the lifetime", max_instance_lifetime, least..=31_536_000)
        };
        /// Whether new instances are protected from scale-in.
        protect_new_instances: bool => new_instances_protected_from_scale_in;
        /// Whether it replaces a Spot Instance that is at risk before the interruption.
        capacity_rebalance: bool => capacity_rebalance;
    }

    /// The health checks that decide whether an instance is healthy.
    pub fn health_checks(mut self, checks: impl IntoIterator<Item = HealthCheck>) -> Self {
        let names: Vec<_> = checks.into_iter().map(|it| Expr::from(it).to_string()).collect();
        self.properties.set("health_checks", move |group, scope| {
            if names.is_empty() {
                scope.error("`health_checks` needs at least one check");
            }
            group.health_check_type(names.join(","))
        });
        self
    }

    /// The termination policies, which choose the instances to terminate on scale-in. Later
    /// policies break ties.
    pub fn termination_policies(
        mut self,
        all: impl IntoIterator<Item = TerminationPolicy>,
    ) -> Self {
        let all = unless_empty(all);
        self.properties
            .set("termination_policies", move |it, _| it.termination_policies(all.clone()));
        self
    }

    /// Reports these group metrics to CloudWatch each minute, or all of them if the list is empty.
    pub fn group_metrics(mut self, metrics: impl IntoIterator<Item = GroupMetric>) -> Self {
        let collection = shape::MetricsCollection::new("1Minute").metrics(unless_empty(metrics));
        self.properties
            .set("group_metrics", move |it, _| it.metrics_collection([collection.clone()]));
        self
    }

    /// While it replaces instances, keeps from `least` to `most` percent of its capacity running.
    pub fn healthy_percent(mut self, least: u32, most: u32) -> Self {
        self.properties.set("healthy_percent", move |group, scope| {
            check_healthy_percent(scope, least, most);
            let policy = shape::InstanceMaintenancePolicy::new().min_healthy_percentage(least);
            group.instance_maintenance_policy(policy.max_healthy_percentage(most))
        });
        self
    }

    /// Sends notifications of these events, such as [`ScalingEvent::ALL`], to a topic.
    pub fn notify(
        mut self,
        topic: &TopicRef,
        events: impl IntoIterator<Item = ScalingEvent>,
    ) -> Self {
        let notification = shape::NotificationConfiguration::new(topic.arn());
        self.notifications.push(notification.notification_types(Vec::from_iter(events)));
        self
    }

    /// The least capacity and the most.
    fn bounds(&self, scope: &Scope) -> (u32, u32) {
        let least = self.min_capacity.unwrap_or(1);
        let most = self.max_capacity.or(self.desired_capacity).unwrap_or(least.max(1));
        if least > most {
            scope.error(format!("the least capacity, {least}, is above the most, {most}"));
        } else if let Some(desired) = self.desired_capacity {
            scope.within("the desired capacity", desired, least..=most);
        }
        (least, most)
    }

    fn add_policies(&self, scope: &Scope, resource: &ResourceRef, least: u32) {
        if let Some(signals) = &self.signals {
            let policy = signals.creation_policy(scope, self.desired_capacity.unwrap_or(least));
            resource.set_attribute("CreationPolicy", policy);
        }
        let for_init = self.init.as_ref().map(|_| RollingUpdate::new().into());
        let chosen = self
            .update_policy
            .clone()
            .or(for_init)
            .map(|it| it.render(scope, self.signals.as_ref()));
        let sizes =
            ("AutoScalingScheduledAction", json!({ "IgnoreUnmodifiedGroupSizeProperties": true }));
        let sizes = (self.keep_scheduled_sizes != Some(false)).then_some(sizes);
        if let Some(all) = unless_empty(chosen.into_iter().chain(sizes)) {
            resource.set_attribute("UpdatePolicy", Json::object(all));
        }
    }
}

impl Construct for AutoScalingGroup {
    type Ref = AutoScalingGroupRef;

    fn build(self, scope: &Scope) -> AutoScalingGroupRef {
        let (least, most) = self.bounds(scope);
        let subnets = self.vpc.select(scope, &self.subnets.clone().unwrap_or_default());
        self.machine.check_public_ip(scope, &self.vpc, &subnets);
        let group = cfn::AutoScalingGroup::new(most, least)
            .desired_capacity(self.desired_capacity)
            .notification_configurations(unless_empty(self.notifications.clone()))
            .vpc_zone_identifier(subnets.ids());
        let Self { vpc, machine, allow_all_outbound, spot_price, .. } = &self;
        let launch = Launch {
            vpc,
            machine,
            allow_all_outbound: *allow_all_outbound,
            spot_price: *spot_price,
        };
        let (group, launched) = launch.bind(scope, self.source.as_ref(), group);
        let resource = scope.part("ASG", self.properties.apply(group, scope)).resource();
        self.add_policies(scope, &resource, least);

        let mut group = AutoScalingGroupRef::new(scope, resource.reference());
        (group.resource, group.launched, group.spot_price) =
            (Some(resource), launched, self.spot_price);
        if self.session_manager == Some(true) {
            group.role().add_aws_managed_policy(SESSION_POLICY);
        }
        if let Some(init) = &self.init {
            if self.signals.is_none() || init.timeout.is_some() {
                scope.error("a group's `init` needs `signals`, and they have the timeout");
            }
            init.attach(&group.resource(), &group.role(), &group.user_data(), group.os());
        } else if self.signals.is_some() {
            let signal = Statement::allow(["cloudformation:SignalResource"]).on(pseudo::stack_id());
            group.role().add_to_policy(signal);
        }
        group
    }
}
