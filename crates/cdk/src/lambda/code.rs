//! What a function runs, and on what.

use std::borrow::Cow;

use crate::s3::BucketRef;
use crate::{Asset, AssetRef, Expr, Json, Scope, json};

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
        JAVA_17 "java17"
        JAVA_21 "java21"
        NODEJS_22_X "nodejs22.x"
        NODEJS_24_X "nodejs24.x"
        PROVIDED_AL2023 "provided.al2023"
        PYTHON_3_12 "python3.12"
        PYTHON_3_13 "python3.13"
        PYTHON_3_14 "python3.14"
        RUBY_3_4 "ruby3.4"
    }

    /// Any runtime, by Lambda's name for it.
    pub fn new(name: impl Into<String>) -> Self {
        Self(Cow::Owned(name.into()))
    }
}

/// The processor that a function runs on.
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
}

/// The code of a function or a layer. An [`Asset`] converts: a folder, a zip or a jar.
#[derive(Clone, Debug)]
pub struct Code(Origin);

#[derive(Clone, Debug)]
enum Origin {
    Asset(Asset),
    Inline(Expr<String>),
    Object(Expr<String>, Expr<String>),
}

impl Code {
    /// Python or JavaScript that is written into the template. Its module is called `index`.
    pub fn inline(source: impl Into<Expr<String>>) -> Self {
        Self(Origin::Inline(source.into()))
    }

    /// A zip that is in S3 already.
    pub fn in_bucket(bucket: &BucketRef, key: impl Into<Expr<String>>) -> Self {
        Self(Origin::Object(bucket.name(), key.into()))
    }

    pub(super) fn is_inline(&self) -> bool {
        matches!(self.0, Origin::Inline(_))
    }

    /// The value of `Code` or `Content`, and the asset that was added for it.
    pub(super) fn bind(self, scope: &Scope) -> (Json, Option<AssetRef>) {
        match self.0 {
            Origin::Inline(source) => (json!({ "ZipFile": source }), None),
            Origin::Object(bucket, key) => (json!({ "S3Bucket": bucket, "S3Key": key }), None),
            Origin::Asset(asset) => {
                let asset = scope.part("Code", asset);
                if !asset.is_archive() {
                    scope.error("the code must be a folder, a zip or a jar, not a single file");
                }
                let location =
                    json!({ "S3Bucket": asset.bucket_name(), "S3Key": asset.object_key() });
                (location, Some(asset))
            }
        }
    }
}

impl From<Asset> for Code {
    fn from(asset: Asset) -> Self {
        Self(Origin::Asset(asset))
    }
}
