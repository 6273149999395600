//! Instance profiles.

use super::identity::{self, check_names};
use super::{Principal, Role, RoleRef};
use crate::author::{handles, setters};
use crate::{Construct, Existing, Expr, Scope, cfn};

const KIND: &str = "instance-profile";

/// An instance profile, which passes a role to EC2 instances.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct InstanceProfile {
    role: Option<RoleRef>,
    name: Option<Expr<String>>,
    path: Option<Expr<String>>,
}

impl InstanceProfile {
    /// A new profile.
    pub fn new() -> Self {
        Self::default()
    }

    /// The profile with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<InstanceProfileRef> {
        let arn = arn.into();
        Existing::new(move |scope| InstanceProfileRef::existing(scope, arn.clone()))
    }

    /// The profile of this name in the stack's account, which exists outside the app.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<InstanceProfileRef> {
        let name = name.into();
        Existing::new(move |scope| {
            InstanceProfileRef::existing(scope, identity::arn_for(scope, KIND, &name))
        })
    }

    setters! {
        /// The role that instances get. By default it is a new one, with no permissions.
        role: Handle<RoleRef>;
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its path in IAM, which starts and ends with `/`.
        path: Into<Expr<String>>;
    }
}

impl Construct for InstanceProfile {
    type Ref = InstanceProfileRef;

    fn build(self, scope: &Scope) -> InstanceProfileRef {
        check_names(scope, self.name.as_ref(), 128, self.path.as_ref());
        let role = self.role.unwrap_or_else(|| {
            scope.part("InstanceRole", Role::new(Principal::service("ec2.amazonaws.com")))
        });
        let resource = cfn::iam::InstanceProfile::new([role.name()])
            .instance_profile_name(self.name)
            .path(self.path);
        let resource = scope.part("Resource", resource);
        let (name, arn) = (resource.reference(), resource.attr_arn());
        InstanceProfileRef { scope: scope.clone(), name, arn, role: Some(role) }
    }
}

/// A handle to an instance profile.
#[derive(Clone, Debug)]
pub struct InstanceProfileRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    role: Option<RoleRef>,
}

handles!(InstanceProfileRef);

impl InstanceProfileRef {
    fn existing(scope: &Scope, arn: Expr<String>) -> Self {
        Self { scope: scope.clone(), name: identity::name_in(scope, KIND, &arn), arn, role: None }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its role, unless the profile exists outside the app.
    pub fn role(&self) -> Option<&RoleRef> {
        self.role.as_ref()
    }
}
