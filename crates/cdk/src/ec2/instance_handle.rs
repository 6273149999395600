//! The handle of an instance.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Connectable, Connections, OperatingSystem, SecurityGroupRef, UserData};
use crate::author::handles;
use crate::iam::{Principal, RoleRef};
use crate::{Expr, ResourceRef, Scope};

/// An instance that was added. Grants to it go to its role.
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

    /// Its zone.
    pub fn availability_zone(&self) -> Expr<String> {
        self.resource.attr("AvailabilityZone")
    }

    /// Its address in the VPC.
    pub fn private_ip(&self) -> Expr<String> {
        self.resource.attr("PrivateIp")
    }

    /// Its name in the VPC.
    pub fn private_dns_name(&self) -> Expr<String> {
        self.resource.attr("PrivateDnsName")
    }

    /// Its public address. A stack that uses this fails to deploy if it has none.
    pub fn public_ip(&self) -> Expr<String> {
        self.resource.attr("PublicIp")
    }

    /// Its public name.
    pub fn public_dns_name(&self) -> Expr<String> {
        self.resource.attr("PublicDnsName")
    }

    /// The role that it runs as.
    pub fn role(&self) -> &RoleRef {
        &self.role
    }

    /// The script that it runs when it first starts.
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
