//! Where a pool's sign-in pages and OAuth endpoints are.

use super::{OAuthFlow, UserPoolClientRef, UserPoolRef};
use crate::author::{Validate, handles, setters};
use crate::cfn::cognito::{self as cfn, user_pool_domain::CustomDomainConfigType};
use crate::{Construct, Existing, Expr, Json, Scope};

/// The domain of a pool's sign-in pages and OAuth endpoints.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct UserPoolDomain {
    pool_id: Expr<String>,
    name: Expr<String>,
    certificate_arn: Option<Expr<String>>,
    managed_login: Option<bool>,
}

impl UserPoolDomain {
    /// Below `amazoncognito.com`, with a prefix that nobody else in the region has.
    pub fn prefix(pool: &UserPoolRef, prefix: impl Into<Expr<String>>) -> Self {
        Self { pool_id: pool.id(), name: prefix.into(), certificate_arn: None, managed_login: None }
    }

    /// A domain of yours, whose certificate is in `us-east-1`. The handle is a target for an alias
    /// record of Route 53.
    #[cfg(feature = "certificatemanager")]
    pub fn custom(
        pool: &UserPoolRef,
        name: impl Into<Expr<String>>,
        certificate: &crate::certificatemanager::CertificateRef,
    ) -> Self {
        Self { certificate_arn: Some(certificate.arn()), ..Self::prefix(pool, name) }
    }

    /// The domain with this prefix, or the custom one with this name, which exists outside the app.
    pub fn existing(name: &str) -> Existing<UserPoolDomainRef> {
        let name = name.to_owned();
        Existing::new(move |scope| {
            scope.check_literal("the name of an existing domain", &name);
            let why = "the CloudFront name of an existing domain is not known";
            UserPoolDomainRef {
                scope: scope.clone(),
                name: (&name).into(),
                cloudfront_name: Json::invalid(why).cast(),
                is_custom: name.contains('.'),
            }
        })
    }

    setters! {
        /// Whether it has the pages of managed login, and not the classic hosted ones. Each client
        /// then needs a `cfn::cognito::ManagedLoginBranding`.
        managed_login: bool;
    }
}

impl Construct for UserPoolDomain {
    type Ref = UserPoolDomainRef;

    fn build(self, scope: &Scope) -> UserPoolDomainRef {
        let is_custom = self.certificate_arn.is_some();
        let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if let Some(prefix) = self.name.as_literal().filter(|_| !is_custom)
            && (prefix.is_empty() || !prefix.chars().all(is_allowed))
        {
            scope
                .error(format!("the prefix {prefix:?} must be lower-case letters, digits and `-`"));
        }
        let custom =
            self.certificate_arn.map(|arn| CustomDomainConfigType::new().certificate_arn(arn));
        let domain = cfn::UserPoolDomain::new(self.name, self.pool_id)
            .custom_domain_config(custom)
            .managed_login_version(self.managed_login.map(|is_new| if is_new { 2 } else { 1 }));
        let resource = scope.part("Resource", domain);
        UserPoolDomainRef {
            scope: scope.clone(),
            name: resource.reference(),
            cloudfront_name: resource.attr_cloud_front_distribution(),
            is_custom,
        }
    }
}

/// A handle to a domain.
#[derive(Clone, Debug)]
pub struct UserPoolDomainRef {
    scope: Scope,
    name: Expr<String>,
    cloudfront_name: Expr<String>,
    is_custom: bool,
}

handles!(UserPoolDomainRef);

impl UserPoolDomainRef {
    /// Its prefix, or the whole name of a custom one.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// The host that the DNS record of a custom one must point at.
    pub fn cloudfront_name(&self) -> Expr<String> {
        self.cloudfront_name.clone()
    }

    /// Its URL, with no final `/`.
    pub fn url(&self) -> Expr<String> {
        match self.is_custom {
            true => format!("https://{}", self.name()).into(),
            false => {
                format!("https://{}.auth.{}.amazoncognito.com", self.name(), self.region()).into()
            }
        }
    }

    /// The page where users sign in to a client, and from where they go to one of its callback URLs.
    pub fn sign_in_url(&self, client: &UserPoolClientRef, callback_url: &str) -> Expr<String> {
        let has = |flow| client.flows.as_ref().is_none_or(|flows| flows.contains(&flow));
        if !has(OAuthFlow::Code) && !has(OAuthFlow::Implicit) {
            self.error("a sign-in page is for a client with the OAuth flow `Code` or `Implicit`");
        }
        let (url, id) = (self.url(), client.id());
        let kind = if has(OAuthFlow::Code) { "code" } else { "token" };
        format!("{url}/login?client_id={id}&response_type={kind}&redirect_uri={callback_url}")
            .into()
    }
}

#[cfg(feature = "route53")]
impl crate::route53::AliasTarget for UserPoolDomainRef {
    fn bind_to_record(&self, record: &Scope) -> crate::cfn::route53::record_set::AliasTarget {
        use crate::custom_resources::{AwsCustomResource, SdkCall};
        const BY_ATTRIBUTE: &str =
            "@aws-cdk/aws-route53-targets:userPoolDomainNameMethodWithoutCustomResource";

        // What aws-cdk-lib deployed before CloudFormation had the attribute.
        let reader = || {
            let call = SdkCall::new("CognitoIdentityServiceProvider", "describeUserPoolDomain")
                .parameters(crate::json!({ "Domain": self.name() }))
                .physical_id(self.name());
            AwsCustomResource::new()
                .resource_type("Custom::UserPoolCloudFrontDomainName")
                .on_create(call.clone())
                .on_update(call)
                .allow_calls_on(["*"])
                .install_latest_sdk(false)
        };
        let host = match record.flag(BY_ATTRIBUTE) {
            true => self.cloudfront_name(),
            false => self
                .shared_part("CloudFrontDomainName", reader)
                .response_field("DomainDescription.CloudFrontDistribution"),
        };
        crate::route53::alias_of_cloudfront(record, host)
    }
}
