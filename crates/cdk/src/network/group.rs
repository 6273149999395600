//! Security groups, new and existing.

use std::rc::Rc;

use super::Network;
use super::connections::Later;
use super::rules::Rules;
use crate::author::{handles, setters};
use crate::lookup::{self, Answer};
use crate::{Construct, Expr, Resource, Scope, json};

const NO_INLINE_RULES: &str = "@aws-cdk/aws-ec2.securityGroupDisableInlineRules";

/// A security group. By default it allows no inbound traffic and all outbound IPv4 traffic. Add
/// rules with the methods of [`Connectable`](super::Connectable) on its handle.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct SecurityGroup {
    vpc_id: Expr<String>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    allow_all_outbound: Option<bool>,
    allow_all_ipv6_outbound: Option<bool>,
    inline_rules: Option<bool>,
}

impl SecurityGroup {
    /// A new group in this VPC.
    pub fn new(vpc: &impl Network) -> Self {
        Self {
            vpc_id: vpc.vpc_id(),
            name: None,
            description: None,
            allow_all_outbound: None,
            allow_all_ipv6_outbound: None,
            inline_rules: None,
        }
    }

    /// The group with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> ExistingSecurityGroup {
        ExistingSecurityGroup { id: id.into(), allow_all_outbound: None, mutable: None }
    }

    /// The group that a lookup found.
    pub fn looked_up(group: &Answer<lookup::SecurityGroup>) -> ExistingSecurityGroup {
        Self::existing(&group.id).allow_all_outbound(group.allows_all_outbound)
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its description; its construct path by default. Changing the description replaces the
        /// group.
        description: Into<Expr<String>>;
        /// With `false`, only the IPv4 traffic that a rule allows goes out.
        allow_all_outbound: bool;
        /// Whether all IPv6 traffic may go out.
        allow_all_ipv6_outbound: bool;
        /// With `false`, even a rule for a CIDR block is a separate resource, instead of inline.
        inline_rules: bool;
    }
}

impl Construct for SecurityGroup {
    type Ref = SecurityGroupRef;

    fn build(self, scope: &Scope) -> SecurityGroupRef {
        let properties = json!({
            "GroupDescription": self.description.unwrap_or_else(|| scope.path().into()),
            "GroupName": self.name,
            "VpcId": self.vpc_id,
        });
        let resource =
            scope.part("Resource", Resource::typed("AWS::EC2::SecurityGroup", properties));
        let rules = Rules {
            is_own: true,
            inlines: self.inline_rules.unwrap_or_else(|| !scope.flag(NO_INLINE_RULES)),
            lets_ipv4_out: self.allow_all_outbound != Some(false),
            lets_ipv6_out: self.allow_all_ipv6_outbound == Some(true),
            ..Rules::default()
        };
        let group = SecurityGroupRef::new(scope, resource.attr("GroupId"), rules);
        group.add_first_rules();
        group
    }
}

/// A security group outside the app. By default it is assumed to allow all outbound traffic, and
/// the app may add rules to it.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ExistingSecurityGroup {
    id: Expr<String>,
    allow_all_outbound: Option<bool>,
    mutable: Option<bool>,
}

impl ExistingSecurityGroup {
    setters! {
        /// With `false`, each connection from it gets an outbound rule.
        allow_all_outbound: bool;
        /// With `false`, connections add no rules to it.
        mutable: bool;
    }
}

impl Construct for ExistingSecurityGroup {
    type Ref = SecurityGroupRef;

    fn build(self, scope: &Scope) -> SecurityGroupRef {
        let is_frozen = self.mutable == Some(false);
        let lets_ipv4_out = self.allow_all_outbound != Some(false);
        SecurityGroupRef::new(
            scope,
            self.id,
            Rules { is_frozen, lets_ipv4_out, ..Rules::default() },
        )
    }
}

/// A handle to a security group.
#[derive(Clone, Debug)]
pub struct SecurityGroupRef {
    scope: Scope,
    id: Expr<String>,
    pub(super) rules: Rc<Rules>,
    pub(super) later: Rc<Later>,
}

handles!(SecurityGroupRef);

impl SecurityGroupRef {
    fn new(scope: &Scope, id: Expr<String>, rules: Rules) -> Self {
        Self { scope: scope.clone(), id, rules: Rc::new(rules), later: Rc::default() }
    }

    /// Its id in EC2.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Whether it allows all outbound IPv4 traffic.
    pub fn allows_all_outbound(&self) -> bool {
        self.rules.lets_ipv4_out
    }
}

/// A `&SecurityGroupRef`, or the id of a group.
pub trait GroupOrId: sealed::Sealed {}

impl<T: sealed::Sealed> GroupOrId for T {}

pub(crate) use sealed::GivenGroup;

mod sealed {
    use super::{Expr, SecurityGroupRef};

    #[derive(Clone, Debug)]
    pub enum GivenGroup {
        Handle(SecurityGroupRef),
        Id(Expr<String>),
    }

    impl GivenGroup {
        pub(crate) fn id(&self) -> Expr<String> {
            match self {
                Self::Handle(group) => group.id(),
                Self::Id(id) => id.clone(),
            }
        }
    }

    pub trait Sealed {
        fn into_group(self) -> GivenGroup;
    }

    impl Sealed for &SecurityGroupRef {
        fn into_group(self) -> GivenGroup {
            GivenGroup::Handle(self.clone())
        }
    }

    impl<T: Into<Expr<String>>> Sealed for T {
        fn into_group(self) -> GivenGroup {
            GivenGroup::Id(self.into())
        }
    }
}

/// Catches a construct's id, or a name, in the place of the id that EC2 gave.
pub(crate) fn check_id(scope: &Scope, id: &Expr<String>, what: &str, prefix: &str) {
    if let Some(id) = id.as_literal()
        && !id.starts_with(prefix)
        && !id.starts_with("{{resolve:")
    {
        scope.error(format!(
            "{id:?} is not the id of a {what}, which starts with `{prefix}`; \
             for one in this app, pass its attribute or its `reference()`"
        ));
    }
}
