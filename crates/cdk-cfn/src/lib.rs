//! Every CloudFormation resource type, with typed properties and attributes.
//!
//! A type's required properties are the arguments of its `new`, in alphabetical order, which no
//! later release changes. Every property is also a method, whose documentation gives its allowed
//! values and says whether a change replaces the resource. A type's nested types are in the module
//! of the same name. Each service has a Cargo feature; `all` turns on every one.
//!
//! ```
//! use kumiki_cdk::cfn::s3::{Bucket, bucket::VersioningConfiguration};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let app = App::new();
//! let stack = app.add("Data", Stack::new());
//! let versioning = VersioningConfiguration::new("Enabled");
//! let bucket = stack.add("Bucket", Bucket::new().versioning_configuration(versioning));
//! stack.output("Host", bucket.attr_domain_name());
//!
//! let host = json!({ "Value": { "Fn::GetAtt": ["Bucket", "DomainName"] } });
//! Template::of(&stack).has_output("Host", host);
//! ```
//!
//! To give the required properties by name, start with `named`. One that is left out is then an
//! error at synthesis:
//!
//! ```
//! use kumiki_cdk::{assertions::Template, cfn::lambda::Permission, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let permission = Permission::named().function_name("worker").principal("s3.amazonaws.com");
//! stack.add("Invoke", permission);
//!
//! let error = Template::try_of(&stack).unwrap_err();
//! assert!(error.to_string().contains("needs the property `Action`"));
//! ```
//!
//! Synthesis checks each of these resources, overrides included, against the specification. An
//! unknown property or attribute, or a value outside its list, gives a warning, which `--strict`
//! makes an error. Where AWS is ahead of the specification, call
//! [`skip_specification_checks`](kumiki_cdk_core::ResourceRef::skip_specification_checks).
//!
//! Leaving an argument out of `new` does not compile:
//!
//! ```compile_fail,E0061
//! let topic_policy = kumiki_cdk::cfn::sns::TopicPolicy::new();
//! ```
//!
//! Nor does an attribute that the type lacks:
//!
//! ```compile_fail,E0599
//! # use kumiki_cdk::{cfn, prelude::*};
//! # let stack = App::new().add("Data", Stack::new());
//! stack.add("Queue", cfn::sqs::Queue::new()).attr_domain_name();
//! ```
//!
//! The types are generated from `@aws-cdk/aws-service-spec`, which is Amazon's, under the
//! Apache-2.0 licence.

#![deny(missing_docs)]

// With no feature, nothing uses the macros. Unit tests do without the services, so that
// `--all-targets` does not compile them twice.
#[allow(unused)]
mod define;
// The modules stand here and are not re-exported, so that the compiler names the feature of one
// that is off.
#[cfg(not(test))]
include!("generated/mod.rs");

use kumiki_cdk_core::schema::Shape;
use kumiki_cdk_core::{Expr, Json, json};

// The generated modules name each other as users do.
#[allow(unused)]
pub(crate) use crate as cfn;

/// One tag of one resource. [`Scope::tag`](kumiki_cdk_core::Scope::tag) tags many at once.
#[derive(Clone, Debug)]
pub struct Tag(Json);

impl Tag {
    /// The tag with this key and value.
    pub fn new(key: impl Into<Expr<String>>, value: impl Into<Expr<String>>) -> Self {
        Self(json!({ "Key": key.into(), "Value": value.into() }))
    }
}

impl Shape for Tag {
    fn into_json(self) -> Json {
        self.0
    }
}
