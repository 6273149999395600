//! What methods send requests to.

use std::time::Duration;

use super::{ContentHandling, HttpMethod, IntegrationResponse, MethodRef};
use crate::author::setters;
use crate::cfn::apigateway::method;
use crate::gateway::{api_wide_permission, invocation_path, permit, timeout_millis};
use crate::iam::RoleRef;
use crate::lambda::FunctionRef;
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Expr, Json, Scope};

named_values! {
    /// What happens to a body whose media type has no request template.
    pub enum Passthrough {
        /// It is passed on as it is.
        WhenNoMatch = "WHEN_NO_MATCH",
        /// It is passed on if there is no template at all, and refused otherwise.
        WhenNoTemplates = "WHEN_NO_TEMPLATES",
        /// It is refused.
        Never = "NEVER",
    }
}

/// The integration of a method: the backend that it sends requests to.
#[derive(Clone, Debug)]
#[must_use]
pub struct Integration {
    backend: Backend,
    properties: Properties<method::Integration>,
    parameters: Vec<(String, Expr<String>)>,
    templates: Vec<(String, Expr<String>)>,
    responses: Vec<IntegrationResponse>,
    proxy: Option<bool>,
    method: Option<HttpMethod>,
    region: Option<Expr<String>>,
    role: Option<RoleRef>,
    caller_credentials: Option<bool>,
    vpc_link_id: Option<Expr<String>>,
    streaming: Option<bool>,
    allow_test_invoke: Option<bool>,
    permission_per_method: Option<bool>,
}

#[derive(Clone, Debug)]
enum Backend {
    Mock,
    Function(FunctionRef),
    Http(Expr<String>),
    /// What follows the region in the ARN.
    Service(String),
}

impl Integration {
    fn new(backend: Backend) -> Self {
        Self {
            backend,
            properties: Properties::default(),
            parameters: Vec::new(),
            templates: Vec::new(),
            responses: Vec::new(),
            proxy: None,
            method: None,
            region: None,
            role: None,
            caller_credentials: None,
            vpc_link_id: None,
            streaming: None,
            allow_test_invoke: None,
            permission_per_method: None,
        }
    }

    /// Invokes a Lambda function. Each method that uses it is given permission to do so.
    pub fn lambda(function: &FunctionRef) -> Self {
        Self::new(Backend::Function(function.clone()))
    }

    /// Calls a URL, with `GET` unless a [`method`](Self::method) is given.
    pub fn http(url: impl Into<Expr<String>>) -> Self {
        Self::new(Backend::Http(url.into()))
    }

    /// A mock integration, which responds from its mapping templates with no backend.
    pub fn mock() -> Self {
        Self::new(Backend::Mock)
    }

    /// Calls an action of an AWS service, such as `PutItem` of `dynamodb`. It needs a
    /// [`role`](Self::role) that may do so.
    pub fn aws_action(service: &str, action: &str) -> Self {
        Self::new(Backend::Service(format!("{service}:action/{action}")))
    }

    /// Calls a path of an AWS service, such as `bucket/{key}` of `s3`. It needs a
    /// [`role`](Self::role) that may do so.
    pub fn aws_path(service: &str, path: &str) -> Self {
        Self::new(Backend::Service(format!("{service}:path/{path}")))
    }

    properties! {
        /// How long it waits for the backend; 29 seconds by default.
        timeout: Duration => timeout_in_millis, |scope| timeout_millis(scope, timeout, u32::MAX);
        /// What happens to a body whose media type has no request template.
        passthrough: Passthrough => passthrough_behavior;
        /// Converts the body of a request.
        content_handling: ContentHandling => content_handling;
        /// The cache key parameters: the method's parameters by which cached responses differ.
        cache_keys: Into<Expr<Vec<String>>> => cache_key_parameters;
        /// The name under which methods share cached responses.
        cache_namespace: Into<Expr<String>> => cache_namespace;
    }

    setters! {
        /// Whether it is a proxy integration, which passes requests and responses on without
        /// mapping templates. That is the default for a function and for a URL.
        proxy: bool;
        /// The method that a URL or a service is called with; `POST` by default for a service.
        method: HttpMethod;
        /// The region of a service; the stack's by default.
        region: Into<Expr<String>>;
        /// The role that the backend is called with.
        role: Handle<RoleRef>;
        /// Whether the backend is called with the IAM credentials of the request.
        caller_credentials: bool;
        /// Reaches a URL through the VPC link with this id.
        vpc_link_id: Into<Expr<String>>;
        /// Whether a proxy integration streams the response as the backend writes it.
        streaming: bool;
        /// Whether the console's test feature may invoke the function; true by default.
        allow_test_invoke: bool;
        /// If false, a function gets one permission for the whole API, which keeps its policy
        /// within the size limit when there are many methods.
        permission_per_method: bool;
    }

    /// Sets a parameter of the backend's request, such as `integration.request.path.id`, to one of
    /// the method's, or to text in single quotes.
    pub fn request_parameter(mut self, name: &str, source: impl Into<Expr<String>>) -> Self {
        self.parameters.push((name.into(), source.into()));
        self
    }

    /// Sets the Velocity mapping template for request bodies of this media type.
    pub fn request_template(mut self, media_type: &str, template: impl Into<Expr<String>>) -> Self {
        self.templates.push((media_type.into(), template.into()));
        self
    }

    /// Adds an integration response, which maps the backend's responses to a method response.
    pub fn response(mut self, response: IntegrationResponse) -> Self {
        self.responses.push(response);
        self
    }

    pub(super) fn function_name(&self) -> Option<Json> {
        let Backend::Function(function) = &self.backend else { return None };
        given_name(function)
    }

    pub(super) fn bind(&self, method: &MethodRef) -> method::Integration {
        let is_proxy = matches!(self.backend, Backend::Function(_) | Backend::Http(_));
        let is_proxy = self.proxy.unwrap_or(is_proxy);
        self.check(method, is_proxy);
        let service = |target: &str| {
            let region = self.region.clone().unwrap_or_else(|| method.region());
            let uri = format!("arn:{}:apigateway:{region}:{target}", method.partition());
            method::Integration::new(if is_proxy { "AWS_PROXY" } else { "AWS" })
                .uri(uri)
                .integration_http_method(self.method.unwrap_or(HttpMethod::Post))
        };
        let integration = match &self.backend {
            Backend::Mock => method::Integration::new("MOCK"),
            Backend::Http(url) => {
                method::Integration::new(if is_proxy { "HTTP_PROXY" } else { "HTTP" })
                    .uri(url)
                    .integration_http_method(self.method.unwrap_or(HttpMethod::Get))
            }
            Backend::Service(target) => service(target),
            Backend::Function(function) => {
                self.permit(function, method);
                service(&match self.streaming {
                    Some(true) => format!(
                        "lambda:path/2021-11-15/functions/{}/response-streaming-invocations",
                        function.arn()
                    ),
                    _ => format!("lambda:{}", invocation_path(function)),
                })
            }
        };
        let caller = self.caller_credentials == Some(true);
        let caller = caller.then(|| format!("arn:{}:iam::*:user/*", method.partition()).into());
        let responses = self.responses.iter().cloned().map(IntegrationResponse::describe);
        let integration = integration
            .credentials(self.role.as_ref().map(RoleRef::arn).or(caller))
            .connection_type(self.vpc_link_id.as_ref().map(|_| "VPC_LINK"))
            .connection_id(self.vpc_link_id.as_ref())
            .response_transfer_mode(self.streaming.map(|on| if on { "STREAM" } else { "BUFFERED" }))
            .request_parameters(unless_empty(self.parameters.clone()))
            .request_templates(unless_empty(self.templates.clone()))
            .integration_responses(unless_empty(responses));
        self.properties.apply(integration, method)
    }

    fn permit(&self, function: &FunctionRef, method: &MethodRef) {
        let api = &method.api;
        if self.permission_per_method == Some(false) {
            let id = api_wide_permission(function, &api.scope);
            if api.scope.child(&id).is_none() {
                permit(function, &api.scope, &id, api.execute_arn("*", HttpMethod::Any, "/*"));
            }
            return;
        }
        let path = method.path.replace('/', ".");
        let name = format!("{}.{}.{path}", api.scope.unique_id(), method.verb);
        // The API may yet be given another stage.
        let later = method.clone();
        let source = method.computed(move || later.arn());
        permit(function, method, &format!("ApiPermission.{name}"), source);
        if self.allow_test_invoke != Some(false) {
            let source = method.arn_on("test-invoke-stage");
            permit(function, method, &format!("ApiPermission.Test.{name}"), source);
        }
    }

    fn check(&self, scope: &Scope, is_proxy: bool) {
        let is_function = matches!(self.backend, Backend::Function(_));
        let is_http = matches!(self.backend, Backend::Http(_));
        let is_service = matches!(self.backend, Backend::Service(_));
        let permissions = self.allow_test_invoke.or(self.permission_per_method).is_some();
        let mistakes = [
            (
                self.role.is_some() && self.caller_credentials.is_some(),
                "call either `role` or `caller_credentials`, not both",
            ),
            (self.streaming == Some(true) && !is_proxy, "only a proxy integration can stream"),
            (self.proxy.is_some() && matches!(self.backend, Backend::Mock), "a mock is no proxy"),
            (
                self.method.is_some() && !is_http && !is_service,
                "`method` is for a URL or a service",
            ),
            (self.region.is_some() && !is_service, "`region` is for an AWS service"),
            (self.vpc_link_id.is_some() && !is_http, "`vpc_link_id` is for a URL"),
            (permissions && !is_function, "only a function has permissions to choose"),
            (
                self.permission_per_method == Some(false) && self.allow_test_invoke == Some(false),
                "one permission for the whole API covers the console's test too",
            ),
        ];
        mistakes.into_iter().filter(|(is_made, _)| *is_made).for_each(|(_, why)| scope.error(why));
    }
}

/// The name that the app gives a function, or knows it by.
pub(super) fn given_name(function: &FunctionRef) -> Option<Json> {
    match function.child("Resource").and_then(|child| child.as_resource()) {
        Some(own) if own.resource_type() == "AWS::Lambda::Function" => own.property("FunctionName"),
        _ => Some(function.name().into()),
    }
}
