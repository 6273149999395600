//! The three ways to scale a target.

use std::time::Duration;

use super::{Adjustment, ScalableTargetRef, Schedule, StepScaling};
use crate::author::setters;
use crate::cfn::applicationautoscaling::{self as cfn, scalable_target, scaling_policy as shape};
use crate::cloudwatch::Metric;
use crate::properties::named_values;
use crate::scaling::{conversions, seconds};
use crate::{Expr, Json, Scope};

conversions!(shape);

named_values! {
    /// A metric that Application Auto Scaling knows how to find for a target.
    pub enum PredefinedMetric {
        /// The requests a minute to each target of a load balancer's group. It needs a resource label.
        AlbRequestCountPerTarget = "ALBRequestCountPerTarget",
        /// The percentage of an AppStream fleet that is in use.
        AppStreamAverageCapacity = "AppStreamAverageCapacityUtilization",
        /// The percentage of a Keyspaces table's read capacity that is used.
        CassandraReadCapacity = "CassandraReadCapacityUtilization",
        /// The percentage of a Keyspaces table's write capacity that is used.
        CassandraWriteCapacity = "CassandraWriteCapacityUtilization",
        /// The percentage of a Comprehend endpoint that is in use.
        ComprehendInference = "ComprehendInferenceUtilization",
        /// The percentage of a table's or an index's read capacity that is used.
        DynamoDbReadCapacity = "DynamoDBReadCapacityUtilization",
        /// The percentage of a table's or an index's write capacity that is used.
        DynamoDbWriteCapacity = "DynamoDBWriteCapacityUtilization",
        /// The percentage of its CPU that an ECS service uses.
        EcsServiceAverageCpu = "ECSServiceAverageCPUUtilization",
        /// The percentage of its memory that an ECS service uses.
        EcsServiceAverageMemory = "ECSServiceAverageMemoryUtilization",
        /// The percentage of their CPU that ElastiCache's primaries use.
        ElastiCachePrimaryEngineCpu = "ElastiCachePrimaryEngineCPUUtilization",
        /// The percentage of their CPU that ElastiCache's replicas use.
        ElastiCacheReplicaEngineCpu = "ElastiCacheReplicaEngineCPUUtilization",
        /// The percentage of its storage that an MSK broker uses.
        KafkaBrokerStorage = "KafkaBrokerStorageUtilization",
        /// The fraction, from 0.1 to 0.9, of an alias's provisioned concurrency that is used.
        LambdaProvisionedConcurrency = "LambdaProvisionedConcurrencyUtilization",
        /// The percentage of their CPU that Neptune's readers use.
        NeptuneReaderAverageCpu = "NeptuneReaderAverageCPUUtilization",
        /// The connections to each of Aurora's readers.
        RdsReaderAverageConnections = "RDSReaderAverageDatabaseConnections",
        /// The percentage of their CPU that Aurora's readers use.
        RdsReaderAverageCpu = "RDSReaderAverageCPUUtilization",
        /// The invocations a minute of each instance of a SageMaker variant.
        SageMakerVariantInvocationsPerInstance = "SageMakerVariantInvocationsPerInstance",
        /// The percentage of its CPU that a Spot Fleet uses.
        SpotFleetAverageCpu = "EC2SpotFleetRequestAverageCPUUtilization",
    }
}

/// A policy that adds and removes capacity to keep a metric near a value.
#[derive(Clone, Debug)]
#[must_use]
pub struct TargetTracking {
    predefined: Option<PredefinedMetric>,
    custom: Option<Metric>,
    value: Expr<f64>,
    name: Option<Expr<String>>,
    resource_label: Option<Expr<String>>,
    scale_in_cooldown: Option<Duration>,
    scale_out_cooldown: Option<Duration>,
    disable_scale_in: Option<bool>,
}

impl TargetTracking {
    fn new(value: Expr<f64>) -> Self {
        let (predefined, custom, name, resource_label) = Default::default();
        let (scale_in_cooldown, scale_out_cooldown, disable_scale_in) = Default::default();
        Self {
            predefined,
            custom,
            value,
            name,
            resource_label,
            scale_in_cooldown,
            scale_out_cooldown,
            disable_scale_in,
        }
    }

    /// Keeps one of the service's own metrics near `value`.
    pub fn predefined(metric: PredefinedMetric, value: impl Into<Expr<f64>>) -> Self {
        Self { predefined: Some(metric), ..Self::new(value.into()) }
    }

    /// Keeps any metric near `value`. The metric must fall as capacity is added.
    pub fn metric(metric: Metric, value: impl Into<Expr<f64>>) -> Self {
        Self { custom: Some(metric), ..Self::new(value.into()) }
    }

    setters! {
        /// The policy's name, which is generated from its construct path by default.
        name: Into<Expr<String>>;
        /// For a count of requests: the full names of the load balancer and the group, joined by `/`.
        resource_label: Into<Expr<String>>;
        /// How long it waits after removing capacity before it removes more.
        scale_in_cooldown: Duration;
        /// How long it waits after adding capacity before it adds more.
        scale_out_cooldown: Duration;
        /// Whether it only ever adds capacity.
        disable_scale_in: bool;
    }
}

/// New bounds for a target's capacity, which take effect on a schedule.
#[derive(Clone, Debug)]
#[must_use]
pub struct ScheduledAction {
    schedule: Schedule,
    min_capacity: Option<u32>,
    max_capacity: Option<u32>,
    time_zone: Option<Expr<String>>,
    start: Option<Expr<String>>,
    end: Option<Expr<String>>,
}

impl ScheduledAction {
    /// An action at these times. For a single one, use an expression such as `at(2030-01-01T08:00:00)`.
    pub fn new(schedule: Schedule) -> Self {
        let (min_capacity, max_capacity, time_zone, start, end) = Default::default();
        Self { schedule, min_capacity, max_capacity, time_zone, start, end }
    }

    setters! {
        /// The minimum capacity from then on.
        min_capacity: u32;
        /// The maximum capacity from then on.
        max_capacity: u32;
        /// The zone of the schedule's times, such as `Europe/Paris`; UTC by default.
        time_zone: Into<Expr<String>>;
        /// When the schedule begins, such as `2030-01-01T00:00:00Z`.
        start: Into<Expr<String>>;
        /// When the schedule ends.
        end: Into<Expr<String>>;
    }
}

/// Policies. Each method that adds a construct returns it, for others to depend on.
impl ScalableTargetRef {
    /// Adds a target tracking policy.
    #[track_caller]
    pub fn scale_to_track(&self, id: &str, policy: TargetTracking) -> Scope {
        let scope = self.group(id);
        let counts_requests = policy.predefined == Some(PredefinedMetric::AlbRequestCountPerTarget);
        if counts_requests != policy.resource_label.is_some() {
            scope.error(
                "a count of requests needs a `resource_label`, and no other metric takes one",
            );
        }
        let predefined = policy.predefined.map(shape::PredefinedMetricSpecification::new);
        let settings = shape::TargetTrackingScalingPolicyConfiguration::new(policy.value)
            .customized_metric_specification(policy.custom.and_then(|it| customized(&scope, &it)))
            .disable_scale_in(policy.disable_scale_in)
            .predefined_metric_specification(
                predefined.map(|it| it.resource_label(policy.resource_label)),
            )
            .scale_in_cooldown(seconds(&scope, "the cooldown", policy.scale_in_cooldown))
            .scale_out_cooldown(seconds(&scope, "the cooldown", policy.scale_out_cooldown));
        let name = policy.name.unwrap_or_else(|| scope.unique_id().into());
        let policy =
            cfn::ScalingPolicy::new(name, "TargetTrackingScaling").scaling_target_id(self.id());
        scope.part("Resource", policy.target_tracking_scaling_policy_configuration(settings));
        scope
    }

    /// Adds step scaling policies, and their alarms.
    #[track_caller]
    pub fn scale_in_steps(&self, id: &str, policy: StepScaling) -> Scope {
        let scope = self.group(id);
        if policy.warmup.is_some() {
            scope.error("`warmup` is for an Auto Scaling group; here, call `cooldown`");
        }
        let cooldown = seconds(&scope, "the cooldown", policy.cooldown);
        policy.build(&scope, |side, steps| {
            let settings = shape::StepScalingPolicyConfiguration::new()
                .adjustment_type(policy.adjustment.unwrap_or(Adjustment::Change))
                .cooldown(cooldown)
                .metric_aggregation_type(policy.aggregation_type())
                .min_adjustment_magnitude(policy.min_adjustment)
                .step_adjustments(adjustments(steps));
            let policy = cfn::ScalingPolicy::new(side.unique_id(), "StepScaling");
            let policy =
                policy.scaling_target_id(self.id()).step_scaling_policy_configuration(settings);
            side.part("Resource", policy).reference()
        });
        scope
    }

    /// Adds a scheduled action with this name.
    pub fn scale_on_schedule(&self, name: &str, action: ScheduledAction) {
        let Some(own) = &self.own else {
            return self.error("the schedules of an existing target cannot be changed");
        };
        if action.min_capacity.or(action.max_capacity).is_none() {
            self.error(format!("the action {name:?} needs `min_capacity` or `max_capacity`"));
        }
        let bounds = scalable_target::ScalableTargetAction::new()
            .max_capacity(action.max_capacity)
            .min_capacity(action.min_capacity);
        let action = scalable_target::ScheduledAction::new(action.schedule.text(self), name)
            .end_time(action.end)
            .scalable_target_action(bounds)
            .start_time(action.start)
            .timezone(action.time_zone);
        let mut all = own.actions.borrow_mut();
        if all.iter().any(|(known, _)| known == name) {
            self.error(format!("there is a scheduled action named {name:?} already"));
        }
        all.push((name.to_owned(), action));
        let actions = all.iter().map(|(_, action)| action.clone());
        self.resource().set_property("ScheduledActions", Json::list(actions));
    }
}
