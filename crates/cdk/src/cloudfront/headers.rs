//! The headers that a distribution adds to its responses, or takes from them.

use std::time::Duration;

use super::policies::policy;
use super::settings::whole_seconds;
use super::{PolicyId, PolicyRef};
use crate::author::{Validate, setters};
use crate::cfn::cloudfront as cfn;
use crate::cfn::cloudfront::response_headers_policy as shapes;
use crate::properties::{Properties, named_values, unless_empty};
use crate::{Construct, Expr, Scope};

const READ_ONLY: [&str; 5] =
    ["content-encoding", "content-length", "transfer-encoding", "via", "warning"];
const CORS_METHODS: [&str; 7] = ["GET", "HEAD", "OPTIONS", "PUT", "PATCH", "POST", "DELETE"];

named_values! {
    /// Which pages may show a response in a frame.
    pub enum FrameOption {
        /// None.
        Deny = "DENY",
        /// Those of the same origin.
        SameOrigin = "SAMEORIGIN",
    }

    /// What a browser tells other sites about the page that links to them.
    pub enum ReferrerPolicy {
        /// `no-referrer`.
        NoReferrer = "no-referrer",
        /// `no-referrer-when-downgrade`.
        NoReferrerWhenDowngrade = "no-referrer-when-downgrade",
        /// `origin`.
        Origin = "origin",
        /// `origin-when-cross-origin`.
        OriginWhenCrossOrigin = "origin-when-cross-origin",
        /// `same-origin`.
        SameOrigin = "same-origin",
        /// `strict-origin`.
        StrictOrigin = "strict-origin",
        /// `strict-origin-when-cross-origin`.
        StrictOriginWhenCrossOrigin = "strict-origin-when-cross-origin",
        /// `unsafe-url`.
        UnsafeUrl = "unsafe-url",
    }
}

/// The header `Strict-Transport-Security`, which keeps browsers to HTTPS.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hsts {
    max_age: Duration,
    include_subdomains: Option<bool>,
    preload: Option<bool>,
}

impl Hsts {
    /// Browsers remember it for this long.
    pub fn new(max_age: Duration) -> Self {
        Self { max_age, include_subdomains: None, preload: None }
    }

    setters! {
        /// Whether it covers subdomains.
        include_subdomains: bool;
        /// Whether browsers may ship with the domain on their list.
        preload: bool;
    }
}

/// The headers that let pages of other origins read responses.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cors {
    origins: Expr<Vec<String>>,
    methods: Vec<String>,
    headers: Vec<String>,
    exposed_headers: Option<Expr<Vec<String>>>,
    allow_credentials: Option<bool>,
    max_age: Option<Duration>,
}

impl Cors {
    /// Allows these origins these methods, or `ALL`, with these headers. In origins and headers,
    /// `*` is a wildcard.
    pub fn new<M: Into<String>, H: Into<String>>(
        origins: impl Into<Expr<Vec<String>>>,
        methods: impl IntoIterator<Item = M>,
        headers: impl IntoIterator<Item = H>,
    ) -> Self {
        Self {
            origins: origins.into(),
            methods: methods.into_iter().map(Into::into).collect(),
            headers: headers.into_iter().map(Into::into).collect(),
            exposed_headers: None,
            allow_credentials: None,
            max_age: None,
        }
    }

    setters! {
        /// The headers of a response that the page may read.
        exposed_headers: Into<Expr<Vec<String>>>;
        /// Whether requests may carry cookies and other credentials.
        allow_credentials: bool;
        /// How long a browser may remember the answer to its preflight request.
        max_age: Duration;
    }

    fn config(self, scope: &Scope, overrides: bool) -> shapes::CorsConfig {
        let are_known = self.methods.iter().all(|method| CORS_METHODS.contains(&method.as_str()));
        if self.methods.is_empty() || !(are_known || self.methods == ["ALL"]) {
            scope.error(format!("the methods must be `ALL` alone, or some of {CORS_METHODS:?}"));
        }
        let has_credentials = self.allow_credentials == Some(true);
        if has_credentials && self.headers.iter().any(|header| header.contains('*')) {
            scope.error("with credentials, the allowed headers cannot have a `*`");
        }
        let exposed = self.exposed_headers.map(shapes::AccessControlExposeHeaders::new);
        shapes::CorsConfig::named()
            .access_control_allow_credentials(has_credentials)
            .access_control_allow_headers(shapes::AccessControlAllowHeaders::new(self.headers))
            .access_control_allow_methods(shapes::AccessControlAllowMethods::new(self.methods))
            .access_control_allow_origins(shapes::AccessControlAllowOrigins::new(self.origins))
            .access_control_expose_headers(exposed)
            .access_control_max_age_sec(
                self.max_age.map(|age| whole_seconds(scope, "the age", age)),
            )
            .origin_override(overrides)
    }
}

/// A response headers policy: the headers that a distribution adds to each response, or removes
/// from it. Each setter's `overrides` says whether its header replaces one that the origin sent.
///
/// ```
/// use kumiki_cdk::cloudfront::{Behavior, Distribution, Hsts, Origin, ResponseHeadersPolicy};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let strict = ResponseHeadersPolicy::new()
///     .content_security_policy("default-src 'self'", true)
///     .strict_transport_security(Hsts::new(Duration::from_secs(365 * 86_400)), true)
///     .remove_header("Server");
/// let strict = stack.add("Strict", strict);
/// let pages = Behavior::new(&Origin::http("example.com")).response_headers_policy(&strict);
/// stack.add("Site", Distribution::new(pages));
///
/// Template::of(&stack).has_count("AWS::CloudFront::ResponseHeadersPolicy", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ResponseHeadersPolicy {
    name: Option<Expr<String>>,
    comment: Option<Expr<String>>,
    security: Option<Properties<shapes::SecurityHeadersConfig>>,
    cors: Option<(Cors, bool)>,
    added: Vec<shapes::CustomHeader>,
    removed: Vec<String>,
    server_timing_percent: Option<f64>,
}

impl ResponseHeadersPolicy {
    policy! {
        /// The usual security headers, without a content security policy.
        SECURITY_HEADERS = "67f7725c-6f97-4210-82d7-5512b31e9d03";
        /// Allows simple requests from any origin.
        CORS_ALLOW_ALL_ORIGINS = "60669652-455b-4ae9-85a4-c4c02393f86c";
        /// Allows any request from any origin.
        CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT = "5cc3b908-e619-4b99-88e5-2cf7f45965bd";
        /// Allows simple requests from any origin, and adds the security headers.
        CORS_ALLOW_ALL_ORIGINS_AND_SECURITY_HEADERS = "e61eb60c-9c35-4d20-a928-2b84e02af89c";
        /// Allows any request from any origin, and adds the security headers.
        CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT_AND_SECURITY_HEADERS =
            "eaab4381-ed33-4a86-88ca-d9558dc6cd63";
    }

    setters! {
        /// The share of responses that get the header `Server-Timing`, to four decimal places.
        server_timing_percent: f64;
    }

    /// Adds the headers of CORS.
    pub fn cors(self, cors: Cors, overrides: bool) -> Self {
        Self { cors: Some((cors, overrides)), ..self }
    }

    /// Adds a header that has no setter here.
    pub fn header(mut self, name: &str, value: impl Into<Expr<String>>, overrides: bool) -> Self {
        self.added.push(shapes::CustomHeader::new(name, overrides, value));
        self
    }

    /// Removes a header from the origin's responses.
    pub fn remove_header(mut self, name: impl Into<String>) -> Self {
        self.removed.push(name.into());
        self
    }

    /// Adds `Content-Security-Policy`.
    pub fn content_security_policy(self, policy: impl Into<Expr<String>>, overrides: bool) -> Self {
        let header = shapes::ContentSecurityPolicy::new(policy, overrides);
        self.secure("csp", move |all, _| all.content_security_policy(header.clone()))
    }

    /// Adds `X-Content-Type-Options: nosniff`.
    pub fn content_type_options(self, overrides: bool) -> Self {
        let header = shapes::ContentTypeOptions::new(overrides);
        self.secure("type", move |all, _| all.content_type_options(header.clone()))
    }

    /// Adds `X-Frame-Options`.
    pub fn frame_options(self, option: FrameOption, overrides: bool) -> Self {
        let header = shapes::FrameOptions::new(option, overrides);
        self.secure("frame", move |all, _| all.frame_options(header.clone()))
    }

    /// Adds `Referrer-Policy`.
    pub fn referrer_policy(self, policy: ReferrerPolicy, overrides: bool) -> Self {
        let header = shapes::ReferrerPolicy::new(overrides, policy);
        self.secure("referrer", move |all, _| all.referrer_policy(header.clone()))
    }

    /// Adds `Strict-Transport-Security`.
    pub fn strict_transport_security(self, hsts: Hsts, overrides: bool) -> Self {
        self.secure("hsts", move |all, scope| {
            let age = whole_seconds(scope, "the age", hsts.max_age);
            let header = shapes::StrictTransportSecurity::new(age, overrides)
                .include_subdomains(hsts.include_subdomains)
                .preload(hsts.preload);
            all.strict_transport_security(header)
        })
    }

    /// Adds `X-XSS-Protection`: `1; mode=block` if it `blocks`, and else `0`.
    pub fn xss_protection(self, blocks: bool, overrides: bool) -> Self {
        let header =
            shapes::XSSProtection::new(overrides, blocks).mode_block(blocks.then_some(true));
        self.secure("xss", move |all, _| all.xss_protection(header.clone()))
    }

    fn secure(
        mut self,
        name: &'static str,
        set: impl Fn(shapes::SecurityHeadersConfig, &Scope) -> shapes::SecurityHeadersConfig + 'static,
    ) -> Self {
        self.security.get_or_insert_default().set(name, set);
        self
    }
}

impl Construct for ResponseHeadersPolicy {
    type Ref = PolicyRef<Self>;

    fn build(self, scope: &Scope) -> PolicyRef<Self> {
        self.check_texts(scope);
        let removed = self.removed.iter().map(|name| {
            if READ_ONLY.contains(&name.to_ascii_lowercase().as_str()) {
                scope.error(format!("CloudFront cannot remove the header {name}"));
            }
            shapes::RemoveHeader::new(name)
        });
        let timing = self.server_timing_percent.filter(|percent| *percent != 0.0).map(|percent| {
            let places = percent.to_string().split_once('.').map_or(0, |(_, places)| places.len());
            if !(0.0..=100.0).contains(&percent) || places > 4 {
                scope.error(format!(
                    "the share must be from 0 to 100, to four decimal places, not {percent}"
                ));
            }
            shapes::ServerTimingHeadersConfig::new(true).sampling_rate(percent)
        });
        let security =
            self.security.map(|all| all.apply(shapes::SecurityHeadersConfig::new(), scope));
        let name = self.name.unwrap_or_else(|| scope.node().resource_name("", 128).into());
        let config = shapes::ResponseHeadersPolicyConfig::new(name)
            .comment(self.comment)
            .cors_config(self.cors.map(|(cors, overrides)| cors.config(scope, overrides)))
            .custom_headers_config(unless_empty(self.added).map(shapes::CustomHeadersConfig::new))
            .remove_headers_config(unless_empty(removed).map(shapes::RemoveHeadersConfig::new))
            .security_headers_config(security)
            .server_timing_headers_config(timing);
        let resource = scope.part("Resource", cfn::ResponseHeadersPolicy::new(config));
        PolicyRef::new(scope, resource.reference())
    }
}
