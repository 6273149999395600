//! Where ECS puts the tasks of a service.

use crate::author::{Validate, setters};
use crate::cfn::ecs::service as shape;
use crate::{Expr, Json, Scope};

const ZONE: &str = "attribute:ecs.availability-zone";

/// How ECS chooses among the instances that can run a task.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlacementStrategy {
    /// Evenly over the Availability Zones.
    SpreadAcrossZones,
    /// Evenly over the instances.
    SpreadAcrossInstances,
    /// Evenly over the values of a field, such as `attribute:ecs.instance-type`.
    SpreadAcross(String),
    /// On the instance with the least CPU left.
    PackByCpu,
    /// On the instance with the least memory left.
    PackByMemory,
    /// At random.
    Random,
}

impl PlacementStrategy {
    fn parts(&self) -> (&'static str, Option<&str>) {
        match self {
            Self::SpreadAcrossZones => ("spread", Some(ZONE)),
            Self::SpreadAcrossInstances => ("spread", Some("instanceId")),
            Self::SpreadAcross(field) => ("spread", Some(field)),
            Self::PackByCpu => ("binpack", Some("CPU")),
            Self::PackByMemory => ("binpack", Some("MEMORY")),
            Self::Random => ("random", None),
        }
    }

    pub(super) fn is_by_zone(&self) -> bool {
        self.parts().1 == Some(ZONE)
    }

    pub(super) fn render(&self) -> shape::PlacementStrategy {
        let (kind, field) = self.parts();
        shape::PlacementStrategy::new(kind).field(field)
    }
}

/// Which instances can run a task.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlacementConstraint {
    /// Those that have no other task of the service.
    DistinctInstances,
    /// Those that match this expression of the cluster query language.
    MemberOf(String),
}

impl PlacementConstraint {
    pub(super) fn is_by_zone(&self) -> bool {
        matches!(self, Self::MemberOf(expression) if expression.contains(ZONE))
    }

    pub(super) fn render(&self) -> shape::PlacementConstraint {
        match self {
            Self::DistinctInstances => shape::PlacementConstraint::new("distinctInstance"),
            Self::MemberOf(query) => shape::PlacementConstraint::new("memberOf").expression(query),
        }
    }
}

/// An entry of a capacity provider strategy: the share of the tasks that one provider runs. The
/// provider must be the cluster's.
#[derive(Clone, Debug)]
#[must_use]
pub struct CapacityShare {
    pub(super) provider: Expr<String>,
    weight: Option<u32>,
    base: Option<u32>,
}

impl CapacityShare {
    /// The share of the provider of this name.
    pub fn of(provider: impl Into<Expr<String>>) -> Self {
        Self { provider: provider.into(), weight: None, base: None }
    }

    /// The share of Fargate.
    pub fn fargate() -> Self {
        Self::of("FARGATE")
    }

    /// The share of Fargate Spot, whose tasks cost less and can be stopped at any time.
    pub fn fargate_spot() -> Self {
        Self::of("FARGATE_SPOT")
    }

    setters! {
        /// Its weight, relative to the other entries, for the tasks beyond the base.
        weight: u32;
        /// How many tasks it runs before the weights count. One share can have a base.
        base: u32;
    }

    fn is_fargate(&self) -> bool {
        self.provider.as_literal().is_some_and(|name| name.starts_with("FARGATE"))
    }
}

/// The strategy that these shares make, which a cluster and a service write alike.
pub(super) fn strategy<T>(scope: &Scope, shares: &[CapacityShare]) -> Expr<Vec<T>> {
    if shares.iter().filter(|share| share.base > Some(0)).count() > 1 {
        scope.error("only one capacity share can have a `base`");
    }
    if shares.iter().any(|share| share.is_fargate() != shares[0].is_fargate()) {
        scope.error("the capacity shares must be all of Fargate or all of instances");
    }
    let render = |share: &CapacityShare| {
        shape::CapacityProviderStrategyItem::new()
            .base(share.base.map(|base| scope.within("the base", base, 0..=100_000)))
            .capacity_provider(&share.provider)
            .weight(share.weight.map(|weight| scope.within("the weight", weight, 0..=1_000)))
    };
    Json::list(shares.iter().map(render)).cast()
}
