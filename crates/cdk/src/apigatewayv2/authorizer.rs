//! What decides who may call a route.

use std::time::Duration;

use super::HttpApiRef;
use super::shared::{Shared, fresh_setters};
use crate::author::Validate;
use crate::cfn::apigatewayv2::{self as cfn, authorizer::JWTConfiguration};
use crate::gateway::{execute_arn, invocation_path, permit};
use crate::iam::RoleRef;
use crate::lambda::FunctionRef;
use crate::{Expr, Json, Scope};

/// An authorizer for the routes of one API. Routes that are given the same authorizer, or clones of
/// it, share one resource, which is created under the API with the authorizer's id.
#[derive(Clone, Debug)]
#[must_use]
pub struct Authorizer {
    id: String,
    kind: Kind,
    name: Option<Expr<String>>,
    identity_sources: Option<Expr<Vec<String>>>,
    cache: Option<Duration>,
    simple_responses: Option<bool>,
    role: Option<RoleRef>,
    shared: Shared,
}

#[derive(Clone, Debug)]
enum Kind {
    None,
    Iam,
    Jwt {
        issuer: Expr<String>,
        audience: Expr<Vec<String>>,
    },
    Function(FunctionRef),
    /// With the ids of its clients.
    #[cfg(feature = "cognito")]
    UserPool(Box<crate::cognito::UserPoolRef>, Vec<Expr<String>>),
}

impl Authorizer {
    fn new(id: &str, kind: Kind) -> Self {
        let (name, identity_sources, cache, simple_responses, role, shared) = Default::default();
        Self { id: id.into(), kind, name, identity_sources, cache, simple_responses, role, shared }
    }

    /// Lets anyone call, for a route of an API that has a default authorizer.
    pub fn none() -> Self {
        Self::new("", Kind::None)
    }

    /// IAM authorization: requests must be signed by someone who has been
    /// [granted](super::HttpRouteRef::grant_invoke) access.
    pub fn iam() -> Self {
        Self::new("", Kind::Iam)
    }

    /// A JWT authorizer, which accepts tokens from this issuer for one of these audiences.
    pub fn jwt(
        id: &str,
        issuer: impl Into<Expr<String>>,
        audience: impl Into<Expr<Vec<String>>>,
    ) -> Self {
        Self::new(id, Kind::Jwt { issuer: issuer.into(), audience: audience.into() })
    }

    /// A JWT authorizer that accepts a user pool's tokens for one of these clients. If no client is
    /// given, one is added to the pool.
    #[cfg(feature = "cognito")]
    pub fn user_pool<'a>(
        id: &str,
        pool: &crate::cognito::UserPoolRef,
        clients: impl IntoIterator<Item = &'a crate::cognito::UserPoolClientRef>,
    ) -> Self {
        let clients = clients.into_iter().map(|client| client.id()).collect();
        Self::new(id, Kind::UserPool(pool.clone().into(), clients))
    }

    /// A Lambda authorizer, whose function returns an IAM policy or a
    /// [simple response](Self::simple_responses).
    pub fn lambda(id: &str, function: &FunctionRef) -> Self {
        Self::new(id, Kind::Function(function.clone()))
    }

    fresh_setters! {
        /// Its name; its id by default.
        name: impl Into<Expr<String>> => name.into().given();
        /// Where a request has its credentials; `$request.header.Authorization` by default.
        identity_sources: impl Into<Expr<Vec<String>>> => identity_sources.into().given();
        /// How long a function's result is cached: five minutes by default, and an hour at most.
        cache: Duration => Some(cache);
        /// Whether a function gets events of version 2.0, and answers `{"isAuthorized": true}`.
        simple_responses: bool => Some(simple_responses);
        /// The role that API Gateway assumes to invoke the function. You must grant it permission
        /// to do so.
        role: &RoleRef => Some(role.clone());
    }

    pub(super) fn authorization_type(&self) -> &'static str {
        match self.kind {
            Kind::None => "NONE",
            Kind::Iam => "AWS_IAM",
            Kind::Function(_) => "CUSTOM",
            _ => "JWT",
        }
    }

    /// Readies it for a route, and gives its id if it is a resource.
    pub(super) fn bind(&self, route: &Scope, api: &HttpApiRef) -> Option<Expr<String>> {
        let asks = self.cache.is_some() || self.simple_responses.is_some() || self.role.is_some();
        if asks && !matches!(self.kind, Kind::Function(_)) {
            route.error("`cache`, `simple_responses` and `role` are for a Lambda authorizer");
        }
        let once = |create: &dyn Fn() -> _| Some(self.shared.id("authorizer", route, api, create));
        match &self.kind {
            Kind::None | Kind::Iam => {
                if self.name.is_some() || self.identity_sources.is_some() {
                    route.error("`name` and `identity_sources` are for a JWT or Lambda authorizer");
                }
                None
            }
            Kind::Jwt { issuer, audience } => once(&|| self.create_jwt(api, issuer, audience)),
            Kind::Function(function) => once(&|| self.create_lambda(route, api, function)),
            #[cfg(feature = "cognito")]
            Kind::UserPool(pool, clients) => once(&|| {
                let new = || crate::cognito::UserPoolClient::new(pool);
                let own = || pool.shared_part("UserPoolAuthorizerClient", new).id();
                let audience = if clients.is_empty() { [own()].into() } else { clients.into() };
                let issuer =
                    format!("https://cognito-idp.{}.amazonaws.com/{}", pool.region(), pool.id());
                self.create_jwt(api, &issuer.into(), &audience)
            }),
        }
    }

    fn describe(&self, api: &HttpApiRef, kind: &str) -> cfn::Authorizer {
        let name = self.name.clone().unwrap_or_else(|| (&self.id).into());
        let sources = self.identity_sources.clone();
        cfn::Authorizer::new(api.id(), kind, name)
            .identity_source(sources.unwrap_or_else(|| ["$request.header.Authorization"].into()))
    }

    fn create_jwt(
        &self,
        api: &HttpApiRef,
        issuer: &Expr<String>,
        audience: &Expr<Vec<String>>,
    ) -> Expr<String> {
        let scope = api.part_group(&self.id);
        if Json::from(audience).as_list().is_some_and(<[_]>::is_empty) {
            scope.error("a JWT authorizer needs an audience");
        }
        let tokens = JWTConfiguration::new().issuer(issuer).audience(audience);
        scope.part("Resource", self.describe(api, "JWT").jwt_configuration(tokens)).reference()
    }

    fn create_lambda(
        &self,
        route: &Scope,
        api: &HttpApiRef,
        function: &FunctionRef,
    ) -> Expr<String> {
        let scope = api.part_group(&self.id);
        let is_simple = self.simple_responses == Some(true);
        let (partition, region) = (function.partition(), function.region());
        let path = invocation_path(function);
        let cache = self.cache.map_or(300, |time| scope.seconds("the cache", time, 0..=3_600));
        let resource = self
            .describe(api, "REQUEST")
            .authorizer_uri(format!("arn:{partition}:apigateway:{region}:lambda:{path}"))
            .authorizer_payload_format_version(if is_simple { "2.0" } else { "1.0" })
            .enable_simple_responses(is_simple.then_some(true))
            .authorizer_result_ttl_in_seconds(cache)
            .authorizer_credentials_arn(self.role.as_ref().map(RoleRef::arn));
        let id = scope.part("Resource", resource).reference();
        if self.role.is_none() {
            let source = execute_arn(route, &api.id(), &format!("authorizers/{id}"));
            permit(function, api, &format!("{}-Permission", scope.unique_id()), source);
        }
        id
    }
}
