//! Cloud Map, in which services find each other by name. It needs the Cargo feature
//! `servicediscovery`, which `ecs` turns on.
//!
//! ```
//! use kumiki_cdk::servicediscovery::{Namespace, RecordType, Service};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let names = stack.add("Names", Namespace::public_dns("example.com"));
//! names.add("Api", Service::new(&names).name("api").record_type(RecordType::Srv));
//!
//! Template::of(&stack).has_properties("AWS::ServiceDiscovery::Service", json!({ "Name": "api" }));
//! ```

mod namespace;
mod service;

pub use namespace::{Namespace, NamespaceKind, NamespaceRef};
pub use service::{RecordType, Service, ServiceRef};

use crate::cfn::servicediscovery as cfn;
