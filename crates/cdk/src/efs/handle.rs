//! The handle of a file system, and its grants.

use std::cell::Cell;
use std::rc::Rc;

use crate::author::handles;
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::network::{Connectable, Connections, Port, SecurityGroupRef};
use crate::{Expr, Scope, policies};

pub(super) const MOUNT: &str = "elasticfilesystem:ClientMount";
pub(super) const WRITE: &str = "elasticfilesystem:ClientWrite";
const ROOT_ACCESS: &str = "elasticfilesystem:ClientRootAccess";
const BY_MOUNT_TARGET: &str = "elasticfilesystem:AccessedViaMountTarget";
const DENY_ANONYMOUS: &str = "@aws-cdk/aws-efs:denyAnonymousAccess";
const NFS_PORT: u16 = 2049;

/// A handle to a file system. Its default port for connections is that of NFS.
#[derive(Clone, Debug)]
pub struct FileSystemRef {
    scope: Scope,
    id: Expr<String>,
    arn: Expr<String>,
    connections: Connections,
    mount_targets: Vec<Scope>,
    policy: ResourcePolicy,
    /// Whether anyone may mount it, with nothing in the app saying that this is meant.
    is_open_by_default: Rc<Cell<bool>>,
}

handles!(FileSystemRef);

impl FileSystemRef {
    pub(super) fn outside(
        scope: &Scope,
        id: Expr<String>,
        arn: Expr<String>,
        group: SecurityGroupRef,
    ) -> Self {
        Self {
            scope: scope.clone(),
            id,
            arn,
            connections: Connections::new([group]).with_default_port(Port::tcp(NFS_PORT)),
            mount_targets: Vec::new(),
            policy: ResourcePolicy::out_of_reach(scope).without_resources(),
            is_open_by_default: Rc::default(),
        }
    }

    pub(super) fn own(self, mount_targets: Vec<Scope>, allow_anonymous: Option<bool>) -> Self {
        let policy = policies::within(&self, "FileSystemPolicy").without_resources();
        let own = Self { mount_targets, policy, ..self };
        own.is_open_by_default.set(allow_anonymous != Some(true));
        if allow_anonymous == Some(false) || own.flag(DENY_ANONYMOUS) {
            own.require_iam();
        }
        own
    }

    /// With any policy, EFS allows only what is listed. This one leaves out mounting, for which a
    /// client then needs a grant. It comes after the app's own statements.
    fn require_iam(&self) {
        if self.is_open_by_default.replace(false) {
            let rest = Statement::allow([WRITE, ROOT_ACCESS]).by(Principal::anyone());
            let policy = self.policy.clone();
            self.when_finished(move || policy.add(rest.when("Bool", BY_MOUNT_TARGET, "true")));
        }
    }

    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Makes `dependent` depend on its mount targets, without which it cannot be mounted.
    pub fn order_after_mount_targets(&self, dependent: &Scope) {
        self.mount_targets.iter().for_each(|target| dependent.depends_on(target));
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant_within(&grantee.into(), actions, [self.arn()]);
    }

    /// Allows mounting it to read.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant_client(grantee.into(), &[MOUNT]);
    }

    /// Allows mounting it to read and write.
    pub fn grant_read_write(&self, grantee: impl Into<Principal>) {
        self.grant_client(grantee.into(), &[MOUNT, WRITE]);
    }

    /// Allows mounting it to read and write as root.
    pub fn grant_root_access(&self, grantee: impl Into<Principal>) {
        self.grant_client(grantee.into(), &[MOUNT, WRITE, ROOT_ACCESS]);
    }

    /// Adds a statement to its policy. One that names no resource is about the file system.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    fn grant_client(&self, grantee: Principal, actions: &[&str]) {
        self.require_iam();
        self.grant(grantee.when("Bool", BY_MOUNT_TARGET, "true"), actions);
    }
}

impl Connectable for FileSystemRef {
    fn connections(&self) -> Connections {
        self.connections.clone()
    }
}
