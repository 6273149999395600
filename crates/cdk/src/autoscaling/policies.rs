//! The three ways to scale a group.

use std::time::Duration;

use super::{Adjustment, AutoScalingGroupRef, StepScaling};
use crate::author::setters;
use crate::cfn::autoscaling::{self as cfn, scaling_policy as shape};
use crate::cloudwatch::Metric;
use crate::scaling::{conversions, seconds};
use crate::{Expr, Scope};

conversions!(shape);

/// A policy that adds and removes instances to keep a metric near a value.
#[derive(Clone, Debug)]
#[must_use]
pub struct TargetTracking {
    tracked: Tracked,
    value: Expr<f64>,
    warmup: Option<Duration>,
    cooldown: Option<Duration>,
    disable_scale_in: Option<bool>,
}

#[derive(Clone, Debug)]
pub(super) enum Tracked {
    Predefined(&'static str),
    Custom(Box<Metric>),
    #[cfg(feature = "elasticloadbalancingv2")]
    Requests,
}

impl TargetTracking {
    pub(super) fn new(tracked: Tracked, value: impl Into<Expr<f64>>) -> Self {
        Self { tracked, value: value.into(), warmup: None, cooldown: None, disable_scale_in: None }
    }

    /// Keeps this percentage of the instances' CPU in use.
    pub fn cpu(percent: impl Into<Expr<f64>>) -> Self {
        Self::new(Tracked::Predefined("ASGAverageCPUUtilization"), percent)
    }

    /// Keeps the bytes that each instance receives near this number.
    pub fn incoming_bytes(bytes: impl Into<Expr<f64>>) -> Self {
        Self::new(Tracked::Predefined("ASGAverageNetworkIn"), bytes)
    }

    /// Keeps the bytes that each instance sends near this number.
    pub fn outgoing_bytes(bytes: impl Into<Expr<f64>>) -> Self {
        Self::new(Tracked::Predefined("ASGAverageNetworkOut"), bytes)
    }

    /// Keeps any metric near `value`. The metric must fall as instances are added.
    pub fn metric(metric: Metric, value: impl Into<Expr<f64>>) -> Self {
        Self::new(Tracked::Custom(metric.into()), value)
    }

    setters! {
        /// How long a new instance takes to count in the metric.
        warmup: Duration;
        /// The policy's `Cooldown`, which AWS uses for simple policies alone.
        cooldown: Duration;
        /// Whether it only ever adds instances.
        disable_scale_in: bool;
    }
}

/// New sizes for a group, which take effect on a schedule.
#[derive(Clone, Debug)]
#[must_use]
pub struct ScheduledAction {
    recurrence: Expr<String>,
    min_capacity: Option<u32>,
    max_capacity: Option<u32>,
    desired_capacity: Option<u32>,
    time_zone: Option<Expr<String>>,
    start: Option<Expr<String>>,
    end: Option<Expr<String>>,
}

impl ScheduledAction {
    /// An action at the times of a Unix cron expression, such as `0 8 * * MON-FRI`.
    pub fn new(cron: impl Into<Expr<String>>) -> Self {
        let (min_capacity, max_capacity, desired_capacity, time_zone, start, end) =
            Default::default();
        Self {
            recurrence: cron.into(),
            min_capacity,
            max_capacity,
            desired_capacity,
            time_zone,
            start,
            end,
        }
    }

    setters! {
        /// The fewest instances from then on.
        min_capacity: u32;
        /// The most instances from then on.
        max_capacity: u32;
        /// How many instances it runs then.
        desired_capacity: u32;
        /// The zone of the expression's times, such as `Europe/Paris`; UTC by default.
        time_zone: Into<Expr<String>>;
        /// The first time, such as `2030-01-01T00:00:00Z`.
        start: Into<Expr<String>>;
        /// The last time. AWS then deletes the action, and the stack has drifted.
        end: Into<Expr<String>>;
    }
}

/// Policies. Each method returns the construct that it adds.
impl AutoScalingGroupRef {
    /// Adds a target tracking policy.
    #[track_caller]
    pub fn scale_to_track(&self, id: &str, policy: TargetTracking) -> Scope {
        let scope = self.group(format!("ScalingPolicy{id}"));
        let settings = shape::TargetTrackingConfiguration::new(policy.value);
        let settings = match policy.tracked {
            Tracked::Predefined(name) => settings
                .predefined_metric_specification(shape::PredefinedMetricSpecification::new(name)),
            #[cfg(feature = "elasticloadbalancingv2")]
            Tracked::Requests => {
                let metric = shape::PredefinedMetricSpecification::new("ALBRequestCountPerTarget");
                settings.predefined_metric_specification(
                    metric.resource_label(self.request_label(&scope)),
                )
            }
            Tracked::Custom(metric) => {
                settings.customized_metric_specification(customized(&scope, &metric))
            }
        };
        let resource = cfn::ScalingPolicy::new(self.name())
            .cooldown(seconds(&scope, "the cooldown", policy.cooldown))
            .estimated_instance_warmup(seconds(&scope, "the warmup", policy.warmup))
            .policy_type("TargetTrackingScaling")
            .target_tracking_configuration(settings.disable_scale_in(policy.disable_scale_in));
        scope.part("Resource", resource);
        scope
    }

    /// Adds step scaling policies, and their alarms.
    #[track_caller]
    pub fn scale_in_steps(&self, id: &str, policy: StepScaling) -> Scope {
        let scope = self.group(id);
        if policy.cooldown.is_some() {
            scope.error("the steps of an Auto Scaling group have no `cooldown`; call `warmup`");
        }
        let warmup = seconds(&scope, "the warmup", policy.warmup);
        policy.build(&scope, |side, steps| {
            let resource = cfn::ScalingPolicy::new(self.name())
                .adjustment_type(policy.adjustment.unwrap_or(Adjustment::Change))
                .estimated_instance_warmup(warmup)
                .metric_aggregation_type(policy.aggregation_type())
                .min_adjustment_magnitude(policy.min_adjustment)
                .policy_type("StepScaling")
                .step_adjustments(adjustments(steps));
            side.part("Resource", resource).reference()
        });
        scope
    }

    /// Adds a scheduled action.
    #[track_caller]
    pub fn scale_on_schedule(&self, id: &str, action: ScheduledAction) -> Scope {
        let scope = self.group(format!("ScheduledAction{id}"));
        if action.min_capacity.or(action.max_capacity).or(action.desired_capacity).is_none() {
            scope.error("an action needs `min_capacity`, `max_capacity` or `desired_capacity`");
        }
        if let Some(cron) =
            action.recurrence.as_literal().filter(|it| it.split_whitespace().count() != 5)
        {
            scope.error(format!(
                "{cron:?} is not the five fields of Unix cron, such as \"0 8 * * *\""
            ));
        }
        let resource = cfn::ScheduledAction::new(self.name())
            .desired_capacity(action.desired_capacity)
            .end_time(action.end)
            .max_size(action.max_capacity)
            .min_size(action.min_capacity)
            .recurrence(action.recurrence)
            .start_time(action.start)
            .time_zone(action.time_zone);
        scope.part("Resource", resource);
        scope
    }
}
