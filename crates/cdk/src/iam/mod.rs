//! Roles, policies, and the principals that grants are given to.
//!
//! Every `grant_*` method takes a role, a function or a [`Principal`]. A role gets the statement
//! in its own policy; anyone else is named in the policy of the resource.
//!
//! ```
//! use kumiki_cdk::iam::{Principal, Role, Statement};
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let app = App::new();
//! let stack = app.add("Main", Stack::new());
//! let jobs = stack.add("Jobs", sqs::Queue::new());
//! let worker = stack.add("Worker", Role::new(Principal::service("ec2.amazonaws.com")));
//!
//! jobs.grant_consume(&worker);
//! jobs.grant_send(Principal::service("events.amazonaws.com"));
//! worker.add_to_policy(Statement::allow(["ses:SendEmail"]).on("*"));
//!
//! Template::of(&stack).has_count("AWS::IAM::Policy", 1).has_count("AWS::SQS::QueuePolicy", 1);
//! ```

mod policy;
mod role;

#[doc(inline)]
pub use kumiki_cdk_core::iam::{
    IdentityPolicy, Principal, PrincipalKind, ResourcePolicy, Statement, document,
};
pub use policy::{Policy, PolicyRef};
pub use role::{Role, RoleRef};

/// Denies what comes without TLS.
pub(crate) fn tls_only(action: &str, everyone: Principal) -> Statement {
    Statement::deny([action]).by(everyone).when("Bool", "aws:SecureTransport", "false")
}
