//! What a bucket does for browsers: hosting a website, and requests from other origins.

use std::time::Duration;

use crate::author::{Validate, setters};
use crate::cfn::s3::bucket::{
    self, RedirectAllRequestsTo, RedirectRule, RoutingRuleCondition, WebsiteConfiguration,
};
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Expr, Scope};

named_values! {
    /// A method of HTTP that S3 allows from other origins.
    pub enum Method {
        /// `GET`.
        Get = "GET",
        /// `HEAD`.
        Head = "HEAD",
        /// `PUT`.
        Put = "PUT",
        /// `POST`.
        Post = "POST",
        /// `DELETE`.
        Delete = "DELETE",
    }

    /// The scheme of the URL that a request is redirected to.
    pub enum Protocol {
        /// `http`.
        Http = "http",
        /// `https`.
        Https = "https",
    }
}

/// A CORS rule. Pass it to [`Bucket::cors`](super::Bucket::cors).
#[derive(Clone, Debug)]
#[must_use]
pub struct CorsRule {
    properties: Properties<bucket::CorsRule>,
    methods: Vec<Method>,
    origins: Expr<Vec<String>>,
}

impl CorsRule {
    /// Allows these methods from these origins, in which `*` is a wildcard.
    pub fn new(
        methods: impl IntoIterator<Item = Method>,
        origins: impl Into<Expr<Vec<String>>>,
    ) -> Self {
        let methods = methods.into_iter().collect();
        Self { properties: Properties::default(), methods, origins: origins.into() }
    }

    properties! {
        /// Its name within the bucket.
        id: Into<Expr<String>> => id;
        /// The headers that a request may have.
        allowed_headers: Into<Expr<Vec<String>>> => allowed_headers;
        /// The headers of a response that the page may read.
        exposed_headers: Into<Expr<Vec<String>>> => exposed_headers;
        /// How long a browser may remember the answer to its preflight request.
        max_age: Duration => max_age,
            |scope| scope.seconds("the age", max_age, 0..=i32::MAX.unsigned_abs());
    }

    pub(super) fn rule(self, scope: &Scope) -> bucket::CorsRule {
        if self.methods.is_empty() {
            scope.error("a CORS rule needs at least one method");
        }
        self.properties.apply(bucket::CorsRule::new(self.methods, self.origins), scope)
    }
}

/// Has S3 serve a bucket as a website, over HTTP only. The objects must be public.
///
/// ```
/// use kumiki_cdk::s3::{BlockPublicAccess, Bucket, Website};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let site = Bucket::new()
///     .website(Website::new("index.html").error_document("404.html"))
///     .public_access(BlockPublicAccess::acls_only())
///     .public_read(true);
/// let site = stack.add("Site", site);
/// stack.output("Url", site.website_url());
///
/// Template::of(&stack).has_count("AWS::S3::BucketPolicy", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Website {
    start: WebsiteConfiguration,
    redirects_all: bool,
    rules: Vec<RoutingRule>,
    error_document: Option<Expr<String>>,
}

impl Website {
    /// Answers a request for a folder with the object of this name in it.
    pub fn new(index_document: impl Into<Expr<String>>) -> Self {
        let start = WebsiteConfiguration::new().index_document(index_document);
        Self { start, redirects_all: false, rules: Vec::new(), error_document: None }
    }

    /// Redirects every request to this host, by this protocol or else by the request's own.
    pub fn redirect(host: impl Into<Expr<String>>, protocol: impl Into<Option<Protocol>>) -> Self {
        let target = RedirectAllRequestsTo::new(host).protocol(protocol.into());
        let start = WebsiteConfiguration::new().redirect_all_requests_to(target);
        Self { start, redirects_all: true, rules: Vec::new(), error_document: None }
    }

    setters! {
        /// The object that answers a request which fails.
        error_document: Into<Expr<String>>;
    }

    /// Adds a rule that redirects some requests.
    pub fn route(mut self, rule: RoutingRule) -> Self {
        self.rules.push(rule);
        self
    }

    pub(super) fn configuration(self, scope: &Scope) -> WebsiteConfiguration {
        if self.redirects_all && (self.error_document.is_some() || !self.rules.is_empty()) {
            scope.error("a website that redirects every request has no documents or routes");
        }
        let rules = unless_empty(self.rules.into_iter().map(|rule| rule.rule(scope)));
        self.start.error_document(self.error_document).routing_rules(rules)
    }
}

/// Redirects the requests of a [`Website`]: all of them, unless you limit it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RoutingRule {
    properties: Properties<RedirectRule>,
    when_prefix: Option<Expr<String>>,
    when_status: Option<u16>,
}

impl RoutingRule {
    /// A rule that changes nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Limits it to the keys that start with this.
        when_prefix: Into<Expr<String>>;
        /// Limits it to the requests that would fail with this status.
        when_status: u16;
    }

    properties! {
        /// The host to redirect to.
        host: Into<Expr<String>> => host_name;
        /// The protocol to redirect to.
        protocol: Protocol => protocol;
        /// The status of the redirect; 301 by default.
        status: u16 => http_redirect_code, |_| status.to_string();
        /// The key to redirect to.
        replace_key: Into<Expr<String>> => replace_key_with;
        /// What takes the place of the [prefix](Self::when_prefix).
        replace_prefix: Into<Expr<String>> => replace_key_prefix_with;
    }

    fn rule(self, scope: &Scope) -> bucket::RoutingRule {
        if self.properties.has("replace_key") && self.properties.has("replace_prefix") {
            scope.error("a routing rule replaces either the key or its prefix, not both");
        }
        let is_narrowed = self.when_prefix.is_some() || self.when_status.is_some();
        let condition = RoutingRuleCondition::new()
            .key_prefix_equals(self.when_prefix)
            .http_error_code_returned_equals(self.when_status.map(|status| status.to_string()));
        bucket::RoutingRule::new(self.properties.apply(RedirectRule::new(), scope))
            .routing_rule_condition(is_narrowed.then_some(condition))
    }
}
