//! The volumes of a task, which its containers mount.

use super::launch::enabled;
use crate::author::setters;
use crate::cfn::ecs::task_definition as shape;
use crate::properties::unless_empty;
use crate::{Expr, Scope};

/// Storage that the containers of a task can mount by its name.
#[derive(Clone, Debug)]
#[must_use]
pub struct Volume {
    pub(super) name: String,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Scratch,
    Host(Expr<String>),
    Efs(EfsVolume),
    Docker(DockerVolume),
}

impl Volume {
    /// An empty folder that lasts as long as the task.
    pub fn scratch(name: impl Into<String>) -> Self {
        Self { name: name.into(), source: Source::Scratch }
    }

    /// A folder of the instance.
    pub fn host(name: impl Into<String>, path: impl Into<Expr<String>>) -> Self {
        Self { name: name.into(), source: Source::Host(path.into()) }
    }

    /// An EFS file system. The service must also be allowed to connect to it.
    pub fn efs(name: impl Into<String>, file_system: EfsVolume) -> Self {
        Self { name: name.into(), source: Source::Efs(file_system) }
    }

    /// A Docker volume on the instance.
    pub fn docker(name: impl Into<String>, volume: DockerVolume) -> Self {
        Self { name: name.into(), source: Source::Docker(volume) }
    }

    pub(super) fn render(&self, scope: &Scope, is_fargate: bool) -> shape::Volume {
        let volume = shape::Volume::new().name(&self.name);
        if is_fargate && matches!(self.source, Source::Host(_) | Source::Docker(_)) {
            scope.error(format!("on Fargate, the volume {:?} must be scratch or EFS", self.name));
        }
        match &self.source {
            Source::Scratch => volume,
            Source::Host(path) => volume.host(shape::HostVolumeProperties::new().source_path(path)),
            Source::Efs(efs) => volume.efs_volume_configuration(efs.render(scope)),
            Source::Docker(docker) => volume.docker_volume_configuration(docker.render()),
        }
    }
}

/// How a task mounts an EFS file system.
#[derive(Clone, Debug)]
#[must_use]
pub struct EfsVolume {
    file_system_id: Expr<String>,
    root_directory: Option<Expr<String>>,
    access_point: Option<Expr<String>>,
    iam: Option<bool>,
    transit_encryption: Option<bool>,
}

impl EfsVolume {
    /// The file system with this id.
    pub fn new(file_system_id: impl Into<Expr<String>>) -> Self {
        Self {
            file_system_id: file_system_id.into(),
            root_directory: None,
            access_point: None,
            iam: None,
            transit_encryption: None,
        }
    }

    setters! {
        /// The folder to mount; the root by default.
        root_directory: Into<Expr<String>>;
        /// The id of the access point to go through. This needs `transit_encryption`.
        access_point: Into<Expr<String>>;
        /// Whether it is mounted as the task's role. This needs `transit_encryption`.
        iam: bool;
        /// Whether the traffic to it is encrypted.
        transit_encryption: bool;
    }

    fn render(&self, scope: &Scope) -> shape::EFSVolumeConfiguration {
        let is_authorized = self.access_point.is_some() || self.iam == Some(true);
        if is_authorized && self.transit_encryption != Some(true) {
            scope.error("an access point or `iam` needs `transit_encryption(true)`");
        }
        let authorization = shape::AuthorizationConfig::new()
            .access_point_id(self.access_point.as_ref())
            .iam(self.iam.map(enabled));
        shape::EFSVolumeConfiguration::new(&self.file_system_id)
            .authorization_config((is_authorized || self.iam.is_some()).then_some(authorization))
            .root_directory(self.root_directory.as_ref())
            .transit_encryption(self.transit_encryption.map(enabled))
    }
}

/// How Docker makes a volume on an instance.
#[derive(Clone, Debug)]
#[must_use]
pub struct DockerVolume {
    driver: Expr<String>,
    options: Vec<(String, Expr<String>)>,
    shared: Option<bool>,
    autoprovision: Option<bool>,
}

impl DockerVolume {
    /// A volume of this driver, such as `local`.
    pub fn new(driver: impl Into<Expr<String>>) -> Self {
        Self { driver: driver.into(), options: Vec::new(), shared: None, autoprovision: None }
    }

    setters! {
        /// Whether it outlasts the task.
        shared: bool;
        /// Whether a shared volume is made if it is not there.
        autoprovision: bool;
    }

    /// Sets an option of the driver.
    pub fn option(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.options.push((name.into(), value.into()));
        self
    }

    fn render(&self) -> shape::DockerVolumeConfiguration {
        shape::DockerVolumeConfiguration::new()
            .autoprovision(self.autoprovision)
            .driver(&self.driver)
            .driver_opts(unless_empty(self.options.clone()))
            .scope(if self.shared == Some(true) { "shared" } else { "task" })
    }
}
