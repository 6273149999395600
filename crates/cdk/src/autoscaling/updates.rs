//! How CloudFormation creates a group, and replaces its instances. The specification has no types
//! for these policies.

use std::time::Duration;

use crate::author::{Validate, setters};
use crate::ec2::iso_time;
use crate::properties::named_values;
use crate::scaling::seconds;
use crate::{Expr, Json, Scope, json};

named_values! {
    /// An Auto Scaling process, which a rolling update can suspend.
    pub enum Process {
        /// Checking the health of instances.
        HealthCheck = "HealthCheck",
        /// Replacing those that are unhealthy.
        ReplaceUnhealthy = "ReplaceUnhealthy",
        /// Rebalancing across Availability Zones.
        ZoneRebalance = "AZRebalance",
        /// Acting on the alarms of scaling policies.
        AlarmNotification = "AlarmNotification",
        /// Acting on schedules.
        ScheduledActions = "ScheduledActions",
        /// Refreshing instances.
        InstanceRefresh = "InstanceRefresh",
    }
}

/// The signals of success that CloudFormation waits for, which instances send with
/// [`UserData::add_signal_on_exit`](crate::ec2::UserData::add_signal_on_exit).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Signals {
    count: Option<u32>,
    timeout: Option<Duration>,
    min_success_percent: Option<u32>,
}

impl Signals {
    /// Waits for one signal from each instance: as many as the desired capacity if that is set, and
    /// otherwise the minimum.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// How many it waits for.
        count: u32;
        /// How long it waits; five minutes by default.
        timeout: Duration;
        /// The percentage of them that must report success; all by default.
        min_success_percent: u32;
    }

    pub(super) fn creation_policy(&self, scope: &Scope, capacity: u32) -> Json {
        let least = self.min_success_percent.map(|it| scope.within("the percentage", it, 0..=100));
        json!({
            "AutoScalingCreationPolicy": least.map(|it| json!({ "MinSuccessfulInstancesPercent": it })),
            "ResourceSignal": {
                "Count": self.count.unwrap_or(capacity),
                "Timeout": self.timeout.map(|time| iso_time(scope, "the signal timeout", time)),
            },
        })
    }
}

/// An update that replaces instances in batches. It waits for [`Signals`] if the group has them.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RollingUpdate {
    max_batch_size: Option<u32>,
    min_in_service: Option<u32>,
    min_success_percent: Option<u32>,
    pause: Option<Duration>,
    wait_for_signals: Option<bool>,
    suspend: Option<Vec<Process>>,
}

impl RollingUpdate {
    /// One instance at a time.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// How many instances it replaces in each batch.
        max_batch_size: u32;
        /// How many must stay in service meanwhile; none by default.
        min_in_service: u32;
        /// The percentage of new instances that must report success.
        min_success_percent: u32;
        /// How long it waits after each batch, or for its signals.
        pause: Duration;
        /// Whether it waits for signals.
        wait_for_signals: bool;
        /// The processes to suspend during the update; every [`Process`] by default.
        suspend: Into<Vec<Process>>;
    }

    fn render(self, scope: &Scope, signals: Option<&Signals>) -> Json {
        use Process::*;
        let usual = [
            HealthCheck,
            ReplaceUnhealthy,
            ZoneRebalance,
            AlarmNotification,
            ScheduledActions,
            InstanceRefresh,
        ];
        let least = self.min_success_percent.map(|it| scope.within("the percentage", it, 0..=100));
        let pause = self.pause.or(signals.and_then(|signals| signals.timeout));
        json!({
            "MaxBatchSize": self.max_batch_size,
            "MinInstancesInService": self.min_in_service,
            "SuspendProcesses": Expr::<Vec<String>>::from(self.suspend.unwrap_or(usual.into())),
            "MinSuccessfulInstancesPercent": least.or(signals.and_then(|it| it.min_success_percent)),
            "WaitOnResourceSignals": self.wait_for_signals.unwrap_or(signals.is_some()).then_some(true),
            "PauseTime": pause.map(|time| iso_time(scope, "the pause", time)),
        })
    }
}

/// An update in which the group itself replaces its instances, and judges them by its health checks.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct InstanceRefresh {
    healthy: Option<(u32, Option<u32>)>,
    warmup: Option<Duration>,
    bake_time: Option<Duration>,
    skip_matching: Option<bool>,
}

impl InstanceRefresh {
    /// A rolling refresh, with the group's own preferences.
    pub fn new() -> Self {
        Self::default()
    }

    /// The minimum healthy percentage, up to 100, and optionally the maximum, from 100 to 200.
    pub fn healthy_percent(self, least: u32, most: Option<u32>) -> Self {
        Self { healthy: Some((least, most)), ..self }
    }

    setters! {
        /// How long a new instance takes to be ready.
        warmup: Duration;
        /// How long it waits at the end, before the update counts as done.
        bake_time: Duration;
        /// Whether it keeps the instances that are up to date.
        skip_matching: bool;
    }

    fn render(self, scope: &Scope) -> Json {
        let (least, most) = self.healthy.unzip();
        self.healthy
            .inspect(|(least, most)| check_healthy_percent(scope, *least, most.unwrap_or(100)));
        let preferences = json!({
            "MinHealthyPercentage": least,
            "MaxHealthyPercentage": most.flatten(),
            "InstanceWarmup": seconds(scope, "the warmup", self.warmup),
            "SkipMatching": self.skip_matching,
            "BakeTime": self.bake_time.map(|time| scope.seconds("the bake time", time, 0..=172_800)),
        });
        let preferences = (preferences != json!({})).then_some(preferences);
        json!({ "Strategy": "Rolling", "Preferences": preferences })
    }
}

pub(super) fn check_healthy_percent(scope: &Scope, least: u32, most: u32) {
    let least = scope.within("the least healthy percentage", least, 0..=100).min(100);
    scope.within("the greatest healthy percentage", most, 100..=least + 100);
}

/// What a deployment does to running instances when their settings change. Without one, it leaves
/// them, and only new instances get the new settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum UpdatePolicy {
    /// It makes a whole new group, and then deletes the old one.
    Replace,
    /// It replaces them in batches.
    Rolling(RollingUpdate),
    /// It has the group refresh them.
    Refresh(InstanceRefresh),
}

impl From<RollingUpdate> for UpdatePolicy {
    fn from(update: RollingUpdate) -> Self {
        Self::Rolling(update)
    }
}

impl From<InstanceRefresh> for UpdatePolicy {
    fn from(refresh: InstanceRefresh) -> Self {
        Self::Refresh(refresh)
    }
}

impl UpdatePolicy {
    /// Its key in the resource's `UpdatePolicy`, and its value.
    pub(super) fn render(self, scope: &Scope, signals: Option<&Signals>) -> (&'static str, Json) {
        match self {
            Self::Replace => ("AutoScalingReplacingUpdate", json!({ "WillReplace": true })),
            Self::Rolling(update) => ("AutoScalingRollingUpdate", update.render(scope, signals)),
            Self::Refresh(refresh) => ("AutoScalingInstanceRefresh", refresh.render(scope)),
        }
    }
}
