//! Access points.

use super::cfn::{self, access_point as shape};
use super::{FileSystemRef, id_and_arn};
use crate::author::{handles, setters};
use crate::properties::unless_empty;
use crate::{Construct, Existing, Expr, Scope};

/// An EFS access point, which sets the client's root directory and POSIX user. The [module](super)
/// has an example.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct AccessPoint {
    file_system: FileSystemRef,
    path: Option<Expr<String>>,
    user: Option<(u32, u32)>,
    groups: Vec<u32>,
    owner: Option<(u32, u32, u32)>,
}

impl AccessPoint {
    /// A new access point of this file system.
    pub fn new(file_system: &FileSystemRef) -> Self {
        let (path, user, groups, owner) = Default::default();
        Self { file_system: file_system.clone(), path, user, groups, owner }
    }

    /// The access point of this file system with this id or ARN, which exists outside the app. A
    /// value that is known only at deployment is taken for an id.
    pub fn existing(
        id_or_arn: impl Into<Expr<String>>,
        file_system: &FileSystemRef,
    ) -> Existing<AccessPointRef> {
        let (given, file_system) = (id_or_arn.into(), file_system.clone());
        Existing::new(move |scope| AccessPointRef::new(scope, &given, file_system.clone()))
    }

    setters! {
        /// The folder that clients see as the root; `/` by default.
        path: Into<Expr<String>>;
    }

    /// Has every client act as this POSIX user and group.
    pub fn user(self, uid: u32, gid: u32) -> Self {
        Self { user: Some((uid, gid)), ..self }
    }

    /// Adds a secondary group to the [`user`](Self::user).
    pub fn secondary_group(mut self, gid: u32) -> Self {
        self.groups.push(gid);
        self
    }

    /// Creates the folder if it is not there, with this owner and a mode such as `0o755`.
    pub fn create_as(self, uid: u32, gid: u32, mode: u32) -> Self {
        Self { owner: Some((uid, gid, mode)), ..self }
    }
}

impl Construct for AccessPoint {
    type Ref = AccessPointRef;

    fn build(self, scope: &Scope) -> AccessPointRef {
        if self.path.as_ref().and_then(Expr::as_literal).is_some_and(|it| !it.starts_with('/')) {
            scope.error("the path of an access point must begin with `/`");
        }
        if self.user.is_none() && !self.groups.is_empty() {
            scope.error("`secondary_group` needs a `user`");
        }
        let owner = self.owner.map(|(uid, gid, mode)| {
            // Decimal 755 is 0o1363, whose owner cannot read the folder.
            if mode > 0o7777 || (mode > 0o777 && mode & 0o400 == 0) {
                scope.error(format!("write the mode in octal, as `0o755`, and not as {mode}"));
            }
            let info = shape::CreationInfo::named().owner_uid(uid).owner_gid(gid);
            info.permissions(format!("{mode:03o}"))
        });
        let user = self.user.map(|(uid, gid)| {
            shape::PosixUser::named().uid(uid).gid(gid).secondary_gids(unless_empty(self.groups))
        });
        let root = shape::RootDirectory::new().creation_info(owner).path(self.path);
        let resource = cfn::AccessPoint::new(self.file_system.id()).posix_user(user);
        let resource = scope.part("Resource", resource.root_directory(root));
        scope.tag("Name", scope.path());
        AccessPointRef::new(scope, &resource.reference(), self.file_system)
    }
}

/// A handle to an access point.
#[derive(Clone, Debug)]
pub struct AccessPointRef {
    scope: Scope,
    id: Expr<String>,
    arn: Expr<String>,
    file_system: FileSystemRef,
}

handles!(AccessPointRef);

impl AccessPointRef {
    fn new(scope: &Scope, id_or_arn: &Expr<String>, file_system: FileSystemRef) -> Self {
        let (id, arn) = id_and_arn(scope, "access-point", id_or_arn);
        Self { scope: scope.clone(), id, arn, file_system }
    }

    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its file system.
    pub fn file_system(&self) -> &FileSystemRef {
        &self.file_system
    }
}
