//! What of a request makes up the cache key, and what of it reaches the origin.

use std::marker::PhantomData;
use std::ops::Deref;
use std::time::Duration;

use super::settings::whole_seconds;
use crate::author::{Validate, setters};
use crate::cfn::cloudfront as cfn;
use crate::cfn::cloudfront::{cache_policy, origin_request_policy};
use crate::properties::unless_empty;
use crate::{Construct, Expr, Scope};

/// A policy of the kind `P`, as a [`Behavior`](super::Behavior) takes it: an AWS managed policy,
/// such as [`CachePolicy::CACHING_DISABLED`], or a reference to the handle of your own.
#[derive(Clone, Debug)]
pub struct PolicyId<P>(Id, PhantomData<P>);

#[derive(Clone, Debug)]
enum Id {
    Managed(&'static str),
    Other(Expr<String>),
}

impl<P> PolicyId<P> {
    pub(super) const fn managed(id: &'static str) -> Self {
        Self(Id::Managed(id), PhantomData)
    }

    pub(super) fn id(&self) -> Expr<String> {
        match &self.0 {
            Id::Managed(id) => (*id).into(),
            Id::Other(id) => id.clone(),
        }
    }
}

/// A handle to a policy of the kind `P`.
#[derive(Clone, Debug)]
pub struct PolicyRef<P> {
    scope: Scope,
    id: Expr<String>,
    kind: PhantomData<P>,
}

impl<P> PolicyRef<P> {
    pub(super) fn new(scope: &Scope, id: Expr<String>) -> Self {
        Self { scope: scope.clone(), id, kind: PhantomData }
    }

    /// Its id in CloudFront.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }
}

impl<P> Deref for PolicyRef<P> {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}

impl<P> From<&PolicyRef<P>> for PolicyId<P> {
    fn from(policy: &PolicyRef<P>) -> Self {
        Self(Id::Other(policy.id()), PhantomData)
    }
}

/// Writes what each kind of policy has: AWS's own policies, `new`, `existing` and two setters.
macro_rules! policy {
    ($($(#[$doc:meta])* $managed:ident = $id:literal;)*) => {
        $($(#[$doc])* pub const $managed: PolicyId<Self> = PolicyId::managed($id);)*

        /// A new policy.
        pub fn new() -> Self {
            Self::default()
        }

        /// The policy with this id, which exists outside the app.
        pub fn existing(id: impl Into<Expr<String>>) -> $crate::Existing<PolicyRef<Self>> {
            let id = id.into();
            $crate::Existing::new(move |scope| PolicyRef::new(scope, id.clone()))
        }

        setters! {
            /// Its name, which is generated from its construct path by default.
            name: Into<Expr<String>>;
            /// Its comment.
            comment: Into<Expr<String>>;
        }

        fn check_texts(&self, scope: &Scope) {
            scope.check_name(self.name.as_ref(), 1..=128, "_-");
            let comment = self.comment.as_ref().and_then(Expr::as_literal);
            if comment.is_some_and(|text| text.chars().count() > 128) {
                scope.error("a policy's comment can have at most 128 characters");
            }
        }
    };
}

pub(super) use policy;

/// Some of the headers, the cookies or the query parameters of a request. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    kind: Kind,
    names: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    None,
    All,
    Only,
    AllBut,
    AllAnd,
}

impl Selection {
    /// All that the viewer sent. The headers of a cache key cannot be chosen this way.
    pub fn all() -> Self {
        Self { kind: Kind::All, names: Vec::new() }
    }

    /// Those with these names.
    pub fn only<N: Into<String>>(names: impl IntoIterator<Item = N>) -> Self {
        Self { kind: Kind::Only, names: names.into_iter().map(Into::into).collect() }
    }

    /// All but those with these names. The headers of a cache key cannot be chosen this way.
    pub fn all_but<N: Into<String>>(names: impl IntoIterator<Item = N>) -> Self {
        Self { kind: Kind::AllBut, ..Self::only(names) }
    }

    /// For the headers that an origin is sent: the viewer's, and these that CloudFront adds, such
    /// as `CloudFront-Viewer-Country`.
    pub fn all_and<N: Into<String>>(names: impl IntoIterator<Item = N>) -> Self {
        Self { kind: Kind::AllAnd, ..Self::only(names) }
    }

    /// How CloudFront spells it for cookies and query parameters.
    fn behavior(&self, scope: &Scope) -> &'static str {
        if self.names.is_empty() && !matches!(self.kind, Kind::None | Kind::All) {
            scope.error("a selection by name needs at least one name");
        }
        match self.kind {
            Kind::None => "none",
            Kind::All => "all",
            Kind::Only => "whitelist",
            Kind::AllBut => "allExcept",
            Kind::AllAnd => {
                scope.error("`Selection::all_and` is for the headers of an origin request policy");
                "all"
            }
        }
    }

    fn behavior_for_origin_headers(&self, scope: &Scope) -> &'static str {
        let has = |wanted: &str| self.names.iter().any(|name| name.eq_ignore_ascii_case(wanted));
        match self.kind {
            Kind::All => "allViewer",
            Kind::AllAnd => {
                if self.names.is_empty()
                    || !self.names.iter().all(|it| it.starts_with("CloudFront-"))
                {
                    scope.error("`Selection::all_and` needs headers that start with `CloudFront-`");
                }
                "allViewerAndWhitelistCloudFront"
            }
            Kind::Only if has("authorization") || has("accept-encoding") => {
                scope.error("`Authorization` and `Accept-Encoding` are named in a cache policy");
                "whitelist"
            }
            _ => self.behavior(scope),
        }
    }

    fn names(&self) -> Option<Vec<&String>> {
        unless_empty(&self.names)
    }
}

/// A cache policy, which sets the cache key and how long a response is cached. By default the cache
/// key is only the path. Whatever is in the cache key is also sent to the origin.
///
/// ```
/// use kumiki_cdk::cloudfront::{Behavior, CachePolicy, Distribution, Origin, Selection};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let by_page = stack.add("ByPage", CachePolicy::new().query(Selection::only(["page"])).gzip(true));
/// let search = Behavior::new(&Origin::http("search.example.com")).cache_policy(&by_page);
/// stack.add("Site", Distribution::new(search));
///
/// Template::of(&stack).has_count("AWS::CloudFront::CachePolicy", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct CachePolicy {
    name: Option<Expr<String>>,
    comment: Option<Expr<String>>,
    min_ttl: Option<Duration>,
    default_ttl: Option<Duration>,
    max_ttl: Option<Duration>,
    headers: Option<Selection>,
    cookies: Option<Selection>,
    query: Option<Selection>,
    gzip: Option<bool>,
    brotli: Option<bool>,
}

impl CachePolicy {
    policy! {
        /// By path, compressed, for a day unless the origin says otherwise. This is the default.
        CACHING_OPTIMIZED = "658327ea-f89d-4fab-a63d-7e88639e58f6";
        /// The same, without compression.
        CACHING_OPTIMIZED_FOR_UNCOMPRESSED_OBJECTS = "b2884449-e4de-46a7-ac36-70bc7f1ddd6d";
        /// Caches nothing.
        CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";
        /// Caches only as long as the origin's `Cache-Control` says.
        USE_ORIGIN_CACHE_CONTROL_HEADERS = "83da9c7e-98b4-4e11-a168-04f0df8e2c65";
        /// The same, with the query in the cache key.
        USE_ORIGIN_CACHE_CONTROL_HEADERS_QUERY_STRINGS = "4cc15a8a-d715-48a4-82b8-cc0b614638fe";
    }

    setters! {
        /// The minimum TTL: how long a response is cached at least, whatever the origin says; zero
        /// by default.
        min_ttl: Duration;
        /// The default TTL, which applies if the origin sets none; a day by default. It is never
        /// less than the minimum TTL.
        default_ttl: Duration;
        /// The maximum TTL; a year by default. It is never less than the default TTL.
        max_ttl: Duration;
        /// The headers in the cache key.
        headers: Selection;
        /// The cookies in the cache key.
        cookies: Selection;
        /// The query parameters in the cache key.
        query: Selection;
        /// Whether a copy compressed with gzip is cached.
        gzip: bool;
        /// Whether a copy compressed with Brotli is cached.
        brotli: bool;
    }
}

/// The cookies and the query parameters of a policy, in the generated types of this module.
macro_rules! cookies_and_query {
    ($types:ident, $policy:ident, $scope:ident, $config:expr) => {{
        let [cookies, query] = [$policy.cookies, $policy.query].map(Option::unwrap_or_default);
        let in_query = $types::QueryStringsConfig::new(query.behavior($scope));
        let in_cookies = $types::CookiesConfig::new(cookies.behavior($scope));
        $config
            .cookies_config(in_cookies.cookies(cookies.names()))
            .query_strings_config(in_query.query_strings(query.names()))
    }};
}

impl Construct for CachePolicy {
    type Ref = PolicyRef<Self>;

    fn build(self, scope: &Scope) -> PolicyRef<Self> {
        self.check_texts(scope);
        let ttl = |given: Option<Duration>, days: u32| {
            given.map_or(days * 86_400, |time| whole_seconds(scope, "a TTL", time))
        };
        let least = ttl(self.min_ttl, 0);
        let default = ttl(self.default_ttl, 1).max(least);
        let headers = self.headers.unwrap_or_default();
        if !matches!(headers.kind, Kind::None | Kind::Only) {
            scope.error("the headers of a cache key must be named with `Selection::only`");
        }
        let in_headers = cache_policy::HeadersConfig::new(headers.behavior(scope));
        let key = cache_policy::ParametersInCacheKeyAndForwardedToOrigin::named()
            .headers_config(in_headers.headers(headers.names()))
            .enable_accept_encoding_gzip(self.gzip.unwrap_or(false))
            .enable_accept_encoding_brotli(self.brotli.unwrap_or(false));
        let key = cookies_and_query!(cache_policy, self, scope, key);
        let name = self.name.unwrap_or_else(|| {
            let id: String = scope.unique_id().chars().take(110).collect();
            format!("{id}-{}", scope.region()).into()
        });
        let config = cache_policy::CachePolicyConfig::named()
            .name(name)
            .comment(self.comment)
            .min_ttl(least)
            .default_ttl(default)
            .max_ttl(ttl(self.max_ttl, 365).max(default))
            .parameters_in_cache_key_and_forwarded_to_origin(key);
        PolicyRef::new(scope, scope.part("Resource", cfn::CachePolicy::new(config)).reference())
    }
}

/// An origin request policy: what is forwarded to the origin besides the cache key. By default
/// nothing else is.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct OriginRequestPolicy {
    name: Option<Expr<String>>,
    comment: Option<Expr<String>>,
    headers: Option<Selection>,
    cookies: Option<Selection>,
    query: Option<Selection>,
}

impl OriginRequestPolicy {
    policy! {
        /// Everything that the viewer sent.
        ALL_VIEWER = "216adef6-5c7f-47e4-b989-5492eafa07d3";
        /// Everything but `Host`, as API Gateway and the URLs of functions need.
        ALL_VIEWER_EXCEPT_HOST_HEADER = "b689b0a8-53d0-40ab-baf2-68738e2966ac";
        /// Everything, and the headers that CloudFront could add in June 2022.
        ALL_VIEWER_AND_CLOUDFRONT_2022 = "33f36d7e-f396-46d9-90e0-52428a34d9dc";
        /// The header that a server needs for CORS.
        CORS_CUSTOM_ORIGIN = "59781a5b-3903-41f3-afcb-af62929ccde1";
        /// The headers that a bucket needs for CORS.
        CORS_S3_ORIGIN = "88a5eaf4-2fd4-4709-b370-b4c650ea3fcf";
        /// `Host`.
        HOST_HEADER_ONLY = "bf0718e1-ba1e-49d1-88b1-f726733018ae";
        /// `User-Agent` and `Referer`.
        USER_AGENT_REFERER_HEADERS = "acba4595-bd28-49b8-b9fe-13317c0390fa";
    }

    setters! {
        /// The headers that are sent.
        headers: Selection;
        /// The cookies that are sent.
        cookies: Selection;
        /// The query parameters that are sent.
        query: Selection;
    }
}

impl Construct for OriginRequestPolicy {
    type Ref = PolicyRef<Self>;

    fn build(self, scope: &Scope) -> PolicyRef<Self> {
        self.check_texts(scope);
        let headers = self.headers.unwrap_or_default();
        let behavior = headers.behavior_for_origin_headers(scope);
        let in_headers = origin_request_policy::HeadersConfig::new(behavior);
        let config = origin_request_policy::OriginRequestPolicyConfig::named()
            .name(self.name.unwrap_or_else(|| scope.unique_id().into()))
            .comment(self.comment)
            .headers_config(in_headers.headers(headers.names()));
        let config = cookies_and_query!(origin_request_policy, self, scope, config);
        let resource = scope.part("Resource", cfn::OriginRequestPolicy::new(config));
        PolicyRef::new(scope, resource.reference())
    }
}
