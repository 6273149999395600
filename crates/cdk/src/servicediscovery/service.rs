//! The services of a namespace.

use std::time::Duration;

use super::cfn::{self, service as shape};
use super::{NamespaceKind, NamespaceRef};
use crate::author::{Validate, handles, setters};
use crate::properties::{Properties, named_values, properties};
use crate::{Construct, Expr, Scope};

const USUAL_TTL: Duration = Duration::from_secs(60);

named_values! {
    /// The DNS record that each instance of a service gets.
    pub enum RecordType {
        /// Its IPv4 address.
        A = "A",
        /// Its IPv6 address.
        Aaaa = "AAAA",
        /// Its host and its port.
        Srv = "SRV",
        /// Another name.
        Cname = "CNAME",
    }
}

/// A name in a namespace, under which instances register. The [module](super) has an example.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Service {
    namespace: NamespaceRef,
    properties: Properties<cfn::Service>,
    name: Option<Expr<String>>,
    record_type: Option<RecordType>,
    ttl: Option<Duration>,
}

impl Service {
    /// A new service in this namespace.
    pub fn new(namespace: &NamespaceRef) -> Self {
        let (properties, name, record_type, ttl) = Default::default();
        Self { namespace: namespace.clone(), properties, name, record_type, ttl }
    }

    setters! {
        /// Its name, which comes before the namespace's name in DNS. By default, CloudFormation
        /// generates one.
        name: Into<Expr<String>>;
        /// The record of each instance; `A` by default.
        record_type: RecordType;
        /// How long resolvers keep a record; a minute by default.
        ttl: Duration;
    }

    properties! {
        /// Its description.
        description: Into<Expr<String>> => description;
        /// Enables a custom health check, so that whoever registers an instance reports its health.
        /// An instance counts as unhealthy after this many periods of 30 seconds. A change replaces
        /// the service.
        failure_threshold: u32 => health_check_custom_config, |scope| {
            let periods = scope.within("the failure threshold", failure_threshold, 1..=10);
            shape::HealthCheckCustomConfig::new().failure_threshold(periods)
        };
    }

    fn dns(&self, scope: &Scope) -> Option<shape::DnsConfig> {
        if self.namespace.kind() == NamespaceKind::Http {
            if self.record_type.is_some() || self.ttl.is_some() {
                scope.error("an HTTP namespace has no DNS records; use `Namespace::private_dns`");
            }
            return None;
        }
        let kind = self.record_type.unwrap_or(RecordType::A);
        let ttl = scope.seconds("the TTL", self.ttl.unwrap_or(USUAL_TTL), 0..=i32::MAX as u32);
        let policy = if kind == RecordType::Cname { "WEIGHTED" } else { "MULTIVALUE" };
        let records = shape::DnsConfig::new([shape::DnsRecord::new(ttl, kind)]);
        Some(records.namespace_id(self.namespace.id()).routing_policy(policy))
    }
}

impl Construct for Service {
    type Ref = ServiceRef;

    fn build(self, scope: &Scope) -> ServiceRef {
        if self.namespace.kind() != NamespaceKind::Http {
            scope.check_name(self.name.as_ref(), 1..=127, "_-.");
        }
        let resource = cfn::Service::new()
            .dns_config(self.dns(scope))
            .name(self.name.as_ref())
            .namespace_id(self.namespace.id());
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        let (name, id, arn) = (resource.attr_name(), resource.attr_id(), resource.attr_arn());
        ServiceRef { scope: scope.clone(), name, id, arn }
    }
}

/// A handle to a service.
#[derive(Clone, Debug)]
pub struct ServiceRef {
    scope: Scope,
    name: Expr<String>,
    id: Expr<String>,
    arn: Expr<String>,
}

handles!(ServiceRef);

impl ServiceRef {
    /// Its name, without the namespace's.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its id in Cloud Map.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }
}
