//! Provisioned capacity.

use crate::Scope;
use crate::author::Validate;
use crate::cfn::dynamodb::global_table::{
    CapacityAutoScalingSettings, ReadProvisionedThroughputSettings,
    TargetTrackingScalingPolicyConfiguration, WriteProvisionedThroughputSettings,
};
use crate::cfn::dynamodb::table::ProvisionedThroughput;

/// Provisioned read or write capacity, in capacity units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Capacity {
    least: u32,
    /// `None` if it is fixed.
    most: Option<u32>,
    target_percent: u32,
}

/// For reading and for writing.
pub(super) type Capacities = (Capacity, Capacity);

impl Capacity {
    /// A fixed number of units. The write capacity of a [`TableV2`](super::TableV2) cannot be
    /// fixed.
    pub const fn fixed(units: u32) -> Self {
        Self { least: units, most: None, target_percent: 70 }
    }

    /// Autoscaled within these bounds, with a target utilization of 70% by default. Only for a
    /// [`TableV2`](super::TableV2).
    pub const fn autoscaled(least: u32, most: u32) -> Self {
        Self { most: Some(most), ..Self::fixed(least) }
    }

    /// The target utilization of an autoscaled capacity, from 20 to 90 percent.
    pub const fn target_percent(self, target_percent: u32) -> Self {
        Self { target_percent, ..self }
    }

    fn units(self, scope: &Scope) -> u32 {
        scope.within("the least capacity", self.least, 1..=self.most.unwrap_or(u32::MAX))
    }

    fn scaling(self, scope: &Scope) -> Option<CapacityAutoScalingSettings> {
        let most = self.most?;
        let target = scope.within("the target in percent", self.target_percent, 20..=90);
        let tracking = TargetTrackingScalingPolicyConfiguration::new(target);
        Some(CapacityAutoScalingSettings::new(most, self.units(scope), tracking))
    }

    pub(super) fn for_reads(self, scope: &Scope) -> ReadProvisionedThroughputSettings {
        ReadProvisionedThroughputSettings::new()
            .read_capacity_auto_scaling_settings(self.scaling(scope))
            .read_capacity_units(self.most.is_none().then(|| self.units(scope)))
    }

    pub(super) fn for_writes(self, scope: &Scope) -> WriteProvisionedThroughputSettings {
        if self.most.is_none() {
            scope.error("the write capacity of a `TableV2` must be `Capacity::autoscaled`");
        }
        WriteProvisionedThroughputSettings::new()
            .write_capacity_auto_scaling_settings(self.scaling(scope))
    }
}

/// The capacity of a `Table` or of one of its indexes.
pub(super) fn throughput(scope: &Scope, (read, write): Capacities) -> ProvisionedThroughput {
    if read.most.or(write.most).is_some() {
        scope.error("only a `TableV2` can have an autoscaled capacity");
    }
    ProvisionedThroughput::new(read.units(scope), write.units(scope))
}
