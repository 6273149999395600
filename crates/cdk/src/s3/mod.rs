//! S3 buckets, with their policies, notifications and deployments.
//!
//! ```
//! use kumiki_cdk::s3::{Bucket, CorsRule, LifecycleRule, Method, StorageClass};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let uploads = Bucket::new()
//!     .enforce_tls(true)
//!     .cors(CorsRule::new([Method::Put], ["https://shop.example.com"]))
//!     .lifecycle(LifecycleRule::new().prefix("raw/").transition(StorageClass::Glacier, 30))
//!     .removal_policy(RemovalPolicy::Destroy)
//!     .auto_delete_objects(true);
//! stack.add("Uploads", uploads);
//!
//! Template::of(&stack).has_count("Custom::S3AutoDeleteObjects", 1);
//! ```

mod access;
mod auto_delete;
mod bucket;
mod deployment;
mod encryption;
mod handle;
mod lifecycle;
mod logging;
mod notifications;
mod policy;
mod website;

pub use access::{Acl, BlockPublicAccess, Ownership, TlsVersion};
pub use bucket::Bucket;
pub use deployment::{BucketDeployment, BucketDeploymentRef, Source};
pub use encryption::Encryption;
pub use handle::BucketRef;
pub use lifecycle::{LifecycleRule, LockMode, StorageClass};
pub use logging::{AccessLogs, LogDate};
pub use notifications::{Destination, Event, Notification, Target};
pub use policy::BucketPolicy;
pub use website::{CorsRule, Method, Protocol, RoutingRule, Website};
