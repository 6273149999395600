//! The handle of an instance.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Connectable, Connections, OperatingSystem, SecurityGroupRef, UserData};
use crate::author::handles;
use crate::iam::{Principal, RoleRef};
use crate::{Expr, ResourceRef, Scope};

/// A handle to an instance. Permissions granted to it go to its role.
#[derive(Clone, Debug)]
pub struct InstanceRef {
    pub(super) scope: Scope,
    pub(super) resource: ResourceRef,
    pub(super) role: RoleRef,
    pub(super) user_data: UserData,
    pub(super) os: OperatingSystem,
    pub(super) connections: Connections,
    pub(super) group_ids: Rc<RefCell<Vec<Expr<String>>>>,
}

handles!(InstanceRef);

impl InstanceRef {
    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// Its Availability Zone.
    pub fn availability_zone(&self) -> Expr<String> {
        self.resource.attr("AvailabilityZone")
    }

    /// Its private IP address.
    pub fn private_ip(&self) -> Expr<String> {
        self.resource.attr("PrivateIp")
    }

    /// Its private DNS name.
    pub fn private_dns_name(&self) -> Expr<String> {
        self.resource.attr("PrivateDnsName")
    }

    /// Its public IP address. A stack that uses this fails to deploy if the instance has none.
    pub fn public_ip(&self) -> Expr<String> {
        self.resource.attr("PublicIp")
    }

    /// Its public DNS name.
    pub fn public_dns_name(&self) -> Expr<String> {
        self.resource.attr("PublicDnsName")
    }

    /// The role that it runs as.
    pub fn role(&self) -> &RoleRef {
        &self.role
    }

    /// Its user data: the script that it runs when it first starts.
    pub fn user_data(&self) -> &UserData {
        &self.user_data
    }

    /// What its image runs.
    pub fn os(&self) -> OperatingSystem {
        self.os
    }

    /// Puts it in another security group too. Its connections add rules to its first group only.
    pub fn add_security_group(&self, group: &SecurityGroupRef) {
        self.group_ids.borrow_mut().push(group.id());
    }
}

impl Connectable for InstanceRef {
    fn connections(&self) -> Connections {
        self.connections.clone()
    }
}

impl From<&InstanceRef> for Principal {
    fn from(instance: &InstanceRef) -> Self {
        instance.role().into()
    }
}
