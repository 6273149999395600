//! Roles, and the policy that collects their grants.

use std::time::Duration;

use super::policy::{POLICY_TYPE, default_name};
use super::{IdentityPolicy, Principal, PrincipalKind, Statement};
use crate::author::{Validate, handles, setters};
use crate::{Construct, Expr, Json, Resource, ResourceRef, Scope, json, pseudo};

/// IAM's default quota for one role.
const MANAGED_POLICIES: usize = 10;

/// An IAM role. It may do nothing until it is given grants or policies.
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Role {
    trusted: Vec<Principal>,
    managed_policies: Vec<Expr<String>>,
    name: Option<Expr<String>>,
    path: Option<Expr<String>>,
    description: Option<Expr<String>>,
    max_session: Option<Duration>,
    permissions_boundary: Option<Expr<String>>,
}

impl Role {
    /// A role that this principal may assume.
    pub fn new(assumed_by: impl Into<Principal>) -> Self {
        Self {
            trusted: vec![assumed_by.into()],
            managed_policies: Vec::new(),
            name: None,
            path: None,
            description: None,
            max_session: None,
            permissions_boundary: None,
        }
    }

    setters! {
        /// Its name. CloudFormation makes one up by default.
        name: Into<Expr<String>>;
        /// Its path in IAM, which starts and ends with `/`.
        path: Into<Expr<String>>;
        /// What it is for.
        description: Into<Expr<String>>;
        /// The longest session: from one hour, the default, to twelve.
        max_session: Duration;
        /// The ARN of the policy that caps its permissions.
        permissions_boundary: Into<Expr<String>>;
    }

    /// Lets one more principal assume it.
    pub fn trust(mut self, principal: impl Into<Principal>) -> Self {
        self.trusted.push(principal.into());
        self
    }

    /// Attaches a managed policy, by ARN.
    pub fn managed_policy(mut self, arn: impl Into<Expr<String>>) -> Self {
        self.managed_policies.push(arn.into());
        self
    }

    /// Attaches one of AWS's own policies, such as `ReadOnlyAccess`.
    pub fn aws_managed_policy(self, name: &str) -> Self {
        self.managed_policy(format!("arn:{}:iam::aws:policy/{name}", pseudo::partition()))
    }
}

impl Construct for Role {
    type Ref = RoleRef;

    fn build(self, scope: &Scope) -> RoleRef {
        scope.check_name(self.name.as_ref(), 1..=64, "_+=,.@-");
        if let Some(path) = self.path.as_ref().and_then(Expr::as_literal)
            && !(path.starts_with('/') && path.ends_with('/'))
        {
            scope.error(format!("the path {path:?} must start and end with `/`"));
        }
        let trust = self.trusted.into_iter().map(|principal| match principal.kind() {
            PrincipalKind::WebIdentity(_) => {
                Statement::allow(["sts:AssumeRoleWithWebIdentity"]).by(principal)
            }
            _ => Statement::allow(["sts:AssumeRole"]).by(principal),
        });
        let session = |time| scope.seconds("the longest session", time, 3_600..=43_200);
        let properties = json!({
            "AssumeRolePolicyDocument": super::document(scope, trust),
            "Description": self.description,
            "ManagedPolicyArns": Json::unless_empty(self.managed_policies),
            "MaxSessionDuration": self.max_session.map(session),
            "Path": self.path,
            "PermissionsBoundary": self.permissions_boundary,
            "RoleName": self.name,
        });
        let resource = scope.part("Resource", Resource::typed("AWS::IAM::Role", properties));
        let owner = scope.clone();
        let open = move |number, document| add_policy(&owner, number, document);
        RoleRef { scope: scope.clone(), resource, policy: IdentityPolicy::split(scope, open) }
    }
}

/// A role that was added.
#[derive(Clone, Debug)]
pub struct RoleRef {
    scope: Scope,
    resource: ResourceRef,
    policy: IdentityPolicy,
}

handles!(RoleRef);

impl RoleRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.resource.attr("Arn")
    }

    /// Adds a statement to its own policy. What does not fit there goes into managed policies.
    pub fn add_to_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    /// Allows handing this role to a service.
    pub fn grant_pass(&self, grantee: &RoleRef) {
        grantee.add_to_policy(Statement::allow(["iam:PassRole"]).on(self.arn()));
    }
}

impl From<&RoleRef> for Principal {
    fn from(role: &RoleRef) -> Self {
        Self::arn(role.arn()).with_policy(&role.policy)
    }
}

/// Gives a place to one of the documents of a role's grants.
fn add_policy(role: &Scope, number: usize, document: Json) -> ResourceRef {
    let name = role.resource().reference();
    if number == 0 {
        let properties = json!({ "PolicyDocument": document, "Roles": [name] });
        let policy = Resource::typed(POLICY_TYPE, properties);
        let policy = role.part_group("DefaultPolicy").part("Resource", policy);
        policy.set_property("PolicyName", default_name(&policy));
        return policy;
    }
    let attached = role.resource().property("ManagedPolicyArns").unwrap_or_default();
    if attached.as_list().map_or(0, <[_]>::len) + number == MANAGED_POLICIES + 1 {
        role.warn(format!(
            "it needs more managed policies than IAM's default quota of {MANAGED_POLICIES}"
        ));
    }
    let properties = json!({
        "Description": format!("Part of the policies for {}", role.path()),
        "Path": "/",
        "PolicyDocument": document,
        "Roles": [name],
    });
    let policy = Resource::typed("AWS::IAM::ManagedPolicy", properties);
    role.part_group(format!("OverflowPolicy{number}")).part("Resource", policy)
}
