//! Custom domains.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::{EndpointType, RestStageRef, SecurityPolicy};
use crate::author::{handles, setters};
use crate::cfn::apigateway::{self as cfn, domain_name};
use crate::cfn::apigatewayv2::ApiMapping;
use crate::s3::BucketRef;
use crate::{Construct, Existing, Expr, Scope};

/// A custom domain for REST APIs. Its handle is a target for an alias record of Route 53.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct DomainName {
    name: Expr<String>,
    certificate_arn: Expr<String>,
    truststore: Option<String>,
    endpoint_type: Option<EndpointType>,
    security_policy: Option<SecurityPolicy>,
}

impl DomainName {
    /// The domain with this name. Its certificate must be in the stack's region or, for the
    /// endpoint type `Edge`, in `us-east-1`.
    ///
    /// ```
    /// use kumiki_cdk::apigateway::{DomainName, HttpMethod, Integration, RestApi};
    /// use kumiki_cdk::certificatemanager::Certificate;
    /// use kumiki_cdk::{assertions::Template, prelude::*};
    ///
    /// let stack = App::new().add("Main", Stack::new());
    /// let tls = stack.add("Tls", Certificate::new("api.example.com").validate_by_dns());
    /// let api = stack.add("Api", RestApi::new().domain(DomainName::new("api.example.com", &tls)));
    /// api.root().add_method(HttpMethod::Get, Integration::http("https://example.com"));
    ///
    /// Template::of(&stack).has_count("AWS::ApiGateway::BasePathMapping", 1);
    /// ```
    #[cfg(feature = "certificatemanager")]
    pub fn new(
        name: impl Into<Expr<String>>,
        certificate: &crate::certificatemanager::CertificateRef,
    ) -> Self {
        let (truststore, endpoint_type, security_policy) = Default::default();
        let (name, certificate_arn) = (name.into(), certificate.arn());
        Self { name, certificate_arn, truststore, endpoint_type, security_policy }
    }

    /// A domain that exists outside the app, with the host and the hosted zone that API Gateway
    /// gave it.
    pub fn existing(
        name: impl Into<Expr<String>>,
        alias_name: impl Into<Expr<String>>,
        alias_zone_id: impl Into<Expr<String>>,
    ) -> Existing<DomainNameRef> {
        let (name, alias) = (name.into(), [alias_name.into(), alias_zone_id.into()]);
        Existing::new(move |scope| DomainNameRef::new(scope, name.clone(), alias.clone()))
    }

    setters! {
        /// Its endpoint type; regional by default.
        endpoint_type: EndpointType;
        /// The minimum version of TLS that it accepts.
        security_policy: SecurityPolicy;
    }

    /// Requires mutual TLS, with this PEM file in S3 as the truststore.
    pub fn mutual_tls(self, bucket: &BucketRef, key: &str) -> Self {
        Self { truststore: Some(format!("s3://{}/{key}", bucket.name())), ..self }
    }
}

impl Construct for DomainName {
    type Ref = DomainNameRef;

    fn build(self, scope: &Scope) -> DomainNameRef {
        if self
            .name
            .as_literal()
            .is_some_and(|name| name.contains(|c: char| c.is_ascii_uppercase()))
        {
            scope.error(format!("the domain {:?} must be in lower case", self.name));
        }
        let kind = self.endpoint_type.unwrap_or(EndpointType::Regional);
        let is_edge = kind == EndpointType::Edge;
        let trust = |uri| domain_name::MutualTlsAuthentication::new().truststore_uri(uri);
        let resource = cfn::DomainName::new()
            .domain_name(self.name)
            .certificate_arn(is_edge.then_some(&self.certificate_arn))
            .regional_certificate_arn((!is_edge).then_some(&self.certificate_arn))
            .endpoint_configuration(domain_name::EndpointConfiguration::new().types([kind]))
            .mutual_tls_authentication(self.truststore.map(trust))
            .security_policy(self.security_policy);
        let resource = scope.part("Resource", resource);
        let alias = match is_edge {
            true => [
                resource.attr_distribution_domain_name(),
                resource.attr_distribution_hosted_zone_id(),
            ],
            false => {
                [resource.attr_regional_domain_name(), resource.attr_regional_hosted_zone_id()]
            }
        };
        let takes_long_paths = !is_edge && self.security_policy != Some(SecurityPolicy::Tls10);
        DomainNameRef { takes_long_paths, ..DomainNameRef::new(scope, resource.reference(), alias) }
    }
}

/// A handle to a custom domain.
#[derive(Clone, Debug)]
pub struct DomainNameRef {
    scope: Scope,
    name: Expr<String>,
    alias: [Expr<String>; 2],
    takes_long_paths: bool,
    paths: Rc<RefCell<BTreeSet<String>>>,
}

handles!(DomainNameRef);

impl DomainNameRef {
    fn new(scope: &Scope, name: Expr<String>, alias: [Expr<String>; 2]) -> Self {
        Self { scope: scope.clone(), name, alias, takes_long_paths: true, paths: Rc::default() }
    }

    /// Its name, such as `api.example.com`.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// The host that its DNS record must point at.
    pub fn alias_name(&self) -> Expr<String> {
        self.alias[0].clone()
    }

    /// The hosted zone of that host.
    pub fn alias_zone_id(&self) -> Expr<String> {
        self.alias[1].clone()
    }

    /// Serves a stage at a path such as `v1` or `shop/v1`, or at the root if the path is empty.
    #[track_caller]
    pub fn add_mapping(&self, stage: &RestStageRef, base_path: &str) {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "$-_.+!*'(),".contains(c);
        let is_step = |step: &str| !step.is_empty() && step.chars().all(is_allowed);
        if !base_path.is_empty() && !base_path.split('/').all(is_step) {
            return self.error(format!(
                "the base path {base_path:?} must be letters, digits and `$-_.+!*'()`, \
                 with `/` only between its steps"
            ));
        }
        if !self.paths.borrow_mut().insert(base_path.into()) {
            return self.error(format!("this domain serves the base path {base_path:?} already"));
        }
        if base_path.contains('/') {
            if !self.takes_long_paths {
                self.error("a base path of several steps needs a regional domain with TLS 1.2");
            }
            let mapping = ApiMapping::new(&stage.api_id, self.name(), stage.name());
            let id = format!("Map:{base_path}=>{}", stage.unique_id());
            self.add(id, mapping.api_mapping_key(base_path));
        } else {
            let path = Some(base_path).filter(|path| !path.is_empty());
            let mapping = cfn::BasePathMapping::new(self.name()).base_path(path);
            self.group(format!("Map:{}=>{}", path.unwrap_or("/"), stage.api.unique_id()))
                .part("Resource", mapping.rest_api_id(&stage.api_id).stage(stage.name()));
        }
    }
}

#[cfg(feature = "route53")]
impl crate::route53::AliasTarget for DomainNameRef {
    fn bind_to_record(&self, _: &Scope) -> crate::cfn::route53::record_set::AliasTarget {
        crate::cfn::route53::record_set::AliasTarget::new(self.alias_name(), self.alias_zone_id())
    }
}
