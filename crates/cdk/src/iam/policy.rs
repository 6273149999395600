//! Inline and managed policies.

use std::rc::Rc;

use super::identity::{self, GROUPS, Identity, List, MAX_POLICY_NAME, ROLES, USERS, check_names};
use super::{GroupRef, IdentityPolicy, Principal, PrincipalKind, RoleRef, Statement, UserRef};
use crate::author::{arn_name, handles, setters};
use crate::{Construct, Existing, Expr, Json, ResourceRef, Scope, cfn, flags, json};

/// The statements of a policy of the app, and the lists of those that it is attached to.
#[derive(Clone, Debug)]
struct Body {
    statements: IdentityPolicy,
    lists: [(&'static str, List); 3],
}

impl Body {
    fn new(scope: &Scope, resource: ResourceRef, statements: Vec<Statement>) -> Self {
        let lists = [GROUPS, ROLES, USERS].map(|kind| (kind, List::new(&resource, kind)));
        // The first statement puts the real document in place of this.
        resource.set_property("PolicyDocument", Json::invalid("a policy needs a statement"));
        let policy = IdentityPolicy::new(scope, move |document| {
            resource.set_property("PolicyDocument", document);
            resource
        });
        statements.into_iter().for_each(|statement| policy.add(statement));
        Self { statements: policy, lists }
    }

    /// Tells whether it was not attached to this identity before.
    fn attach(&self, identity: &Identity) -> bool {
        let mut lists = self.lists.iter();
        lists.any(|(kind, list)| *kind == identity.kind && list.add(identity.name.clone()))
    }
}

/// Writes the methods that attach a policy, for its description and for its handle.
macro_rules! attachments {
    ($description:ident $handle:ident: $($setter:ident $method:ident $identity:ident)*) => {
        impl $description {$(
            #[doc = concat!("Attaches it to a ", stringify!($setter), ".")]
            pub fn $setter(mut self, $setter: &$identity) -> Self {
                self.identities.push($setter.identity.clone());
                self
            }
        )*}

        impl $handle {$(
            #[doc = concat!("Attaches it to a ", stringify!($setter), ".")]
            pub fn $method(&self, $setter: &$identity) {
                self.attach(&$setter.identity);
            }
        )*}
    };
    ($description:ident $handle:ident) => {
        attachments! {
            $description $handle:
            role attach_to_role RoleRef
            user attach_to_user UserRef
            group attach_to_group GroupRef
        }
    };
}

/// An inline policy for one or more roles, users or groups. Grants do not need one, since each
/// identity has a default policy for them. By synthesis it must have a statement and be attached to
/// an identity.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Policy {
    statements: Vec<Statement>,
    name: Option<Expr<String>>,
    identities: Vec<Rc<Identity>>,
}

impl Policy {
    /// A policy with these statements, named after its logical id.
    pub fn new(statements: impl IntoIterator<Item = Statement>) -> Self {
        Self { statements: statements.into_iter().collect(), name: None, identities: Vec::new() }
    }

    setters! {
        /// Its name within each role, user or group.
        name: Into<Expr<String>>;
    }
}

impl Construct for Policy {
    type Ref = PolicyRef;

    fn build(self, scope: &Scope) -> PolicyRef {
        check_names(scope, self.name.as_ref(), MAX_POLICY_NAME, None);
        let (resource, name) = identity::add_inline_policy(scope, self.name, json!({}));
        let body = Body::new(scope, resource, self.statements);
        let lists = body.lists.clone();
        scope.validate(move |policy| {
            if lists.iter().all(|(_, list)| list.len() == 0) {
                policy.error("a policy must be attached to a role, a user or a group");
            }
        });
        let policy = PolicyRef { scope: scope.clone(), name, body };
        self.identities.iter().for_each(|identity| policy.attach(identity));
        policy
    }
}

/// A handle to an inline policy. Grants can be given to it.
#[derive(Clone, Debug)]
pub struct PolicyRef {
    scope: Scope,
    name: Expr<String>,
    body: Body,
}

impl PolicyRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Adds a statement.
    pub fn add_statement(&self, statement: Statement) {
        self.body.statements.add(statement);
    }

    fn attach(&self, identity: &Identity) {
        if self.body.attach(identity) {
            identity.claim_policy_name(&self.name);
        }
    }
}

impl From<&PolicyRef> for Principal {
    fn from(policy: &PolicyRef) -> Self {
        Self::from(PrincipalKind::Unnamed).with_policy(&policy.body.statements)
    }
}

/// A customer managed policy, which any number of roles, users and groups can share. It must have a
/// statement by synthesis.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ManagedPolicy {
    statements: Vec<Statement>,
    name: Option<Expr<String>>,
    path: Option<Expr<String>>,
    description: Option<Expr<String>>,
    identities: Vec<Rc<Identity>>,
}

impl ManagedPolicy {
    /// A policy with these statements.
    pub fn new(statements: impl IntoIterator<Item = Statement>) -> Self {
        let (name, path, description, identities) = Default::default();
        Self { statements: statements.into_iter().collect(), name, path, description, identities }
    }

    /// The policy with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<ManagedPolicyRef> {
        let arn = arn.into();
        Existing::new(move |scope| ManagedPolicyRef::existing(scope, arn.clone()))
    }

    /// The policy of this name in the stack's account, which exists outside the app.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<ManagedPolicyRef> {
        let name = name.into();
        Existing::new(move |scope| {
            ManagedPolicyRef::existing(scope, identity::arn_for(scope, "policy", &name))
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its path in IAM, which starts and ends with `/`.
        path: Into<Expr<String>>;
        /// Its description. A new description replaces the policy.
        description: Into<Expr<String>>;
    }
}

/// The settings of the context, if they forbid the app to make roles and managed policies.
pub(crate) fn precreated_only(scope: &Scope) -> Option<Json> {
    let settings = scope.context(flags::CUSTOMIZE_ROLES)?;
    (settings["preventSynthesis"].as_bool() != Some(false)).then_some(settings)
}

impl Construct for ManagedPolicy {
    type Ref = ManagedPolicyRef;

    fn build(self, scope: &Scope) -> ManagedPolicyRef {
        check_names(scope, self.name.as_ref(), MAX_POLICY_NAME, self.path.as_ref());
        if precreated_only(scope).is_some() {
            let arn = identity::arn_for(scope, "policy", &scope.node().id().into());
            return ManagedPolicyRef { is_frozen: true, ..ManagedPolicyRef::existing(scope, arn) };
        }
        let resource = cfn::iam::ManagedPolicy::new(json!({}))
            .description(self.description.unwrap_or_else(|| "".into()))
            .managed_policy_name(self.name)
            .path(self.path.unwrap_or_else(|| "/".into()));
        let resource = scope.part("Resource", resource).resource();
        let arn = resource.reference();
        let body = Some(Body::new(scope, resource, self.statements));
        let policy = ManagedPolicyRef { scope: scope.clone(), arn, body, is_frozen: false };
        self.identities.iter().for_each(|identity| policy.attach(identity));
        policy
    }
}

/// A handle to a managed policy. Grants can be given to it, and a reference to it stands for its
/// ARN.
#[derive(Clone, Debug)]
pub struct ManagedPolicyRef {
    scope: Scope,
    arn: Expr<String>,
    /// `None` outside the app.
    body: Option<Body>,
    /// Whether the context has it made elsewhere, so that additions are dropped.
    is_frozen: bool,
}

handles!(PolicyRef, ManagedPolicyRef);
attachments!(Policy PolicyRef);
attachments!(ManagedPolicy ManagedPolicyRef);

impl ManagedPolicyRef {
    fn existing(scope: &Scope, arn: Expr<String>) -> Self {
        identity::name_in(scope, "policy", &arn);
        Self { scope: scope.clone(), arn, body: None, is_frozen: false }
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its name. For a policy that the app creates, this is correct only if the policy has no path.
    pub fn name(&self) -> Expr<String> {
        arn_name(self, &self.arn).to_string().rsplit('/').next().unwrap_or_default().into()
    }

    /// Adds a statement.
    pub fn add_statement(&self, statement: Statement) {
        self.statements().add(statement);
    }

    fn statements(&self) -> IdentityPolicy {
        if self.body.is_none() && !self.is_frozen {
            self.error("this exists outside the app, so it can be given no statement or grant");
        }
        let own = self.body.as_ref().map(|body| body.statements.clone());
        own.unwrap_or_else(|| IdentityPolicy::out_of_reach(self))
    }

    fn attach(&self, identity: &Identity) {
        match &self.body {
            Some(body) => drop(body.attach(identity)),
            None if self.is_frozen => {}
            None => identity.add_managed_policy(self.arn()),
        }
    }
}

impl From<&ManagedPolicyRef> for Principal {
    fn from(policy: &ManagedPolicyRef) -> Self {
        Self::from(PrincipalKind::Unnamed).with_policy(&policy.statements())
    }
}

impl From<&ManagedPolicyRef> for Expr<String> {
    fn from(policy: &ManagedPolicyRef) -> Self {
        policy.arn()
    }
}
