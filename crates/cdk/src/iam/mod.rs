//! Roles, users, groups, policies, and the principals that grants are given to.
//!
//! Every `grant_*` method takes a role, a user, a group, a policy, a function or a [`Principal`].
//! If the grantee has an identity-based policy, the statement goes there. A service or an account
//! is named in the resource's policy instead.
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

mod group;
mod identity;
mod policy;
mod profile;
mod role;
mod user;

pub use group::{Group, GroupRef};
#[doc(inline)]
pub use kumiki_cdk_core::iam::{
    IdentityPolicy, Principal, PrincipalKind, ResourcePolicy, Statement, document,
    set_permissions_boundary,
};
pub(crate) use policy::precreated_only;
pub use policy::{ManagedPolicy, ManagedPolicyRef, Policy, PolicyRef};
pub use profile::{InstanceProfile, InstanceProfileRef};
pub use role::{Role, RoleRef};
pub use user::{User, UserRef};

/// Denies what comes without TLS.
pub(crate) fn tls_only(action: &str, everyone: Principal) -> Statement {
    Statement::deny([action]).by(everyone).when("Bool", "aws:SecureTransport", "false")
}
