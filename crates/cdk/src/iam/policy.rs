//! Policies that are attached to roles.

use super::{IdentityPolicy, RoleRef, Statement};
use crate::author::{Validate, handles, setters};
use crate::{Construct, Expr, Json, Resource, ResourceRef, Scope, json};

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
        let properties = json!({ "Roles": Json::list(self.roles.iter().map(RoleRef::name)) });
        let resource = scope.part("Resource", Resource::typed(POLICY_TYPE, properties));
        resource.set_property("PolicyName", self.name.unwrap_or_else(|| default_name(&resource)));
        let policy = IdentityPolicy::new(scope, move |document| {
            resource.set_property("PolicyDocument", document);
            resource
        });
        self.statements.into_iter().for_each(|statement| policy.add(statement));
        PolicyRef { scope: scope.clone() }
    }
}

/// The end of its logical id.
pub(super) fn default_name(policy: &ResourceRef) -> Expr<String> {
    let own = policy.clone();
    policy.computed(move || {
        let id = own.resolve(own.logical_id());
        let id = id.as_str().unwrap_or_default();
        id.get(id.len().saturating_sub(MAX_NAME)..).unwrap_or(id).to_owned()
    })
}

/// A policy that was added.
#[derive(Clone, Debug)]
pub struct PolicyRef {
    scope: Scope,
}

handles!(PolicyRef);
