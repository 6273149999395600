//! The name of a load-balanced service in Route 53, and a certificate for it.

use super::{Launch, LoadBalancedService};
use crate::certificatemanager::{Certificate, CertificateRef};
use crate::elasticloadbalancingv2::ApplicationLoadBalancerRef;
use crate::route53::{ARecord, AliasTarget, CnameRecord, HostedZoneRef};
use crate::{Expr, Scope};

#[derive(Clone, Debug, Default)]
pub(super) struct Domain {
    name: Option<(Expr<String>, HostedZoneRef)>,
    is_cname: bool,
    has_certificate: bool,
}

impl<B, L: Launch> LoadBalancedService<B, L> {
    /// Adds a DNS record with this name that points at its load balancer.
    pub fn domain(mut self, name: impl Into<Expr<String>>, zone: &HostedZoneRef) -> Self {
        self.domain.name = name.into().given().map(|name| (name, zone.clone()));
        self
    }

    /// Whether that record is a `CNAME`. It is an alias by default.
    pub fn cname(mut self, cname: bool) -> Self {
        self.domain.is_cname = cname;
        self
    }
}

impl<L: Launch> LoadBalancedService<ApplicationLoadBalancerRef, L> {
    /// Whether a certificate is made for its [`domain`](Self::domain), if it was given none.
    pub fn https(mut self, https: bool) -> Self {
        self.domain.has_certificate = https;
        self
    }
}

impl Domain {
    pub fn certificate(&self, scope: &Scope) -> Option<CertificateRef> {
        if self.has_certificate && self.name.is_none() {
            scope.error("`https` needs a `domain`, or a `certificate`");
        }
        let (name, zone) = self.name.as_ref().filter(|_| self.has_certificate)?;
        Some(scope.part("Certificate", Certificate::new(name).validate_in(zone)))
    }

    /// Adds the record, if there is to be one, and gives the name that clients use.
    pub fn record(
        &self,
        scope: &Scope,
        balancer: &(impl AliasTarget + Clone + 'static),
        host: Expr<String>,
    ) -> Expr<String> {
        let Some((name, zone)) = &self.name else {
            if self.is_cname {
                scope.error("`cname` needs a `domain`");
            }
            return host;
        };
        let record = match self.is_cname {
            true => scope.part("DNS", CnameRecord::new(zone, host).name(name)),
            false => scope.part("DNS", ARecord::alias(zone, balancer).name(name)),
        };
        record.domain_name()
    }
}
