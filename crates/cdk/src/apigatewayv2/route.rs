//! Routes.

use indexmap::IndexSet;

use super::{Authorizer, HttpApiRef, HttpMethod, Integration};
use crate::author::{handles, setters};
use crate::cfn::apigatewayv2 as cfn;
use crate::gateway::grant_execute;
use crate::iam::Principal;
use crate::properties::unless_empty;
use crate::{Construct, Expr, Scope, pseudo};

/// A route's integration and authorization. An `&Integration` converts into one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Route {
    integration: Integration,
    authorizer: Option<Authorizer>,
    scopes: Option<Vec<String>>,
}

impl Route {
    /// To this integration, behind the API's default authorizer if it has one.
    pub fn to(integration: &Integration) -> Self {
        Self { integration: integration.clone(), authorizer: None, scopes: None }
    }

    setters! {
        /// Its authorizer. [`Authorizer::none`] makes the route public even if the API has a
        /// default.
        authorizer: Handle<Authorizer>;
    }

    /// The scopes of which a token needs one, in place of the API's default.
    pub fn scopes<S: Into<String>>(self, scopes: impl IntoIterator<Item = S>) -> Self {
        Self { scopes: Some(scopes.into_iter().map(Into::into).collect()), ..self }
    }
}

impl From<&Integration> for Route {
    fn from(integration: &Integration) -> Self {
        Self::to(integration)
    }
}

/// A route with an id and a scope of your choice, such as another stack than the API's.
/// [`HttpApiRef::add_route`] is shorter.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct HttpRoute {
    api: HttpApiRef,
    key: Option<(HttpMethod, String)>,
    route: Route,
}

impl HttpRoute {
    /// For requests with this method and path.
    pub fn new(api: &HttpApiRef, method: HttpMethod, path: &str, route: impl Into<Route>) -> Self {
        Self { api: api.clone(), key: Some((method, path.into())), route: route.into() }
    }

    /// For requests that match no other route.
    pub fn fallback(api: &HttpApiRef, route: impl Into<Route>) -> Self {
        Self { api: api.clone(), key: None, route: route.into() }
    }
}

impl Construct for HttpRoute {
    type Ref = HttpRouteRef;

    fn build(self, scope: &Scope) -> HttpRouteRef {
        let Self { api, key, route } = self;
        let (method, path) = key.as_ref().map_or((HttpMethod::Any, ""), |(it, path)| (*it, path));
        if key.is_some() && path != "/" && (!path.starts_with('/') || path.ends_with('/')) {
            scope.error(format!("the path {path:?} must start with `/`, and not end with one"));
        }
        let target = route.integration.bind(scope, &api, path);
        let authorizer = route.authorizer.as_ref().or(api.authorizer.as_ref());
        let scopes = route.scopes.as_ref().or(api.scopes.as_ref());
        let scopes = unless_empty(IndexSet::<&String>::from_iter(scopes.into_iter().flatten()));
        let kind = authorizer.map_or("NONE", Authorizer::authorization_type);
        if kind != "JWT" && route.scopes.as_ref().is_some_and(|own| !own.is_empty()) {
            scope.error("only a route with a JWT or user pool authorizer can require scopes");
        }
        if authorizer.is_none() && api.scopes.as_ref().is_some_and(|it| !it.is_empty()) {
            scope.warn(
                "the route is open to everyone, since the API's default scopes need an authorizer; \
                 give it one, or `Authorizer::none` if it is meant to be open",
            );
        }
        let route_key = if key.is_some() { format!("{method} {path}") } else { "$default".into() };
        let resource = cfn::Route::new(api.id(), route_key)
            .target(format!("integrations/{target}"))
            .authorization_type(kind)
            .authorizer_id(authorizer.and_then(|authorizer| authorizer.bind(scope, &api)))
            .authorization_scopes(scopes.filter(|_| authorizer.is_some()));
        HttpRouteRef {
            scope: scope.clone(),
            id: scope.part("Resource", resource).reference(),
            api_id: api.id(),
            method,
            path: if key.is_some() { path } else { "/" }.into(),
            uses_iam: kind == "AWS_IAM",
        }
    }
}

/// A handle to a route.
#[derive(Clone, Debug)]
pub struct HttpRouteRef {
    scope: Scope,
    id: Expr<String>,
    api_id: Expr<String>,
    method: HttpMethod,
    path: String,
    uses_iam: bool,
}

handles!(HttpRouteRef);

impl HttpRouteRef {
    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// The ARN of calls to it on any stage. From the first variable on, any path matches.
    pub fn arn(&self) -> Expr<String> {
        let path = self.path.split_once('{').map_or(self.path.clone(), |(it, _)| format!("{it}*"));
        let (partition, region, account) = (pseudo::partition(), self.region(), self.account());
        let call = format!("{}/*/{}{path}", self.api_id, self.method.or_star());
        format!("arn:{partition}:execute-api:{region}:{account}:{call}").into()
    }

    /// Allows calling it. Its authorizer must be [`Authorizer::iam`].
    pub fn grant_invoke(&self, grantee: impl Into<Principal>) {
        if !self.uses_iam {
            self.error("a grant needs a route whose authorizer is `Authorizer::iam()`");
        }
        grant_execute(self, &grantee.into(), self.arn());
    }
}
