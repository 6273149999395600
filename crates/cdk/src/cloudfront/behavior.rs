//! How a distribution serves the requests for some paths.

use super::{
    CachePolicy, FunctionEvent, FunctionRef, Origin, OriginRequestPolicy, PolicyId,
    ResponseHeadersPolicy,
};
use crate::author::setters;
use crate::cfn::cloudfront::distribution::{
    CacheBehavior, DefaultCacheBehavior, FunctionAssociation, GrpcConfig, LambdaFunctionAssociation,
};
use crate::lambda::VersionRef;
use crate::properties::{named_values, unless_empty};
use crate::{Expr, Scope};

const REDIRECTS_BY_DEFAULT: &str =
    "@aws-cdk/aws-cloudfront:defaultViewerProtocolPolicyRedirectToHttps";

named_values! {
    /// The viewer protocol policy: what happens to a request over plain HTTP.
    pub enum ViewerProtocol {
        /// It is served.
        AllowAll = "allow-all",
        /// It is redirected to HTTPS.
        RedirectToHttps = "redirect-to-https",
        /// It is refused.
        HttpsOnly = "https-only",
    }

    /// When a Lambda@Edge function runs.
    pub enum EdgeEvent {
        /// On each request, before the cache is asked.
        ViewerRequest = "viewer-request",
        /// Before a request goes to the origin.
        OriginRequest = "origin-request",
        /// On the origin's response, before it is cached.
        OriginResponse = "origin-response",
        /// Before a response goes to the viewer.
        ViewerResponse = "viewer-response",
    }
}

/// One of the sets of HTTP methods that CloudFront knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Methods {
    /// `GET` and `HEAD`, which is the default.
    GetHead,
    /// Those, and `OPTIONS`.
    GetHeadOptions,
    /// Those, and `PUT`, `PATCH`, `POST` and `DELETE`.
    All,
}

impl Methods {
    fn names(self) -> &'static [&'static str] {
        const ALL: &[&str] = &["GET", "HEAD", "OPTIONS", "PUT", "PATCH", "POST", "DELETE"];
        match self {
            Self::GetHead => &ALL[..2],
            Self::GetHeadOptions => &ALL[..3],
            Self::All => ALL,
        }
    }
}

/// A cache behavior: the origin that some requests go to, and how their responses are cached.
#[derive(Clone, Debug)]
#[must_use]
pub struct Behavior {
    pub(super) origin: Origin,
    viewer_protocol: Option<ViewerProtocol>,
    allowed_methods: Option<Methods>,
    cached_methods: Option<Methods>,
    compress: Option<bool>,
    cache_policy: Option<PolicyId<CachePolicy>>,
    origin_request_policy: Option<PolicyId<OriginRequestPolicy>>,
    response_headers_policy: Option<PolicyId<ResponseHeadersPolicy>>,
    trusted_key_groups: Option<Expr<Vec<String>>>,
    pub(super) grpc: Option<bool>,
    functions: Vec<(FunctionEvent, Expr<String>)>,
    /// Each with whether it gets the request's body.
    edge_functions: Vec<(EdgeEvent, VersionRef, bool)>,
}

/// The two generated types have the same setters and nothing in common.
macro_rules! fill {
    ($behavior:ident, $scope:ident, $entry:expr) => {{
        $behavior.check($scope);
        let cache_policy = $behavior.cache_policy.clone().unwrap_or(CachePolicy::CACHING_OPTIMIZED);
        let functions = $behavior
            .functions
            .iter()
            .map(|(event, arn)| FunctionAssociation::new().event_type(*event).function_arn(arn));
        $entry
            .viewer_protocol_policy($behavior.protocol($scope))
            .allowed_methods($behavior.allowed_methods.map(Methods::names))
            .cached_methods($behavior.cached_methods.map(Methods::names))
            .compress($behavior.compress.unwrap_or(true))
            .cache_policy_id(cache_policy.id())
            .origin_request_policy_id($behavior.origin_request_policy.as_ref().map(PolicyId::id))
            .response_headers_policy_id(
                $behavior.response_headers_policy.as_ref().map(PolicyId::id),
            )
            .trusted_key_groups($behavior.trusted_key_groups.as_ref())
            .grpc_config($behavior.grpc.map(GrpcConfig::new))
            .function_associations(unless_empty(functions))
            .lambda_function_associations($behavior.edge_associations($scope))
    }};
}

impl Behavior {
    /// Serves `GET` and `HEAD` from this origin, compressed, and cached for a day unless the origin
    /// says otherwise.
    pub fn new(origin: &Origin) -> Self {
        Self {
            origin: origin.clone(),
            viewer_protocol: None,
            allowed_methods: None,
            cached_methods: None,
            compress: None,
            cache_policy: None,
            origin_request_policy: None,
            response_headers_policy: None,
            trusted_key_groups: None,
            grpc: None,
            functions: Vec::new(),
            edge_functions: Vec::new(),
        }
    }

    setters! {
        /// What happens to requests over plain HTTP. By default they are served, or redirected to
        /// HTTPS if the feature flag
        /// `@aws-cdk/aws-cloudfront:defaultViewerProtocolPolicyRedirectToHttps` is set.
        viewer_protocol: ViewerProtocol;
        /// The methods that are passed on to the origin.
        allowed_methods: Methods;
        /// The methods whose responses are cached, which cannot be [`Methods::All`].
        cached_methods: Methods;
        /// Whether responses are compressed; true by default.
        compress: bool;
        /// The cache policy, which sets the cache key and how long a response is cached.
        cache_policy: Into<PolicyId<CachePolicy>>;
        /// The origin request policy: what is forwarded to the origin besides the cache key.
        origin_request_policy: Into<PolicyId<OriginRequestPolicy>>;
        /// The response headers policy: the headers to add to each response, or remove from it.
        response_headers_policy: Into<PolicyId<ResponseHeadersPolicy>>;
        /// Serves only URLs and cookies that are signed by a key of the groups with these ids.
        trusted_key_groups: Into<Expr<Vec<String>>>;
        /// Whether gRPC is passed on, which needs [`Methods::All`] and HTTP/2.
        grpc: bool;
    }

    /// Runs a CloudFront function on each request or response.
    pub fn function(mut self, event: FunctionEvent, function: &FunctionRef) -> Self {
        self.functions.push((event, function.arn()));
        self
    }

    /// Runs a version of a Lambda function as Lambda@Edge. The function must be in us-east-1, and
    /// have no environment variables.
    pub fn edge_function(mut self, event: EdgeEvent, version: &VersionRef) -> Self {
        self.edge_functions.push((event, version.clone(), false));
        self
    }

    /// Like [`edge_function`](Self::edge_function), for one that reads the body of a request.
    pub fn edge_function_with_body(mut self, event: EdgeEvent, version: &VersionRef) -> Self {
        self.edge_functions.push((event, version.clone(), true));
        self
    }

    pub(super) fn as_default(&self, scope: &Scope, origin_id: &str) -> DefaultCacheBehavior {
        fill!(self, scope, DefaultCacheBehavior::named().target_origin_id(origin_id))
    }

    pub(super) fn for_path(&self, scope: &Scope, origin_id: &str, path: &str) -> CacheBehavior {
        fill!(self, scope, CacheBehavior::named().target_origin_id(origin_id).path_pattern(path))
    }

    fn protocol(&self, scope: &Scope) -> ViewerProtocol {
        match self.viewer_protocol {
            Some(protocol) => protocol,
            None if scope.flag(REDIRECTS_BY_DEFAULT) => ViewerProtocol::RedirectToHttps,
            None => ViewerProtocol::AllowAll,
        }
    }

    fn edge_associations(&self, scope: &Scope) -> Option<Vec<LambdaFunctionAssociation>> {
        unless_empty(self.edge_functions.iter().map(|(event, version, has_body)| {
            if *has_body && matches!(event, EdgeEvent::OriginResponse | EdgeEvent::ViewerResponse) {
                scope.error("only a function that runs on requests can be given their body");
            }
            version.prepare_for_edge(scope);
            LambdaFunctionAssociation::new()
                .event_type(*event)
                .include_body(has_body.then_some(true))
                .lambda_function_arn(version.arn())
        }))
    }

    fn check(&self, scope: &Scope) {
        if self.cached_methods == Some(Methods::All) {
            scope.error("CloudFront caches only `GET`, `HEAD` and `OPTIONS`");
        }
        let suits_grpc =
            self.allowed_methods == Some(Methods::All) && self.edge_functions.is_empty();
        if self.grpc == Some(true) && !suits_grpc {
            scope.error("gRPC needs `allowed_methods(Methods::All)`, and no Lambda@Edge function");
        }
        let own = self.functions.iter().map(|(event, _)| Expr::<String>::from(*event));
        let all = own.chain(self.edge_functions.iter().map(|(event, ..)| (*event).into()));
        let mut seen = std::collections::BTreeSet::new();
        for event in all.filter(|event| !seen.insert(event.to_string())) {
            scope.error(format!("a behavior can have only one function for the event {event}"));
        }
    }
}
