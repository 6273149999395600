//! Methods.

use std::rc::Rc;

use super::deployment::{Part, hashed};
use super::handle::Api;
use super::{AuthorizerRef, HttpMethod, Integration, MethodResponse, ModelRef, ResourceRef};
use super::{RequestValidator, RequestValidatorRef, Validation};
use crate::author::{handles, setters};
use crate::cfn::apigateway as cfn;
use crate::gateway::grant_execute;
use crate::iam::Principal;
use crate::properties::unless_empty;
use crate::{Expr, Json, Scope, json};

const UNIQUE_VALIDATOR_ID: &str = "@aws-cdk/aws-apigateway:requestValidatorUniqueId";

/// The settings of a method: its integration, its authorization, and its requests and responses. An
/// [`Integration`] converts into one. Settings that it leaves unset come from the nearest
/// `default_method`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Method {
    integration: Option<Integration>,
    access: Option<Access>,
    scopes: Option<Expr<Vec<String>>>,
    api_key_required: Option<bool>,
    operation_name: Option<Expr<String>>,
    parameters: Vec<(String, bool)>,
    responses: Vec<MethodResponse>,
    models: Vec<(String, Expr<String>)>,
    validator: Option<RequestValidatorRef>,
    validate: Option<Validation>,
}

#[derive(Clone, Debug)]
enum Access {
    Public,
    Iam,
    Authorizer(Box<AuthorizerRef>),
}

impl Method {
    /// With the default integration, or else a mock.
    pub fn new() -> Self {
        Self::default()
    }

    /// With this integration.
    pub fn to(integration: Integration) -> Self {
        Self { integration: Some(integration), ..Self::default() }
    }

    /// Lets anyone call it, even if the default method has authorization.
    pub fn public(self) -> Self {
        Self { access: Some(Access::Public), ..self }
    }

    /// Uses IAM authorization: requests must be signed by someone who has been
    /// [granted](MethodRef::grant_execute) access.
    pub fn iam_auth(self) -> Self {
        Self { access: Some(Access::Iam), ..self }
    }

    /// Takes only requests that this authorizer accepts.
    pub fn authorizer(self, authorizer: &AuthorizerRef) -> Self {
        Self { access: Some(Access::Authorizer(authorizer.clone().into())), ..self }
    }

    setters! {
        /// With an authorizer of user pools, the scopes of which an access token needs one.
        scopes: Into<Expr<Vec<String>>>;
        /// Whether a request needs the key of a usage plan.
        api_key_required: bool;
        /// Its name in generated clients and OpenAPI.
        operation_name: Into<Expr<String>>;
        /// Checks requests with this validator.
        validator: Handle<RequestValidatorRef>;
        /// Checks requests with a validator that is created for it.
        validate: Validation;
    }

    /// Declares a parameter, such as `method.request.querystring.page`.
    pub fn parameter(mut self, name: impl Into<String>, required: bool) -> Self {
        self.parameters.push((name.into(), required));
        self
    }

    /// Sets the request model for this media type.
    pub fn model(mut self, media_type: impl Into<String>, model: &ModelRef) -> Self {
        self.models.push((media_type.into(), model.name()));
        self
    }

    /// Declares a method response, which a non-proxy integration needs.
    pub fn response(mut self, response: MethodResponse) -> Self {
        self.responses.push(response);
        self
    }

    pub(super) fn over(self, defaults: &Self) -> Self {
        let defaults = defaults.clone();
        Self {
            integration: self.integration.or(defaults.integration),
            access: self.access.or(defaults.access),
            scopes: self.scopes.or(defaults.scopes),
            api_key_required: self.api_key_required.or(defaults.api_key_required),
            operation_name: self.operation_name.or(defaults.operation_name),
            parameters: unless_empty(self.parameters).unwrap_or(defaults.parameters),
            responses: unless_empty(self.responses).unwrap_or(defaults.responses),
            ..self
        }
    }

    pub(super) fn check_as_default(&self, scope: &Scope) {
        if !self.models.is_empty() || self.validator.is_some() || self.validate.is_some() {
            scope.error("a `default_method` has no models or validator; set them on each method");
        }
    }

    fn validator_id(&self, scope: &Scope, api: &Rc<Api>) -> Option<Expr<String>> {
        let Some(validation) = self.validate else {
            return self.validator.as_ref().map(RequestValidatorRef::id);
        };
        if self.validator.is_some() {
            scope.error("call either `validator` or `validate`, not both");
        }
        let id = match scope.flag(UNIQUE_VALIDATOR_ID) {
            true => scope.part_group("Validator").node().resource_name("", 256),
            false => "validator".into(),
        };
        if api.scope.child(&id).is_some() {
            scope.error(format!(
                "a second method with `validate` needs {UNIQUE_VALIDATOR_ID} in the context; \
                 or share one `validator`"
            ));
            return None;
        }
        Some(api.scope.part(id, RequestValidator::of(api, validation)).id())
    }
}

impl From<Integration> for Method {
    fn from(integration: Integration) -> Self {
        Self::to(integration)
    }
}

impl From<&Integration> for Method {
    fn from(integration: &Integration) -> Self {
        Self::to(integration.clone())
    }
}

pub(super) fn add(scope: &Scope, at: &ResourceRef, verb: HttpMethod, method: Method) -> MethodRef {
    let api = &at.api;
    let handle =
        MethodRef { scope: scope.clone(), api: api.clone(), verb, path: at.url_path().into() };
    let has_own_scopes = method.scopes.is_some();
    let method = method.over(&at.defaults);
    let (access, authorizer_id) = match &method.access {
        None | Some(Access::Public) => ("NONE", None),
        Some(Access::Iam) => ("AWS_IAM", None),
        Some(Access::Authorizer(authorizer)) => (authorizer.attach(api), Some(authorizer.id())),
    };
    let takes_scopes = access == "COGNITO_USER_POOLS";
    if has_own_scopes && !takes_scopes {
        scope.error("only a method with an authorizer of user pools can require scopes");
    }
    let integration = method.integration.clone().unwrap_or_else(Integration::mock);
    let resource = cfn::Method::new(verb, at.id(), &api.id)
        .integration(integration.bind(&handle))
        .request_validator_id(method.validator_id(scope, api))
        .authorization_type(access)
        .authorizer_id(authorizer_id)
        .authorization_scopes(method.scopes.filter(|_| takes_scopes))
        .api_key_required(method.api_key_required)
        .operation_name(method.operation_name)
        .request_parameters(unless_empty(method.parameters))
        .request_models(unless_empty(method.models))
        .method_responses(unless_empty(method.responses.into_iter().map(MethodResponse::describe)));
    let resource = (*scope.part("Resource", resource)).clone();

    api.methods.borrow_mut().push(scope.clone());
    // Renaming a function replaces it, which the reference to it does not show.
    let name = integration.function_name().filter(|name| name.as_str().is_some());
    let token = Json::from(name.map(|name| json!({ "functionName": name }).to_string()));
    let part = Part::of("method", &resource);
    let value = move || {
        let mut entries = hashed("method", &resource);
        entries.push(("integrationToken".into(), token.clone()));
        json!({ "method": Json::object(entries) })
    };
    api.note(Part { is_method: true, value: Rc::new(value), ..part });
    handle
}

/// A handle to a method.
#[derive(Clone, Debug)]
pub struct MethodRef {
    scope: Scope,
    pub(super) api: Rc<Api>,
    pub(super) verb: HttpMethod,
    pub(super) path: String,
}

handles!(MethodRef);

impl MethodRef {
    /// The ARN of calls to it on the API's stage, or on any if the API has none.
    pub fn arn(&self) -> Expr<String> {
        let stage = self.api.stage.borrow().as_ref().map(|stage| stage.name().to_string());
        self.arn_on(stage.as_deref().unwrap_or("*"))
    }

    pub(super) fn arn_on(&self, stage: &str) -> Expr<String> {
        let steps = self.path.split('/').map(|step| if step.starts_with('{') { "*" } else { step });
        self.api.execute_arn(stage, self.verb, &steps.collect::<Vec<_>>().join("/"))
    }

    /// Allows calling it, which a method with [`iam_auth`](Method::iam_auth) asks for.
    pub fn grant_execute(&self, grantee: impl Into<Principal>) {
        grant_execute(self, &grantee.into(), self.arn());
    }
}
