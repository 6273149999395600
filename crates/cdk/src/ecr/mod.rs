//! ECR repositories. It needs the Cargo feature `ecr`.
//!
//! ```
//! use kumiki_cdk::ecr::{LifecycleRule, Repository};
//! use kumiki_cdk::{assertions::Template, lambda, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let images = Repository::new().scan_on_push(true).lifecycle_rule(LifecycleRule::keep_last(20));
//! let images = stack.add("Images", images);
//! stack.add("Worker", lambda::Function::from_repository(&images, "v1"));
//!
//! Template::of(&stack).has_count("AWS::ECR::Repository", 1);
//! ```

#[cfg(feature = "events")]
mod events;
mod handle;
mod lifecycle;
mod repository;

pub use handle::RepositoryRef;
pub use lifecycle::LifecycleRule;
pub use repository::{Encryption, Repository, TagMutability};
