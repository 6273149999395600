//! Users.

use std::cell::Cell;
use std::rc::Rc;

use super::identity::{
    self, Identity, List, USERS, check_names, identity_handle, managed_policy_setters,
};
use super::{GroupRef, Principal};
use crate::author::setters;
use crate::{Construct, Existing, Expr, Scope, cfn};

/// An IAM user. It has no password and no access key unless it is given them.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct User {
    groups: Vec<GroupRef>,
    managed_policies: Vec<Expr<String>>,
    name: Option<Expr<String>>,
    path: Option<Expr<String>>,
    permissions_boundary: Option<Expr<String>>,
    password: Option<Expr<String>>,
    password_reset_required: Option<bool>,
}

impl User {
    /// A new user.
    pub fn new() -> Self {
        Self::default()
    }

    /// The user with this ARN, who exists outside the app. Grants go into a policy that this stack
    /// attaches to the user.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<UserRef> {
        let arn = arn.into();
        Existing::new(move |scope| UserRef::existing(scope, arn.clone()))
    }

    /// Like [`existing`](Self::existing), for the user of this name in the stack's account.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<UserRef> {
        let name = name.into();
        Existing::new(move |scope| {
            UserRef::existing(scope, identity::arn_for(scope, "user", &name))
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its path in IAM, which starts and ends with `/`.
        path: Into<Expr<String>>;
        /// Its permissions boundary, by the policy's handle or its ARN.
        permissions_boundary: Into<Expr<String>>;
        /// Its password for the console: a parameter, or a dynamic reference such as
        /// `{{resolve:secretsmanager:name}}`. Plain text is an error, since anyone who can read the
        /// template would see it.
        password: Into<Expr<String>>;
        /// Whether that password must be changed at the first sign-in.
        password_reset_required: bool;
    }

    managed_policy_setters!();

    /// Makes it a member of a group.
    pub fn group(mut self, group: &GroupRef) -> Self {
        self.groups.push(group.clone());
        self
    }
}

impl Construct for User {
    type Ref = UserRef;

    fn build(self, scope: &Scope) -> UserRef {
        check_names(scope, self.name.as_ref(), 64, self.path.as_ref());
        if self.password.is_none() && self.password_reset_required == Some(true) {
            scope.error("only a user with a password can be made to reset it");
        }
        let literal = self.password.as_ref().and_then(Expr::as_literal);
        if literal.is_some_and(|text| !text.starts_with("{{resolve:")) {
            scope.error(
                "the password would be in the template; give a dynamic reference or a parameter",
            );
        }
        let login = self.password.map(|password| {
            cfn::iam::user::LoginProfile::new(password)
                .password_reset_required(self.password_reset_required)
        });
        let resource = cfn::iam::User::new()
            .login_profile(login)
            .path(self.path)
            .permissions_boundary(self.permissions_boundary)
            .user_name(self.name);
        let resource = scope.part("Resource", resource);
        let policy = identity::default_policy(scope, USERS, &resource);
        let user = UserRef {
            identity: Identity::new(scope, USERS, &resource, policy).into(),
            groups: Groups::Own(List::new(&resource, "Groups")),
        };
        self.managed_policies.into_iter().for_each(|arn| user.add_managed_policy(arn));
        self.groups.iter().for_each(|group| user.add_to_group(group));
        user
    }
}

#[derive(Clone, Debug)]
enum Groups {
    Own(List),
    /// For a user outside the app, how many memberships were added.
    Added(Rc<Cell<usize>>),
}

/// A handle to a user.
#[derive(Clone, Debug)]
pub struct UserRef {
    pub(super) identity: Rc<Identity>,
    groups: Groups,
}

identity_handle!(UserRef);

impl UserRef {
    fn existing(scope: &Scope, arn: Expr<String>) -> Self {
        let names = (identity::name_in(scope, "user", &arn), arn);
        let policy = identity::policy_names(scope, "Policy");
        let identity = Identity::existing(scope, USERS, names, policy).into();
        Self { identity, groups: Groups::Added(Rc::default()) }
    }

    /// Makes it a member of a group.
    #[track_caller]
    pub fn add_to_group(&self, group: &GroupRef) {
        match &self.groups {
            Groups::Own(list) => drop(list.add(group.name())),
            Groups::Added(count) => {
                let name = self.name();
                let label = name.as_literal().map_or_else(|| self.unique_id(), str::to_owned);
                let id = format!("{label}Group{}", count.replace(count.get() + 1));
                group.stack().add(id, cfn::iam::UserToGroupAddition::new(group.name(), [name]));
            }
        }
    }
}

impl From<&UserRef> for Principal {
    fn from(user: &UserRef) -> Self {
        Self::arn(user.arn()).with_policy(&user.identity.policy)
    }
}
