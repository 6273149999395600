//! What decides who may call a method.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use super::deployment::{Part, hashed};
use super::handle::Api;
use super::integration::given_name;
use crate::author::{Validate, arn_field, handles, setters};
use crate::cfn::apigateway as cfn;
use crate::gateway::{execute_arn, invocation_path, permit};
use crate::iam::{Policy, RoleRef};
use crate::lambda::FunctionRef;
use crate::{Construct, Expr, Json, Scope, json};

const COUNTS_IN_DEPLOYMENT: &str = "@aws-cdk/aws-apigateway:authorizerChangeDeploymentLogicalId";
const USER_POOLS: &str = "COGNITO_USER_POOLS";

/// An authorizer for the methods of one API. It must be attached to a method by synthesis.
///
/// ```
/// use kumiki_cdk::apigateway::{Authorizer, Method, RestApi};
/// use kumiki_cdk::lambda::{Code, Function, Runtime};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let python = || Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
/// let staff = stack.add("Staff", Authorizer::token(&stack.add("Check", python())));
/// let api = RestApi::lambda(&stack.add("Orders", python()));
/// stack.add("Api", api.default_method(Method::new().authorizer(&staff)));
///
/// let expected = json!({ "AuthorizationType": "CUSTOM" });
/// Template::of(&stack).has_properties("AWS::ApiGateway::Method", expected);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Authorizer {
    kind: &'static str,
    function: Option<FunctionRef>,
    pools: Option<Vec<Expr<String>>>,
    name: Option<Expr<String>>,
    identity_source: Option<Expr<String>>,
    token_pattern: Option<Expr<String>>,
    cache: Option<Duration>,
    role: Option<RoleRef>,
}

impl Authorizer {
    fn new(kind: &'static str) -> Self {
        let (function, pools, name, identity_source, token_pattern, cache, role) =
            Default::default();
        Self { kind, function, pools, name, identity_source, token_pattern, cache, role }
    }

    /// A Lambda token authorizer: the function receives the token from a header, and returns an IAM
    /// policy.
    pub fn token(function: &FunctionRef) -> Self {
        Self { function: Some(function.clone()), ..Self::new("TOKEN") }
    }

    /// A Lambda request authorizer: the function receives the whole request, and returns an IAM
    /// policy. Results are cached by these identity sources, such as `method.request.header.Cookie`
    /// or `context.identity.sourceIp`.
    pub fn request(function: &FunctionRef, identity_sources: &[&str]) -> Self {
        Self { kind: "REQUEST", ..Self::token(function) }
            .identity_source(identity_sources.join(","))
    }

    /// A Cognito authorizer, which accepts the tokens of these user pools.
    #[cfg(feature = "cognito")]
    pub fn user_pools<'a>(
        pools: impl IntoIterator<Item = &'a crate::cognito::UserPoolRef>,
    ) -> Self {
        let pools = Some(pools.into_iter().map(|pool| pool.arn()).collect());
        Self { pools, ..Self::new(USER_POOLS) }
    }

    setters! {
        /// Its name. By default, one is generated from its construct path.
        name: Into<Expr<String>>;
        /// Where a request has its token; `method.request.header.Authorization` by default.
        identity_source: Into<Expr<String>>;
        /// A regular expression that a token must match before the function is asked.
        token_pattern: Into<Expr<String>>;
        /// How long a result is cached: five minutes by default, and an hour at most.
        cache: Duration;
        /// The role that the function is called with. One that the app creates is granted the call.
        role: Handle<RoleRef>;
    }

    fn check(&self, scope: &Scope) {
        let has_no_source = self.identity_source.as_ref().and_then(Expr::as_literal) == Some("");
        if has_no_source && (self.kind != "REQUEST" || self.cache != Some(Duration::ZERO)) {
            scope.error("it needs an identity source, unless it reads requests and has no `cache`");
        }
        if self.token_pattern.is_some() && self.kind != "TOKEN" {
            scope.error("`token_pattern` is for `Authorizer::token`");
        }
        if self.role.is_some() && self.function.is_none() {
            scope.error("`role` is for an authorizer that calls a function");
        }
        if self.pools.as_ref().is_some_and(Vec::is_empty) {
            scope.error("it needs a user pool");
        }
    }
}

impl Construct for Authorizer {
    type Ref = AuthorizerRef;

    fn build(self, scope: &Scope) -> AuthorizerRef {
        self.check(scope);
        let api = Rc::new(OnceCell::<Rc<Api>>::new());
        let (attached, checked) = (api.clone(), api.clone());
        let api_id: Expr<String> =
            scope.computed(move || attached.get().map_or("unknown".into(), |api| api.id.clone()));
        scope.validate(move |scope| {
            if checked.get().is_none() {
                scope.error("no method uses this authorizer, so it belongs to no API");
            }
        });

        let uri = self.function.as_ref().map(|function| {
            let [partition, region] = [1, 3].map(|index| arn_field(scope, &function.arn(), index));
            format!("arn:{partition}:apigateway:{region}:lambda:{}", invocation_path(function))
        });
        let cache = self.cache.map(|time| scope.seconds("the cache", time, 0..=3_600));
        let name = self.name.unwrap_or_else(|| scope.unique_id().into());
        let source = self.identity_source;
        let resource = cfn::Authorizer::new(name, &api_id, self.kind)
            .authorizer_result_ttl_in_seconds(cache.or(uri.as_ref().map(|_| 300)))
            .authorizer_uri(uri)
            .authorizer_credentials(self.role.as_ref().map(RoleRef::arn))
            .provider_arns(self.pools)
            .identity_source(source.unwrap_or_else(|| "method.request.header.Authorization".into()))
            .identity_validation_expression(self.token_pattern);
        let id = scope.part("Resource", resource).reference();
        let arn = execute_arn(scope, &api_id, &format!("authorizers/{id}"));
        match (&self.function, &self.role) {
            (Some(function), None) => {
                let id = format!("{}:Permissions", scope.unique_id());
                permit(function, function, &id, arn.clone());
            }
            (Some(function), Some(role)) if role.child("Resource").is_some() => {
                let policy = scope.part("authorizerInvokePolicy", Policy::new([]).role(role));
                function.grant_invoke(&policy);
            }
            _ => {}
        }
        AuthorizerRef { scope: scope.clone(), id, arn, function: self.function, api }
    }
}

/// A handle to an authorizer.
#[derive(Clone, Debug)]
pub struct AuthorizerRef {
    scope: Scope,
    id: Expr<String>,
    arn: Expr<String>,
    function: Option<FunctionRef>,
    api: Rc<OnceCell<Rc<Api>>>,
}

handles!(AuthorizerRef);

impl AuthorizerRef {
    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its `execute-api` ARN, which is the source ARN when its function is invoked.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Notes that a method of this API uses it, and gives the method's `AuthorizationType`.
    pub(super) fn attach(&self, api: &Rc<Api>) -> &'static str {
        if !Rc::ptr_eq(self.api.get_or_init(|| api.clone()), api) {
            self.error("this authorizer is used by two APIs; add one for each");
        }
        if self.flag(COUNTS_IN_DEPLOYMENT) {
            let (resource, name) = (self.resource(), self.function.as_ref().and_then(given_name));
            let value = move || {
                let settings = Json::object(hashed("authorizer", &resource));
                json!({ "authorizer": settings, "authorizerToken": name.clone() })
            };
            api.note(Part {
                scope: Some(self.scope.clone()),
                is_method: false,
                value: Rc::new(value),
            });
        }
        if self.function.is_some() { "CUSTOM" } else { USER_POOLS }
    }
}
