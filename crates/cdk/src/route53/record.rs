//! What records of every type have in common.

use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use super::{AliasTarget, HostedZoneRef, RecordType, Routing};
use crate::author::{Validate, handles};
use crate::cfn::route53::{RecordSet, record_set};
use crate::{Expr, Json, Scope};

#[derive(Clone)]
pub(super) enum Answer {
    Values(Expr<Vec<String>>),
    Alias(Rc<dyn AliasTarget>),
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Values(values) => values.fmt(f),
            Self::Alias(_) => f.write_str("Alias"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub name: Option<Expr<String>>,
    pub ttl: Option<Duration>,
    pub comment: Option<Expr<String>>,
    pub routing: Option<Routing>,
    pub set_identifier: Option<Expr<String>>,
    pub health_check: Option<Expr<String>>,
    pub evaluate_target_health: Option<bool>,
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    zone: HostedZoneRef,
    kind: RecordType,
    answer: Answer,
    pub settings: Settings,
}

impl Record {
    pub fn new(zone: &HostedZoneRef, kind: RecordType, answer: Answer) -> Self {
        Self { zone: zone.clone(), kind, answer, settings: Settings::default() }
    }

    pub fn build(self, scope: &Scope) -> RecordRef {
        let name = self.zone.qualify(self.settings.name.as_ref());
        if self.kind == RecordType::Cname && name == self.zone.qualify(None) {
            scope.error("a zone's own domain cannot be a CNAME; call `name`, or use an alias");
        }
        self.check_routing(scope);
        let settings = self.settings;
        let record = RecordSet::new(name, self.kind)
            .hosted_zone_id(self.zone.zone_id())
            .comment(settings.comment)
            .health_check_id(settings.health_check);
        let mut record = match self.answer {
            Answer::Values(values) => {
                if Json::from(&values).as_list().is_some_and(<[Json]>::is_empty) {
                    scope.error("a record needs at least one value");
                }
                if settings.evaluate_target_health.is_some() {
                    scope.error("`evaluate_target_health` is for an alias");
                }
                let longest = i32::MAX.unsigned_abs();
                let ttl = settings.ttl.map(|ttl| scope.seconds("the TTL", ttl, 0..=longest));
                record.resource_records(values).ttl(ttl.unwrap_or(1_800))
            }
            Answer::Alias(target) => {
                if settings.ttl.is_some() {
                    scope.error("an alias has the TTL of its target; leave out `ttl`");
                }
                let mut target = target.bind_to_record(scope);
                if let Some(evaluates) = settings.evaluate_target_health {
                    target = target.evaluate_target_health(evaluates);
                }
                record.alias_target(target)
            }
        };
        if let Some(routing) = settings.routing {
            record = routing.apply(record, scope);
        }
        if let Some(identifier) = settings.set_identifier {
            record = record.set_identifier(identifier);
        }
        let domain_name = scope.part("Resource", record).reference();
        RecordRef { scope: scope.clone(), domain_name, zone_id: self.zone.zone_id() }
    }

    fn check_routing(&self, scope: &Scope) {
        let (settings, is_alias) = (&self.settings, matches!(self.answer, Answer::Alias(_)));
        let identifier = settings.set_identifier.as_ref().and_then(Expr::as_literal);
        if identifier.is_some_and(|text| !(1..=128).contains(&text.chars().count())) {
            scope.error("a set identifier must have 1 to 128 characters");
        }
        scope.error(match settings.routing {
            None if settings.set_identifier.is_some() => "`set_identifier` needs `routing`",
            Some(Routing::MultiValue) if is_alias => "an alias cannot be one of multiple values",
            Some(Routing::Primary | Routing::Secondary)
                if is_alias && settings.evaluate_target_health != Some(true) =>
            {
                "an alias that fails over needs `evaluate_target_health(true)`"
            }
            Some(Routing::Primary) if !is_alias && settings.health_check.is_none() => {
                "a primary record needs a `health_check`"
            }
            _ => return,
        });
    }
}

/// A handle to a record. Another record of its zone and type can be an alias of it.
#[derive(Clone, Debug)]
pub struct RecordRef {
    scope: Scope,
    domain_name: Expr<String>,
    zone_id: Expr<String>,
}

handles!(RecordRef);

impl RecordRef {
    /// Its full name.
    pub fn domain_name(&self) -> Expr<String> {
        self.domain_name.clone()
    }
}

impl AliasTarget for RecordRef {
    fn bind_to_record(&self, _: &Scope) -> record_set::AliasTarget {
        record_set::AliasTarget::new(&self.domain_name, &self.zone_id)
    }
}
