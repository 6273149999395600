//! What routes send requests to.

use std::time::Duration;

use super::shared::{Shared, fresh_setters};
use super::{HttpApiRef, HttpMethod, VpcLinkRef};
use crate::cfn::apigatewayv2 as cfn;
use crate::gateway::{SERVICE, api_wide_permission, execute_arn, permit, timeout_millis};
use crate::iam::{Principal, Role, Statement};
use crate::lambda::FunctionRef;
use crate::properties::{named_values, unless_empty};
use crate::sqs::QueueRef;
use crate::{Expr, Scope};

named_values! {
    /// The payload format version of a function's events and responses.
    pub enum PayloadFormat {
        /// Version 1.0, which is the format of REST APIs.
        V1 = "1.0",
        /// Version 2.0, which is shorter, and accepts any JSON as a response.
        V2 = "2.0",
    }
}

/// A backend for the routes of one API. Routes that are given the same integration, or clones of
/// it, share one resource, which is created under the first of them with the integration's id.
#[derive(Clone, Debug)]
#[must_use]
pub struct Integration {
    id: String,
    backend: Backend,
    parameters: Vec<(String, Expr<String>)>,
    timeout: Option<Duration>,
    method: Option<HttpMethod>,
    payload_format: Option<PayloadFormat>,
    permission_per_route: Option<bool>,
    server_name: Option<Expr<String>>,
    shared: Shared,
}

#[derive(Clone, Debug)]
enum Backend {
    Function(FunctionRef),
    Http { address: Expr<String>, link: Option<Expr<String>> },
    Service { subtype: &'static str, access: Box<Statement> },
}

impl Integration {
    fn new(id: &str, backend: Backend) -> Self {
        Self {
            id: id.into(),
            backend,
            parameters: Vec::new(),
            timeout: None,
            method: None,
            payload_format: None,
            permission_per_route: None,
            server_name: None,
            shared: Shared::default(),
        }
    }

    /// Invokes a Lambda function. Each route that uses it is given permission to do so.
    pub fn lambda(id: &str, function: &FunctionRef) -> Self {
        Self::new(id, Backend::Function(function.clone()))
    }

    /// Passes requests on to a public URL.
    pub fn url(id: &str, url: impl Into<Expr<String>>) -> Self {
        Self::new(id, Backend::Http { address: url.into(), link: None })
    }

    /// Passes requests on to the listener of a load balancer, or to a service of Cloud Map, by its
    /// ARN.
    pub fn private(id: &str, arn: impl Into<Expr<String>>, link: &VpcLinkRef) -> Self {
        Self::new(id, Backend::Http { address: arn.into(), link: Some(link.id()) })
    }

    /// Sends the field `MessageBody` of a request's JSON to a queue. As in aws-cdk-lib, its role is
    /// not granted a KMS key that encrypts the queue.
    pub fn queue(id: &str, queue: &QueueRef) -> Self {
        let access = Statement::allow(["sqs:SendMessage"]).on(queue.arn());
        Self::service(id, "SQS-SendMessage", access.sid("AllowSqsExecution"))
            .parameter("QueueUrl", queue.url())
            .parameter("MessageBody", "$request.body.MessageBody")
    }

    /// Puts an event on a bus, made of the fields `Source`, `DetailType` and `Detail` of a
    /// request's JSON.
    #[cfg(feature = "events")]
    pub fn event_bus(id: &str, bus: &crate::events::EventBusRef) -> Self {
        let access = Statement::allow(["events:PutEvents"]).on(bus.arn());
        Self::service(id, "EventBridge-PutEvents", access.sid("AllowEventBridgePutEvents"))
            .parameter("Detail", "$request.body.Detail")
            .parameter("DetailType", "$request.body.DetailType")
            .parameter("Source", "$request.body.Source")
            .parameter("EventBusName", bus.name())
    }

    /// Starts an execution of a state machine. Its input is the parameter `Input`, such as
    /// `$request.body`.
    #[cfg(feature = "stepfunctions")]
    pub fn state_machine(id: &str, machine: &crate::stepfunctions::StateMachineRef) -> Self {
        let access = Statement::allow(["states:StartExecution"]).on(machine.arn());
        Self::service(id, "StepFunctions-StartExecution", access.sid("AllowStepFunctionsExecution"))
            .parameter("StateMachineArn", machine.arn())
    }

    fn service(id: &str, subtype: &'static str, access: Statement) -> Self {
        Self::new(id, Backend::Service { subtype, access: access.into() })
    }

    /// Sets a parameter of the call to an AWS service, such as `MessageBody`, or changes the request
    /// to any other backend, as `overwrite:path` or `append:header.x-user` do. The value is text,
    /// or a part of the request such as `$request.body` or `$context.requestId`.
    pub fn parameter(mut self, key: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.parameters.push((key.into(), value.into()));
        Self { shared: Shared::default(), ..self }
    }

    fresh_setters! {
        /// How long it waits for the backend: from 50 milliseconds to 30 seconds, the default.
        timeout: Duration => Some(timeout);
        /// The method that a URL or a listener is called with; the request's by default.
        method: HttpMethod => Some(method);
        /// The form of a function's events; version 2.0 by default.
        payload_format: PayloadFormat => Some(payload_format);
        /// If false, a function gets one permission for the whole API, which keeps its policy
        /// within the size limit when there are many routes.
        permission_per_route: bool => Some(permission_per_route);
        /// Calls a listener over TLS, and expects this name in its certificate.
        server_name: impl Into<Expr<String>> => server_name.into().given();
    }

    /// Readies it for a route, and gives its id.
    pub(super) fn bind(&self, route: &Scope, api: &HttpApiRef, path: &str) -> Expr<String> {
        let id = self.shared.id("integration", route, api, || self.create(route, api));
        let Backend::Function(function) = &self.backend else { return id };
        let (name, call) = match self.permission_per_route {
            Some(false) => (api_wide_permission(function, api), "*/*/*".into()),
            _ => (format!("{}-Permission", self.id), format!("*/*{path}")),
        };
        if self.permission_per_route != Some(false) || !holds(&route.stack(), &name) {
            permit(function, route, &name, execute_arn(route, &api.id(), &call));
        }
        id
    }

    fn create(&self, route: &Scope, api: &HttpApiRef) -> Expr<String> {
        self.check(route);
        let resource = cfn::Integration::new(api.id(), "AWS_PROXY")
            .payload_format_version(PayloadFormat::V1)
            .request_parameters(unless_empty(self.parameters.clone()))
            .timeout_in_millis(self.timeout.map(|time| timeout_millis(route, time, 30_000)));
        let resource =
            match &self.backend {
                Backend::Function(function) => resource
                    .integration_uri(function.arn())
                    .payload_format_version(self.payload_format.unwrap_or(PayloadFormat::V2)),
                Backend::Http { address, link } => resource
                    .integration_type("HTTP_PROXY")
                    .integration_uri(address)
                    .integration_method(self.method.unwrap_or(HttpMethod::Any))
                    .connection_type(link.as_ref().map(|_| "VPC_LINK"))
                    .connection_id(link.as_ref())
                    .tls_config(self.server_name.as_ref().map(|name| {
                        cfn::integration::TlsConfig::new().server_name_to_verify(name)
                    })),
                Backend::Service { subtype, access } => {
                    let role = route.part("InvokeRole", Role::new(Principal::service(SERVICE)));
                    role.add_to_policy(Statement::clone(access));
                    resource
                        .integration_subtype(*subtype)
                        .connection_type("INTERNET")
                        .credentials_arn(role.arn())
                }
            };
        route.part_group(&self.id).part("Resource", resource).reference()
    }

    fn check(&self, route: &Scope) {
        let is_function = matches!(self.backend, Backend::Function(_));
        if !is_function && (self.payload_format.is_some() || self.permission_per_route.is_some()) {
            route.error("`payload_format` and `permission_per_route` are for a Lambda integration");
        }
        if self.method.is_some() && !matches!(self.backend, Backend::Http { .. }) {
            route.error("`method` is for an integration with a URL or a listener");
        }
        let is_private = matches!(self.backend, Backend::Http { link: Some(_), .. });
        if self.server_name.is_some() && !is_private {
            route.error("`server_name` is for an integration with a listener");
        }
    }
}

/// Whether anything from `scope` down has this id.
fn holds(scope: &Scope, id: &str) -> bool {
    scope.child(id).is_some() || scope.children().iter().any(|child| holds(child, id))
}
