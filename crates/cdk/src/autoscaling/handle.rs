//! The handle of a group.

use super::launch::Launched;
use crate::author::handles;
use crate::ec2::{Connectable, Connections, OperatingSystem, SecurityGroupRef, UserData};
use crate::iam::{Principal, Role, RoleRef};
use crate::{Expr, ResourceRef, Scope};

/// A handle to an Auto Scaling group. Permissions granted to it go to the role of its instances.
#[derive(Clone, Debug)]
pub struct AutoScalingGroupRef {
    scope: Scope,
    name: Expr<String>,
    pub(super) resource: Option<ResourceRef>,
    pub(super) launched: Launched,
    pub(super) spot_price: Option<f64>,
    #[cfg(feature = "elasticloadbalancingv2")]
    pub(super) target_groups:
        std::rc::Rc<std::cell::RefCell<Vec<crate::elasticloadbalancingv2::TargetGroupRef>>>,
}

handles!(AutoScalingGroupRef);

impl AutoScalingGroupRef {
    pub(super) fn new(scope: &Scope, name: Expr<String>) -> Self {
        let (resource, launched, spot_price) = Default::default();
        Self {
            scope: scope.clone(),
            name,
            resource,
            launched,
            spot_price,
            #[cfg(feature = "elasticloadbalancingv2")]
            target_groups: Default::default(),
        }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN for policies, with a wildcard in the place of its id.
    pub fn arn(&self) -> Expr<String> {
        self.arn_of("autoscaling", format!("autoScalingGroup:*:autoScalingGroupName/{}", self.name))
    }

    /// Its resource, for overrides and signals. It is an error if the group exists outside the app.
    pub fn resource(&self) -> ResourceRef {
        self.resource.clone().unwrap_or_else(|| self.scope.resource())
    }

    /// The role of its instances. It is an error if the app knows of none.
    pub fn role(&self) -> RoleRef {
        self.launched.role.clone().unwrap_or_else(|| {
            self.report_unknown("role");
            self.shared_part("UnknownRole", || Role::new(Principal::service("ec2.amazonaws.com")))
        })
    }

    /// The script that its instances run. It is an error if the app knows of none.
    pub fn user_data(&self) -> UserData {
        self.launched.user_data.clone().unwrap_or_else(|| {
            self.report_unknown("user_data");
            UserData::linux()
        })
    }

    /// What its instances run, if the app knows their image.
    pub fn os(&self) -> Option<OperatingSystem> {
        self.launched.os
    }

    /// The price that [`spot_price`](super::AutoScalingGroup::spot_price) set.
    pub fn spot_price(&self) -> Option<f64> {
        self.spot_price
    }

    /// Puts its instances in another security group too.
    pub fn add_security_group(&self, group: &SecurityGroupRef) {
        match &self.launched.group_ids {
            Some(ids) => ids.borrow_mut().push(group.id()),
            None => self.connections().add_security_group(group),
        }
    }

    /// Protects new instances from scale-in, until something else removes the protection.
    pub fn protect_new_instances(&self) {
        self.resource().set_property("NewInstancesProtectedFromScaleIn", true);
    }

    fn report_unknown(&self, setter: &str) {
        self.error(format!(
            "the app knows no `{setter}` of this group's instances; call that on its launch template"
        ));
    }
}

impl Connectable for AutoScalingGroupRef {
    fn connections(&self) -> Connections {
        self.launched.connections.clone().unwrap_or_else(|| {
            self.report_unknown("security_group");
            Connections::default()
        })
    }
}

impl From<&AutoScalingGroupRef> for Principal {
    fn from(group: &AutoScalingGroupRef) -> Self {
        (&group.role()).into()
    }
}
