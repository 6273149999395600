//! Resources that your own code creates, updates and deletes while a stack deploys.
//!
//! | To | Use |
//! |---|---|
//! | Make one call of an AWS API | [`AwsCustomResource`] |
//! | Handle events in a function of your app, in any language | [`Provider`] and [`CustomResource`] |
//! | Handle events in JavaScript that ships with a construct | [`StackProvider`] and [`CustomResource`] |
//!
//! ```
//! use kumiki_cdk::custom_resources::{CustomResource, Provider};
//! use kumiki_cdk::lambda::{Code, Function, Runtime};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let code = Code::inline("def main(event, context): return {'Data': {'Rows': 10}}");
//! let seeder = stack.add("Seeder", Function::new(Runtime::PYTHON_3_13, "index.main", code));
//! let provider = stack.add("Provider", Provider::new(&seeder));
//! let seed = CustomResource::new(provider.service_token()).resource_type("Custom::Seed");
//! let seed = stack.add("Seed", seed.property("Table", "users"));
//! stack.output("Rows", seed.attr("Rows"));
//!
//! Template::of(&stack).has_properties("Custom::Seed", json!({ "Table": "users" }));
//! ```
//!
//! A handler gets CloudFormation's event, and returns nothing or an object with any of
//! `PhysicalResourceId`, `Data` and `NoEcho`. To fail the resource, it throws. If an Update returns
//! a new physical id, CloudFormation sends a Delete for the old one; with none, the id stays.
//!
//! The functions have the same logical ids as in aws-cdk-lib, and keep the physical ids that
//! aws-cdk-lib's functions returned. Porting an app therefore updates their code, but does not
//! change a service token or delete a resource.

mod aws_call;
mod provider;
mod resource;
mod stack_provider;

pub use aws_call::{AwsCustomResource, AwsCustomResourceRef, SdkCall};
pub use provider::{Provider, ProviderRef};
pub use resource::{CustomResource, CustomResourceRef};
pub use stack_provider::{StackProvider, StackProviderRef};

use crate::Asset;

const RESPOND: (&str, &str) = ("respond.js", include_str!("handlers/respond.js"));
const ENTRY: &str = include_str!("handlers/entry.js");

/// For construct authors: the code of a Node.js function that answers CloudFormation by itself,
/// with the handler `index.handler`. `source` is a CommonJS module that exports `handler`.
pub fn handler_code(source: &str) -> Asset {
    Asset::of_files([("index.js", ENTRY), ("handler.js", source), RESPOND])
}
