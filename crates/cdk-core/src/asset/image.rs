//! Container images that the CLI builds and pushes.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Asset, FollowLinks, IgnoreMode};
use crate::author::{handles, setters};
use crate::bootstrap::Bootstrap;
use crate::json::marker;
use crate::{Construct, Expr, Json, ResourceRef, Scope, json};

/// aws-cdk-lib mixes this into the hash of every image.
const HASH_VERSION: &str = "1.21.0";
const IGNORE_FILE: &str = ".dockerignore";

/// A Docker image asset, built from a folder with a Dockerfile. The CLI builds the image and pushes
/// it to the bootstrap ECR repository, tagged with a hash of the folder and the build options.
/// `.dockerignore` is honoured.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ImageAsset {
    folder: Asset,
    build_args: Vec<(String, String)>,
    file: Option<String>,
    target: Option<String>,
    platform: Option<String>,
    extra_hash: Option<String>,
}

impl ImageAsset {
    /// The image that this folder builds. A relative path starts at the folder of `cdk.json`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: Asset::new(folder).ignore_mode(IgnoreMode::Docker),
            build_args: Vec::new(),
            file: None,
            target: None,
            platform: None,
            extra_hash: None,
        }
    }

    setters! {
        /// The Dockerfile's path within the folder.
        file: Into<String>;
        /// The stage of the Dockerfile to build.
        target: Into<String>;
        /// The platform to build for, such as `linux/arm64`.
        platform: Into<String>;
        /// Text to mix into the hash, so that changing it forces a new build.
        extra_hash: Into<String>;
    }

    /// The platform to build for if [`platform`](Self::platform) names none.
    pub fn default_platform(mut self, platform: impl Into<String>) -> Self {
        self.platform.get_or_insert(platform.into());
        self
    }

    /// Sets a build argument.
    pub fn build_arg(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.build_args.push((name.into(), value.into()));
        self
    }

    /// Excludes the files that match from the build context, in addition to `.dockerignore`.
    pub fn exclude<P: Into<String>>(self, patterns: impl IntoIterator<Item = P>) -> Self {
        Self { folder: self.folder.exclude(patterns), ..self }
    }

    /// The syntax of the patterns; [`IgnoreMode::Docker`] by default.
    pub fn ignore_mode(self, mode: IgnoreMode) -> Self {
        Self { folder: self.folder.ignore_mode(mode), ..self }
    }

    /// Which symbolic links are followed; [`FollowLinks::External`] by default.
    pub fn follow_links(self, follow: FollowLinks) -> Self {
        Self { folder: self.folder.follow_links(follow), ..self }
    }

    fn patterns(&self, dockerfile: &Path) -> Result<Vec<String>, String> {
        let Asset { path: folder, options, .. } = &self.folder;
        if !folder.join(dockerfile).is_file() {
            return Err(format!("there is no Dockerfile at {}", folder.join(dockerfile).display()));
        }
        let mut patterns = options.exclude.clone();
        match kumiki_platform::read_text_lossy(&folder.join(IGNORE_FILE)) {
            Ok(text) => {
                patterns.splice(..0, text.lines().filter(|line| !line.is_empty()).map(Into::into));
                patterns.push(format!("!{IGNORE_FILE}"));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error.to_string()),
        }
        patterns.push(format!("!{}", dockerfile.file_name().unwrap_or_default().display()));
        Ok(patterns)
    }
}

impl Construct for ImageAsset {
    type Ref = ImageAssetRef;

    fn build(mut self, scope: &Scope) -> ImageAssetRef {
        let bootstrap = scope.bootstrap().unwrap_or_default();
        let mut image =
            ImageAssetRef { scope: scope.clone(), bootstrap, hash: String::new(), notes: vec![] };
        let dockerfile = self.file.clone().unwrap_or_else(|| "Dockerfile".into());
        match self.patterns(dockerfile.as_ref()) {
            Ok(patterns) => self.folder.options.exclude = patterns,
            Err(why) => {
                scope.error(why);
                return image;
            }
        }
        let arguments = (!self.build_args.is_empty()).then(|| Json::object(self.build_args));
        let settings = json!({
            "user": self.extra_hash.filter(|text| !text.is_empty()),
            "buildArgs": arguments.as_ref(),
            "target": self.target.as_ref(),
            "file": self.file.as_ref(),
            // aws-cdk-lib hashes its whole `Platform` object.
            "platform": self.platform.as_ref().map(|name| json!({ "platform": name })),
            "version": HASH_VERSION,
        });
        let settings = settings.print(0);
        if marker::occurs_in(&settings) {
            scope.error("an image is built before deployment, so its options must be literals");
        }
        let Some((staged, path)) = self.folder.extra_hash(settings).locate(scope) else {
            return image;
        };
        let source = json!({
            "directory": Json::text(&path),
            "dockerBuildArgs": arguments.as_ref(),
            "dockerBuildTarget": self.target.as_ref(),
            "dockerFile": self.file,
            "platform": self.platform,
        });
        scope.upload(&staged.hash, source, None);
        image.hash = staged.hash;
        image.notes = vec![
            ("aws:asset:path", Json::text(path)),
            ("aws:asset:dockerfile-path", dockerfile.into()),
            ("aws:asset:docker-build-args", arguments.into()),
            ("aws:asset:docker-build-target", self.target.into()),
        ];
        image
    }
}

/// A handle to an image.
#[derive(Clone, Debug)]
pub struct ImageAssetRef {
    scope: Scope,
    bootstrap: Bootstrap,
    hash: String,
    notes: Vec<(&'static str, Json)>,
}

handles!(ImageAssetRef);

impl ImageAssetRef {
    /// The hash of its folder and options, which is its tag.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// The name of the bootstrap repository that it is pushed to.
    pub fn repository_name(&self) -> Expr<String> {
        Bootstrap::in_template(self.bootstrap.repository())
    }

    /// The image URI, as `docker pull` takes it.
    pub fn uri(&self) -> Expr<String> {
        let Bootstrap { env, .. } = &self.bootstrap;
        let (account, region) = (env.account_or_placeholder(), env.region_or_placeholder());
        let (repository, tag) = (self.bootstrap.repository(), self.bootstrap.image_tag(&self.hash));
        let uri = format!("{account}.dkr.ecr.{region}.${{AWS::URLSuffix}}/{repository}:{tag}");
        Bootstrap::in_template(uri)
    }

    /// Records in a resource's metadata that this property refers to the image. Hotswap and diff
    /// read that metadata.
    pub fn note_on(&self, resource: &ResourceRef, property: &str) {
        let notes = self.notes.iter().filter(|(_, value)| !value.is_absent()).cloned();
        resource.note_asset(notes.chain([("aws:asset:property", property.into())]));
    }
}
