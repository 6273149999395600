//! Custom domains.

use super::{HttpStageRef, IpAddressType, SecurityPolicy};
use crate::author::{handles, setters};
use crate::cfn::apigatewayv2::{self as cfn, domain_name};
use crate::properties::{Properties, properties};
use crate::s3::BucketRef;
use crate::{Construct, Existing, Expr, Scope};

/// A regional custom domain. An API or a stage takes its handle as `domain`, and an alias record
/// of Route 53 as its target.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct DomainName {
    resource: cfn::DomainName,
    certificate_arn: Expr<String>,
    properties: Properties<domain_name::DomainNameConfiguration>,
}

impl DomainName {
    /// The domain with this name. Its certificate must be in the stack's region.
    ///
    /// ```
    /// use kumiki_cdk::apigatewayv2::{DomainName, HttpApi};
    /// use kumiki_cdk::certificatemanager::Certificate;
    /// use kumiki_cdk::{assertions::Template, prelude::*};
    ///
    /// let stack = App::new().add("Main", Stack::new());
    /// let tls = stack.add("Tls", Certificate::new("api.example.com").validate_by_dns());
    /// let domain = stack.add("Domain", DomainName::new("api.example.com", &tls));
    /// stack.add("Api", HttpApi::new().domain(&domain).base_path("v1"));
    ///
    /// Template::of(&stack).has_count("AWS::ApiGatewayV2::ApiMapping", 1);
    /// ```
    #[cfg(feature = "certificatemanager")]
    pub fn new(
        name: impl Into<Expr<String>>,
        certificate: &crate::certificatemanager::CertificateRef,
    ) -> Self {
        let resource = cfn::DomainName::new(name);
        Self { resource, certificate_arn: certificate.arn(), properties: Properties::default() }
    }

    /// A domain that exists outside the app, with the host and the hosted zone that API Gateway
    /// gave it.
    pub fn existing(
        name: impl Into<Expr<String>>,
        regional_name: impl Into<Expr<String>>,
        regional_zone_id: impl Into<Expr<String>>,
    ) -> Existing<DomainNameRef> {
        let parts: [Expr<String>; 3] = [name.into(), regional_name.into(), regional_zone_id.into()];
        Existing::new(move |scope| {
            let [name, regional_name, regional_zone_id] = parts.clone();
            DomainNameRef { scope: scope.clone(), name, regional_name, regional_zone_id }
        })
    }

    properties! {
        /// The minimum version of TLS that it accepts.
        security_policy: SecurityPolicy => security_policy;
        /// Its IP address type; IPv4 by default.
        ip_address_type: IpAddressType => ip_address_type;
    }

    /// Requires mutual TLS, with this PEM file in S3 as the truststore.
    pub fn mutual_tls(self, bucket: &BucketRef, key: &str) -> Self {
        let uri = format!("s3://{}/{key}", bucket.name());
        let trust = domain_name::MutualTlsAuthentication::new().truststore_uri(uri);
        Self { resource: self.resource.mutual_tls_authentication(trust), ..self }
    }
}

impl Construct for DomainName {
    type Ref = DomainNameRef;

    fn build(self, scope: &Scope) -> DomainNameRef {
        let endpoint = domain_name::DomainNameConfiguration::new()
            .certificate_arn(self.certificate_arn)
            .endpoint_type("REGIONAL");
        let endpoint = self.properties.apply(endpoint, scope);
        let resource = scope.part("Resource", self.resource.domain_name_configurations([endpoint]));
        if resource.property("DomainName").is_some_and(|name| name.as_str() == Some("")) {
            scope.error("a domain needs a name");
        }
        DomainNameRef {
            scope: scope.clone(),
            name: resource.reference(),
            regional_name: resource.attr_regional_domain_name(),
            regional_zone_id: resource.attr_regional_hosted_zone_id(),
        }
    }
}

/// A handle to a custom domain.
#[derive(Clone, Debug)]
pub struct DomainNameRef {
    scope: Scope,
    name: Expr<String>,
    regional_name: Expr<String>,
    regional_zone_id: Expr<String>,
}

handles!(DomainNameRef);

impl DomainNameRef {
    /// Its name, such as `api.example.com`.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// The host that its DNS record must point at.
    pub fn regional_name(&self) -> Expr<String> {
        self.regional_name.clone()
    }

    /// The hosted zone of that host.
    pub fn regional_zone_id(&self) -> Expr<String> {
        self.regional_zone_id.clone()
    }
}

/// An API mapping, which serves a stage at a custom domain in addition to the stage's own `domain`.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ApiMapping {
    domain: Expr<String>,
    stage: HttpStageRef,
    base_path: Option<Expr<String>>,
}

impl ApiMapping {
    /// At the root of the domain.
    pub fn new(domain: &DomainNameRef, stage: &HttpStageRef) -> Self {
        Self { domain: domain.name(), stage: stage.clone(), base_path: None }
    }

    setters! {
        /// The path below the domain, such as `v1`.
        base_path: Into<Expr<String>>;
    }
}

impl Construct for ApiMapping {
    type Ref = cfn::ApiMappingRef;

    fn build(self, scope: &Scope) -> cfn::ApiMappingRef {
        if self.base_path.as_ref().and_then(Expr::as_literal) == Some("") {
            scope.error("the base path is empty; leave it out to serve at the root");
        }
        // It names the stage by text, so CloudFormation would not wait for that.
        scope.depends_on(&self.stage);
        let mapping = cfn::ApiMapping::new(&self.stage.api_id, self.domain, self.stage.name());
        scope.part("Resource", mapping.api_mapping_key(self.base_path))
    }
}

#[cfg(feature = "route53")]
impl crate::route53::AliasTarget for DomainNameRef {
    fn bind_to_record(&self, _: &Scope) -> crate::cfn::route53::record_set::AliasTarget {
        crate::cfn::route53::record_set::AliasTarget::new(
            self.regional_name(),
            self.regional_zone_id(),
        )
    }
}
