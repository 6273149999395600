//! TLS certificates. It needs the Cargo feature `certificatemanager`, and `route53` to validate in
//! a zone.
//!
//! ```
//! use kumiki_cdk::{assertions::Template, certificatemanager::Certificate, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let names = Certificate::new("example.com").alternative_name("*.example.com");
//! stack.add("Certificate", names.validate_by_dns());
//!
//! let expected = json!({ "ValidationMethod": "DNS" });
//! Template::of(&stack).has_properties("AWS::CertificateManager::Certificate", expected);
//! ```

use crate::author::{arn_field, handles, setters};
use crate::cfn::certificatemanager as cfn;
use crate::cfn::certificatemanager::certificate::DomainValidationOption;
use crate::properties::{Properties, named_values, properties, unless_empty};
#[cfg(feature = "route53")]
use crate::route53::HostedZoneRef;
use crate::{Construct, Existing, Expr, Scope};

named_values! {
    /// The kind of a certificate's key pair.
    pub enum KeyAlgorithm {
        /// RSA with 2,048 bits, the default.
        Rsa2048 = "RSA_2048",
        /// ECDSA on the curve P-256.
        EcPrime256v1 = "EC_prime256v1",
        /// ECDSA on the curve P-384.
        EcSecp384r1 = "EC_secp384r1",
    }
}

/// A public certificate, which AWS renews. Call one of the `validate_*` methods to say how you
/// prove that the domains are yours. The deployment waits until that is done.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Certificate {
    properties: Properties<cfn::Certificate>,
    /// The main name, and then the others.
    domains: Vec<Expr<String>>,
    name: Option<Expr<String>>,
    uses_dns: bool,
    /// The id of the zone for one domain, or for all the rest.
    zones: Vec<(Option<String>, Expr<String>)>,
    mail_domain: Option<Expr<String>>,
}

impl Certificate {
    /// A certificate for this domain, which may start with `*.`.
    pub fn new(domain: impl Into<Expr<String>>) -> Self {
        let (properties, name, uses_dns, zones, mail_domain) = Default::default();
        Self { properties, domains: vec![domain.into()], name, uses_dns, zones, mail_domain }
    }

    /// The certificate with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<CertificateRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let region = arn_field(scope, &arn, 3);
            CertificateRef { scope: scope.clone(), arn: arn.clone(), region }
        })
    }

    /// Adds a subject alternative name.
    pub fn alternative_name(mut self, domain: impl Into<Expr<String>>) -> Self {
        self.domains.push(domain.into());
        self
    }

    /// Has CloudFormation put the records that validate it in this public zone.
    #[cfg(feature = "route53")]
    pub fn validate_in(mut self, zone: &HostedZoneRef) -> Self {
        self.zones.push((None, zone.zone_id()));
        self.validate_by_dns()
    }

    /// Like [`validate_in`](Self::validate_in), for just one of its domains.
    #[cfg(feature = "route53")]
    pub fn validate_domain_in(mut self, domain: &str, zone: &HostedZoneRef) -> Self {
        self.zones.push((Some(domain.to_owned()), zone.zone_id()));
        self.validate_by_dns()
    }

    /// Waits for you to create the records that validate it, which the stack's events show.
    pub fn validate_by_dns(self) -> Self {
        Self { uses_dns: true, ..self }
    }

    /// Validates by email to the administrators of this domain. Each of the certificate's domains
    /// must be that domain or a subdomain of it. Every renewal needs a reply too.
    pub fn validate_by_email(self, domain: impl Into<Expr<String>>) -> Self {
        Self { mail_domain: Some(domain.into()), ..self }
    }

    setters! {
        /// Its tag `Name`, which is the construct's path by default.
        name: Into<Expr<String>>;
    }

    properties! {
        /// The kind of its key pair.
        key_algorithm: KeyAlgorithm => key_algorithm;
        /// Whether its private key can be exported, for a fee.
        allow_export: bool => certificate_export, |_| allow_export.then_some("ENABLED");
        /// Whether it is recorded in the public certificate transparency logs; true by default.
        transparency_logging: bool => certificate_transparency_logging_preference,
            |_| if transparency_logging { "ENABLED" } else { "DISABLED" };
    }

    fn has_domain(&self, wanted: &str) -> bool {
        self.domains.iter().any(|domain| domain.to_string() == wanted)
    }

    fn validation(&self, domain: &Expr<String>) -> Option<DomainValidationOption> {
        let option = DomainValidationOption::new().domain_name(domain);
        if let Some(mail_domain) = &self.mail_domain {
            return Some(option.validation_domain(mail_domain));
        }
        // One record validates both a domain and its wildcard.
        let wildcard_of = domain.as_literal().and_then(|domain| domain.strip_prefix("*."));
        if wildcard_of.is_some_and(|base| self.has_domain(base)) {
            return None;
        }
        let zone_for = |wanted| self.zones.iter().rfind(|(domain, _)| *domain == wanted);
        let (_, zone) = zone_for(Some(domain.to_string())).or_else(|| zone_for(None))?;
        Some(option.hosted_zone_id(zone))
    }

    fn check(&self, scope: &Scope) {
        if self.uses_dns == self.mail_domain.is_some() {
            scope.error(
                "a certificate is validated either by DNS or by email; call `validate_in`, \
                 `validate_by_dns` or `validate_by_email`",
            );
        }
        let main = self.domains[0].as_literal();
        if let Some(main) = main.filter(|domain| !(1..=64).contains(&domain.len())) {
            scope.error(format!(
                "the domain {main:?} must have 1 to 64 characters; only an alternative name may \
                 be longer"
            ));
        }
        let named = self.zones.iter().filter_map(|(domain, _)| domain.as_ref());
        for domain in named.filter(|domain| !self.has_domain(domain)) {
            scope.error(format!("{domain:?} has a zone, but is not a domain of the certificate"));
        }
    }
}

impl Construct for Certificate {
    type Ref = CertificateRef;

    fn build(self, scope: &Scope) -> CertificateRef {
        self.check(scope);
        let options = self.domains.iter().filter_map(|domain| self.validation(domain));
        let resource = cfn::Certificate::new(&self.domains[0])
            .subject_alternative_names(unless_empty(&self.domains[1..]))
            .domain_validation_options(unless_empty(options))
            .validation_method(if self.uses_dns { "DNS" } else { "EMAIL" });
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        let path = || scope.path().chars().take(255).collect::<String>().into();
        resource.tag("Name", self.name.unwrap_or_else(path));
        CertificateRef { scope: scope.clone(), arn: resource.reference(), region: scope.region() }
    }
}

/// A handle to a certificate.
#[derive(Clone, Debug)]
pub struct CertificateRef {
    scope: Scope,
    arn: Expr<String>,
    region: Expr<String>,
}

handles!(CertificateRef);

impl CertificateRef {
    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// The region that it is in, which for an existing certificate may not be its stack's.
    pub fn region(&self) -> Expr<String> {
        self.region.clone()
    }
}

crate::metrics::metrics! {
    CertificateRef, "AWS/CertificateManager", |certificate| [("CertificateArn", certificate.arn())];
    /// The days until it expires, once a day.
    metric_days_to_expiry: "DaysToExpiry", Minimum,
        |metric| metric.period(std::time::Duration::from_secs(86_400));
}
