//! Roles.

use std::rc::Rc;
use std::time::Duration;

use super::identity::{
    self, Identity, MAX_POLICY_NAME, ROLES, check_names, identity_handle, managed_policy_setters,
};
use super::{IdentityPolicy, Principal, PrincipalKind, ResourcePolicy, Statement};
use crate::author::{Validate, arn_field, setters};
use crate::{Construct, Existing, Expr, Json, ResourceRef, Scope, cfn, flags, json};

/// IAM's default quota for one role.
const MANAGED_POLICIES: usize = 10;
const MAX_DESCRIPTION: usize = 1_000;

/// An IAM role. It has no permissions until it is given grants or policies. Grants that do not fit
/// in its inline policy overflow into managed policies.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Role {
    trusted: Vec<Principal>,
    external_ids: Vec<Expr<String>>,
    session_tags: Option<bool>,
    managed_policies: Vec<Expr<String>>,
    inline_policies: Vec<(String, Vec<Statement>)>,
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
            external_ids: Vec::new(),
            session_tags: None,
            managed_policies: Vec::new(),
            inline_policies: Vec::new(),
            name: None,
            path: None,
            description: None,
            max_session: None,
            permissions_boundary: None,
        }
    }

    /// The role with this ARN, which exists outside the app. Grants to it go into a policy that
    /// this stack attaches to it, unless it is in another account. If an ARN that is known only at
    /// deployment may have a path, use [`existing_named`](Self::existing_named).
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<RoleRef> {
        let arn = arn.into();
        Existing::new(move |scope| RoleRef::existing(scope, arn.clone()))
    }

    /// Like [`existing`](Self::existing), for the role of this name in the stack's account.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<RoleRef> {
        let name = name.into();
        Existing::new(move |scope| {
            RoleRef::existing(scope, identity::arn_for(scope, "role", &name))
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its path in IAM, which starts and ends with `/`.
        path: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// The maximum session duration: from one hour, the default, to twelve.
        max_session: Duration;
        /// Its permissions boundary, by the policy's handle or its ARN.
        permissions_boundary: Into<Expr<String>>;
        /// Whether those who assume it may tag their sessions.
        session_tags: bool;
    }

    managed_policy_setters!();

    /// Lets one more principal assume it.
    pub fn trust(mut self, principal: impl Into<Principal>) -> Self {
        self.trusted.push(principal.into());
        self
    }

    /// Requires an external id to assume it. If several are added, any of them is accepted.
    pub fn external_id(mut self, id: impl Into<Expr<String>>) -> Self {
        self.external_ids.extend(id.into().given());
        self
    }

    /// Adds an inline policy as a property of the role, so that it exists as soon as the role does.
    pub fn inline_policy(
        mut self,
        name: impl Into<String>,
        statements: impl IntoIterator<Item = Statement>,
    ) -> Self {
        self.inline_policies.push((name.into(), statements.into_iter().collect()));
        self
    }

    fn trust_statement(&self, principal: &Principal) -> Statement {
        let action = match principal.kind() {
            PrincipalKind::WebIdentity(_) => "sts:AssumeRoleWithWebIdentity",
            PrincipalKind::Saml(_) => "sts:AssumeRoleWithSAML",
            _ => "sts:AssumeRole",
        };
        let tagging = (self.session_tags == Some(true)).then_some("sts:TagSession");
        let statement = Statement::allow([action].into_iter().chain(tagging)).by(principal);
        match &self.external_ids[..] {
            [] => statement,
            [id] => statement.when("StringEquals", "sts:ExternalId", id),
            ids => statement.when("StringEquals", "sts:ExternalId", ids),
        }
    }

    fn resource(&self, scope: &Scope) -> cfn::iam::Role {
        check_names(scope, self.name.as_ref(), 64, self.path.as_ref());
        let description = self.description.as_ref().filter(|text| text.as_literal() != Some(""));
        let text = description.and_then(Expr::as_literal).unwrap_or_default();
        if text.chars().count() > MAX_DESCRIPTION {
            scope.error(format!("its description can have at most {MAX_DESCRIPTION} characters"));
        }
        let inline = self.inline_policies.iter().map(|(name, statements)| {
            scope.check_name(Some(&name.into()), 1..=MAX_POLICY_NAME, "_+=,.@-");
            if statements.is_empty() {
                scope.error(format!("its policy {name:?} needs at least one statement"));
            }
            let rules = IdentityPolicy::out_of_reach(scope);
            statements.iter().for_each(|statement| rules.add(statement.clone()));
            cfn::iam::role::Policy::new(super::document(scope, statements.clone()), name)
        });
        let session = |time| scope.seconds("the longest session", time, 3_600..=43_200);
        // The trust policy fills in the document.
        cfn::iam::Role::new(json!({}))
            .description(description)
            .max_session_duration(self.max_session.map(session))
            .path(self.path.as_ref())
            .permissions_boundary(self.permissions_boundary.as_ref())
            .policies((!self.inline_policies.is_empty()).then_some(inline))
            .role_name(self.name.as_ref())
    }
}

impl Construct for Role {
    type Ref = RoleRef;

    fn build(self, scope: &Scope) -> RoleRef {
        if let Some(role) = precreated(scope) {
            return role;
        }
        let resource = scope.part("Resource", self.resource(scope)).resource();
        let owner = scope.clone();
        let open = move |number, document| add_policy(&owner, number, document);
        let identity = Identity::new(scope, ROLES, &resource, IdentityPolicy::split(scope, open));
        for (name, _) in &self.inline_policies {
            identity.claim_policy_name(&name.into());
        }
        let trust = ResourcePolicy::new(scope, move |document| {
            resource.set_property("AssumeRolePolicyDocument", document);
            resource
        });
        let role = RoleRef::of(identity, trust);
        self.trusted.iter().for_each(|who| role.add_to_trust_policy(self.trust_statement(who)));
        self.managed_policies.into_iter().for_each(|arn| role.add_managed_policy(arn));
        role
    }
}

/// Where the context forbids the app to make roles, the one that it names for this path.
fn precreated(scope: &Scope) -> Option<RoleRef> {
    let settings = super::policy::precreated_only(scope)?;
    let name = settings["usePrecreatedRoles"][scope.path().as_str()].as_str().unwrap_or_else(|| {
        scope.error(format!(
            "the context key {} forbids new roles; name one for this path in its `usePrecreatedRoles`",
            flags::CUSTOMIZE_ROLES
        ));
        "missing"
    });
    let role = RoleRef::existing(scope, identity::arn_for(scope, "role", &name.into()));
    Some(role.without_policy_updates())
}

/// Gives a place to one of the documents of a role's grants.
fn add_policy(role: &Scope, number: usize, document: Json) -> ResourceRef {
    let name = role.resource().reference();
    if number == 0 {
        let holder = role.part_group("DefaultPolicy");
        return identity::add_own_policy(&holder, None, ROLES, name, document);
    }
    let attached = role.resource().property("ManagedPolicyArns").unwrap_or_default();
    if attached.as_list().map_or(0, <[_]>::len) + number > MANAGED_POLICIES {
        role.warn(format!(
            "with OverflowPolicy{number} it has more managed policies than IAM's default quota \
             of {MANAGED_POLICIES}"
        ));
    }
    let policy = cfn::iam::ManagedPolicy::new(document)
        .description(format!("Part of the policies for {}", role.path()))
        .path("/")
        .roles([name]);
    role.part_group(format!("OverflowPolicy{number}")).part("Resource", policy).resource()
}

/// A handle to a role.
#[derive(Clone, Debug)]
pub struct RoleRef {
    pub(super) identity: Rc<Identity>,
    trust: Rc<ResourcePolicy>,
}

identity_handle!(RoleRef);

impl RoleRef {
    fn of(identity: Identity, trust: ResourcePolicy) -> Self {
        Self { identity: identity.into(), trust: trust.without_resources().into() }
    }

    fn existing(scope: &Scope, arn: Expr<String>) -> Self {
        const PREFIX: &str = "Policy";
        let unique = scope.flag(flags::UNIQUE_ROLE_POLICY_NAMES).then(|| {
            let (whole, room) = (scope.unique_id(), MAX_POLICY_NAME - PREFIX.len());
            let end = if whole.len() > room { scope.node().resource_name("", room) } else { whole };
            format!("{PREFIX}{end}")
        });
        let policy = (unique.clone().unwrap_or_else(|| PREFIX.into()), unique);
        let (here, there) = (scope.account(), arn_field(scope, &arn, 4));
        let names = (identity::name_in(scope, "role", &arn), arn);
        let identity = Identity::existing(scope, ROLES, names, policy);
        let role = Self::of(identity, ResourcePolicy::out_of_reach(scope));
        match (here.as_literal(), there.as_literal()) {
            (Some(here), Some(there)) if here != there => role.without_policy_updates(),
            _ => role,
        }
    }

    /// The same role, for constructs that must not add to its permissions: grants to the handle
    /// that this gives are dropped.
    #[must_use]
    pub fn without_policy_updates(&self) -> Self {
        let account = Principal::from(self).own_account();
        let policy = IdentityPolicy::out_of_reach(self).in_account(account);
        let identity = Identity { policy, is_frozen: true, ..(*self.identity).clone() };
        Self { identity: identity.into(), trust: self.trust.clone() }
    }

    /// Adds a statement to its trust policy.
    pub fn add_to_trust_policy(&self, statement: Statement) {
        self.trust.add(statement);
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        if !grantee.into().allow(actions, [self.arn()]) {
            self.error(
                "only a role, a user or a group can be granted actions on a role; \
                 to let a service or an account assume it, call `trust`",
            );
        }
    }

    /// Allows passing this role to a service: `iam:PassRole`.
    pub fn grant_pass(&self, grantee: &RoleRef) {
        self.grant(grantee, &["iam:PassRole"]);
    }

    /// Allows assuming it. The role must also trust the grantee, or the grantee's account.
    pub fn grant_assume(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["sts:AssumeRole"]);
    }
}

impl From<&RoleRef> for Principal {
    fn from(role: &RoleRef) -> Self {
        Self::arn(role.arn()).with_policy(&role.identity.policy)
    }
}
