//! The bootstrap stack that deployments rely on: its [`template`], and the stack to deploy in an
//! environment, given what is there already ([`prepare`]).

mod boundary;
mod parameters;
mod prepare;
mod template;

use std::collections::BTreeMap;

use kumiki_aws::AwsError;
use serde_json::Value;

pub use parameters::{Access, split_list};
pub use prepare::{Caution, Prepared, Refusal, Update, prepare};
pub use template::{VERSION, template};

/// A name that keeps two bootstraps of one environment from deleting each other's change set.
pub fn unique_change_set_name() -> String {
    format!("cdk-bootstrap-change-set-{}", uuid::Uuid::new_v4())
}

/// What the user asks for. Unless its comment says otherwise, `None` keeps what is deployed.
#[derive(Clone, Debug)]
pub struct Settings {
    pub stack_name: String,
    pub template: Value,
    /// Replace a newer version or another variant.
    pub force: bool,
    /// When false, `None` means the template's default, except for the key and the three lists.
    pub previous_parameters: bool,
    pub qualifier: Option<String>,
    pub bucket_name: Option<String>,
    /// In a new stack, `None` is [`Key::AwsManaged`].
    pub key: Option<Key>,
    /// `None` blocks it, whatever is deployed.
    pub block_public_access: Option<bool>,
    pub trust: Option<Vec<String>>,
    pub trust_for_lookup: Option<Vec<String>>,
    /// Accounts to take off both lists.
    pub untrust: Vec<String>,
    pub execution_policies: Option<Vec<String>>,
    pub deny_external_id: Option<bool>,
    pub boundary: Option<Boundary>,
    pub boundary_on_all_roles: Option<bool>,
    pub termination_protection: Option<bool>,
    pub tags: Option<BTreeMap<String, String>>,
}

/// What encrypts the bucket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    AwsManaged,
    /// A key that the stack creates.
    Created,
    /// The id or ARN of the user's key.
    Existing(String),
}

/// A permissions boundary for the execution role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Boundary {
    /// A policy that is created if the account lacks it.
    Example,
    /// The name of the user's policy.
    Named(String),
}

/// Why an environment cannot be bootstrapped as asked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the account {0} cannot be both trusted and untrusted")]
    TrustedAndUntrusted(String),
    #[error("other accounts may deploy here, so the execution policies must be named")]
    TrustWithoutPolicies,
    #[error("the qualifier `{0}` is not 1 to 10 letters, digits, hyphens or underscores")]
    Qualifier(String),
    #[error("`{0}` is not the name of an IAM policy")]
    BoundaryName(String),
    #[error("the bootstrap template has no parameter {0}, so that setting cannot be applied")]
    Undeclared(&'static str),
    #[error(transparent)]
    Aws(#[from] AwsError),
}
