//! A file system in a function.

use super::AccessPointRef;
use super::handle::{MOUNT, WRITE};
use crate::cfn::lambda::function::FileSystemConfig;
use crate::iam::{RoleRef, Statement};
use crate::network::{Connectable, Connections};
use crate::{Expr, ResourceRef, Scope};

const MAX_PATH: usize = 160;

#[derive(Clone, Debug)]
pub(crate) struct Mount {
    pub access_point: AccessPointRef,
    pub path: Expr<String>,
}

impl Mount {
    /// Allows the function's role to mount it, and gives the function's setting.
    pub fn bind(&self, function: &Scope, role: &RoleRef) -> FileSystemConfig {
        let Self { access_point, path } = self;
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        let is_name = |name: &str| !name.is_empty() && name.chars().all(is_allowed);
        if let Some(path) = path.as_literal()
            && (path.len() > MAX_PATH || !path.strip_prefix("/mnt/").is_some_and(is_name))
        {
            function.error(format!("a function mounts a file system at `/mnt/NAME`, not {path:?}"));
        }
        let mount = Statement::allow([MOUNT]).on("*");
        let key = "elasticfilesystem:AccessPointArn";
        role.add_to_policy(mount.when("StringEquals", key, access_point.arn()));
        let file_system = format!("file-system/{}", access_point.file_system().id());
        let file_system = access_point.arn_of("elasticfilesystem", file_system);
        role.add_to_policy(Statement::allow([WRITE]).on(file_system));
        FileSystemConfig::new(access_point.arn(), path)
    }

    /// Opens the way to the file system, which Lambda tries as it creates the function.
    pub fn connect(&self, function: &Scope, resource: &ResourceRef, own: Option<&Connections>) {
        let Some(own) = own else {
            return function.error("a function with a file system needs a VPC; call `vpc`");
        };
        let file_system = self.access_point.file_system();
        own.allow_to(file_system);
        file_system.order_after_mount_targets(function);
        for (side, direction) in [(own, "Egress"), (&file_system.connections(), "Ingress")] {
            let wanted = format!("AWS::EC2::SecurityGroup{direction}");
            let parts = side.security_groups().into_iter().flat_map(|group| group.children());
            let rules = parts.filter_map(|part| part.as_resource());
            rules.filter(|it| it.resource_type() == wanted).for_each(|it| resource.depends_on(&it));
        }
    }
}
