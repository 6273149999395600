//! IAM policy documents.

use serde_json::{Value, json};

/// What it takes to read and write objects that a KMS key encrypts.
pub(super) const USE_KEY: [&str; 5] =
    ["Decrypt", "DescribeKey", "Encrypt", "GenerateDataKey*", "ReEncrypt*"];

/// One statement of a policy.
pub(super) struct Statement(Value);

impl Statement {
    pub(super) fn allow(service: &str, actions: &[&str]) -> Self {
        Self::new("Allow", service, actions)
    }

    pub(super) fn deny(service: &str, actions: &[&str]) -> Self {
        Self::new("Deny", service, actions)
    }

    fn new(effect: &str, service: &str, actions: &[&str]) -> Self {
        let actions: Vec<_> = actions.iter().map(|action| format!("{service}:{action}")).collect();
        Self(json!({ "Effect": effect, "Action": actions }))
    }

    pub(super) fn on(self, resource: impl Into<Value>) -> Self {
        self.with("Resource", resource.into())
    }

    pub(super) fn by(self, principal: Value) -> Self {
        self.with("Principal", principal)
    }

    pub(super) fn when(self, condition: Value) -> Self {
        self.with("Condition", condition)
    }

    fn with(mut self, element: &str, value: Value) -> Self {
        self.0[element] = value;
        self
    }
}

impl From<Statement> for Value {
    fn from(statement: Statement) -> Self {
        statement.0
    }
}

pub(super) fn document(statements: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    let statements: Vec<Value> = statements.into_iter().map(Into::into).collect();
    json!({ "Version": "2012-10-17", "Statement": statements })
}

/// A boundary that allows everything except escaping it. `arn` is the policy's own.
pub(crate) fn example_boundary(arn: Value) -> Value {
    let create =
        ["CreateRole", "CreateUser", "PutRolePermissionsBoundary", "PutUserPermissionsBoundary"];
    let detach = ["DeleteRolePermissionsBoundary", "DeleteUserPermissionsBoundary"];
    let edit =
        ["CreatePolicyVersion", "DeletePolicy", "DeletePolicyVersion", "SetDefaultPolicyVersion"];
    let unbounded = json!({ "StringNotEquals": { "iam:PermissionsBoundary": arn } });
    document([
        Statement(json!({ "Effect": "Allow", "Action": "*" })).on("*"),
        Statement::deny("iam", &create).on("*").when(unbounded),
        Statement::deny("iam", &detach).on("*"),
        Statement::deny("iam", &edit).on(arn),
    ])
}
