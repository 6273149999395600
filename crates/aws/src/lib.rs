//! AWS credentials, roles, clients and context lookups.
//!
//! [`Aws`] is the way in. It does nothing until asked, so a command that needs no AWS pays nothing.
//! [`Aws::environment`] settles a stack's account and region, and [`Aws::clients`] gives the
//! [`Clients`] to act there with. Everything shares one connection pool and one retry policy.

mod account_cache;
mod aws;
pub mod bootstrap;
mod call_log;
mod clients;
mod config;
mod console;
mod credentials;
mod environment;
mod error;
mod lookups;
mod names;
mod network;
mod options;
mod partition;
mod profiles;
mod rate;
mod reply;
mod retry;
mod service;
mod signed;
pub mod stacks;
mod sts;
mod time;
mod transport;
mod trust;
mod wait;
mod xml;

pub use aws::Aws;
pub use clients::Clients;
pub use credentials::CredentialSource;
pub use credentials::plugin::{CredentialPlugins, Mode};
pub use environment::Environment;
pub use error::{AwsError, ErrorKind};
pub use http::Method;
pub use lookups::{LookupError, lookup};
pub use options::{AskMfa, Options, Warn, Warning};
pub use rate::Budget;
pub use service::Service;
pub use signed::{Response, encode};
pub use sts::Identity;
pub use time::timestamp;
pub use wait::{TimedOut, Wait};
pub use xml::Xml;
