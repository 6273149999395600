//! REST APIs of API Gateway. It needs the Cargo feature `apigateway`.
//!
//! ```
//! use kumiki_cdk::apigateway::{HttpMethod, Integration, Method, RestApi, UsagePlan};
//! use kumiki_cdk::lambda::{Code, Function, Runtime};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let code = Code::inline("def main(event, context): return {'statusCode': 200}");
//! let function = stack.add("Orders", Function::new(Runtime::PYTHON_3_13, "index.main", code));
//!
//! let api = stack.add("Api", RestApi::new());
//! let orders = api.root().add_resource("orders");
//! orders.add_method(HttpMethod::Get, Integration::lambda(&function));
//! let paid = Method::to(Integration::lambda(&function)).api_key_required(true);
//! orders.add_method(HttpMethod::Post, paid);
//! let plan = api.add("Plan", UsagePlan::new().stage(&api.stage()).rate_limit(10.0));
//! plan.add_key(&api.add_api_key("Partner"));
//!
//! Template::of(&stack).has_count("AWS::ApiGateway::Method", 2);
//! ```
//!
//! # Deployments
//!
//! A stage serves a snapshot of the API, which is called a deployment. The logical id of the API's
//! own deployment holds a hash of its resources, methods, models, validators and gateway responses,
//! so changing any of them creates a new deployment. As in aws-cdk-lib, authorizers count only if
//! `@aws-cdk/aws-apigateway:authorizerChangeDeploymentLogicalId` is set in the context.

mod api;
mod authorizer;
mod deployment;
mod domain;
mod handle;
mod integration;
mod method;
#[cfg(feature = "cloudwatch")]
mod metrics;
mod models;
mod preflight;
mod resource;
mod responses;
mod stage;
mod usage;

pub use api::{ApiKeySource, EndpointType, RestApi};
pub use authorizer::{Authorizer, AuthorizerRef};
pub use deployment::{Deployment, DeploymentRef};
pub use domain::{DomainName, DomainNameRef};
pub use handle::RestApiRef;
pub use integration::{Integration, Passthrough};
pub use method::{Method, MethodRef};
#[cfg(feature = "cloudwatch")]
pub use metrics::StagedMethod;
pub use models::{Model, ModelRef, RequestValidator, RequestValidatorRef, Validation};
pub use resource::{Proxy, Resource, ResourceRef};
pub use responses::{
    ContentHandling, GatewayResponse, IntegrationResponse, MethodResponse, ResponseType,
};
pub use stage::{LoggingLevel, MethodSettings, RestStage, RestStageRef};
pub use usage::{ApiKey, ApiKeyRef, Period, UsagePlan, UsagePlanRef};

pub use crate::gateway::{Cors, HttpMethod, IpAddressType, SecurityPolicy};
