//! Where a build keeps its cache, its artifacts and its logs.

use crate::author::setters;
use crate::cfn::codebuild::project::{
    self, CloudWatchLogsConfig, LogsConfig, ProjectCache, S3LogsConfig,
};
use crate::iam::Principal;
use crate::logs::LogGroupRef;
use crate::properties::named_values;
use crate::s3::BucketRef;
use crate::{Expr, intrinsics, pseudo};

named_values! {
    /// A local cache mode: what a build host keeps for the next build that happens to run on it.
    pub enum LocalCache {
        /// Git's objects.
        Source = "LOCAL_SOURCE_CACHE",
        /// Docker's layers.
        DockerLayers = "LOCAL_DOCKER_LAYER_CACHE",
        /// The paths under `cache` in the buildspec.
        Custom = "LOCAL_CUSTOM_CACHE",
    }
}

/// The build cache, which keeps files from one build for the next.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cache {
    bucket: Option<BucketRef>,
    pub(super) properties: ProjectCache,
}

impl Cache {
    /// Nowhere, which is the default.
    pub fn none() -> Self {
        Self { bucket: None, properties: ProjectCache::new("NO_CACHE") }
    }

    /// On the build host, where they last some minutes.
    pub fn local(kinds: impl IntoIterator<Item = LocalCache>) -> Self {
        let properties = ProjectCache::new("LOCAL").modes(Vec::from_iter(kinds));
        Self { bucket: None, properties }
    }

    /// In this bucket, below a prefix, which may be empty. It holds the paths under `cache` in the
    /// buildspec.
    pub fn bucket(bucket: &BucketRef, prefix: &str) -> Self {
        let prefix = if prefix.is_empty() { pseudo::no_value() } else { prefix.into() };
        let location = intrinsics::join("/", [bucket.name(), prefix]);
        Self {
            bucket: Some(bucket.clone()),
            properties: ProjectCache::new("S3").location(location),
        }
    }

    pub(super) fn grant(&self, role: &Principal) {
        self.bucket.iter().for_each(|bucket| bucket.grant_read_write(role));
    }
}

/// Where a build uploads the files under `artifacts` in its buildspec.
#[derive(Clone, Debug)]
#[must_use]
pub struct Artifacts {
    bucket: BucketRef,
    path: Option<Expr<String>>,
    name: Option<Expr<String>>,
    include_build_id: Option<bool>,
    zip: Option<bool>,
    encrypted: Option<bool>,
}

impl Artifacts {
    /// To this bucket, as a zip file in a folder named after the build.
    pub fn bucket(bucket: &BucketRef) -> Self {
        let (path, name, include_build_id, zip, encrypted) = Default::default();
        Self { bucket: bucket.clone(), path, name, include_build_id, zip, encrypted }
    }

    setters! {
        /// The folder in the bucket.
        path: Into<Expr<String>>;
        /// The name of the zip file or folder. By default the buildspec gives it.
        name: Into<Expr<String>>;
        /// Whether the build's id is part of the path.
        include_build_id: bool;
        /// Whether the files are zipped.
        zip: bool;
        /// Whether the project's key encrypts them.
        encrypted: bool;
    }

    pub(super) fn bind(self, role: &Principal) -> project::Artifacts {
        self.bucket.grant_read_write(role);
        let unless_off = |setting, value| if setting == Some(false) { "NONE" } else { value };
        project::Artifacts::new("S3")
            .encryption_disabled((self.encrypted == Some(false)).then_some(true))
            .location(self.bucket.name())
            .override_artifact_name(self.name.is_none().then_some(true))
            .name(self.name)
            .namespace_type(unless_off(self.include_build_id, "BUILD_ID"))
            .packaging(unless_off(self.zip, "ZIP"))
            .path(self.path)
    }
}

/// Where a build's logs go. By default that is a group named after the project, which never expires.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Logging {
    group: Option<(LogGroupRef, CloudWatchLogsConfig)>,
    bucket: Option<(BucketRef, S3LogsConfig)>,
    is_off: bool,
}

impl Logging {
    /// The default, for the other methods to change.
    pub fn new() -> Self {
        Self::default()
    }

    /// To this log group, in streams whose names start with a prefix, which may be empty.
    pub fn group(self, group: &LogGroupRef, prefix: &str) -> Self {
        let config = CloudWatchLogsConfig::new("ENABLED")
            .group_name(group.name())
            .stream_name((!prefix.is_empty()).then_some(prefix));
        Self { group: Some((group.clone(), config)), is_off: false, ..self }
    }

    /// To no log group.
    pub fn no_group(self) -> Self {
        Self { group: None, is_off: true, ..self }
    }

    /// Also to this bucket, below a prefix, which may be empty.
    pub fn bucket(self, bucket: &BucketRef, prefix: &str) -> Self {
        let slash = if prefix.is_empty() { "" } else { "/" };
        let location = format!("{}{slash}{prefix}", bucket.name());
        let config = S3LogsConfig::new("ENABLED").location(location);
        Self { bucket: Some((bucket.clone(), config)), ..self }
    }

    pub(super) fn bind(self, role: &Principal) -> LogsConfig {
        let (bucket, to_bucket) = self.bucket.unzip();
        let (group, to_group) = self.group.unzip();
        bucket.inspect(|bucket| bucket.grant_write(role));
        group.inspect(|group| group.grant_write(role));
        let off = self.is_off.then(|| CloudWatchLogsConfig::new("DISABLED"));
        LogsConfig::new().cloud_watch_logs(to_group.or(off)).s3_logs(to_bucket)
    }
}
