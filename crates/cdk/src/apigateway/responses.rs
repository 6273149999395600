//! The responses of integrations, of methods, and of API Gateway itself.

use std::rc::Rc;

use super::deployment::Part;
use super::handle::Api;
use super::{ModelRef, RestApiRef};
use crate::author::setters;
use crate::cfn::apigateway::{self as cfn, method};
use crate::properties::{named_values, unless_empty};
use crate::{Construct, Expr, Scope};

named_values! {
    /// How a body is converted on its way.
    pub enum ContentHandling {
        /// From Base64 text to bytes.
        ToBinary = "CONVERT_TO_BINARY",
        /// From bytes to Base64 text.
        ToText = "CONVERT_TO_TEXT",
    }

    /// The type of a gateway response: a case in which API Gateway responds instead of the backend.
    pub enum ResponseType {
        /// An authorizer or a policy refused the caller.
        AccessDenied = "ACCESS_DENIED",
        /// The API is set up wrongly.
        ApiConfigurationError = "API_CONFIGURATION_ERROR",
        /// An authorizer could not be reached.
        AuthorizerConfigurationError = "AUTHORIZER_CONFIGURATION_ERROR",
        /// An authorizer failed.
        AuthorizerFailure = "AUTHORIZER_FAILURE",
        /// A validator refused the body.
        BadRequestBody = "BAD_REQUEST_BODY",
        /// A validator refused the parameters.
        BadRequestParameters = "BAD_REQUEST_PARAMETERS",
        /// Any client error that has no response of its own.
        Default4xx = "DEFAULT_4XX",
        /// Any server error that has no response of its own.
        Default5xx = "DEFAULT_5XX",
        /// The AWS credentials have expired.
        ExpiredToken = "EXPIRED_TOKEN",
        /// The backend failed.
        IntegrationFailure = "INTEGRATION_FAILURE",
        /// The backend took too long.
        IntegrationTimeout = "INTEGRATION_TIMEOUT",
        /// The API key is missing or wrong.
        InvalidApiKey = "INVALID_API_KEY",
        /// The request's signature is wrong.
        InvalidSignature = "INVALID_SIGNATURE",
        /// There are no credentials, or there is no such method.
        MissingAuthenticationToken = "MISSING_AUTHENTICATION_TOKEN",
        /// The usage plan's quota is used up.
        QuotaExceeded = "QUOTA_EXCEEDED",
        /// The request is too large.
        RequestTooLarge = "REQUEST_TOO_LARGE",
        /// There is no such resource.
        ResourceNotFound = "RESOURCE_NOT_FOUND",
        /// There are too many requests.
        Throttled = "THROTTLED",
        /// An authorizer could not tell who the caller is.
        Unauthorized = "UNAUTHORIZED",
        /// No template takes the body's media type.
        UnsupportedMediaType = "UNSUPPORTED_MEDIA_TYPE",
        /// AWS WAF blocked the request.
        WafFiltered = "WAF_FILTERED",
    }
}

/// An integration response, which maps the backend's responses to one of the method's responses.
#[derive(Clone, Debug)]
#[must_use]
pub struct IntegrationResponse {
    status: u32,
    pattern: Option<Expr<String>>,
    content_handling: Option<ContentHandling>,
    headers: Vec<(String, Expr<String>)>,
    templates: Vec<(String, Expr<String>)>,
}

impl IntegrationResponse {
    /// Maps to the method response with this status.
    pub fn new(status: u32) -> Self {
        let (pattern, content_handling, headers, templates) = Default::default();
        Self { status, pattern, content_handling, headers, templates }
    }

    setters! {
        /// The selection pattern: a regular expression for the backend's status, or for a
        /// function's error message. Without one, this is the default response.
        pattern: Into<Expr<String>>;
        /// Converts the body.
        content_handling: ContentHandling;
    }

    /// Sets a header to text in single quotes, or to a part of the backend's response such as
    /// `integration.response.header.ETag`.
    pub fn header(mut self, name: &str, source: impl Into<Expr<String>>) -> Self {
        self.headers.push((format!("method.response.header.{name}"), source.into()));
        self
    }

    /// Sets the Velocity mapping template for response bodies of this media type.
    pub fn template(mut self, media_type: &str, template: impl Into<Expr<String>>) -> Self {
        self.templates.push((media_type.into(), template.into()));
        self
    }

    pub(super) fn describe(self) -> method::IntegrationResponse {
        method::IntegrationResponse::new(self.status)
            .selection_pattern(self.pattern)
            .content_handling(self.content_handling)
            .response_parameters(unless_empty(self.headers))
            .response_templates(unless_empty(self.templates))
    }
}

/// A response that a method can give.
#[derive(Clone, Debug)]
#[must_use]
pub struct MethodResponse {
    status: u32,
    headers: Vec<(String, bool)>,
    models: Vec<(String, Expr<String>)>,
}

impl MethodResponse {
    /// With this status.
    pub fn new(status: u32) -> Self {
        Self { status, headers: Vec::new(), models: Vec::new() }
    }

    /// Declares a header, which an [`IntegrationResponse`] can then set.
    pub fn header(mut self, name: &str, required: bool) -> Self {
        self.headers.push((format!("method.response.header.{name}"), required));
        self
    }

    /// Sets the response model for this media type.
    pub fn model(mut self, media_type: &str, model: &ModelRef) -> Self {
        self.models.push((media_type.into(), model.name()));
        self
    }

    pub(super) fn describe(self) -> method::MethodResponse {
        method::MethodResponse::new(self.status)
            .response_parameters(unless_empty(self.headers))
            .response_models(unless_empty(self.models))
    }
}

/// Customizes a response that API Gateway generates itself, for example to add CORS headers to
/// errors.
///
/// ```
/// use kumiki_cdk::apigateway::{GatewayResponse, ResponseType, RestApi};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let api = stack.add("Api", RestApi::existing("a1b2c3d4e5", "f6g7h8"));
/// let refusal = GatewayResponse::new(&api, ResponseType::Default4xx);
/// stack.add("Refusal", refusal.header("Access-Control-Allow-Origin", "'*'"));
///
/// Template::of(&stack).has_count("AWS::ApiGateway::GatewayResponse", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct GatewayResponse {
    api: Rc<Api>,
    occasion: ResponseType,
    status: Option<u32>,
    headers: Vec<(String, Expr<String>)>,
    templates: Vec<(String, Expr<String>)>,
}

impl GatewayResponse {
    /// This API's gateway response of this type.
    pub fn new(api: &RestApiRef, occasion: ResponseType) -> Self {
        let (status, headers, templates) = Default::default();
        Self { api: api.root.api.clone(), occasion, status, headers, templates }
    }

    setters! {
        /// Its status, in place of the usual one.
        status: u32;
    }

    /// Sets a header to text in single quotes, or to a part of the request such as
    /// `method.request.header.Origin`.
    pub fn header(mut self, name: &str, source: impl Into<Expr<String>>) -> Self {
        self.headers.push((format!("gatewayresponse.header.{name}"), source.into()));
        self
    }

    /// Sets the body for this media type. It may hold `$context` variables.
    pub fn template(mut self, media_type: &str, body: impl Into<Expr<String>>) -> Self {
        self.templates.push((media_type.into(), body.into()));
        self
    }
}

impl Construct for GatewayResponse {
    type Ref = cfn::GatewayResponseRef;

    fn build(self, scope: &Scope) -> cfn::GatewayResponseRef {
        let resource = cfn::GatewayResponse::new(self.occasion, &self.api.id)
            .status_code(self.status)
            .response_parameters(unless_empty(self.headers))
            .response_templates(unless_empty(self.templates));
        let resource = scope.part("Resource", resource);
        self.api.note(Part::of("gatewayResponse", &resource));
        resource
    }
}
