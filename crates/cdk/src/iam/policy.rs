//! Policies that are attached to roles.

use super::{RoleRef, Statement, document};
use crate::scope::{handles, setters};
use crate::{Construct, Expr, Json, ResourceRef, Scope, json};

pub(super) const POLICY_TYPE: &str = "AWS::IAM::Policy";
const MAX_NAME: usize = 128;

/// An inline policy for one role or more. A role's grants need none: it has one of its own.
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Policy {
    statements: Vec<Statement>,
    name: Option<Expr<String>>,
    roles: Vec<RoleRef>,
}

impl Policy {
    /// A policy with these statements, named after its logical id.
    pub fn new(statements: impl IntoIterator<Item = Statement>) -> Self {
        Self { statements: statements.into_iter().collect(), name: None, roles: Vec::new() }
    }

    setters! {
        /// Its name within each role.
        name: Into<Expr<String>>;
    }

    /// Attaches it to a role.
    pub fn role(mut self, role: &RoleRef) -> Self {
        self.roles.push(role.clone());
        self
    }
}

impl Construct for Policy {
    type Ref = PolicyRef;

    fn build(self, scope: &Scope) -> PolicyRef {
        if self.statements.is_empty() || self.roles.is_empty() {
            scope.error("a policy needs at least one statement and one role");
        }
        scope.check_name(self.name.as_ref(), 1..=MAX_NAME, "_+=,.@-");
        self.statements.iter().for_each(|statement| statement.check_for_identity(scope));
        let rules = document::condense(scope, self.statements, usize::MAX);
        let is_named = self.name.is_some();
        let properties = json!({
            "PolicyDocument": document::render(scope, rules, false),
            "PolicyName": self.name,
            "Roles": Json::list(self.roles.iter().map(RoleRef::name)),
        });
        let policy = scope.add_main(POLICY_TYPE, properties);
        if !is_named {
            scope.when_finished(move || name_after_logical_id(&policy));
        }
        PolicyRef { scope: scope.clone() }
    }
}

pub(super) fn name_after_logical_id(policy: &ResourceRef) {
    let id = policy.edit().logical_id(policy.node);
    let name = id.get(id.len().saturating_sub(MAX_NAME)..).unwrap_or(&id);
    policy.set_property("PolicyName", name.into());
}

/// A policy that was added.
#[derive(Clone, Debug)]
pub struct PolicyRef {
    scope: Scope,
}

handles!(PolicyRef);
