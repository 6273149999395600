//! Hosted zones.

use std::time::Duration;

use super::{CaaRecord, CaaTag, NsRecord, RecordRef};
use crate::author::{handles, setters};
use crate::cfn::route53 as cfn;
use crate::cfn::route53::hosted_zone::{HostedZoneConfig, QueryLoggingConfig, VPC};
use crate::iam::{Principal, Statement};
use crate::lookup::{self, Query};
use crate::network::Network;
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, Json, Scope};

/// A hosted zone: the records of a domain, for the internet or for some VPCs.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct HostedZone {
    properties: Properties<cfn::HostedZone>,
    name: Expr<String>,
    is_private: bool,
    vpc_ids: Vec<Expr<String>>,
    trailing_dot: Option<bool>,
    caa_amazon: Option<bool>,
}

impl HostedZone {
    /// A zone that answers the internet, once the domain's registrar or its parent zone names its
    /// [name servers](HostedZoneRef::name_servers).
    pub fn public(domain: impl Into<Expr<String>>) -> Self {
        let (properties, is_private, vpc_ids, trailing_dot, caa_amazon) = Default::default();
        Self { properties, name: domain.into(), is_private, vpc_ids, trailing_dot, caa_amazon }
    }

    /// A zone that answers only within this VPC, which is in the stack's region.
    pub fn private(domain: impl Into<Expr<String>>, vpc: &impl Network) -> Self {
        Self { is_private: true, ..Self::public(domain) }.vpc(vpc)
    }

    /// The zone with this id and this domain, which exists outside the app.
    pub fn existing(
        id: impl Into<Expr<String>>,
        domain: impl Into<Expr<String>>,
    ) -> Existing<HostedZoneRef> {
        let (id, name) = (id.into(), domain.into());
        Existing::new(move |scope| HostedZoneRef::outside(scope, id.clone(), name.clone()))
    }

    /// The account's public zone of this domain, [looked up](crate::lookup) at synthesis.
    pub fn lookup(domain: &str) -> Existing<HostedZoneRef> {
        Self::lookup_with(lookup::hosted_zone(domain))
    }

    /// The zone that a query finds, such as `lookup::hosted_zone(domain).private()`.
    pub fn lookup_with(query: Query<lookup::HostedZone>) -> Existing<HostedZoneRef> {
        Existing::new(move |scope| {
            let zone = scope.lookup(query.clone());
            HostedZoneRef::outside(scope, (&zone.id).into(), (&zone.name).into())
        })
    }

    /// Has a private zone answer in one more VPC.
    pub fn vpc(mut self, vpc: &impl Network) -> Self {
        self.vpc_ids.push(vpc.vpc_id());
        self
    }

    setters! {
        /// Whether a dot is put after the domain in the template; true by default. Changing this
        /// replaces the zone.
        trailing_dot: bool;
        /// Whether a CAA record lets only Amazon issue certificates for the domain.
        caa_amazon: bool;
    }

    properties! {
        /// Its comment.
        comment: Into<Expr<String>> => hosted_zone_config,
            |_| HostedZoneConfig::new().comment(comment);
        /// Logs a public zone's queries to the log group with this ARN, which is in us-east-1.
        query_log_group: Into<Expr<String>> => query_logging_config,
            |_| QueryLoggingConfig::new(query_log_group);
    }
}

impl Construct for HostedZone {
    type Ref = HostedZoneRef;

    fn build(self, scope: &Scope) -> HostedZoneRef {
        if let Some(name) = self.name.as_literal().filter(|name| !is_domain(name)) {
            scope.error(format!(
                "the domain {name:?} must be 1 to 255 ASCII characters without spaces, and have \
                 at most 63 between dots"
            ));
        }
        if !self.is_private && !self.vpc_ids.is_empty() {
            scope.error("a public zone has no VPC; call `HostedZone::private`");
        }
        let name = self.name.to_string();
        let needs_dot = self.trailing_dot != Some(false) && !name.ends_with('.');
        let vpcs = self.vpc_ids.iter().map(|id| VPC::new(id, scope.region()));
        let resource = cfn::HostedZone::new()
            .name(if needs_dot { name + "." } else { name })
            .vpcs(unless_empty(vpcs));
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        let zone = HostedZoneRef {
            name_servers: (!self.is_private).then(|| resource.attr_name_servers()),
            ..HostedZoneRef::outside(scope, resource.reference(), self.name)
        };
        if self.caa_amazon == Some(true) {
            scope.part("CaaAmazon", CaaRecord::new(&zone, [(0, CaaTag::Issue, "amazon.com")]));
        }
        zone
    }
}

fn is_domain(name: &str) -> bool {
    (1..=255).contains(&name.len())
        && name.bytes().all(|c| c.is_ascii_graphic())
        && name.split('.').all(|label| label.len() <= 63)
}

/// A handle to a hosted zone.
#[derive(Clone, Debug)]
pub struct HostedZoneRef {
    scope: Scope,
    id: Expr<String>,
    name: Expr<String>,
    name_servers: Option<Expr<Vec<String>>>,
}

handles!(HostedZoneRef);

impl HostedZoneRef {
    fn outside(scope: &Scope, id: Expr<String>, name: Expr<String>) -> Self {
        Self { scope: scope.clone(), id, name, name_servers: None }
    }

    /// Its id in Route 53.
    pub fn zone_id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its domain.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        format!("arn:{}:route53:::hostedzone/{}", self.partition(), self.id).into()
    }

    /// The servers that answer for it. They are known only of a public zone that the app makes.
    pub fn name_servers(&self) -> Expr<Vec<String>> {
        let why = "name servers are known only of a public zone that the app makes";
        self.name_servers.clone().unwrap_or_else(|| Json::invalid(why).cast())
    }

    /// Delegates a subdomain to its own hosted zone, with an NS record that is cached for two days.
    #[track_caller]
    pub fn add_delegation(&self, subdomain: &Self) -> RecordRef {
        let record = NsRecord::new(self, subdomain.name_servers()).name(subdomain.name());
        let id = format!("{} -> {}", self.name, subdomain.name);
        self.add(id, record.ttl(Duration::from_secs(2 * 86_400)))
    }

    /// Allows adding and deleting its NS records, as an account that hosts a subdomain must.
    pub fn grant_delegation(&self, grantee: impl Into<Principal>) {
        const ALL_OF: &str = "ForAllValues:StringEquals";
        let change = Statement::allow(["route53:ChangeResourceRecordSets"])
            .on(self.arn())
            .when(ALL_OF, "route53:ChangeResourceRecordSetsRecordTypes", ["NS"])
            .when(ALL_OF, "route53:ChangeResourceRecordSetsActions", ["UPSERT", "DELETE"]);
        let grantee = grantee.into();
        grantee.add_to_policy(change);
        if !grantee.allow(&["route53:ListHostedZonesByName"], ["*"]) {
            self.warn("nothing was granted: a zone can be granted only to a role, user or group");
        }
    }

    /// The full name of a record, with its final dot.
    pub(super) fn qualify(&self, name: Option<&Expr<String>>) -> String {
        let (name, zone) = (name.unwrap_or(&self.name).to_string(), self.name.to_string());
        let zone = zone.strip_suffix('.').unwrap_or(&zone);
        match name {
            _ if name.ends_with('.') => name,
            _ if name.is_empty() => format!("{zone}."),
            _ if name == zone || name.ends_with(&format!(".{zone}")) => name + ".",
            _ => format!("{name}.{zone}."),
        }
    }
}
