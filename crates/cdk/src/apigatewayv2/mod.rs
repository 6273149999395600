//! HTTP APIs of API Gateway. It needs the Cargo feature `apigatewayv2`.
//!
//! ```
//! use kumiki_cdk::apigatewayv2::{Authorizer, Cors, HttpApi, HttpMethod, Integration, Route};
//! use kumiki_cdk::lambda::{Code, Function, Runtime};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let code = Code::inline("def main(event, context): return {}");
//! let function = stack.add("Orders", Function::new(Runtime::PYTHON_3_13, "index.main", code));
//! let orders = Integration::lambda("Orders", &function);
//! let staff = Authorizer::jwt("Staff", "https://login.example.com", ["shop"]);
//!
//! let api = stack.add("Api", HttpApi::new().cors(Cors::new(["https://example.com"])));
//! api.add_route(HttpMethod::Get, "/orders/{id}", &orders);
//! api.add_route(HttpMethod::Post, "/orders", Route::to(&orders).authorizer(&staff));
//! stack.output("Url", api.url());
//!
//! Template::of(&stack)
//!     .has_count("AWS::ApiGatewayV2::Route", 2)
//!     .has_count("AWS::ApiGatewayV2::Integration", 1);
//! ```

mod api;
mod authorizer;
mod domain;
mod integration;
mod link;
#[cfg(feature = "cloudwatch")]
mod metrics;
mod route;
mod shared;
mod stage;

pub use api::{HttpApi, HttpApiRef};
pub use authorizer::Authorizer;
pub use domain::{ApiMapping, DomainName, DomainNameRef};
pub use integration::{Integration, PayloadFormat};
pub use link::{VpcLink, VpcLinkRef};
pub use route::{HttpRoute, HttpRouteRef, Route};
pub use stage::{HttpStage, HttpStageRef};

pub use crate::gateway::{Cors, HttpMethod, IpAddressType, SecurityPolicy};
