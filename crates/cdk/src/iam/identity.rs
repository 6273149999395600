//! What roles, users and groups have in common.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::IdentityPolicy;
use crate::author::{Validate, arn_field, arn_name};
use crate::{Expr, Json, ResourceRef, Scope, cfn, flags, json, pseudo};

pub(super) const MAX_POLICY_NAME: usize = 128;
const MAX_PATH: usize = 512;

/// The property of a policy that lists the identities of one kind.
pub(super) const ROLES: &str = "Roles";
pub(super) const USERS: &str = "Users";
pub(super) const GROUPS: &str = "Groups";

/// A list among a resource's properties that grows after the resource was added.
#[derive(Clone, Debug)]
pub(super) struct List {
    resource: ResourceRef,
    property: &'static str,
    items: Rc<RefCell<Vec<Json>>>,
}

impl List {
    pub fn new(resource: &ResourceRef, property: &'static str) -> Self {
        Self { resource: resource.clone(), property, items: Rc::default() }
    }

    /// Adds an item, and tells whether it is new.
    pub fn add(&self, item: Expr<String>) -> bool {
        let Some(item) = item.given().map(Json::from) else { return false };
        let is_new = !self.items.borrow().contains(&item);
        if is_new {
            self.items.borrow_mut().push(item);
            self.resource.set_property(self.property, self.items.borrow().clone());
        }
        is_new
    }

    pub fn len(&self) -> usize {
        self.items.borrow().len()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Identity {
    pub scope: Scope,
    pub kind: &'static str,
    pub name: Expr<String>,
    pub arn: Expr<String>,
    pub policy: IdentityPolicy,
    /// `None` outside the app.
    pub managed_policies: Option<List>,
    /// Whether its permissions are managed elsewhere, so that additions are dropped.
    pub is_frozen: bool,
    /// The names of its inline policies, where they were given.
    pub inline_names: RefCell<HashSet<String>>,
}

impl Identity {
    /// One that `resource` makes. Its grants go into `policy`.
    pub fn new(
        scope: &Scope,
        kind: &'static str,
        resource: &ResourceRef,
        policy: IdentityPolicy,
    ) -> Self {
        Self {
            scope: scope.clone(),
            kind,
            name: resource.reference(),
            arn: resource.attr("Arn"),
            policy,
            managed_policies: Some(List::new(resource, "ManagedPolicyArns")),
            is_frozen: false,
            inline_names: RefCell::default(),
        }
    }

    /// One outside the app. Its grants go into a policy with this id and name.
    pub fn existing(
        scope: &Scope,
        kind: &'static str,
        (name, arn): (Expr<String>, Expr<String>),
        (id, policy_name): (String, Option<String>),
    ) -> Self {
        let (owner, own_name) = (scope.clone(), name.clone());
        let policy = IdentityPolicy::new(scope, move |document| {
            add_own_policy(&owner.part_group(id), policy_name, kind, own_name, document)
        });
        let policy = policy.in_account(arn_field(scope, &arn, 4));
        let (scope, inline_names) = (scope.clone(), RefCell::default());
        Self {
            scope,
            kind,
            name,
            arn,
            policy,
            managed_policies: None,
            is_frozen: false,
            inline_names,
        }
    }

    pub fn add_managed_policy(&self, arn: Expr<String>) {
        match &self.managed_policies {
            _ if self.is_frozen => {}
            Some(list) => drop(list.add(arn)),
            None => self.scope.error(
                "its managed policies are not the app's to change; \
                 attach a `ManagedPolicy` of the app to it instead",
            ),
        }
    }

    /// Reports a second inline policy of this name, which would overwrite the first.
    pub fn claim_policy_name(&self, name: &Expr<String>) {
        if let Some(name) = name.as_literal()
            && !self.inline_names.borrow_mut().insert(name.to_owned())
        {
            self.scope.error(format!("it has two inline policies named {name:?}"));
        }
    }
}

/// The policy at `DefaultPolicy`, for a user or a group that `resource` makes.
pub(super) fn default_policy(
    scope: &Scope,
    kind: &'static str,
    resource: &ResourceRef,
) -> IdentityPolicy {
    let (owner, name) = (scope.clone(), resource.reference());
    IdentityPolicy::new(scope, move |document| {
        add_own_policy(&owner.part_group("DefaultPolicy"), None, kind, name, document)
    })
}

/// Adds the inline policy that holds one identity's grants.
pub(super) fn add_own_policy(
    holder: &Scope,
    name: Option<String>,
    kind: &str,
    identity: Expr<String>,
    document: Json,
) -> ResourceRef {
    let (policy, _) = add_inline_policy(holder, name.map(Expr::from), document);
    policy.set_property(kind, json!([identity]));
    policy
}

/// Gives the resource and its name, which by default is the end of its logical id.
pub(super) fn add_inline_policy(
    holder: &Scope,
    name: Option<Expr<String>>,
    document: Json,
) -> (ResourceRef, Expr<String>) {
    let own = holder.clone();
    let name = name.unwrap_or_else(|| {
        holder.computed(move || {
            let id = own.resolve(own.resource().logical_id());
            let id = id.as_str().unwrap_or_default();
            id.get(id.len().saturating_sub(MAX_POLICY_NAME)..).unwrap_or(id).to_owned()
        })
    });
    (holder.part("Resource", cfn::iam::Policy::new(document, &name)).resource(), name)
}

/// The id and the name of the policy of an existing user or group. Without the flag, two stacks
/// that grant to it under the same construct path overwrite each other's policy.
pub(super) fn policy_names(scope: &Scope, id: &str) -> (String, Option<String>) {
    let unique = || scope.node().resource_name("", MAX_POLICY_NAME - id.len());
    let name = scope.flag(flags::UNIQUE_USER_POLICY_NAMES).then(|| format!("{id}{}", unique()));
    (id.to_owned(), name)
}

/// The ARN of an IAM resource in the stack's account, unless `name` is an ARN already.
pub(super) fn arn_for(scope: &Scope, kind: &str, name: &Expr<String>) -> Expr<String> {
    if name.to_string().starts_with("arn:") {
        scope.error(format!("this takes the {kind}'s name; for its ARN, call `existing`"));
    }
    format!("arn:{}:iam::{}:{kind}/{name}", scope.partition(), scope.account()).into()
}

/// The name in an ARN of this kind, without the path before it.
pub(super) fn name_in(scope: &Scope, kind: &str, arn: &Expr<String>) -> Expr<String> {
    let (text, before_name) = (arn.to_string(), format!(":{kind}/"));
    if !text.starts_with("arn:") && arn.as_literal().is_none() {
        // These are aws-cdk-lib's two ways.
        return match kind {
            "role" | "group" => arn_name(scope, arn),
            _ => arn.split(&before_name).select(1),
        };
    }
    let name = arn_name(scope, arn).to_string();
    if !name.is_empty() && !text.contains(&before_name) {
        scope.error(format!("{arn:?} is not the ARN of an IAM {kind}"));
    }
    name.rsplit('/').next().unwrap_or_default().into()
}

pub(super) fn aws_managed_policy(name: &str) -> Expr<String> {
    format!("arn:{}:iam::aws:policy/{name}", pseudo::partition()).into()
}

/// Reports a name of more than `longest` characters, or a name or path that IAM would refuse.
pub(super) fn check_names(
    scope: &Scope,
    name: Option<&Expr<String>>,
    longest: usize,
    path: Option<&Expr<String>>,
) {
    scope.check_name(name, 1..=longest, "_+=,.@-");
    if let Some(path) = path.and_then(Expr::as_literal) {
        let has_ends = path.starts_with('/') && path.ends_with('/') && path != "//";
        if !has_ends || path.len() > MAX_PATH || !path.bytes().all(|c| c.is_ascii_graphic()) {
            scope.error(format!(
                "the path {path:?} must start and end with `/`, \
                 and be at most {MAX_PATH} ASCII characters without spaces"
            ));
        }
    }
}

/// Writes the setters that roles, users and groups share.
macro_rules! managed_policy_setters {
    () => {
        /// Attaches a managed policy, by its handle or its ARN.
        pub fn managed_policy(mut self, arn: impl Into<Expr<String>>) -> Self {
            self.managed_policies.push(arn.into());
            self
        }

        /// Attaches one of AWS's own policies, such as `ReadOnlyAccess`.
        pub fn aws_managed_policy(self, name: &str) -> Self {
            self.managed_policy(super::identity::aws_managed_policy(name))
        }
    };
}

/// Writes what the handles of roles, users and groups share. Each has the field `identity`.
macro_rules! identity_handle {
    ($handle:ident) => {
        impl std::ops::Deref for $handle {
            type Target = Scope;

            fn deref(&self) -> &Scope {
                &self.identity.scope
            }
        }

        impl $handle {
            /// Its name.
            pub fn name(&self) -> Expr<String> {
                self.identity.name.clone()
            }

            /// Its ARN.
            pub fn arn(&self) -> Expr<String> {
                self.identity.arn.clone()
            }

            /// Adds a statement to its own policy.
            pub fn add_to_policy(&self, statement: super::Statement) {
                self.identity.policy.add(statement);
            }

            /// Attaches a managed policy, by its handle or its ARN. This does not work on an
            /// identity that exists outside the app: attach the policy from the policy's side
            /// instead.
            pub fn add_managed_policy(&self, arn: impl Into<Expr<String>>) {
                self.identity.add_managed_policy(arn.into());
            }

            /// Attaches one of AWS's own policies, such as `ReadOnlyAccess`.
            pub fn add_aws_managed_policy(&self, name: &str) {
                self.add_managed_policy(super::identity::aws_managed_policy(name));
            }
        }
    };
}

pub(super) use {identity_handle, managed_policy_setters};
