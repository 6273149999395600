//! What a function runs, and on what.

use std::borrow::Cow;

use super::function::NoteAsset;
use crate::bundling::{BuiltAsset, Cargo, Command, Esbuild, Python};
use crate::s3::BucketRef;
use crate::{Asset, Expr, ImageAsset, Json, Maybe, Scope, json};

/// A language runtime of Lambda.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runtime(pub(super) Cow<'static, str>);

macro_rules! runtimes {
    ($($constant:ident $name:literal)*) => {$(
        #[doc = concat!("`", $name, "`.")]
        pub const $constant: Self = Self(Cow::Borrowed($name));
    )*};
}

impl Runtime {
    runtimes! {
        DOTNET_8 "dotnet8"
        DOTNET_10 "dotnet10"
        JAVA_17 "java17"
        JAVA_21 "java21"
        JAVA_25 "java25"
        NODEJS_22_X "nodejs22.x"
        NODEJS_24_X "nodejs24.x"
        PROVIDED_AL2023 "provided.al2023"
        PYTHON_3_12 "python3.12"
        PYTHON_3_13 "python3.13"
        PYTHON_3_14 "python3.14"
        RUBY_3_4 "ruby3.4"
    }

    /// The latest Node.js runtime. A later version of this library may change it to a newer one.
    pub const NODEJS_LATEST: Self = Self::NODEJS_24_X;

    /// Any runtime, by Lambda's name for it.
    pub fn new(name: impl Into<String>) -> Self {
        Self(Cow::Owned(name.into()))
    }

    /// Lambda's name for it.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// A runtime that is newer than this library is taken to have it, if its language does.
    pub(super) fn has_snap_start(&self) -> bool {
        let too_old = ["java8", "python3.8", "python3.9", "python3.10", "python3.11", "dotnet6"];
        let starts_with = |start: &&str| self.0.starts_with(start);
        ["java", "python", "dotnet"].iter().any(starts_with) && !too_old.iter().any(starts_with)
    }
}

/// The instruction set architecture of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Architecture {
    /// Lambda's default.
    X86_64,
    /// Graviton.
    Arm64,
}

impl Architecture {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::X86_64 => "x86_64",
            Self::Arm64 => "arm64",
        }
    }

    pub(super) fn platform(self) -> &'static str {
        match self {
            Self::X86_64 => "linux/amd64",
            Self::Arm64 => "linux/arm64",
        }
    }
}

/// The code of a function or a layer. An [`Asset`] that is a folder, a zip or a jar converts into
/// it. So does each build of [`bundling`](crate::bundling), which is then built for the function's
/// runtime and architecture.
#[derive(Clone, Debug)]
pub struct Code(Origin);

#[derive(Clone, Debug)]
enum Origin {
    Asset(Asset),
    Built(BuiltAsset),
    Inline(Expr<String>),
    /// A bucket, a key and a version.
    Object(Expr<String>, Expr<String>, Option<Expr<String>>),
}

impl Code {
    /// Python or JavaScript that is written into the template. Its module is called `index`.
    pub fn inline(source: impl Into<Expr<String>>) -> Self {
        Self(Origin::Inline(source.into()))
    }

    /// A zip that is in S3 already.
    pub fn in_bucket(bucket: &BucketRef, key: impl Into<Expr<String>>) -> Self {
        Self(Origin::Object(bucket.name(), key.into(), None))
    }

    /// One version of a zip that is in S3 already. A new version updates the function.
    pub fn in_bucket_at(
        bucket: &BucketRef,
        key: impl Into<Expr<String>>,
        version: impl Into<Expr<String>>,
    ) -> Self {
        Self(Origin::Object(bucket.name(), key.into(), version.into().given()))
    }

    pub(super) fn is_inline(&self) -> bool {
        matches!(self.0, Origin::Inline(_))
    }

    /// Tells a build what it is for.
    pub(super) fn aimed_at(
        self,
        runtime: Option<&Runtime>,
        architecture: Option<Architecture>,
        is_layer: bool,
    ) -> Self {
        let Origin::Built(built) = self.0 else { return self };
        let built = built.maybe(runtime.map(Runtime::name), BuiltAsset::runtime).layer(is_layer);
        built.arm64(architecture == Some(Architecture::Arm64)).into()
    }

    /// The value of the property `Code` or `Content`.
    pub(super) fn bind(self, scope: &Scope, property: &'static str) -> (Json, NoteAsset) {
        let location = |bucket: Expr<String>, key: Expr<String>, version: Option<Expr<String>>| json!({ "S3Bucket": bucket, "S3Key": key, "S3ObjectVersion": version });
        match self.0 {
            Origin::Inline(source) => {
                if source.as_literal() == Some("") {
                    scope.error("inline code cannot be empty");
                }
                (json!({ "ZipFile": source }), Box::new(|_| ()))
            }
            Origin::Object(bucket, key, version) => {
                (location(bucket, key, version), Box::new(|_| ()))
            }
            Origin::Asset(asset) => {
                let asset = scope.part("Code", asset);
                if !asset.is_archive() {
                    scope.error("the code must be a folder, a zip or a jar, not a single file");
                }
                let code = location(asset.bucket_name(), asset.object_key().into(), None);
                (code, Box::new(move |resource| asset.note_on(resource, property)))
            }
            Origin::Built(built) => {
                let asset = scope.part("Code", built);
                let code = location(asset.bucket_name(), asset.object_key(), None);
                (code, Box::new(move |resource| asset.note_on(resource, property)))
            }
        }
    }
}

macro_rules! built {
    ($($build:ident)*) => {$(
        impl From<$build> for Code {
            fn from(build: $build) -> Self {
                Self(Origin::Built(build.into()))
            }
        }
    )*};
}

built!(BuiltAsset Cargo Command Esbuild Python);

impl From<Asset> for Code {
    fn from(asset: Asset) -> Self {
        Self(Origin::Asset(asset))
    }
}

/// The container image of a function.
#[derive(Clone, Debug)]
pub(super) enum Image {
    Asset(ImageAsset),
    /// A repository, and a tag or a digest.
    #[cfg(feature = "ecr")]
    Pushed(crate::ecr::RepositoryRef, Expr<String>),
}

impl Image {
    /// Its URI.
    pub(super) fn bind(
        self,
        scope: &Scope,
        architecture: Option<Architecture>,
    ) -> (Expr<String>, NoteAsset) {
        match self {
            Self::Asset(image) => {
                let platform = architecture.map(Architecture::platform);
                let image = image.maybe(platform, ImageAsset::default_platform);
                let image = scope.part("AssetImage", image);
                (image.uri(), Box::new(move |resource| image.note_on(resource, "Code.ImageUri")))
            }
            #[cfg(feature = "ecr")]
            Self::Pushed(repository, version) => {
                // Lambda adds itself to the policy of a repository that the app cannot change.
                if !repository.is_existing() {
                    repository.grant_pull(crate::iam::Principal::service("lambda.amazonaws.com"));
                }
                (repository.uri_for(version), Box::new(|_| ()))
            }
        }
    }
}
