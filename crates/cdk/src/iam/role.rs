//! Roles, and the policy that collects their grants.

use std::time::Duration;

use super::document::{self, Rule};
use super::grant::Statements;
use super::policy::{POLICY_TYPE, name_after_logical_id};
use super::{Principal, Statement, Who};
use crate::scope::{handles, setters};
use crate::{Construct, Expr, Json, ResourceRef, Scope, json, pseudo};

/// A little under IAM's limits for a role's inline policies and for one managed policy.
const INLINE_ROOM: usize = 10_000;
const MANAGED_ROOM: usize = 6_000;
/// Merged statements stay small enough to be moved between policies.
const MERGED_ROOM: usize = 2_000;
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
        let trust = self.trusted.into_iter().map(|principal| match principal.who {
            Who::WebIdentity(_) => {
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
        let resource = scope.add_main("AWS::IAM::Role", properties);
        RoleRef { scope: scope.clone(), resource, statements: Statements::default() }
    }
}

/// A role that was added.
#[derive(Clone, Debug)]
pub struct RoleRef {
    scope: Scope,
    resource: ResourceRef,
    statements: Statements,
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
        statement.check_for_identity(self);
        if self.statements.push(self, statement) {
            let holder = self.part_group("DefaultPolicy", "kumiki_cdk::iam::Policy");
            let policy = holder.add_main(POLICY_TYPE, json!({ "Roles": [self.name()] }));
            let role = self.clone();
            self.when_finished(move || role.write_policies(&policy));
        }
    }

    /// Allows handing this role to a service.
    pub fn grant_pass(&self, grantee: &RoleRef) {
        grantee.add_to_policy(Statement::allow(["iam:PassRole"]).on(self.arn()));
    }

    fn write_policies(&self, inline: &ResourceRef) {
        let rules = document::condense(self, self.statements.to_vec(), MERGED_ROOM);
        let mut documents = pack(rules, document::arn_size(self)).into_iter();
        let own = documents.next().unwrap_or_default();
        inline.set_property("PolicyDocument", document::render(self, own, false));
        name_after_logical_id(inline);

        let attached = self.resource.property("ManagedPolicyArns").unwrap_or_default();
        let count = attached.items().len() + documents.len();
        if count > MANAGED_POLICIES {
            self.warn(format!(
                "it needs {count} managed policies, and IAM's default quota is {MANAGED_POLICIES}"
            ));
        }
        for (rules, number) in documents.zip(1..) {
            let properties = json!({
                "Description": format!("Part of the policies for {}", self.path()),
                "Path": "/",
                "PolicyDocument": document::render(self, rules, false),
                "Roles": [self.name()],
            });
            let holder = self.part_group(&format!("OverflowPolicy{number}"), "kumiki_cdk::Scope");
            holder.add_main("AWS::IAM::ManagedPolicy", properties);
        }
    }
}

/// Puts each rule in the first policy that has room. The first of all is the inline one.
fn pack(rules: Vec<Rule>, arn_size: usize) -> Vec<Vec<Rule>> {
    let mut policies = vec![(INLINE_ROOM - 1, Vec::new())];
    for rule in rules {
        let size = rule.size(arn_size);
        match policies.iter_mut().find(|(room, _)| size <= *room) {
            Some((room, rules)) => {
                *room -= size;
                rules.push(rule);
            }
            None => policies.push((MANAGED_ROOM.saturating_sub(size), vec![rule])),
        }
    }
    // An inline policy cannot be empty, as it would be if its only rule were huge.
    policies.into_iter().map(|(_, rules)| rules).filter(|rules| !rules.is_empty()).collect()
}
