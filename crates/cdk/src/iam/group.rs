//! Groups of users.

use std::rc::Rc;

use super::identity::{
    self, GROUPS, Identity, check_names, identity_handle, managed_policy_setters,
};
use super::{Principal, PrincipalKind};
use crate::author::setters;
use crate::{Construct, Existing, Expr, Scope, cfn};

/// A group of IAM users, who share its permissions. A group cannot be the principal of a resource
/// policy.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Group {
    managed_policies: Vec<Expr<String>>,
    name: Option<Expr<String>>,
    path: Option<Expr<String>>,
}

impl Group {
    /// A new group.
    pub fn new() -> Self {
        Self::default()
    }

    /// The group with this ARN, which exists outside the app. Grants go into a policy that this
    /// stack attaches to it.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<GroupRef> {
        let arn = arn.into();
        Existing::new(move |scope| GroupRef::existing(scope, arn.clone()))
    }

    /// Like [`existing`](Self::existing), for the group of this name in the stack's account.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<GroupRef> {
        let name = name.into();
        Existing::new(move |scope| {
            GroupRef::existing(scope, identity::arn_for(scope, "group", &name))
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its path in IAM, which starts and ends with `/`.
        path: Into<Expr<String>>;
    }

    managed_policy_setters!();
}

impl Construct for Group {
    type Ref = GroupRef;

    fn build(self, scope: &Scope) -> GroupRef {
        check_names(scope, self.name.as_ref(), 128, self.path.as_ref());
        let resource = cfn::iam::Group::new().group_name(self.name).path(self.path);
        let resource = scope.part("Resource", resource);
        let policy = identity::default_policy(scope, GROUPS, &resource);
        let group = GroupRef { identity: Identity::new(scope, GROUPS, &resource, policy).into() };
        self.managed_policies.into_iter().for_each(|arn| group.add_managed_policy(arn));
        group
    }
}

/// A handle to a group.
#[derive(Clone, Debug)]
pub struct GroupRef {
    pub(super) identity: Rc<Identity>,
}

identity_handle!(GroupRef);

impl GroupRef {
    fn existing(scope: &Scope, arn: Expr<String>) -> Self {
        let names = (identity::name_in(scope, "group", &arn), arn);
        let policy = identity::policy_names(scope, "DefaultPolicy");
        Self { identity: Identity::existing(scope, GROUPS, names, policy).into() }
    }
}

impl From<&GroupRef> for Principal {
    fn from(group: &GroupRef) -> Self {
        Self::from(PrincipalKind::Unnamed).with_policy(&group.identity.policy)
    }
}
