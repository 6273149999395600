//! Choosing among the subnets of a VPC.

use indexmap::IndexSet;

use super::topology::is_same;
use super::{SubnetKind, SubnetRef, Topology};
use crate::{Expr, Scope};

const KINDS: [SubnetKind; 3] = [SubnetKind::Public, SubnetKind::Private, SubnetKind::Isolated];

/// Which subnets of a VPC a construct uses. The default is the private ones or, if there are none,
/// the isolated ones, or else the public ones.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Subnets {
    start: Start,
    ids: Option<Vec<Expr<String>>>,
    zones: Option<Vec<Expr<String>>>,
    one_per_zone: bool,
}

#[derive(Clone, Debug, Default)]
enum Start {
    #[default]
    Usual,
    Kind(SubnetKind),
    Group(String),
    Only(Vec<SubnetRef>),
}

impl From<SubnetKind> for Subnets {
    fn from(kind: SubnetKind) -> Self {
        Self { start: Start::Kind(kind), ..Self::default() }
    }
}

impl Subnets {
    /// The public subnets, which reach the internet directly.
    pub fn public() -> Self {
        SubnetKind::Public.into()
    }

    /// The private subnets, which reach the internet through NAT.
    pub fn private() -> Self {
        SubnetKind::Private.into()
    }

    /// The isolated subnets, which reach nothing outside the VPC.
    pub fn isolated() -> Self {
        SubnetKind::Isolated.into()
    }

    /// Those of the group with this name.
    pub fn group(name: impl Into<String>) -> Self {
        Self { start: Start::Group(name.into()), ..Self::default() }
    }

    /// These very subnets.
    pub fn only<'a>(subnets: impl IntoIterator<Item = &'a SubnetRef>) -> Self {
        Self { start: Start::Only(subnets.into_iter().cloned().collect()), ..Self::default() }
    }

    /// Keeps those with these ids.
    pub fn with_ids(self, ids: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self { ids: Some(ids.into_iter().map(Into::into).collect()), ..self }
    }

    /// Keeps those in these Availability Zones.
    pub fn in_zones(self, zones: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self { zones: Some(zones.into_iter().map(Into::into).collect()), ..self }
    }

    /// Keeps the first in each Availability Zone.
    pub fn one_per_zone(self) -> Self {
        Self { one_per_zone: true, ..self }
    }

    /// Whether it asks for the public subnets by their kind.
    #[cfg(feature = "rds")]
    pub(crate) fn asks_for_public(&self) -> bool {
        matches!(self.start, Start::Kind(SubnetKind::Public))
    }

    fn keeps(&self, subnet: &SubnetRef, kept: &[SubnetRef]) -> bool {
        let allows = |list: &Option<Vec<_>>, value| {
            list.as_ref().is_none_or(|list| list.iter().any(|item| is_same(item, value)))
        };
        allows(&self.ids, &subnet.id)
            && allows(&self.zones, &subnet.zone)
            && !(self.one_per_zone && kept.iter().any(|other| is_same(&other.zone, &subnet.zone)))
    }
}

/// The subnets that were chosen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Selection {
    /// The subnets, in the VPC's order.
    pub subnets: Vec<SubnetRef>,
    /// Whether it is empty for a reason that was reported.
    #[cfg_attr(not(feature = "ec2"), allow(dead_code))]
    pub(crate) is_reported: bool,
}

impl Selection {
    /// Their ids.
    pub fn ids(&self) -> Vec<Expr<String>> {
        self.subnets.iter().map(SubnetRef::id).collect()
    }

    /// The Availability Zone of each.
    pub fn zones(&self) -> Vec<Expr<String>> {
        self.subnets.iter().map(SubnetRef::availability_zone).collect()
    }

    /// Whether one of them is public.
    pub fn has_public(&self) -> bool {
        self.subnets.iter().any(|subnet| subnet.kind == Some(SubnetKind::Public))
    }

    /// The constructs that give these subnets their internet connectivity, where this app creates
    /// them.
    pub fn routes(&self) -> Vec<Scope> {
        self.subnets.iter().flat_map(|subnet| subnet.routes.clone()).collect()
    }

    /// Makes `dependent` depend on the routes of these subnets.
    pub fn precede(&self, dependent: &Scope) {
        self.routes().iter().for_each(|route| dependent.depends_on(route));
    }
}

impl Topology {
    /// The subnets that `choice` asks for. A kind or a group that the VPC lacks is reported to
    /// `scope`, unless the VPC's lookup is pending.
    pub fn select(&self, scope: &Scope, choice: &Subnets) -> Selection {
        let (found, wanted) = match &choice.start {
            Start::Only(subnets) => (subnets.iter().collect(), None),
            Start::Kind(kind) => (self.of_kind(*kind), Some(format!("{kind:?}").to_lowercase())),
            Start::Group(name) => {
                let all = KINDS.into_iter().flat_map(|kind| self.of_kind(kind));
                let found = all.filter(|subnet| subnet.group.as_ref() == Some(name));
                (found.collect(), Some(format!("{name:?}")))
            }
            Start::Usual => {
                let inner = [SubnetKind::Private, SubnetKind::Isolated];
                let kind = inner.into_iter().find(|kind| self.has(*kind));
                (self.of_kind(kind.unwrap_or(SubnetKind::Public)), Some("usable".to_owned()))
            }
        };
        let missing = wanted.filter(|_| found.is_empty() && !self.is_pending);
        if let Some(wanted) = &missing {
            scope.error(format!(
                "the VPC has no {wanted} subnets; its groups are: {}",
                self.groups()
            ));
        }
        let mut subnets = Vec::new();
        for subnet in found {
            if choice.keeps(subnet, &subnets) {
                subnets.push(subnet.clone());
            }
        }
        Selection { subnets, is_reported: missing.is_some() }
    }

    fn of_kind(&self, kind: SubnetKind) -> Vec<&SubnetRef> {
        self.subnets.iter().filter(|subnet| subnet.kind == Some(kind)).collect()
    }

    fn groups(&self) -> String {
        let describe = |subnet: &SubnetRef| {
            let kind = format!("{:?}", subnet.kind?).to_lowercase();
            Some(format!("{:?} ({kind})", subnet.group.as_ref()?))
        };
        let groups: IndexSet<_> = self.subnets.iter().filter_map(describe).collect();
        if groups.is_empty() { "none".into() } else { Vec::from_iter(groups).join(", ") }
    }
}
