//! The API itself.

use super::{Authorizer, Cors, DomainNameRef, HttpMethod, HttpRouteRef, HttpStage, HttpStageRef};
use super::{HttpRoute, IpAddressType, Route};
use crate::author::{handles, setters};
use crate::cfn::apigatewayv2 as cfn;
use crate::gateway::{check_path, execute_arn, known};
use crate::properties::{Properties, properties};
use crate::{Construct, Existing, Expr, Maybe, Scope};

/// An HTTP API, with a stage `$default` that every change is deployed to automatically.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct HttpApi {
    properties: Properties<cfn::Api>,
    default_route: Option<Route>,
    default_authorizer: Option<Authorizer>,
    default_scopes: Option<Vec<String>>,
    default_stage: Option<bool>,
    disable_default_endpoint: Option<bool>,
    domain: Option<DomainNameRef>,
    base_path: Option<String>,
}

impl HttpApi {
    /// A new API, which has no routes yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The API with this id, which exists outside the app. Routes and stages can be added to it.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<HttpApiRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| HttpApiRef::new(scope, id.clone()))
    }

    properties! {
        /// Its name; the construct's id by default.
        name: Into<Expr<String>> => name;
        /// Its description.
        description: Into<Expr<String>> => description;
        /// Has API Gateway answer preflight requests, and add CORS headers to every response.
        cors: Cors => cors_configuration, |scope| describe_cors(cors, scope);
        /// Its IP address type; IPv4 by default.
        ip_address_type: IpAddressType => ip_address_type;
    }

    setters! {
        /// Where a request goes that matches no other route.
        default_route: Into<Route>;
        /// The authorizer of each route that has none of its own.
        default_authorizer: Handle<Authorizer>;
        /// Whether it has the stage `$default`; true by default.
        default_stage: bool;
        /// Whether it can be reached only through a custom domain.
        disable_default_endpoint: bool;
        /// Serves the default stage at this domain.
        domain: Handle<DomainNameRef>;
        /// The path below the [`domain`](Self::domain) that it is served at, such as `v1`.
        base_path: Into<String>;
    }

    /// The scopes of which a token needs one, on each route that names none.
    pub fn default_scopes<S: Into<String>>(self, scopes: impl IntoIterator<Item = S>) -> Self {
        Self { default_scopes: Some(scopes.into_iter().map(Into::into).collect()), ..self }
    }
}

fn describe_cors(cors: Cors, scope: &Scope) -> cfn::api::Cors {
    if cors.allows_any_origin() && cors.credentials == Some(true) {
        scope.error("CORS cannot allow credentials from the origin `*`; name the origins");
    }
    if cors.status.is_some() {
        scope.error("only a REST API can choose the status of a preflight's answer");
    }
    cfn::api::Cors::new()
        .max_age(cors.max_age_seconds(scope, 86_400))
        .allow_credentials(cors.credentials)
        .allow_headers(cors.headers)
        .allow_methods(cors.methods.map(|all| all.into_iter().map(HttpMethod::or_star)))
        .allow_origins(cors.origins)
        .expose_headers(cors.exposed_headers)
}

impl Construct for HttpApi {
    type Ref = HttpApiRef;

    fn build(self, scope: &Scope) -> HttpApiRef {
        let resource = cfn::Api::new()
            .name(scope.node().id())
            .protocol_type("HTTP")
            .disable_execute_api_endpoint(self.disable_default_endpoint);
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        let has_endpoint = self.disable_default_endpoint != Some(true);
        let mut api = HttpApiRef {
            endpoint: has_endpoint.then(|| resource.attr_api_endpoint()),
            authorizer: self.default_authorizer,
            scopes: self.default_scopes,
            ..HttpApiRef::new(scope, resource.reference())
        };
        if let Some(route) = self.default_route {
            scope.part("DefaultRoute", HttpRoute::fallback(&api, route));
        }
        if self.default_stage != Some(false) {
            let stage = HttpStage::new(&api)
                .auto_deploy(true)
                .maybe(self.domain.as_ref(), HttpStage::domain)
                .maybe(self.base_path, HttpStage::base_path);
            api.stage = Some(scope.part("DefaultStage", stage));
        } else if self.domain.is_some() || self.base_path.is_some() {
            scope.error("there is no default stage to serve at a domain; set it on your own stage");
        }
        api
    }
}

/// A handle to an HTTP API.
#[derive(Clone, Debug)]
pub struct HttpApiRef {
    scope: Scope,
    id: Expr<String>,
    endpoint: Option<Expr<String>>,
    stage: Option<HttpStageRef>,
    pub(super) authorizer: Option<Authorizer>,
    pub(super) scopes: Option<Vec<String>>,
}

handles!(HttpApiRef);

impl HttpApiRef {
    fn new(scope: &Scope, id: Expr<String>) -> Self {
        let (endpoint, stage, authorizer, scopes) = Default::default();
        Self { scope: scope.clone(), id, endpoint, stage, authorizer, scopes }
    }

    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// The URL of its default stage, which ends in `/`.
    pub fn url(&self) -> Expr<String> {
        let url = self.stage.as_ref().map(HttpStageRef::url);
        known(self, url, "this API has no default stage; ask one of its stages for the `url`")
    }

    /// Its URL with no stage and no final `/`.
    pub fn endpoint(&self) -> Expr<String> {
        let why = "the endpoint of this API is disabled, or is not known since it exists already";
        known(self, self.endpoint.clone(), why)
    }

    /// Its stage `$default`, if it was made with one.
    pub fn default_stage(&self) -> Option<&HttpStageRef> {
        self.stage.as_ref()
    }

    /// The `execute-api` ARN of a route, for use in policies. The path starts with `/`, and `*`
    /// matches any stage, or any part of the path.
    pub fn execute_arn(&self, stage: &str, method: HttpMethod, path: &str) -> Expr<String> {
        check_path(self, &path.into());
        execute_arn(self, &self.id, &format!("{stage}/{}{path}", method.or_star()))
    }

    /// Sends requests for a path, such as `/orders/{id}` or `/{proxy+}`, to an integration or a
    /// [`Route`]. The route's id is the method and the path.
    #[track_caller]
    pub fn add_route(
        &self,
        method: HttpMethod,
        path: &str,
        route: impl Into<Route>,
    ) -> HttpRouteRef {
        self.add(format!("{method}{path}"), HttpRoute::new(self, method, path, route))
    }

    /// Adds the same route for each of these methods.
    #[track_caller]
    pub fn add_routes(
        &self,
        methods: impl IntoIterator<Item = HttpMethod>,
        path: &str,
        route: impl Into<Route>,
    ) -> Vec<HttpRouteRef> {
        let (route, mut added) = (route.into(), Vec::new());
        for method in methods {
            added.push(self.add_route(method, path, route.clone()));
        }
        added
    }
}
